/* Tarjan's search for the cells that cut the board in two. A snake that passes such a cell lives
 * only if it finds, on the far side, a loop as long as itself. No loop spans a cutting cell. */
#include "solo/dead_ends.h"

#include <string.h>

enum { WORK_PER_CELL = 6, SMALLEST_LOOP = 3 };

/* Hands the sums of a finished cell to the cell before it. */
static void finish(const Place *place, Place *parent, int length) {
    bool cut_off = place->earliest >= parent->order;
    bool can_turn = place->has_turning_room || (cut_off && place->ring_size + 1 >= length);
    parent->earliest = min_int(parent->earliest, place->earliest);
    parent->has_turning_room |= can_turn;
    parent->has_live_food |= place->has_live_food && (can_turn || !cut_off);
    if (!cut_off)
        parent->ring_size += place->ring_size;
}

static Place discover(const Trail *trail, Cell cell, Cell parent, int order) {
    return (Place){order, order, 1, .has_live_food = trail->food[cell], .parent = parent};
}

bool dead_ends_hold_all_food(DeadEnds *dead_ends, Search *search) {
    const Trail *trail = &search->trail;
    Place *places = dead_ends->places;
    if (search_spend(search, trail->grid->area))
        return false;
    memset(places, 0, (size_t)trail->grid->area * sizeof *places);
    int length = max_int(trail_length(trail), SMALLEST_LOOP);
    /* Across a wrapped side of 2, one cell can turn on a loop of two. */
    if (trail_length(trail) == 1 && trail->grid->wrap)
        length = 2;
    Cell cell = trail_head(trail);
    int found = 1;
    places[cell] = discover(trail, cell, NO_CELL, found);
    for (;;) {
        Place *place = &places[cell];
        if (place->tried_moves < 4) {
            Cell next = trail->grid->next[cell][place->tried_moves++];
            if (trail->stamp[next] == STAMP_SOLID)
                continue;
            if (places[next].order > 0) {
                place->earliest = min_int(place->earliest, places[next].order);
                continue;
            }
            if (search_spend(search, WORK_PER_CELL))
                return false;
            places[next] = discover(trail, next, cell, ++found);
            cell = next;
        } else if (place->parent != NO_CELL) {
            cell = place->parent;
            finish(place, &places[cell], length);
        } else {
            return !place->has_live_food;
        }
    }
}
