/* A quick estimate of how soon each cell could be eaten cleanly. It supposes that the snake can
 * wait anywhere and that a shortest way does not cross itself, so it guides and proves nothing. */
#ifndef OURO_SOLO_PLANNER_REACH_H
#define OURO_SOLO_PLANNER_REACH_H

#include "base/budget.h"
#include "solo/planner/drive.h"

enum { MAX_SWEEP_VISITS = 4 * MAX_CELLS, MAX_REACH_TIME = 2 * MAX_CELLS, UNREACHED = 1 << 28 };

typedef struct {
    Cell cell;
    int32_t time, ready;
    int32_t lag; /* moves spent on detours */
    Cell last_on_long_ring;
    int32_t area; /* signed, between the way so far and the left edge */
} SweepVisit;

typedef struct {
    int32_t arrival[MAX_SLOTS];
    int32_t best_visit[MAX_SLOTS];
    uint8_t mended[MAX_SLOTS]; /* bit k: a detour makes the entry that stays on ring k clean */
    int32_t to_go[MAX_SLOTS];
    int32_t arrivals_at[MAX_REACH_TIME];
    SweepVisit visits[MAX_SWEEP_VISITS];
    int visit_count;
    Cell queue[2][2 * MAX_CELLS];
} Reach;

/* The first move on which any food could be eaten, or UNREACHED. */
int reach_food(Reach *reach, const Scene *scene, const Drive *start, Budget *budget);

/* After reach_food: fills `to_go` with the moves from each cell to a meal, on ways that are clean
 * by `deadline`. */
void reach_back_from_food(Reach *reach, const Scene *scene, const Drive *start, int deadline,
                          Budget *budget);

typedef struct {
    float move, squared_move;
    float limit; /* any price above this will do */
} Prices;

/* For a drive that has just eaten, by way of `cells`: the mean price of the moves to the next food,
 * wherever it lands. */
float reach_next_food(Reach *reach, const Scene *scene, const Drive *fed, const Cell *cells,
                      Prices prices, Budget *budget);

/* How much sooner the first food can be eaten than the mean free cell could. */
float reach_luck(Reach *reach, const Scene *scene, const Drive *start);

#endif
