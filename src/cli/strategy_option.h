/* A strategy as typed on the command line: NAME, or NAME:OPTION=VALUE:OPTION=VALUE. */
#ifndef OURO_CLI_STRATEGY_OPTION_H
#define OURO_CLI_STRATEGY_OPTION_H

#include "decide/settings.h"

/* `shared` is NULL, or a NULL-terminated list of further OPTION=VALUE texts. Exits with a message
 * on anything wrong. What the settings point to lives until the program ends. */
Settings option_strategy(const char *text, const char *const *shared);

#endif
