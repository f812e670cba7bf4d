#include "game/ruleset.h"

#include <strings.h>

#include "base/error.h"

static const struct {
    const char *name;
    bool wrap, constrictor, royale;
} rulesets[] = {
    {.name = "standard"},
    {.name = "solo"},
    {.name = "royale", .royale = true},
    {.name = "wrapped", .wrap = true},
    {.name = "constrictor", .constrictor = true},
    {.name = "wrapped_constrictor", .wrap = true, .constrictor = true},
};

bool ruleset_apply(const char *name, Rules *rules, bool *wrap, OuroError *error) {
    for (int i = 0; i < COUNT_OF(rulesets); i++) {
        if (strcasecmp(name, rulesets[i].name) == 0) {
            *wrap |= rulesets[i].wrap;
            rules->constrictor |= rulesets[i].constrictor;
            rules->royale |= rulesets[i].royale;
            return true;
        }
    }
    error_set(error, ERROR_BAD_FIELD, "ruleset must be one of");
    for (int i = 0; i < COUNT_OF(rulesets); i++)
        error_append(error, "%s %s", i > 0 ? "," : "", rulesets[i].name);
    return false;
}

const char *ruleset_name(Rules rules, bool wrap) {
    bool royale = rules.royale && !wrap && !rules.constrictor;
    int i = 0;
    while (rulesets[i].wrap != wrap || rulesets[i].constrictor != rules.constrictor ||
           rulesets[i].royale != royale)
        i++;
    return rulesets[i].name;
}
