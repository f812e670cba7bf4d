/* Seeded 256x256 requests that are hard to answer in time. */
#ifndef OURO_TESTS_LARGE_BOARD_H
#define OURO_TESTS_LARGE_BOARD_H

#include "ouro/ouro.h"

typedef enum {
    LARGE_SHORT_SNAKE,
    LARGE_LONG_SNAKE,  /* from a tenth of the board to nearly all of it */
    LARGE_WALLED_FOOD, /* a short snake, and four walls round the food */
    LARGE_WALLS,       /* a twentieth of the free cells */
    LARGE_MANY_FOODS,  /* half of the free cells */
    LARGE_CLOSED_IN,   /* a long snake whose head is walled off from its tail */
    LARGE_ODD_RULES,   /* growth, wrap, no tail entry, and a side of 255 */
    LARGE_BLOCKS,      /* walls of whole 2x2 blocks, which the planner can prove */
    LARGE_KINDS,
} LargeKind;

/* The request lasts until the next call. */
OuroRequest large_board(LargeKind kind, uint64_t seed);

#endif
