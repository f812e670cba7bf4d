/* Seeded solo positions of every kind: walls, wrap, growth, buried food, both tail rules. */
#ifndef OURO_TESTS_RANDOM_POSITION_H
#define OURO_TESTS_RANDOM_POSITION_H

#include "game/position.h"

/* Sides run from 2 to the limits. The position is never a full board, and lasts until the next
 * call. */
Position random_position(uint64_t seed, int max_width, int max_height);

#endif
