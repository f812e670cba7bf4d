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

typedef void Probe(Solo *solo, OuroMove move, OuroVerdict *verdict);

/* A search that is cut finds too little, so a second try may only raise a figure. */
static void measure(Solo *solo, OuroMove move, OuroVerdict *verdict) {
    trail_push(&solo->search.trail, move);
    verdict->food_distance = max_int(verdict->food_distance, food_distance(solo));
    verdict->tail_distance = max_int(verdict->tail_distance, tail_distance(solo));
    verdict->room = max_int(verdict->room, flood_room(&solo->search));
    trail_pop(&solo->search.trail);
}

static void judge(Solo *solo, OuroMove move, OuroVerdict *verdict) {
    verdict->safety = solo_judge_move(solo, move);
}

/* Once time has run out, each move still gets a glance, which is enough on a small board. */
static void probe_legal_moves(Solo *solo, Probe *probe, OuroVerdict verdicts[4]) {
    Budget *budget = solo->search.budget;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        if (verdicts[move].legal && !budget->cut)
            probe(solo, move, &verdicts[move]);
        if (verdicts[move].legal && budget->cut) {
            Budget grace = budget_of_work(GRACE_WORK);
            solo->search.budget = &grace;
            probe(solo, move, &verdicts[move]);
            solo->search.budget = budget;
        }
    }
}

void solo_analyze(Solo *solo, const Position *position, Budget *budget, OuroVerdict verdicts[4]) {
    solo_load(solo, position, budget);
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        bool legal = !position_is_won(position) && trail_allows(&solo->search.trail, move);
        verdicts[move] = (OuroVerdict){legal, OURO_DOOMED, 0, -1, -1};
    }
    probe_legal_moves(solo, measure, verdicts);
    /* These searches come last, since one of them may use up the budget. */
    probe_legal_moves(solo, judge, verdicts);
}
