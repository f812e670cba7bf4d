/* A board drawn as text, one row a line: '#' is a wall and '.' a free cell. */
#ifndef OURO_GAME_MAP_H
#define OURO_GAME_MAP_H

#include <stddef.h>

#include "game/grid.h"

enum { MAP_MAX_BYTES = 1 << 20 };

typedef struct {
    int width, height;
    Cell walls[MAX_CELLS];
    int wall_count;
} Map;

/* `text` need not end in a NUL. Blank lines, and blanks around and between the cells, count for
 * nothing. A map with no '.' may use spaces for the free cells inside a frame of walls. A map
 * that is read has a free cell. */
bool map_parse(const char *text, size_t size, Map *map, OuroError *error);

#endif
