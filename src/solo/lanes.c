#include "solo/lanes.h"

/* A snake that fills less of the board is quicker without the lanes. One that fills more has no
 * room left to get on to them. */
enum { FIRST_PERCENT = 20, LAST_PERCENT = 75 };

/* Either way round would do. */
enum { LANES_WAY = 1 };

static void lay_lanes(Lanes *lanes, const Position *position) {
    const Grid *grid = position->grid;
    const Streets *streets = &lanes->streets;
    if (streets->shape == grid->shape)
        return;
    streets_lay(&lanes->streets, position);
    for (Cell cell = 0; cell < grid->area; cell++) {
        for (int move = 0; move < 4; move++) {
            Cell to = grid->next[cell][move];
            bool open = streets_lead(streets, LANES_WAY, streets_cell(streets, cell),
                                     streets_cell(streets, to));
            lanes->next[cell][move] = open ? to : grid->area;
        }
    }
}

bool lanes_enter(Lanes *lanes, const Position *position, Trail *trail) {
    const Grid *grid = trail->grid;
    if (trail->free_cells < grid->area || 100 * trail_length(trail) < FIRST_PERCENT * grid->area)
        return false;
    lay_lanes(lanes, position);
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
