/* The body on the streets, and the test of whether it can still be completed to a full cycle.
 *
 * Cells are stamped in the order that the head entered them: the tail is 1, the head `length`, and
 * each move of a plan one more. A ring holds the newest stamp of its cells. */
#ifndef OURO_SOLO_PLANNER_TRAIL_H
#define OURO_SOLO_PLANNER_TRAIL_H

#include "solo/planner/streets.h"

/* What stays the same throughout one decision. */
typedef struct {
    const Position *position;
    const Streets *streets;
    int way; /* which way round the streets are driven */
    int length, growing;
    bool tail_entry;
    bool stay_clean; /* food may appear at any time, so every move must be fit to eat */
    Cell neck;
    Cell barred; /* closed to the first move, or NO_CELL */
    int food_count;
    uint8_t has_food[MAX_SLOTS];
    int32_t distance[MAX_SLOTS]; /* to the nearest food along empty streets */
    Cell by_distance[MAX_CELLS]; /* the foods come first */
} Scene;

typedef struct {
    int32_t *stamps; /* by place */
    Cell head;
    int time;  /* moves made */
    int stain; /* the newest stamp that must leave before the body is clean; 0 for none */
} Trail;

/* Bounds the work that no budget may cut. */
enum { MAX_ROUTE = 32768 };

typedef struct {
    int length;
    Cell cells[MAX_ROUTE];
} Route;

/* What it takes to undo one move. */
typedef struct {
    Cell cell;
    int32_t cell_stamp, ring_stamps[2];
} Footprint;

/* Replays a body, given head first, into `stamps`. */
Trail trail_of_body(const Streets *streets, int way, Cells body, int32_t *stamps);

/* Returns the trail of the position's snake. */
Trail scene_set(Scene *scene, const Streets *streets, const Position *position, int32_t *stamps);

/* Stamps up to this one have left the body after `time` moves without a meal. */
static inline int scene_gone(const Scene *scene, int time) {
    return max_int(0, time - scene->growing);
}

/* The first move that may eat, given a stain. */
static inline int scene_ready(const Scene *scene, int stain) {
    return stain > 0 ? stain + scene->growing + 1 : 0;
}

/* A move that stays on ring `kind` enters the other ring at `to`. That is clean if the newest body
 * cell of that ring comes just before `to`. If not, that cell is the stain. */
static inline int crossing_stain(const Crossing *to, int way, const int32_t *stamps,
                                 RingKind kind) {
    int newest = stamps[to->ring[!kind]];
    return stamps[to->next[!way][!kind]] == newest ? 0 : newest;
}

static inline int entry_stain(const Scene *scene, const int32_t *stamps, RingKind kind, Cell to) {
    return crossing_stain(&scene->streets->at[to], scene->way, stamps, kind);
}

static inline Cell trail_exit(const Scene *scene, const Trail *trail, RingKind kind) {
    return scene->streets->at[trail->head].next[scene->way][kind];
}

/* Whether the next move may enter `to`, if that leaves this stain: the cell is open by then, and a
 * meal there finds the body clean. */
static inline bool trail_may_enter(const Scene *scene, const Trail *trail, Cell to, int stain) {
    if (trail->time == 0 && to == scene->barred)
        return false;
    int gone_before = scene_gone(scene, trail->time);
    if (scene->has_food[to] || scene->stay_clean)
        return stain <= gone_before && trail->stamps[to] <= gone_before;
    return trail->stamps[to] <= scene_gone(scene, trail->time + scene->tail_entry);
}

static inline void stamp_cell(const Streets *streets, int32_t *stamps, Cell cell, int stamp) {
    const int32_t *ring = streets->at[cell].ring;
    stamps[cell] = stamps[ring[BLOCK]] = stamps[ring[FACE]] = stamp;
}

static inline Footprint footprint_at(const Streets *streets, const int32_t *stamps, Cell cell) {
    const int32_t *ring = streets->at[cell].ring;
    return (Footprint){cell, stamps[cell], {stamps[ring[BLOCK]], stamps[ring[FACE]]}};
}

static inline void footprint_erase(const Streets *streets, int32_t *stamps,
                                   const Footprint *print) {
    const int32_t *ring = streets->at[print->cell].ring;
    stamps[print->cell] = print->cell_stamp;
    stamps[ring[BLOCK]] = print->ring_stamps[BLOCK];
    stamps[ring[FACE]] = print->ring_stamps[FACE];
}

static inline Footprint trail_move(const Scene *scene, Trail *trail, Cell to, int stain) {
    Footprint print = footprint_at(scene->streets, trail->stamps, to);
    trail->head = to;
    trail->time++;
    trail->stain = stain;
    stamp_cell(scene->streets, trail->stamps, to, scene->length + trail->time);
    return print;
}

/* The trail's stain after it takes this exit. */
static inline int trail_stain_after(const Scene *scene, const Trail *trail, RingKind kind) {
    Cell to = trail_exit(scene, trail, kind);
    return max_int(trail->stain, entry_stain(scene, trail->stamps, kind, to));
}

static inline RingKind trail_kind_towards(const Scene *scene, const Trail *trail, Cell to) {
    return trail_exit(scene, trail, BLOCK) == to ? BLOCK : FACE;
}

#endif
