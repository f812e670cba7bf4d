#include "solo/planner/completion.h"

#include <string.h>

enum { UNDECIDED, CLOSED, OPEN };

static int find_group(Completion *completion, int block) {
    int32_t *group = completion->group;
    while (group[block] != block)
        block = group[block] = group[group[block]];
    return block;
}

/* Opens the junction after `cell` if asked to and if that makes no loop; else closes it. */
static void decide_junction(Completion *completion, const Scene *scene, Cell cell, bool open) {
    const Crossing *at = scene->streets->at;
    Cell across = at[cell].next[scene->way][FACE];
    Cell partner = at[across].next[!scene->way][BLOCK];
    int here = find_group(completion, at[cell].ring[BLOCK]);
    int there = find_group(completion, at[across].ring[BLOCK]);
    open = open && here != there;
    if (open)
        completion->group[max_int(here, there)] = min_int(here, there);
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
    for (int ring = area + 1; ring < streets->place_count; ring++)
        completion->group[ring] = ring;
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
