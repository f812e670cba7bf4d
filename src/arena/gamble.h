/* The first turn as the guessing game that it really is. */
#ifndef OURO_ARENA_GAMBLE_H
#define OURO_ARENA_GAMBLE_H

#include "arena/search.h"

/* For when every move loses to a rival that sees it coming: scores each of our moves against each
 * reply, to `depth`, and picks the one that leaves the rivals most ways to go wrong. Leaves `best`
 * as it is if the budget runs out first. */
void gamble(Searcher *searcher, const Turn *root, int depth, Choice *best);

#endif
