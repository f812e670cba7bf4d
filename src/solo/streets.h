/* One-way streets: rows run left and right in turn, and columns down and up. A snake that keeps to
 * them leaves only holes that it can later enter and leave again. */
#ifndef OURO_SOLO_STREETS_H
#define OURO_SOLO_STREETS_H

#include "search/trail.h"

/* Starts zeroed. */
typedef struct {
    int width, height;
    Cell next[MAX_SLOTS][4]; /* as Grid.next, but a move against a street leads off the board */
} Streets;

/* Holds the virtual snake to the streets, where they suit the board and the snake. */
bool streets_enter(Streets *streets, Trail *trail);

/* After streets_enter(): whether the whole body is on them, or still has room to get there. */
bool streets_pay_to_wait_on(const Trail *trail);

#endif
