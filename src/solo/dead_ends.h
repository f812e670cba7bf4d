/* Food that the walls put out of bounds. */
#ifndef OURO_SOLO_DEAD_ENDS_H
#define OURO_SOLO_DEAD_ENDS_H

#include "search/search.h"

/* A cell in a depth-first search of the board. The sums take in all the cells found beyond it. */
typedef struct {
    int32_t order;     /* from 1; 0 until the cell is found */
    int32_t earliest;  /* the lowest order that it, or a cell beyond it, touches */
    int32_t ring_size; /* cells that no single cell cuts off from it */
    bool has_turning_room;
    bool has_live_food;
    uint8_t tried_moves;
    Cell parent;
} Place;

typedef struct {
    Place places[MAX_SLOTS];
} DeadEnds;

/* True when every food is walled off, or lies past a one-cell gap with no room to turn round
 * beyond it. False when time runs out. */
bool dead_ends_hold_all_food(DeadEnds *dead_ends, Search *search);

#endif
