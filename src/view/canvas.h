/* Draws a game as text, two columns to a cell. */
#ifndef OURO_VIEW_CANVAS_H
#define OURO_VIEW_CANVAS_H

#include <stdio.h>

#include "game/referee.h"

/* The frame takes this many cells across and down. */
enum { CANVAS_FRAME = 2 };

typedef struct {
    const char *glyph;
    bool joins_right;
    uint8_t colour; /* one of the terminal's 256 */
} Tile;

/* Set the first two fields and zero the rest. */
typedef struct {
    bool colour; /* with Unicode lines; otherwise plain ASCII */
    const char *line_end;
    OuroPoint corner; /* of the window onto a board that does not fit */
    int pen;
    Tile tiles[MAX_SLOTS];
} Canvas;

/* Shows at most `across` by `down` cells, around player 0's head, and marks `path` from there. */
void canvas_draw(Canvas *canvas, const Game *game, const uint8_t *path, int path_length, int across,
                 int down, FILE *out);

#endif
