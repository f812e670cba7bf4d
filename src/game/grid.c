#include "game/grid.h"

void grid_shape(Grid *grid, int width, int height, bool wrap) {
    int shape = (width * (OURO_MAX_SIDE + 1) + height) * 2 + wrap;
    if (grid->shape == shape)
        return;
    grid->shape = shape;
    int area = width * height;
    grid->width = width;
    grid->height = height;
    grid->area = area;
    grid->wrap = wrap;
    Cell cell = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, cell++) {
            Cell *next = grid->next[cell];
            next[OURO_UP] = y > 0 ? cell - width : wrap ? cell + area - width : area;
            next[OURO_DOWN] = y < height - 1 ? cell + width : wrap ? x : area;
            next[OURO_LEFT] = x > 0 ? cell - 1 : wrap ? cell + width - 1 : area;
            next[OURO_RIGHT] = x < width - 1 ? cell + 1 : wrap ? cell - x : area;
            grid->x[cell] = (uint8_t)x;
            grid->y[cell] = (uint8_t)y;
        }
    }
    for (int move = 0; move < 4; move++)
        grid->next[area][move] = area;
}
