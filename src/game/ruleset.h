/* Battlesnake's rulesets by name. */
#ifndef OURO_GAME_RULESET_H
#define OURO_GAME_RULESET_H

#include "game/position.h"

/* Turns on what the ruleset asks for, and leaves the rest as it is. */
bool ruleset_apply(const char *name, Rules *rules, bool *wrap, OuroError *error);

/* Of rules that no ruleset has together, the name leaves out royale. */
const char *ruleset_name(Rules rules, bool wrap);

#endif
