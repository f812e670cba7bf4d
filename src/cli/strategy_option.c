#include "cli/strategy_option.h"

#include <cJSON.h>
#include <string.h>
#include <strings.h>

#include "cli/options.h"
#include "wire/fields.h"

enum { MAX_OPTIONS = 16 };

static void read_costs(const char *text, OuroOption *option) {
    cJSON *list = cJSON_ParseWithOpts(text, NULL, true);
    OuroCost *costs = options_allocate((size_t)cJSON_GetArraySize(list) * sizeof *costs);
    bool valid = list;
    const cJSON *item;
    cJSON_ArrayForEach(item, list) valid &= json_read_cost(item, &costs[option->cost_count++]);
    cJSON_Delete(list);
    if (!valid)
        usage_exit("option %s must be a list like [[x,y,cost],[x,y,cost]]", option->name);
    option->type = OURO_OPTION_COSTS;
    option->costs = costs;
}

/* The value's spelling gives its type, as it does in JSON. */
static OuroOption read_option(char *text) {
    OuroOption option = {.name = strsep(&text, "=")};
    if (!text || !*text || !*option.name)
        usage_exit("a strategy's option must be NAME=VALUE, such as effort=2, not '%s'",
                   option.name);
    if (text_to_number(text, &option.number)) {
        option.type = OURO_OPTION_NUMBER;
    } else if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0) {
        option.type = OURO_OPTION_FLAG;
        option.flag = strcasecmp(text, "true") == 0;
    } else if (*text == '[') {
        read_costs(text, &option);
    } else {
        option.type = OURO_OPTION_WORD;
        option.word = text;
    }
    return option;
}

Settings option_strategy(const char *text, const char *const *shared) {
    char *rest = options_copy(text);
    const char *name = strsep(&rest, ":");
    OuroOption *options = options_allocate(MAX_OPTIONS * sizeof *options);
    int count = 0;
    while (rest || (shared && *shared)) {
        if (count == MAX_OPTIONS)
            usage_exit("a strategy takes at most %d options", MAX_OPTIONS);
        options[count++] = read_option(rest ? strsep(&rest, ":") : options_copy(*shared++));
    }
    Settings settings;
    OuroError error;
    if (!settings_load(&settings, name, options, count, &error))
        usage_exit("%s", error.message);
    return settings;
}
