#include "arena/arena.h"

struct Arena {
    uint64_t nodes;
};

Arena *arena_new(void) { return calloc(1, sizeof(Arena)); }

void arena_free(Arena *arena) { free(arena); }

void arena_decide(Arena *arena, const Position *position, const ArenaOptions *options,
                  bool want_analysis, Budget *budget, OuroDecision *decision) {
    (void)arena, (void)options, (void)want_analysis, (void)budget;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        if (position_allows(position, move))
            decision->move = move;
    decision->safety = OURO_RISKY;
    decision->reason = OURO_REASON_SEARCH;
}
