/* One-way streets: the board tiled with small blocks, in which each cell has at most two exits.
 * Every spanning tree of the blocks is a cycle through all cells. docs/planner.md has pictures. */
#ifndef OURO_SOLO_STREETS_H
#define OURO_SOLO_STREETS_H

#include "game/position.h"

/* Each cell lies on one ring of either kind. A move stays on one ring and enters another. */
typedef enum { BLOCK, FACE } RingKind;

/* Cells and rings share one range of indexes, so that one table can hold a time for each. */
enum { MAX_PLACES = MAX_SLOTS + MAX_CELLS / 2 + 4 };

typedef struct {
    uint16_t next[2][2]; /* by way round, then by the ring stayed on; each way undoes the other */
    int32_t ring[2];
} Crossing;

typedef struct {
    int shape, wall_count;
    uint8_t solid[MAX_SLOTS];

    bool usable; /* the walls are whole blocks, and the other blocks hang together */
    int cell_count, place_count, junction_count;
    /* A board with two odd sides has no full cycle. There the streets run through `corner`, and
     * `twin` may stand in for it. Both are NO_CELL elsewhere. */
    Cell corner, twin;
    Crossing at[MAX_SLOTS];
    bool ring_is_long[MAX_PLACES]; /* it follows the border or a wall */
} Streets;

/* Lays the streets, unless `streets` already holds this board's. Returns `usable`. */
bool streets_lay(Streets *streets, const Position *position);

static inline Cell streets_cell(const Streets *streets, Cell cell) {
    return cell == streets->twin ? streets->corner : cell;
}

/* Whether the two exits differ. */
static inline bool streets_fork(const Streets *streets, int way, Cell cell) {
    return streets->at[cell].next[way][BLOCK] != streets->at[cell].next[way][FACE];
}

static inline bool streets_lead(const Streets *streets, int way, Cell from, Cell to) {
    const uint16_t *next = streets->at[from].next[way];
    return next[BLOCK] == to || next[FACE] == to;
}

/* The last move tells which way round a snake drives, so that it needs no memory. */
static inline int streets_way(const Streets *streets, Cell head, Cell neck) {
    return neck != NO_CELL &&
           streets_lead(streets, 0, streets_cell(streets, head), streets_cell(streets, neck));
}

#endif
