/* A cover of one region by disjoint cycles. Each cell has two edges, or none: a hole. */
#ifndef OURO_SOLO_TOUR_COVER_H
#define OURO_SOLO_TOUR_COVER_H

#include "base/random.h"
#include "game/position.h"

typedef struct {
    int area;
    Cell link[MAX_SLOTS][4]; /* like Grid.next, but leading to `area` in place of a wall */
    uint8_t in_region[MAX_SLOTS];
    int region_size;
    int fewest_holes; /* that the colours of a chessboard allow */

    uint8_t edges[MAX_SLOTS]; /* a bit for each OuroMove */
    uint8_t dropped[MAX_SLOTS];
    Cell loose[3 * MAX_CELLS]; /* cells that may lack an edge */
    int loose_count;
    int reach;                   /* cells that one search may visit */
    Cell put_off[3 * MAX_CELLS]; /* loose cells that need a wider search */
    int put_off_count;
    Random random;
    int64_t work; /* cells visited */

    uint32_t seen[MAX_SLOTS], stamp;
    uint8_t came_by[MAX_SLOTS];
    Cell queue[MAX_CELLS];
    Cell cycle_of[MAX_SLOTS]; /* a union-find forest */
} Cover;

/* Starts from the 2x2 blocks of the region that holds the snake. */
void cover_seed(Cover *cover, const Position *position);

/* Takes every edge from the `count` cells nearest to `centre`. */
void cover_tear(Cover *cover, Cell centre, int count);

/* Gives one loose cell its edges, makes it a hole, or puts it off. The cover is whole once none is
 * loose. */
void cover_mend_one(Cover *cover);

static inline void cover_abandon_mending(Cover *cover) {
    cover->loose_count = cover->put_off_count = 0;
}

/* Joins the cycles of a whole cover where they run side by side, and lists the cells of the
 * longest in order. Returns its length. */
int cover_merge(Cover *cover, Cell *order);

#endif
