/* A virtual snake on a track. It knows which moves keep its body on one cycle. */
#ifndef OURO_SOLO_TOUR_RIDER_H
#define OURO_SOLO_TOUR_RIDER_H

#include "game/position.h"
#include "solo/tour/track.h"

enum { MAX_RIDE = 3 * MAX_CELLS };

/* Time counts moves. The tail that was posted entered its cell at time 1. */
typedef struct {
    Cell head;
    int now;
    int tail_time;
    int growing;
} Pose;

/* Where and when the snake last left a ring. */
typedef struct {
    Cell resume; /* the ring's next cell */
    int time;
} RingExit;

typedef struct {
    Pose pose;
    int entered;
    int ring; /* -1 if the move left none */
    RingExit exit;
} RiderUndo;

typedef struct {
    const Position *position;
    const Track *track;
    const Cell *way[2];
    Pose pose;
    int clean_time; /* the body from this time on lies on one cycle; older cells are obstacles */
    Cell behind;    /* where the first move may not go */
    int entered[MAX_SLOTS];
    RingExit exits[MAX_CELLS + 2];
    uint8_t has_food[MAX_SLOTS];
    RiderUndo undo[MAX_RIDE];
    int depth; /* moves made */
} Rider;

/* With `fixed`, it keeps to track->next and never turns at a junction. */
void rider_mount(Rider *rider, const Track *track, const Position *position, bool fixed);

/* Whether the body leaves this neighbour of the head free. */
bool rider_can_enter(const Rider *rider, Cell cell);

/* The cells, at most two, where the head can go along the track. Detours are not offered. */
int rider_options(const Rider *rider, Cell options[2]);

/* The head must be free to go there. Food stays on the board. */
void rider_move(Rider *rider, Cell to);

void rider_rewind(Rider *rider, int depth);

static inline bool rider_is_clean(const Rider *rider) {
    return rider->clean_time <= rider->pose.tail_time;
}

static inline bool rider_covers(const Rider *rider, Cell cell) {
    return rider->entered[cell] >= rider->pose.tail_time;
}

/* Whether the body holds the step from one cell to the other. */
static inline bool rider_stepped(const Rider *rider, Cell from, Cell to) {
    return rider_covers(rider, from) && rider->entered[to] == rider->entered[from] + 1;
}

#endif
