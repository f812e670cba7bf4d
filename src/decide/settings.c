#include "decide/settings.h"

#include <math.h>
#include <strings.h>

#include "base/error.h"

enum { MAX_WEIGHT = 1000, MAX_COST = 1000000000, MAX_LOOKAHEAD = 2 };

/* Above this, a JSON number no longer holds every whole value. */
static const double MAX_WHOLE = 0x1p53;

/* Checks one option's value and stores it. On failure the caller says what was wanted. */
typedef bool Reader(const OuroOption *given, Settings *settings);

static bool is_number(const OuroOption *given, double least, double most) {
    return given->type == OURO_OPTION_NUMBER && given->number >= least && given->number <= most;
}

static bool is_whole(const OuroOption *given, double least, double most) {
    return is_number(given, least, most) && given->number == floor(given->number);
}

static bool is_word(const OuroOption *given, const char *word) {
    return given->type == OURO_OPTION_WORD && given->word && strcasecmp(given->word, word) == 0;
}

static bool read_flag(const OuroOption *given, bool *flag) {
    *flag = given->flag;
    return given->type == OURO_OPTION_FLAG;
}

static bool read_int(const OuroOption *given, int least, int most, int *value) {
    if (!is_whole(given, least, most))
        return false;
    *value = (int)given->number;
    return true;
}

static bool read_count(const OuroOption *given, uint64_t *value) {
    if (!is_whole(given, 0, MAX_WHOLE))
        return false;
    *value = (uint64_t)given->number;
    return true;
}

static bool read_effort(const OuroOption *given, Settings *settings) {
    return read_int(given, MIN_EFFORT, MAX_EFFORT, &settings->effort);
}

static bool read_nodes(const OuroOption *given, Settings *settings) {
    return read_count(given, &settings->arena.nodes);
}

static bool read_safe_ratio(const OuroOption *given, Settings *settings) {
    settings->recipe.options.safe_ratio = given->number;
    settings->recipe.options.safe_ratio_grows = is_word(given, "grow");
    return is_word(given, "grow") || is_number(given, 0, MAX_CELLS);
}

static bool read_region_check(const OuroOption *given, Settings *settings) {
    return read_flag(given, &settings->recipe.options.region_check);
}

static bool read_pick(const OuroOption *given, Settings *settings) {
    static const char *const words[] = {
        [PICK_EAT] = "eat", [PICK_ESCAPE] = "escape", [PICK_SUM] = "sum"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (is_word(given, words[i])) {
            settings->recipe.options.pick = (Pick)i;
            return true;
        }
    }
    return false;
}

static bool read_snatch(const OuroOption *given, Settings *settings) {
    return read_flag(given, &settings->recipe.options.snatch);
}

static bool read_lookahead(const OuroOption *given, Settings *settings) {
    return read_int(given, 1, MAX_LOOKAHEAD, &settings->recipe.options.lookahead);
}

static bool read_tail_chase(const OuroOption *given, Settings *settings) {
    return read_flag(given, &settings->recipe.options.tail_chase);
}

static bool read_weight(const OuroOption *given, Settings *settings) {
    settings->recipe.options.weight = given->number;
    return is_number(given, 0, MAX_WEIGHT);
}

static bool read_costs(const OuroOption *given, Settings *settings) {
    settings->recipe.options.costs = given->costs;
    settings->recipe.options.cost_count = given->cost_count;
    return given->type == OURO_OPTION_COSTS;
}

static bool read_seed(const OuroOption *given, Settings *settings) {
    return read_count(given, &settings->recipe.options.seed);
}

typedef struct {
    const char *name;
    Reader *read;
    const char *wanted;
} Option;

_Static_assert(MIN_EFFORT == 1 && MAX_EFFORT == 5, "the message for effort names its limits");

static const Option effort = {"effort", read_effort, "a whole number from 1 to 5"};
static const Option nodes = {"nodes", read_nodes, "a whole number from 0 to 2^53"};
static const Option safe_ratio = {"safe_ratio", read_safe_ratio,
                                  "a number from 0 to 65536, or grow"};
static const Option region_check = {"region_check", read_region_check, "true or false"};
static const Option pick = {"pick", read_pick, "eat, escape or sum"};
static const Option snatch = {"snatch", read_snatch, "true or false"};
static const Option lookahead = {"lookahead", read_lookahead, "1 or 2"};
static const Option tail_chase = {"tail_chase", read_tail_chase, "true or false"};
static const Option weight = {"weight", read_weight, "a number from 0 to 1000"};
static const Option costs = {"costs", read_costs, "a list like [[x,y,cost],[x,y,cost]]"};
static const Option seed = {"seed", read_seed, "a whole number from 0 to 2^53"};

enum { MAX_OPTIONS = 6 };

typedef struct {
    const char *name;
    Method method;
    const Recipe *recipe;
    const Option *options[MAX_OPTIONS + 1]; /* ends with NULL */
} Strategy;

