/* Seeded random maps. */
#ifndef OURO_TESTS_WALL_MAPS_H
#define OURO_TESTS_WALL_MAPS_H

#include "base/random.h"
#include "game/map.h"
#include "game/referee.h"

/* Walls `count` cells, whatever that does to the free space. */
void map_scatter(Map *map, int width, int height, int count, Random *random);

/* Walls 5% of the cells. The free cells are connected, and each has two free neighbours. */
void map_of_single_walls(Map *map, int width, int height, Random *random);

/* Walls a fifth of the aligned 2x2 blocks. The free space is connected. */
void map_of_blocks(Map *map, int width, int height, Random *random);

/* A map of at most 8x8 that has a cycle through every free cell, by has_full_cycle(). */
void map_with_full_cycle(Map *map, int width, int height, Random *random);

/* Bit 8y + x of `free_cells` is a free cell. */
void map_of_bits(Map *map, int width, int height, uint64_t free_cells);

/* The default rules on this map, which must outlive the setup. */
GameSetup map_setup(const Map *map);

#endif
