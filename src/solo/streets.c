#include "solo/streets.h"

/* A shorter snake is quicker without the streets. A longer one has no room to get on to them. */
enum { FIRST_PERCENT = 33, LAST_PERCENT = 60 };

static void lay_streets(Streets *streets, const Grid *grid) {
    if (streets->width == grid->width && streets->height == grid->height &&
        streets->wrap == grid->wrap)
        return;
    streets->width = grid->width;
    streets->height = grid->height;
    streets->wrap = grid->wrap;
    for (Cell cell = 0; cell < grid->area; cell++) {
        Cell *next = streets->next[cell];
        for (int move = 0; move < 4; move++)
            next[move] = grid->next[cell][move];
        next[grid->x[cell] & 1 ? OURO_DOWN : OURO_UP] = grid->area;
        next[grid->y[cell] & 1 ? OURO_LEFT : OURO_RIGHT] = grid->area;
    }
}

static bool lies_on_streets(const Streets *streets, const Trail *trail) {
    for (int number = trail->tail; number < trail->head; number++) {
        const Cell *next = streets->next[trail->cells[number]];
        Cell to = trail->cells[number + 1];
        if (!((next[0] == to) | (next[1] == to) | (next[2] == to) | (next[3] == to)))
            return false;
    }
    return true;
}

bool streets_enter(Streets *streets, Trail *trail) {
    const Grid *grid = trail->grid;
    int percent = 100 * trail_length(trail) / grid->area;
    if ((grid->width | grid->height) & 1 || trail->free_cells < grid->area ||
        percent < FIRST_PERCENT)
        return false;
    lay_streets(streets, grid);
    if (percent > LAST_PERCENT && !lies_on_streets(streets, trail))
        return false;
    trail->next = (const Cell(*)[4])streets->next;
    return true;
}
