#include "arena/verdict.h"

#include <string.h>

static void note(int *distance, bool found, int moves) {
    if (found && *distance < 0)
        *distance = moves;
}

void verdict_measure(VerdictWalk *walk, const Board *board, Cell start, Cell tail, Budget *budget,
                     OuroVerdict *verdict) {
    memcpy(walk->seen, board->blocked, (size_t)board->grid->area + 1);
    walk->seen[start] = 1;
    walk->queue[0] = start;
    note(&verdict->tail_distance, start == tail, 1);
    int count = 1;
    for (int done = 0, moves = 1; done < count && !budget_spent(budget, count - done); moves++) {
        for (int end = count; done < end; done++) {
            note(&verdict->food_distance, board->has_food[walk->queue[done]], moves);
            for (int move = 0; move < 4; move++) {
                Cell next = board->grid->next[walk->queue[done]][move];
                note(&verdict->tail_distance, next == tail, moves + 1);
                if (!walk->seen[next])
                    walk->queue[count++] = next;
                walk->seen[next] = 1;
            }
        }
    }
    verdict->room = count - 1;
}
