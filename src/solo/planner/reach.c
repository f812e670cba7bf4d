#include "solo/planner/reach.h"

#include <math.h>
#include <string.h>

/* What the way back from the food is charged for an entry that stains unless the snake mends it. */
enum { DOUBTFUL_ENTRY_MOVES = 8 };

/* The body that a sweep starts from. Stamps up to `gone` have left, and no more do for `pause`
 * moves. */
typedef struct {
    const Scene *scene;
    const int32_t *stamps;
    const Cell *cells;
    int head_stamp, gone, pause;
    Cell barred;
    int last_time;
} Sweep;

static inline int ready_time(const Sweep *sweep, int stamp) {
    return stamp > sweep->gone ? stamp - sweep->gone + sweep->pause + 1 : 0;
}

/* One of the twins is always free. */
static inline bool may_get_food(const Sweep *sweep, Cell cell) {
    return sweep->stamps[cell] <= sweep->gone || cell == sweep->scene->streets->corner;
}

/* When the stain of this entry will be gone. The way so far may itself have moved on the newest
 * cell of a long ring. */
static inline int entry_ready(const Reach *reach, const Sweep *sweep, const SweepVisit *from,
                              RingKind kind, Cell to, Cell before) {
    const Crossing *at = sweep->scene->streets->at;
    Cell last = from->last_on_long_ring;
    if (before == from->cell || before == last)
        return 0;
    if (kind == BLOCK && last != NO_CELL && at[last].ring[FACE] == at[to].ring[FACE])
        return reach->visits[reach->best_visit[last]].time + sweep->head_stamp - sweep->gone + 1;
    return ready_time(sweep, entry_stain(sweep->scene, sweep->stamps, kind, to));
}

static inline int area_after(const Grid *grid, const SweepVisit *visit, Cell to) {
    return visit->area + grid->x[to] * (grid->y[to] - grid->y[visit->cell]);
}

static inline void try_entry(Reach *reach, const Sweep *sweep, const SweepVisit *from,
                             RingKind kind, Cell to, int time) {
    const Streets *streets = sweep->scene->streets;
    int lag = from->lag;
    int ready = max_int(time + lag, from->ready);
    if (ready >= reach->arrival[to])
        return;
    Cell before = streets->at[to].next[!sweep->scene->way][!kind];
    int entry = entry_ready(reach, sweep, from, kind, to, before);
    const Grid *grid = sweep->scene->position->grid;
    int area = area_after(grid, from, to);
    if (entry > ready && reach->arrival[before] < entry) {
        /* The entry is clean for a snake that takes in the way to `before` too. It does that by
         * zigzagging over the ground between the two ways. */
        int between = abs(area - area_after(grid, &reach->visits[reach->best_visit[before]], to));
        int mended = max_int(reach->arrival[before] + 2, time + lag) + between * 7 / 8;
        if (mended < entry) {
            entry = mended;
            lag = mended - time;
            reach->mended[to] |= 1 << kind;
        }
    }
    ready = max_int(ready, entry);
    if (ready >= reach->arrival[to] || ready >= sweep->last_time ||
        reach->visit_count == MAX_SWEEP_VISITS)
        return;
    if (may_get_food(sweep, to)) {
        if (reach->arrival[to] != UNREACHED)
            reach->arrivals_at[reach->arrival[to]]--;
        reach->arrivals_at[ready]++;
    }
    Cell last = streets->ring_is_long[streets->at[to].ring[FACE]] ? to : from->last_on_long_ring;
    reach->arrival[to] = ready;
    reach->best_visit[to] = reach->visit_count;
    reach->visits[reach->visit_count++] = (SweepVisit){to, time, ready, lag, last, area};
}

static void start_sweep(Reach *reach, Sweep *sweep, const Drive *drive) {
    int area = sweep->scene->position->grid->area;
    sweep->last_time = min_int(MAX_REACH_TIME, 2 * area + 2);
    for (Cell cell = 0; cell < area; cell++)
        reach->arrival[cell] = UNREACHED;
    memset(reach->arrivals_at, 0, (size_t)sweep->last_time * sizeof *reach->arrivals_at);
    reach->visits[0] = (SweepVisit){drive->head, 0, ready_time(sweep, drive->stain), 0, NO_CELL, 0};
    reach->visit_count = 1;
}

/* Makes every move of one turn from visits[first...], and from any cell that waited for the tail
 * to pass. Returns the first of the new visits. */
static inline int sweep_turn(Reach *reach, const Sweep *sweep, int first, int time) {
    const Scene *scene = sweep->scene;
    const Crossing *at = scene->streets->at;
    int open = sweep->gone + max_int(0, time - sweep->pause - !scene->tail_entry);
    int end = reach->visit_count;
    for (int from = first; from < end; from++) {
        Cell cell = reach->visits[from].cell;
        if (from > 0 && reach->best_visit[cell] != from &&
            reach->visits[reach->best_visit[cell]].time < time)
            continue;
        for (RingKind kind = BLOCK; kind <= FACE; kind++) {
            Cell to = at[cell].next[scene->way][kind];
            if (sweep->stamps[to] <= open && (from > 0 || to != sweep->barred))
                try_entry(reach, sweep, &reach->visits[from], kind, to, time);
        }
    }
    if (open > sweep->gone && open <= sweep->head_stamp) {
        Cell to = scene_cell(scene, sweep->cells, open);
        for (RingKind kind = BLOCK; kind <= FACE; kind++) {
            Cell cell = at[to].next[!scene->way][kind];
            if (reach->arrival[cell] != UNREACHED && reach->best_visit[cell] < end)
                try_entry(reach, sweep, &reach->visits[reach->best_visit[cell]], kind, to, time);
        }
    }
    return end;
}

