#include "solo/lanes.h"

/* A snake that fills less of the board is quicker without the lanes. One that fills more has no
 * room left to get on to them. */
enum { FIRST_PERCENT = 20, LAST_PERCENT = 75 };

/* Whether a cell may move along its lane, which is one of `count`; `forward` is the way of the odd
 * lanes. With an odd count the last two lanes share one way, taking turns at each step. */
static bool lane_is_open(int lane, int count, bool forward, bool odd_step) {
    if (count % 2 == 0 || lane < count - 2)
        return forward == lane % 2;
    return forward && odd_step == (lane == count - 1);
}

static void lay_cell(const Grid *grid, Cell cell, Cell next[4]) {
    int x = grid->x[cell], y = grid->y[cell];
    int width = grid->width, height = grid->height;
    /* With two odd sides, the far corner is a detour round the cell inside it. */
    bool corner = width % 2 && height % 2 && y == height - 1 && x >= width - 2;
    bool open[4] = {
        [OURO_UP] = y > 0 && (corner || lane_is_open(x, width, true, y % 2 == 1)),
        [OURO_DOWN] = y < height - 1 && lane_is_open(x, width, false, false),
        [OURO_LEFT] = x > 0 && lane_is_open(y, height, false, false),
        [OURO_RIGHT] = x < width - 1 && (corner || lane_is_open(y, height, true, x % 2 == 0)),
    };
    for (int move = 0; move < 4; move++)
        next[move] = open[move] ? grid->next[cell][move] : grid->area;
}

static void lay_lanes(Lanes *lanes, const Grid *grid) {
    if (lanes->width == grid->width && lanes->height == grid->height)
        return;
    lanes->width = grid->width;
    lanes->height = grid->height;
    for (Cell cell = 0; cell < grid->area; cell++)
        lay_cell(grid, cell, lanes->next[cell]);
}

bool lanes_enter(Lanes *lanes, Trail *trail) {
    const Grid *grid = trail->grid;
    if (trail->free_cells < grid->area || 100 * trail_length(trail) < FIRST_PERCENT * grid->area)
        return false;
    lay_lanes(lanes, grid);
    trail->next = (const Cell(*)[4])lanes->next;
    return true;
}

bool lanes_pay_to_wait_on(const Trail *trail) {
    if (100 * trail_length(trail) < LAST_PERCENT * trail->free_cells)
        return true;
    /* With two odd sides the longest loop misses a cell, which leaves no slack at the end. */
    if (trail->grid->area % 2 == 1 && !trail_needs_no_slack(trail))
        return false;
    for (int number = trail->tail; number < trail->head; number++) {
        const Cell *next = trail->next[trail->cells[number]];
        Cell to = trail->cells[number + 1];
        if (!((next[0] == to) | (next[1] == to) | (next[2] == to) | (next[3] == to)))
            return false;
    }
    return true;
}
