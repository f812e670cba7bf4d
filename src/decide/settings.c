#include "decide/settings.h"

#include <strings.h>

#include "base/error.h"

static const Settings strategies[] = {
    {"auto", METHOD_AUTO, .effort = DEFAULT_EFFORT},
    {"planner", METHOD_PLANNER, .effort = DEFAULT_EFFORT},
    {"safe-eat", METHOD_RECIPE, .effort = 0},
    {"cycle", METHOD_CYCLE, .effort = 0},
    {"arena", METHOD_ARENA, .effort = 0},
};

const char *strategy_name_at(int index) {
    return index < COUNT_OF(strategies) ? strategies[index].name : NULL;
}

bool settings_load(Settings *settings, const char *strategy, const OuroOption *options,
                   int option_count, OuroError *error) {
    if (option_count > 0)
        return FAIL(error, ERROR_BAD_STRATEGY, "there is no option %s", options[0].name);
    for (int i = 0; i < COUNT_OF(strategies); i++) {
        *settings = strategies[i];
        settings->recipe = safe_eat_recipe;
        if (!strategy || strcasecmp(strategy, settings->name) == 0)
            return true;
    }
    return FAIL(error, ERROR_BAD_STRATEGY, "unknown strategy");
}
