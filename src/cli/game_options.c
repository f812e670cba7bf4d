#include "cli/game_options.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/strategy_option.h"
#include "game/map.h"
#include "game/ruleset.h"

enum { DEFAULT_SIDE = 20, ARENA_SIDE = 11 };

static struct {
    const char *size, *map, *start_length, *foods, *growth, *seed, *budget_ms, *ruleset;
    const char **strategies, **options, **rivals;
    int no_tail_entry, wrap, food_any_time, every_move;
} given;

struct poptOption game_option_table[] = {
    {"size", 0, POPT_ARG_STRING, &given.size, 0, "the board (default 20x20; 11x11 with rivals)",
     "WxH"},
    {"map", 0, POPT_ARG_STRING, &given.map, 0, "a board drawn as text: # wall, . free", "FILE"},
    {"strategy", 0, POPT_ARG_ARGV, &given.strategies, 0,
     "who plays (default auto); options may follow, as in planner:effort=2", "NAME"},
    {"option", 0, POPT_ARG_ARGV, &given.options, 0, "an option for the strategy; may repeat",
     "NAME=VALUE"},
    {"seed", 0, POPT_ARG_STRING, &given.seed, 0, "fixes the start and the food", "N"},
    {"start-length", 0, POPT_ARG_STRING, &given.start_length, 0,
     "the snake's length at the start (default 1)", "N"},
    {"foods", 0, POPT_ARG_STRING, &given.foods, 0, "foods on the board at once (default 1)", "N"},
    {"growth", 0, POPT_ARG_STRING, &given.growth, 0, "segments gained a food (default 1)", "N"},
    {"no-tail-entry", 0, POPT_ARG_NONE, &given.no_tail_entry, 0,
     "the head may not enter the cell that the tail is leaving", NULL},
    {"wrap", 0, POPT_ARG_NONE, &given.wrap, 0, "the edges join", NULL},
    {"food-any-time", 0, POPT_ARG_NONE, &given.food_any_time, 0,
     "more food may appear between meals", NULL},
    {"budget-ms", 0, POPT_ARG_STRING, &given.budget_ms, 0, "time for each decision (default 50)",
     "MS"},
    {"every-move", 0, POPT_ARG_NONE, &given.every_move, 0,
     "ask the strategy at every move, instead of following its path to the next meal", NULL},
    {"rival", 0, POPT_ARG_ARGV, &given.rivals, 0,
     "seat a rival with this strategy, under Battlesnake's rules; may repeat", "NAME"},
    {"ruleset", 0, POPT_ARG_STRING, &given.ruleset, 0,
     "standard, solo, royale, wrapped, constrictor or wrapped_constrictor", "NAME"},
    POPT_TABLEEND,
};

static void read_map(const char *path, GameSetup *setup) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char *text = options_allocate(MAP_MAX_BYTES + 1);
    size_t size = file ? fread(text, 1, MAP_MAX_BYTES + 1, file) : 0;
    if (!file || ferror(file))
        usage_exit("cannot read %s: %s", path, strerror(errno));
    if (file != stdin)
        fclose(file);
    Map *map = options_allocate(sizeof *map);
    OuroError error;
    if (!map_parse(text, size, map, &error))
        usage_exit("%s: %s", path, error.message);
    if (given.size && (setup->width != map->width || setup->height != map->height))
        usage_exit("--size is %s, but the map is %dx%d", given.size, map->width, map->height);
    setup->width = map->width;
    setup->height = map->height;
    setup->walls = (Cells){map->walls, map->wall_count};
}

static void apply_arena_rules(GameSetup *setup) {
    if (setup->rules.growth != 1 || given.no_tail_entry || given.food_any_time)
        usage_exit("--rival and --ruleset use Battlesnake's rules, which leave no room for "
                   "--growth, --no-tail-entry or --food-any-time");
    OuroError error;
    if (given.ruleset && !ruleset_apply(given.ruleset, &setup->rules, &setup->wrap, &error))
        usage_exit("--%s", error.message);
}

