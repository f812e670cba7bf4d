/* The score of a position that is not searched further. */
#ifndef OURO_ARENA_EVALUATE_H
#define OURO_ARENA_EVALUATE_H

#include "arena/network.h"

/* Beyond DECIDED lie only results that the search has seen played out. */
enum { SCORE_WIN = 30000, SCORE_DECIDED = SCORE_WIN - 2 * MAX_PLY, SCORE_INFINITE = SCORE_WIN + 1 };

int evaluate(const Board *board, const Networks *networks);

/* The weights set by hand lower every score in a crowd by this much. A score that stands for a
 * death must move with them, or dying would look better than playing on. */
int evaluate_offset(const Board *board, const Networks *networks, int snakes);

#endif
