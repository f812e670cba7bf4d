/* The first full cycle, in a fixed order of junctions, that a clean body can be completed to. */
#ifndef OURO_SOLO_PLANNER_COMPLETION_H
#define OURO_SOLO_PLANNER_COMPLETION_H

#include "solo/planner/drive.h"

typedef struct {
    int32_t joined[MAX_PLACES]; /* sets of blocks */
    uint8_t state[MAX_CELLS];   /* of the junction that each cell's exits belong to */
} Completion;

void completion_build(Completion *completion, const Scene *scene);

Cell completion_next(const Completion *completion, const Scene *scene, Cell cell);

#endif
