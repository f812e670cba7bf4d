/* The lines of text under the board. */
#ifndef OURO_VIEW_STATUS_H
#define OURO_VIEW_STATUS_H

#include <stdio.h>

#include "decide/playout.h"

/* Length and moves, then the coming decision or how the game ended. No line ending. */
void status_write(const Game *game, const Pilot *pilot, bool colour, FILE *out);

#endif