static GameSetup read_setup(int rival_count) {
    GameSetup setup = rival_count > 0 || given.ruleset
                          ? game_setup_arena(ARENA_SIDE, ARENA_SIDE, rival_count + 1)
                          : game_setup(DEFAULT_SIDE, DEFAULT_SIDE);
    option_size("--size", given.size, &setup.width, &setup.height);
    if (given.map)
        read_map(given.map, &setup);
    int free_cells = setup.width * setup.height - setup.walls.count;
    if (free_cells < setup.snake_count)
        usage_exit("%d snakes do not fit on %d free cells", setup.snake_count, free_cells);
    setup.start_length =
        (int)option_whole("--start-length", given.start_length, 1, free_cells, setup.start_length);
    setup.food_count = (int)option_whole("--foods", given.foods, 1, free_cells, 1);
    setup.rules.growth = (int)option_whole("--growth", given.growth, 1, MAX_CELLS, 1);
    setup.rules.tail_entry = !given.no_tail_entry;
    setup.rules.food_any_time = given.food_any_time;
    setup.wrap = given.wrap;
    if (setup.rules.arena)
        apply_arena_rules(&setup);
    return setup;
}

/* Like strsep() at a comma, but not in the brackets of a list of costs. Drops spaces around it. */
static const char *take_strategy(char **list) {
    char *first = *list + strspn(*list, " ");
    char *at = first;
    for (int depth = 0; *at && (*at != ',' || depth > 0); at++)
        depth += (*at == '[') - (*at == ']');
    *list = *at ? at + 1 : NULL;
    while (at > first && at[-1] == ' ')
        at--;
    *at = '\0';
    return first;
}

static int read_strategies(const char *name, const char *const *lists, const char *const *shared,
                           NamedStrategy *strategies, int most) {
    int count = 0;
    for (; lists && *lists; lists++) {
        for (char *list = options_copy(*lists); list;) {
            if (count == most)
                usage_exit("%s takes at most %d strategies", name, most);
            const char *text = take_strategy(&list);
            /* It is printed as the strategy's label. */
            for (const char *at = text; *at; at++)
                if (iscntrl((unsigned char)*at))
                    usage_exit("%s '%s' holds a control character", name, text);
            strategies[count++] = (NamedStrategy){text, option_strategy(text, shared)};
        }
    }
    return count;
}

static void check_fit(const NamedStrategy *strategies, int count, const GameSetup *setup) {
    Grid *grid = options_allocate(sizeof *grid);
    grid_shape(grid, setup->width, setup->height, setup->wrap);
    OuroError error;
    for (int i = 0; i < count; i++)
        if (!settings_fit_board(&strategies[i].settings, grid, &error))
            usage_exit("%s", error.message);
}

void game_options_read(GameOptions *options, uint64_t default_seed) {
    static const char *only_auto[] = {"auto", NULL};
    options->strategy_count =
        read_strategies("--strategy", given.strategies ? given.strategies : only_auto,
                        given.options, options->strategies, MAX_STRATEGIES);
    int rival_count =
        read_strategies("--rival", given.rivals, NULL, options->rivals, COUNT_OF(options->rivals));
    options->setup = read_setup(rival_count);
    check_fit(options->strategies, options->strategy_count, &options->setup);
    check_fit(options->rivals, rival_count, &options->setup);
    options->seed =
        (uint64_t)option_whole("--seed", given.seed, 0, MAX_SEED, (int64_t)default_seed);
    options->budget_ms = option_budget("--budget-ms", given.budget_ms);
}

void game_options_seat(const GameOptions *options, int strategy, Settings seats[OURO_MAX_SNAKES]) {
    seats[0] = options->strategies[strategy].settings;
    seats[0].want_path = !given.every_move;
    for (int i = 1; i < options->setup.snake_count; i++)
        seats[i] = options->rivals[i - 1].settings;
}
