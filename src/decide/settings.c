#include "decide/settings.h"

#include <strings.h>

#include "base/error.h"
#include "base/macros.h"

struct Strategy {
    const char *name;
};

static const Strategy strategies[] = {{"auto"}};

const char *strategy_name_at(int index) {
    return index < COUNT_OF(strategies) ? strategies[index].name : 0;
}

bool settings_load(Settings *settings, const char *strategy, const OuroOption *options,
                   int option_count, OuroError *error) {
    if (strategy && strcasecmp(strategy, strategies[0].name) != 0)
        return FAIL(error, ERROR_BAD_STRATEGY, "strategy must be auto");
    if (option_count > 0)
        return FAIL(error, ERROR_BAD_STRATEGY, "auto has no option %s", options[0].name);
    *settings = (Settings){.strategy = &strategies[0]};
    return true;
}