static int turn_work(const Reach *reach, int first) { return 1 + 2 * (reach->visit_count - first); }

int reach_food(Reach *reach, const Scene *scene, const Drive *start, Budget *budget) {
    Sweep sweep = {scene, start->stamps, NULL, scene->length, 0, scene->growing, scene->barred, 0};
    start_sweep(reach, &sweep, start);
    memset(reach->mended, 0, (size_t)scene->position->grid->area);
    int soonest = UNREACHED;
    for (int time = 1, first = 0; time < min_int(soonest, sweep.last_time); time++) {
        first = sweep_turn(reach, &sweep, first, time);
        if (budget_spent(budget, turn_work(reach, first)))
            return UNREACHED;
        for (int i = first; i < reach->visit_count; i++)
            if (scene->has_food[reach->visits[i].cell])
                soonest = min_int(soonest, reach->visits[i].ready);
    }
    return soonest;
}

static float price_free_cells(Reach *reach, Sweep *sweep, const Drive *drive, Prices prices,
                              Budget *budget) {
    const Streets *streets = sweep->scene->streets;
    int free_cells = streets->cell_count - (sweep->head_stamp - sweep->gone) +
                     (streets->corner != NO_CELL && sweep->stamps[streets->corner] > sweep->gone);
    if (free_cells <= 0)
        return 0;
    start_sweep(reach, sweep, drive);
    float total = 0, limit = prices.limit * (float)free_cells;
    int left = free_cells;
    for (int time = 1, first = 0; left > 0 && time < sweep->last_time && total < limit; time++) {
        first = sweep_turn(reach, sweep, first, time);
        if (budget_spent(budget, turn_work(reach, first)))
            break;
        total += (float)left * (prices.move + prices.squared_move * (float)(2 * time - 1));
        left -= reach->arrivals_at[time];
    }
    return total / (float)free_cells;
}

float reach_next_food(Reach *reach, const Scene *scene, const Drive *fed, const Cell *cells,
                      Prices prices, Budget *budget) {
    int gone = scene_gone(scene, fed->time - 1);
    int pause = max_int(0, scene->growing - fed->time + 1) + scene->position->rules.growth - 1;
    Sweep sweep = {scene, fed->stamps, cells, scene->length + fed->time, gone, pause, NO_CELL, 0};
    return price_free_cells(reach, &sweep, fed, prices, budget);
}

void reach_back_from_food(Reach *reach, const Scene *scene, const Drive *start, int deadline,
                          Budget *budget) {
    const Crossing *at = scene->streets->at;
    int32_t *to_go = reach->to_go;
    for (Cell cell = 0; cell < scene->position->grid->area; cell++)
        to_go[cell] = UNREACHED;
    Cell *plain = reach->queue[0], *doubtful = reach->queue[1];
    int plain_end = 0, doubtful_end = 0, plain_at = 0, doubtful_at = 0;
    for (int i = 0; i < scene->food_count; i++) {
        plain[plain_end++] = scene->by_distance[i];
        to_go[scene->by_distance[i]] = 0;
    }
    int gone = scene_gone(scene, deadline - 1);
    while ((plain_at < plain_end || doubtful_at < doubtful_end) && !budget_spent(budget, 2)) {
        bool take_plain =
            doubtful_at == doubtful_end ||
            (plain_at < plain_end && to_go[plain[plain_at]] <= to_go[doubtful[doubtful_at]]);
        Cell to = take_plain ? plain[plain_at++] : doubtful[doubtful_at++];
        if (to_go[to] >= deadline ||
            start->stamps[to] > scene_gone(scene, deadline - to_go[to] - !scene->tail_entry))
            continue;
        for (RingKind kind = BLOCK; kind <= FACE; kind++) {
            Cell from = at[to].next[!scene->way][kind];
            Cell before = at[to].next[!scene->way][!kind];
            bool clean = from == before || (reach->mended[to] >> kind & 1) ||
                         entry_stain(scene, start->stamps, kind, to) <= gone;
            int moves = to_go[to] + 1 + (clean ? 0 : DOUBTFUL_ENTRY_MOVES);
            if (moves >= to_go[from] || (!clean && start->stamps[before] > gone))
                continue;
            to_go[from] = moves;
            if (clean)
                plain[plain_end++] = from;
            else
                doubtful[doubtful_end++] = from;
        }
    }
}

float reach_luck(Reach *reach, const Scene *scene, const Drive *start) {
    Budget budget = budget_unlimited();
    Sweep sweep = {scene, start->stamps, NULL, scene->length, 0, scene->growing, NO_CELL, 0};
    float mean = price_free_cells(reach, &sweep, start, (Prices){1, 0, INFINITY}, &budget);
    return mean - (float)min_int(reach->arrival[scene->by_distance[0]], sweep.last_time);
}
