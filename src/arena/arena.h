/* The search for games with rivals, hunger or hazards. */
#ifndef OURO_ARENA_ARENA_H
#define OURO_ARENA_ARENA_H

#include "base/budget.h"
#include "game/position.h"

typedef struct Arena Arena;

typedef struct {
    uint64_t nodes; /* stop after this many, so that the search repeats exactly; 0 for no limit */
    const struct Networks *networks; /* for training; NULL for the ones built in */
} ArenaOptions;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* Sets move, safety, reason, depth and nodes, and with want_analysis the four verdicts. The depth
 * is the number of turns for which the move was shown to survive every reply. */
void arena_decide(Arena *arena, const Position *position, const ArenaOptions *options,
                  bool want_analysis, Budget *budget, OuroDecision *decision);

/* The score of the last decision, as in network.h. False if the move was forced. */
bool arena_last_score(const Arena *arena, int *score);

#endif
