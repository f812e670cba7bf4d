#include "solo/planner/completion.h"

#include <string.h>

#include "search/sets.h"

enum { UNDECIDED, CLOSED, OPEN };

/* Opens the junction after `cell` if asked to and if that makes no loop; else closes it. */
static void decide_junction(Completion *completion, const Scene *scene, Cell cell, bool open) {
    const Crossing *at = scene->streets->at;
    Cell across = at[cell].next[scene->way][FACE];
    Cell partner = at[across].next[!scene->way][BLOCK];
    open = open && sets_join(completion->joined, at[cell].ring[BLOCK], at[across].ring[BLOCK]);
    completion->state[cell] = completion->state[partner] = open ? OPEN : CLOSED;
}

static bool is_undecided(const Completion *completion, const Scene *scene, Cell cell) {
    return completion->state[cell] == UNDECIDED && streets_fork(scene->streets, scene->way, cell);
}

/* Kruskal's method: the body's junctions as it left them, then the rest in the order of cells. */
void completion_build(Completion *completion, const Scene *scene) {
    const Streets *streets = scene->streets;
    const Cell *body = scene->position->snake.cells;
    int area = scene->position->grid->area;
    memset(completion->state, UNDECIDED, (size_t)area);
    sets_reset(completion->joined + area, streets->place_count - area);
    for (int i = 1; i < scene->length; i++) {
        Cell from = streets_cell(streets, body[i]);
        Cell to = streets_cell(streets, body[i - 1]);
        if (is_undecided(completion, scene, from))
            decide_junction(completion, scene, from,
                            to == streets->at[from].next[scene->way][FACE]);
    }
    for (Cell cell = 0; cell < area; cell++)
        if (is_undecided(completion, scene, cell))
            decide_junction(completion, scene, cell, true);
}

Cell completion_next(const Completion *completion, const Scene *scene, Cell cell) {
    RingKind kind = completion->state[cell] == OPEN ? FACE : BLOCK;
    return scene->streets->at[cell].next[scene->way][kind];
}
