#include "solo/tour/guide.h"

#include <limits.h>
#include <string.h>

#include "search/sets.h"

enum { FAR = INT_MAX / 2, STEERING_STEPS_PER_CELL = 8 };

enum { COST_OF_MOVE = 8, COST_BESIDE_WALL = 6, COST_BESIDE_FREE = 20, COST_BESIDE_TAIL = 32 };

void guide_aim(Guide *guide, int max_loss) {
    const Track *track = guide->rider.track;
    const Position *position = guide->rider.position;
    guide->goal_count = guide->worst_loss = 0;
    guide->measured = false;
    memset(guide->turn_off, OURO_NO_MOVE, (size_t)position->grid->area);
    for (int i = 0; i < position->food.count; i++) {
        Cell goal = position->food.items[i];
        if (track->next[goal] == NO_CELL)
            continue;
        if (track->detour_count > 0 && track->detour_of[goal] != NO_DETOUR) {
            const Detour *detour = &track->detours[track->detour_of[goal]];
            if (detour_loss(detour) > max_loss)
                continue;
            goal = detour->from;
            guide->turn_off[goal] = (uint8_t)grid_move_between(position->grid, goal, detour->first);
            guide->worst_loss = max_int(guide->worst_loss, detour_loss(detour));
        }
        guide->goals[guide->goal_count++] = goal;
    }
}

static void measure(Guide *guide, Budget *budget) {
    if (guide->measured)
        return;
    guide->measured = true;
    const Track *track = guide->rider.track;
    int *distance = guide->distance;
    Cell *queue = guide->scratch;
    int count = 0;
    for (Cell cell = 0; cell < guide->rider.position->grid->area; cell++)
        distance[cell] = FAR;
    for (int i = 0; i < guide->goal_count; i++) {
        if (distance[guide->goals[i]] != 0)
            queue[count++] = guide->goals[i];
        distance[guide->goals[i]] = 0;
    }
    for (int i = 0; i < count && !budget_spent(budget, 1); i++) {
        for (int side = 0; side < 2; side++) {
            Cell before = track->way_back[side][queue[i]];
            if (distance[before] == FAR) {
                distance[before] = distance[queue[i]] + 1;
                queue[count++] = before;
            }
        }
    }
}

/* Lists the rider's options, the one nearer to a goal first. */
static int rank_options(Guide *guide, Cell options[2], Budget *budget) {
    int count = rider_options(&guide->rider, options);
    if (count < 2)
        return count;
    measure(guide, budget);
    if (guide->distance[options[1]] < guide->distance[options[0]]) {
        Cell nearer = options[1];
        options[1] = options[0];
        options[0] = nearer;
    }
    return count;
}

/* A snake that lies against walls and its own newest part keeps the free space in one piece. */
static int step_cost(const Rider *rider) {
    const Pose *pose = &rider->pose;
    int cost = COST_OF_MOVE, ages = 0;
    for (int move = 0; move < 4; move++) {
        Cell cell = rider->position->grid->next[pose->head][move];
        if (rider_covers(rider, cell))
            ages += pose->now - rider->entered[cell];
        else
            cost += rider->position->solid[cell] ? COST_BESIDE_WALL : COST_BESIDE_FREE;
    }
    return cost + COST_BESIDE_TAIL * ages / (pose->now - pose->tail_time + 1);
}

/* The cost of going to `to` and then always taking the nearer option, up to a goal. FAR if that
 * reaches `bound` or takes two laps. */
static int greedy_cost(Guide *guide, Cell to, int bound, Budget *budget) {
    Rider *rider = &guide->rider;
    int depth = rider->depth;
    int cost = 0;
    bool arrived = false;
    for (int steps = 2 * rider->track->length; steps > 0 && !budget_spent(budget, 2); steps--) {
        rider_move(rider, to);
        cost += step_cost(rider);
        arrived = rider->has_food[to] || guide->turn_off[to] != OURO_NO_MOVE;
        Cell options[2];
        if (arrived || cost >= bound || rank_options(guide, options, budget) == 0)
            break;
        to = options[0];
    }
    rider_rewind(rider, depth);
    return arrived && cost < bound ? cost : FAR;
}

static bool body_took(const Rider *rider, Junction junction, int side) {
    const Cell *way = rider->way[side];
    return rider_stepped(rider, junction.cells[0], way[junction.cells[0]]) ||
           rider_stepped(rider, junction.cells[1], way[junction.cells[1]]);
}

static bool join_rings(Guide *guide, Junction junction) {
    const int32_t *ring = guide->rider.track->ring[0];
    return sets_join(guide->scratch, ring[junction.cells[0]], ring[junction.cells[1]]);
}

/* The head's successor on the first of all cycles that hold the body. A cycle is a spanning tree of
 * one side's rings, so Kruskal's method finds it. */
static Cell next_on_first_cycle(Guide *guide, Budget *budget) {
    const Rider *rider = &guide->rider;
    const Track *track = rider->track;
    Cell head = rider->pose.head;
    budget_spent(budget, track->length);
    sets_reset(guide->scratch, track->ring_count);
    for (int i = 0; i < track->junction_count; i++)
        if (body_took(rider, track->junctions[i], 1))
            join_rings(guide, track->junctions[i]);
    for (int i = 0;; i++) {
        Junction junction = track->junctions[i];
        bool joins = !body_took(rider, junction, 0) && join_rings(guide, junction);
        if (junction.cells[0] == head || junction.cells[1] == head)
            return track->way[joins][head];
    }
}

Cell guide_next(Guide *guide, Budget *budget) {
    Rider *rider = &guide->rider;
    Cell head = rider->pose.head;
    if (guide->turn_off[head] != OURO_NO_MOVE) {
        Cell hole = rider->position->grid->next[head][guide->turn_off[head]];
        if (rider_can_enter(rider, hole))
            return hole;
    }
    Cell options[2];
    int count = rank_options(guide, options, budget);
    if (count < 2 || guide->goal_count == 0)
        return count > 0 ? options[0] : NO_CELL;
    int cost = greedy_cost(guide, options[0], FAR, budget);
    if (greedy_cost(guide, options[1], cost, budget) < cost)
        return options[1];
    return cost < FAR || budget->cut ? options[0] : next_on_first_cycle(guide, budget);
}

/* Depth first. The next request's search is a part of this one, so it finds the same way. */
Cell guide_steer(Guide *guide, Budget *budget) {
    Rider *rider = &guide->rider;
    Cell first = NO_CELL;
    int steps = STEERING_STEPS_PER_CELL * rider->track->length;
    while (!rider_is_clean(rider) && steps-- > 0 && !budget_spent(budget, 2)) {
        Cell options[2] = {NO_CELL, NO_CELL};
        rank_options(guide, options, budget);
        Cell to = options[0];
        guide->untried[rider->depth] = options[1];
        while (to == NO_CELL && rider->depth > 0) {
            rider_rewind(rider, rider->depth - 1);
            to = guide->untried[rider->depth];
            guide->untried[rider->depth] = NO_CELL;
        }
        if (to == NO_CELL)
            break;
        if (rider->depth == 0)
            first = to;
        rider_move(rider, to);
    }
    bool found = rider_is_clean(rider);
    rider_rewind(rider, 0);
    return found ? first : NO_CELL;
}
