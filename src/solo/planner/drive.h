/* The body on the streets, and the test of whether it can still be completed to a full cycle.
 *
 * Cells are stamped in the order that the head entered them: the tail is 1, the head `length`, and
 * each move of a plan one more. A ring holds the newest stamp of its cells. */
#ifndef OURO_SOLO_PLANNER_DRIVE_H
#define OURO_SOLO_PLANNER_DRIVE_H

#include "solo/streets.h"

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

/* A virtual snake on the streets. */
typedef struct {
    int32_t *stamps; /* by place */
    Cell head;
    int time;  /* moves made */
    int stain; /* the newest stamp that must leave before the body is clean; 0 for none */
} Drive;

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
} StampUndo;

/* Replays a body, given head first, into `stamps`. */
Drive drive_of_body(const Streets *streets, int way, Cells body, int32_t *stamps);

/* Returns the drive of the position's snake. */
Drive scene_set(Scene *scene, const Streets *streets, const Position *position, int32_t *stamps);

/* Stamps up to this one have left the body after `time` moves without a meal. */
static inline int scene_gone(const Scene *scene, int time) {
    return max_int(0, time - scene->growing);
}

/* The cell with this stamp, on the body or on the route that goes on from its head. */
static inline Cell scene_cell(const Scene *scene, const Cell *route, int stamp) {
    if (stamp > scene->length) /* NOLINTNEXTLINE(*NullDereference): such a stamp has a route */
        return route[stamp - scene->length - 1];
    return streets_cell(scene->streets, scene->position->snake.cells[scene->length - stamp]);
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

static inline Cell drive_exit(const Scene *scene, const Drive *drive, RingKind kind) {
    return scene->streets->at[drive->head].next[scene->way][kind];
}

/* Whether the next move may enter `to`, if that leaves this stain: the cell is open by then, and a
 * meal there finds the body clean. */
static inline bool drive_may_enter(const Scene *scene, const Drive *drive, Cell to, int stain) {
    if (drive->time == 0 && to == scene->barred)
        return false;
    int gone_before = scene_gone(scene, drive->time);
    if (scene->has_food[to] || scene->stay_clean)
        return stain <= gone_before && drive->stamps[to] <= gone_before;
    return drive->stamps[to] <= scene_gone(scene, drive->time + scene->tail_entry);
}

static inline void stamp_cell(const Streets *streets, int32_t *stamps, Cell cell, int stamp) {
    const int32_t *ring = streets->at[cell].ring;
    stamps[cell] = stamps[ring[BLOCK]] = stamps[ring[FACE]] = stamp;
}

static inline StampUndo undo_at(const Streets *streets, const int32_t *stamps, Cell cell) {
    const int32_t *ring = streets->at[cell].ring;
    return (StampUndo){cell, stamps[cell], {stamps[ring[BLOCK]], stamps[ring[FACE]]}};
}

static inline void undo_move(const Streets *streets, int32_t *stamps, const StampUndo *undo) {
    const int32_t *ring = streets->at[undo->cell].ring;
    stamps[undo->cell] = undo->cell_stamp;
    stamps[ring[BLOCK]] = undo->ring_stamps[BLOCK];
    stamps[ring[FACE]] = undo->ring_stamps[FACE];
}

static inline StampUndo drive_move(const Scene *scene, Drive *drive, Cell to, int stain) {
    StampUndo undo = undo_at(scene->streets, drive->stamps, to);
    drive->head = to;
    drive->time++;
    drive->stain = stain;
    stamp_cell(scene->streets, drive->stamps, to, scene->length + drive->time);
    return undo;
}

/* The drive's stain after it takes this exit. */
static inline int drive_stain_after(const Scene *scene, const Drive *drive, RingKind kind) {
    Cell to = drive_exit(scene, drive, kind);
    return max_int(drive->stain, entry_stain(scene, drive->stamps, kind, to));
}

static inline RingKind drive_kind_towards(const Scene *scene, const Drive *drive, Cell to) {
    return drive_exit(scene, drive, BLOCK) == to ? BLOCK : FACE;
}

#endif
