/* The figures that `analyze` gives for a move in the arena. */
#ifndef OURO_ARENA_VERDICT_H
#define OURO_ARENA_VERDICT_H

#include "arena/board.h"
#include "base/budget.h"

typedef struct {
    uint8_t seen[MAX_SLOTS];
    Cell queue[MAX_CELLS];
} VerdictWalk;

/* Sets the room and the distances, walking from `start` past bodies that stand still once their
 * tails are lifted. If the budget runs out they tell only of the cells seen by then. */
void verdict_measure(VerdictWalk *walk, const Board *board, Cell start, Cell tail, Budget *budget,
                     OuroVerdict *verdict);

#endif
