#include "cli/game_options.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/strategy_option.h"
#include "game/map.h"

enum { DEFAULT_SIDE = 20 };

static struct {
    const char *size, *map, *start_length, *foods, *growth, *seed, *budget_ms;
    const char **strategies, **options;
    int no_tail_entry, wrap, food_any_time, every_move;
} given;

struct poptOption game_option_table[] = {
    {"size", 0, POPT_ARG_STRING, &given.size, 0, "the board (default 20x20)", "WxH"},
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

static GameSetup read_setup(void) {
    GameSetup setup = game_setup(DEFAULT_SIDE, DEFAULT_SIDE);
    option_size("--size", given.size, &setup.width, &setup.height);
    if (given.map)
        read_map(given.map, &setup);
    int free_cells = setup.width * setup.height - setup.walls.count;
    setup.start_length = (int)option_whole("--start-length", given.start_length, 1, free_cells, 1);
    setup.food_count = (int)option_whole("--foods", given.foods, 1, free_cells, 1);
    setup.rules.growth = (int)option_whole("--growth", given.growth, 1, MAX_CELLS, 1);
    setup.rules.tail_entry = !given.no_tail_entry;
    setup.rules.food_any_time = given.food_any_time;
    setup.wrap = given.wrap;
    return setup;
}

static void add_strategy(GameOptions *options, const char *text) {
    if (options->strategy_count == MAX_STRATEGIES)
        usage_exit("--strategy takes at most %d strategies", MAX_STRATEGIES);
    Strategy *strategy = &options->strategies[options->strategy_count++];
    *strategy = (Strategy){text, option_strategy(text, given.options)};
    strategy->settings.want_path = !given.every_move;
}

/* Commas part the strategies, except in the brackets of a list of costs. */
static void add_strategies(GameOptions *options, char *list) {
    int depth = 0;
    for (char *at = list; *at; at++) {
        depth += (*at == '[') - (*at == ']');
        if (*at == ',' && depth == 0) {
            *at = '\0';
            add_strategy(options, list);
            list = at + 1 + strspn(at + 1, " ");
        }
    }
    add_strategy(options, list);
}

void game_options_read(GameOptions *options, uint64_t default_seed) {
    options->setup = read_setup();
    options->seed =
        (uint64_t)option_whole("--seed", given.seed, 0, MAX_SEED, (int64_t)default_seed);
    options->budget_ms = option_number("--budget-ms", given.budget_ms, 0, OURO_MAX_BUDGET_MS,
                                       OURO_DEFAULT_BUDGET_MS);
    options->strategy_count = 0;
    for (const char **list = given.strategies; list && *list; list++)
        add_strategies(options, options_copy(*list));
    if (options->strategy_count == 0)
        add_strategy(options, "auto");
}
