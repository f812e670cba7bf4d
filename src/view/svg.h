/* Writes a recorded game as an animated SVG. */
#ifndef OURO_VIEW_SVG_H
#define OURO_VIEW_SVG_H

#include <stdio.h>

#include "view/recording.h"

/* It plays at `speed` moves a second, rests, and starts again. False when memory runs out. */
bool svg_write(const Recording *recording, const Game *game, double speed, FILE *out);

#endif
