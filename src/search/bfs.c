#include "search/bfs.h"

typedef enum { GOAL_FOOD, GOAL_CELL, GOAL_LOOP } GoalKind;

typedef struct {
    GoalKind kind;
    bool in_time; /* body cells open as the tail passes */
    int order;
    int skip; /* goals to go round before one counts */
    Cell cell;
} Goal;

typedef enum { PASS_THROUGH, ARRIVE, TOO_EARLY } Arrival;

static int meals_before(const Search *search, int visit) {
    int meals = 0;
    while ((visit = search->visits[visit].link >> 2) > 0)
        meals += search->trail.food[search->visits[visit].cell];
    return meals;
}

static bool closes_loop(Search *search, int visit, int stamp, int steps) {
    if (!trail_closes(&search->trail, stamp, steps, 0))
        return false;
    return !search_spend(search, steps) &&
           trail_closes(&search->trail, stamp, steps, meals_before(search, visit));
}

static inline Arrival judge_arrival(Search *search, Goal goal, int visit, int steps) {
    const Trail *trail = &search->trail;
    Cell cell = search->visits[visit].cell;
    int stamp = trail->stamp[cell] - STAMP_TAKEN;
    if (goal.kind == GOAL_CELL)
        return cell == goal.cell ? ARRIVE : PASS_THROUGH;
    if (goal.kind == GOAL_LOOP) {
        if (stamp < trail->tail)
            return PASS_THROUGH;
        return closes_loop(search, visit, stamp, steps) ? ARRIVE : TOO_EARLY;
    }
    if (!trail->food[cell])
        return PASS_THROUGH;
    /* The tail stays put on the move that eats. */
    return stamp < trail_open_below(trail, steps - trail->rules.tail_entry) ? ARRIVE : TOO_EARLY;
}

/* The first move has rules of its own: the neck, the heading and food under the tail. */
static int queue_first_moves(Search *search, int order) {
    Trail *trail = &search->trail;
    int count = 0;
    search->visits[count++] = (Visit){trail_head(trail), 0};
    for (int turn = 0; turn < 4; turn++) {
        OuroMove move = (OuroMove)(turn ^ order);
        if (trail_allows(trail, move)) {
            search->visits[count++] = (Visit){trail_ahead(trail, move), move};
            trail->stamp[trail_ahead(trail, move)] |= STAMP_TAKEN;
        }
    }
    trail->stamp[trail_head(trail)] |= STAMP_TAKEN;
    return count;
}

/* Free of branches, since no predictor can guess a maze. */
static inline int queue_neighbours(Search *search, Goal goal, int visit, int open_below,
                                   int count) {
    int32_t *stamps = search->trail.stamp;
    const Cell *next = search->trail.next[search->visits[visit].cell];
    for (int turn = 0; turn < 4; turn++) {
        int move = turn ^ goal.order;
        Cell cell = next[move];
        int stamp = stamps[cell];
        int enters = stamp < open_below;
        if (goal.kind == GOAL_CELL)
            enters |= (cell == goal.cell) & (stamp < STAMP_TAKEN);
        stamps[cell] = stamp | (-enters & STAMP_TAKEN);
        search->visits[count] = (Visit){cell, visit * 4 + move};
        count += enters;
    }
    return count;
}

/* Inlined so that each kind of goal gets a loop of its own. */
__attribute__((always_inline)) static inline bool bfs(Search *search, Goal goal, Path *path) {
    Trail *trail = &search->trail;
    int count = queue_first_moves(search, goal.order);
    bool found = false;
    for (int visit = 1, steps = 1; !found && visit < count; steps++) {
        if (search_spend(search, count - visit))
            break;
        int open_below = goal.in_time ? trail_open_below(trail, steps + 1) : trail->tail;
        for (int layer_end = count; visit < layer_end; visit++) {
            Arrival arrival = judge_arrival(search, goal, visit, steps);
            if (arrival == PASS_THROUGH) {
                count = queue_neighbours(search, goal, visit, open_below, count);
            } else if (arrival == TOO_EARLY) {
                trail->stamp[search->visits[visit].cell] &= ~STAMP_TAKEN;
            } else if (goal.skip-- == 0) {
                search_trace(search, visit, steps, path);
                found = true;
                break;
            }
        }
    }
    for (int visit = 0; visit < count; visit++)
        trail->stamp[search->visits[visit].cell] &= ~STAMP_TAKEN;
    return found;
}

bool bfs_to_food(Search *search, Path *path) {
    return bfs(search, (Goal){.kind = GOAL_FOOD}, path);
}

bool bfs_to_food_in_time(Search *search, int skip, int order, Path *path) {
    return bfs(search, (Goal){.kind = GOAL_FOOD, .in_time = true, .order = order, .skip = skip},
               path);
}

bool bfs_to_cell(Search *search, Cell goal, Path *path) {
    return bfs(search, (Goal){.kind = GOAL_CELL, .cell = goal}, path);
}

bool bfs_to_loop(Search *search, Path *path) {
    return bfs(search, (Goal){.kind = GOAL_LOOP, .in_time = true}, path);
}
