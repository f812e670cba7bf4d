/* The streets of an open board, as lanes for the virtual snake. A snake that keeps to them leaves
 * only holes that it can later enter and leave again. */
#ifndef OURO_SOLO_LANES_H
#define OURO_SOLO_LANES_H

#include "search/trail.h"
#include "solo/streets.h"

/* Starts zeroed. */
typedef struct {
    Streets streets;
    Cell next[MAX_SLOTS][4]; /* as Grid.next, but a move against a lane leads off the board */
} Lanes;

/* Holds the virtual snake to the lanes, where they suit the board and the snake. */
bool lanes_enter(Lanes *lanes, const Position *position, Trail *trail);

/* After lanes_enter(): whether the whole body is on them, or still has room to get there. */
bool lanes_pay_to_wait_on(const Trail *trail);

#endif
