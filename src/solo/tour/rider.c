#include "solo/tour/rider.h"

#include <string.h>

static bool is_junction(const Rider *rider, Cell cell) {
    return rider->way[0][cell] != rider->way[1][cell];
}

/* The last time at which the snake was on the ring that this step enters, if it left that ring
 * anywhere else than just before `to`. Otherwise 0. */
static int clash_time(const Rider *rider, Cell from, Cell to) {
    if (!is_junction(rider, from))
        return 0;
    int side = to == rider->way[0][from];
    RingExit exit = rider->exits[rider->track->ring[side][to]];
    return exit.resume == to ? 0 : exit.time;
}

static void leave_ring(Rider *rider, Cell from, Cell to, RiderUndo *undo) {
    undo->ring = -1;
    if (!is_junction(rider, from))
        return;
    int side = to == rider->way[0][from];
    undo->ring = rider->track->ring[side][from];
    undo->exit = rider->exits[undo->ring];
    rider->exits[undo->ring] = (RingExit){rider->way[side][from], rider->entered[from]};
}

static bool is_track_step(const Rider *rider, Cell from, Cell to) {
    if (to == rider->way[0][from] || to == rider->way[1][from])
        return true;
    const Track *track = rider->track;
    if (track->detour_count == 0 || track->detour_of[to] == NO_DETOUR)
        return false;
    const Detour *detour = &track->detours[track->detour_of[to]];
    return detour->from == from && detour->first == to;
}

static void lay_cell(Rider *rider, Cell to) {
    Cell from = rider->pose.head;
    rider->pose.head = to;
    rider->entered[to] = ++rider->pose.now;
    if (from == NO_CELL || !is_track_step(rider, from, to)) {
        rider->clean_time = rider->pose.now;
        return;
    }
    RiderUndo unused;
    rider->clean_time = max_int(rider->clean_time, clash_time(rider, from, to) + 1);
    leave_ring(rider, from, to, &unused);
}

/* A snake of one cell may not turn back either, so it rides as if it had two. */
static void lay_neck(Rider *rider) {
    const Position *position = rider->position;
    Cell head = snake_head(&position->snake);
    Cell neck = position_neck(position);
    rider->behind = neck;
    if (position->snake.growing > 0)
        return;
    if (neck != NO_CELL && !position->solid[neck] && is_track_step(rider, neck, head))
        lay_cell(rider, neck);
    else
        rider->pose.growing = 1;
}

void rider_mount(Rider *rider, const Track *track, const Position *position, bool fixed) {
    const Snake *snake = &position->snake;
    size_t area = (size_t)position->grid->area;
    rider->position = position;
    rider->track = track;
    for (int side = 0; side < 2; side++)
        rider->way[side] = fixed ? track->next : track->way[side];
    if (!fixed)
        memset(rider->exits, 0, (size_t)track->ring_count * sizeof(RingExit));
    memset(rider->entered, 0, (area + 1) * sizeof(int));
    memset(rider->has_food, 0, area);
    for (int i = 0; i < position->food.count; i++)
        rider->has_food[position->food.items[i]] = 1;

    rider->pose = (Pose){.head = NO_CELL, .tail_time = 1, .growing = snake->growing};
    rider->depth = 0;
    rider->behind = NO_CELL;
    if (snake->length == 1)
        lay_neck(rider);
    for (int i = snake->length - 1; i >= 0; i--)
        lay_cell(rider, snake->cells[i]);
}

bool rider_can_enter(const Rider *rider, Cell cell) {
    const Pose *pose = &rider->pose;
    if (rider->entered[cell] != pose->tail_time)
        return !rider_covers(rider, cell) && (rider->depth > 0 || cell != rider->behind);
    return rider->position->rules.tail_entry && pose->growing == 0 && !rider->has_food[cell] &&
           pose->now - pose->tail_time > 1;
}

int rider_options(const Rider *rider, Cell options[2]) {
    Cell head = rider->pose.head;
    int oldest = max_int(rider->pose.tail_time, rider->clean_time);
    int count = 0;
    for (int side = 0; side <= is_junction(rider, head); side++) {
        Cell to = rider->way[side][head];
        if (to != NO_CELL && rider_can_enter(rider, to) && clash_time(rider, head, to) < oldest)
            options[count++] = to;
    }
    return count;
}

void rider_move(Rider *rider, Cell to) {
    Pose *pose = &rider->pose;
    RiderUndo *undo = &rider->undo[rider->depth++];
    undo->pose = *pose;
    undo->entered = rider->entered[to];
    leave_ring(rider, pose->head, to, undo);
    pose->head = to;
    rider->entered[to] = ++pose->now;
    if (rider->has_food[to])
        pose->growing = min_int(pose->growing + rider->position->rules.growth, 2 * MAX_CELLS);
    if (pose->growing > 0)
        pose->growing--;
    else
        pose->tail_time++;
}

void rider_rewind(Rider *rider, int depth) {
    while (rider->depth > depth) {
        const RiderUndo *undo = &rider->undo[--rider->depth];
        rider->entered[rider->pose.head] = undo->entered;
        if (undo->ring >= 0)
            rider->exits[undo->ring] = undo->exit;
        rider->pose = undo->pose;
    }
}