static const Strategy strategies[] = {
    {"auto", METHOD_AUTO, &safe_eat_recipe, {&effort, &nodes}},
    {"planner", METHOD_PLANNER, &safe_eat_recipe, {&effort}},
    {"safe-eat", METHOD_RECIPE, &safe_eat_recipe, {NULL}},
    {"greedy", METHOD_RECIPE, &greedy_recipe, {&weight, &costs}},
    {"shadow", METHOD_RECIPE, &shadow_recipe, {&safe_ratio, &region_check}},
    {"ida", METHOD_RECIPE, &ida_recipe, {&seed}},
    {"escape",
     METHOD_RECIPE,
     &escape_recipe,
     {&pick, &snatch, &lookahead, &tail_chase, &weight, &costs}},
    {"farthest", METHOD_RECIPE, &farthest_recipe, {NULL}},
    {"longest", METHOD_RECIPE, &longest_recipe, {&weight, &costs, &seed}},
    {"cycle", METHOD_CYCLE, &safe_eat_recipe, {NULL}},
    {"arena", METHOD_ARENA, &safe_eat_recipe, {&nodes}},
};

const char *strategy_name_at(int index) {
    return index < COUNT_OF(strategies) ? strategies[index].name : NULL;
}

const char *strategy_option_at(int strategy, int index) {
    const Option *option = index < MAX_OPTIONS ? strategies[strategy].options[index] : NULL;
    return option ? option->name : NULL;
}

static const Strategy *find_strategy(const char *name, OuroError *error) {
    for (int i = 0; i < COUNT_OF(strategies); i++)
        if (!name || strcasecmp(name, strategies[i].name) == 0)
            return &strategies[i];
    error_set(error, ERROR_BAD_STRATEGY, "unknown strategy '%.64s'; the strategies are", name);
    for (int i = 0; i < COUNT_OF(strategies); i++)
        error_append(error, "%s %s", i > 0 ? "," : "", strategies[i].name);
    return NULL;
}

/* The option's index in the strategy's list, or -1. */
static int find_option(const Strategy *strategy, const char *name) {
    for (int i = 0; strategy->options[i]; i++)
        if (strcasecmp(name, strategy->options[i]->name) == 0)
            return i;
    return -1;
}

static bool refuse_option(const Strategy *strategy, const char *name, OuroError *error) {
    error_set(error, ERROR_BAD_STRATEGY, "strategy %s has no option '%.64s'; it takes%s",
              strategy->name, name, strategy->options[0] ? "" : " none");
    for (int i = 0; strategy->options[i]; i++)
        error_append(error, "%s %s", i > 0 ? "," : "", strategy->options[i]->name);
    bool first = true;
    for (int i = 0; i < COUNT_OF(strategies); i++) {
        if (find_option(&strategies[i], name) >= 0) {
            error_append(error, "%s %s", first ? ". That option is for" : ",", strategies[i].name);
            first = false;
        }
    }
    return false;
}

bool settings_load(Settings *settings, const char *name, const OuroOption *options,
                   int option_count, OuroError *error) {
    const Strategy *strategy = find_strategy(name, error);
    if (!strategy)
        return false;
    *settings =
        (Settings){strategy->name, strategy->method, *strategy->recipe, .effort = DEFAULT_EFFORT};
    bool seen[MAX_OPTIONS] = {false};
    for (int i = 0; i < option_count; i++) {
        int index = find_option(strategy, options[i].name);
        if (index < 0)
            return refuse_option(strategy, options[i].name, error);
        const Option *option = strategy->options[index];
        if (seen[index])
            return FAIL(error, ERROR_BAD_STRATEGY, "option %s is given twice", option->name);
        seen[index] = true;
        if (!option->read(&options[i], settings))
            return FAIL(error, ERROR_BAD_STRATEGY, "option %s must be %s", option->name,
                        option->wanted);
    }
    return true;
}

static bool refuse_cost(const OuroCost *list, int index, const char *fault, OuroError *error) {
    return FAIL(error, ERROR_BAD_STRATEGY, "option costs[%d] [%d,%d] %s", index, list[index].at.x,
                list[index].at.y, fault);
}

static bool check_costs(const OuroCost *list, int count, const Grid *grid, OuroError *error) {
    uint8_t seen[MAX_CELLS / 8] = {0};
    for (int i = 0; i < count; i++) {
        if (!grid_contains(grid, list[i].at))
            return refuse_cost(list, i, "is off the board", error);
        if (!(list[i].cost >= 1 && list[i].cost <= MAX_COST))
            return refuse_cost(list, i, "must cost from 1 to 1e9", error);
        Cell cell = grid_cell(grid, list[i].at.x, list[i].at.y);
        if (seen[cell / 8] >> cell % 8 & 1)
            return refuse_cost(list, i, "is given twice", error);
        seen[cell / 8] |= 1 << cell % 8;
    }
    return true;
}

bool settings_fit_board(const Settings *settings, const Grid *grid, OuroError *error) {
    const RecipeOptions *options = &settings->recipe.options;
    return options->cost_count <= 0 ||
           check_costs(options->costs, options->cost_count, grid, error);
}
