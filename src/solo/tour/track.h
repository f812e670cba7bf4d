/* A cycle, with the junctions that reshape it and the detours that reach its holes.
 * docs/walls.md explains the terms. */
#ifndef OURO_SOLO_TOUR_TRACK_H
#define OURO_SOLO_TOUR_TRACK_H

#include "game/grid.h"

/* A way through holes, in place of a stretch of the cycle. */
typedef struct {
    Cell from;  /* on the cycle */
    Cell first; /* the hole after it */
    int holes;
    int skipped; /* cells of the cycle */
} Detour;

/* Two cells that may swap their successors. */
typedef struct {
    Cell cells[2];
} Junction;

enum { NO_DETOUR = -1, OFF_CYCLE = -1 };

typedef struct {
    int length;
    Cell next[MAX_SLOTS]; /* along the cycle or a detour; NO_CELL elsewhere */

    int32_t detour_of[MAX_SLOTS];
    Detour detours[MAX_CELLS];
    int detour_count;

    /* way[side] is `next` with all junctions on that side of the cycle swapped. Its orbits are the
     * rings of that side. */
    Cell way[2][MAX_SLOTS];
    Cell way_back[2][MAX_SLOTS];
    int32_t ring[2][MAX_SLOTS];
    int ring_count;
    Junction junctions[MAX_CELLS / 2];
    int junction_count;
} Track;

/* The room that the detour takes, beyond that of its meal. The tail must have left the skipped
 * cells by then, or new food in the next hole could be fatal. */
static inline int detour_loss(const Detour *detour) { return max_int(detour->skipped - 1, 0); }

/* Sets only `length`, `next` and `detour_count`. False if an open board has no full cycle. */
bool track_lay_open(Track *track, const Grid *grid);

/* Finds the junctions and rings, given `next`, the detours and the cycle's cells in order.
 * `scratch` has a slot for each cell. */
void track_add_junctions(Track *track, const Grid *grid, const Cell *order, Cell *scratch);

#endif
