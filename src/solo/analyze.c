#include "search/bfs.h"
#include "search/flood.h"
#include "solo/decider.h"

static int food_distance(Solo *solo) {
    if (solo->search.trail.meals > 0)
        return 1;
    return bfs_to_food_in_time(&solo->search, 0, 0, &solo->way) ? 1 + solo->way.length : -1;
}

/* To the cell where the tail is before the move. */
static int tail_distance(Solo *solo) {
    Cell tail = snake_tail(&solo->position->snake);
    if (trail_head(&solo->search.trail) == tail)
        return 1;
    return bfs_to_cell(&solo->search, tail, &solo->way) ? 1 + solo->way.length : -1;
}

static void measure(Solo *solo, OuroMove move, OuroVerdict *verdict) {
    trail_push(&solo->search.trail, move);
    verdict->room = flood_room(&solo->search);
    verdict->food_distance = food_distance(solo);
    verdict->tail_distance = tail_distance(solo);
    trail_pop(&solo->search.trail);
}

void solo_analyze(Solo *solo, const Position *position, Budget *budget, OuroVerdict verdicts[4]) {
    solo_load(solo, position, budget);
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        bool legal = !position_is_won(position) && trail_allows(&solo->search.trail, move);
        verdicts[move] = (OuroVerdict){legal, OURO_DOOMED, 0, -1, -1};
        if (legal)
            measure(solo, move, &verdicts[move]);
    }
    /* These searches come last, since one of them may use up the budget. */
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        if (verdicts[move].legal)
            verdicts[move].safety = solo_judge_move(solo, move);
}
