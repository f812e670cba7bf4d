/* The geometry of a board: cells, and which cell each move leads to. Up is y - 1. */
#ifndef OURO_GAME_GRID_H
#define OURO_GAME_GRID_H

#include <stdlib.h>

#include "base/macros.h"
#include "game/points.h"

/* y * width + x. A step off the board leads to the extra cell `area`, so tables with one slot
 * more than the board need no bounds checks. */
typedef int32_t Cell;

enum { MAX_CELLS = OURO_MAX_SIDE * OURO_MAX_SIDE, MAX_SLOTS = MAX_CELLS + 1, NO_CELL = -1 };

typedef struct {
    const Cell *items;
    int count;
} Cells;

typedef struct {
    int width, height, area;
    bool wrap;
    int shape; /* a number for all of these, never 0: tables that are kept note whose they are */
    Cell next[MAX_SLOTS][4]; /* by OuroMove */
    uint8_t x[MAX_SLOTS], y[MAX_SLOTS];
} Grid;

/* Costs nothing when `grid`, which starts zeroed, already has this shape. */
void grid_shape(Grid *grid, int width, int height, bool wrap);

static inline bool grid_contains(const Grid *grid, OuroPoint point) {
    return point_is_within(point, grid->width, grid->height);
}

/* Whether every move changes a chessboard's colour, as it does unless an odd side wraps. */
static inline bool grid_is_chequered(const Grid *grid) {
    return !grid->wrap || (grid->width | grid->height) % 2 == 0;
}

static inline int grid_colour(const Grid *grid, Cell cell) {
    return (grid->x[cell] + grid->y[cell]) % 2;
}

static inline Cell grid_cell(const Grid *grid, int x, int y) { return y * grid->width + x; }

static inline OuroPoint grid_point(const Grid *grid, Cell cell) {
    return (OuroPoint){grid->x[cell], grid->y[cell]};
}

/* The move from one cell to the other, or OURO_NO_MOVE if they do not touch. */
static inline OuroMove grid_move_between(const Grid *grid, Cell from, Cell to) {
    OuroMove move = OURO_UP;
    while (move < OURO_NO_MOVE && grid->next[from][move] != to)
        move++;
    return move;
}

/* The fewest moves between two cells of the empty board. */
static inline int grid_distance(const Grid *grid, Cell a, Cell b) {
    int across = abs(grid->x[a] - grid->x[b]);
    int down = abs(grid->y[a] - grid->y[b]);
    if (grid->wrap)
        return min_int(across, grid->width - across) + min_int(down, grid->height - down);
    return across + down;
}

static inline OuroMove move_opposite(OuroMove move) {
    return move == OURO_NO_MOVE ? move : (OuroMove)(move ^ 1);
}

/* Translates a move between the two origins. */
static inline OuroMove move_flipped(OuroMove move) {
    return move <= OURO_DOWN ? move_opposite(move) : move;
}

#endif
