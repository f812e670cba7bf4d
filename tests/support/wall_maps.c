#include "support/wall_maps.h"

#include <string.h>

#include "support/full_cycle.h"

enum { SHUFFLES_PER_CELL = 4 };

static uint8_t walled[MAX_CELLS];

static bool is_free(const Map *map, int x, int y) {
    return x >= 0 && x < map->width && y >= 0 && y < map->height && !walled[y * map->width + x];
}

static void scatter(Map *map, int width, int height, int count, int size, Random *random) {
    map->width = width;
    map->height = height;
    map->wall_count = 0;
    memset(walled, 0, (size_t)width * (size_t)height);
    while (map->wall_count < count * size * size) {
        int x = random_below(random, width / size) * size;
        int y = random_below(random, height / size) * size;
        if (!is_free(map, x, y))
            continue;
        for (int i = 0; i < size * size; i++) {
            Cell cell = (y + i / size) * width + x + i % size;
            walled[cell] = 1;
            map->walls[map->wall_count++] = cell;
        }
    }
}

/* Walls off all that it reaches, and counts it. */
static int fill(const Map *map, int x, int y) {
    if (!is_free(map, x, y))
        return 0;
    walled[y * map->width + x] = 1;
    return 1 + fill(map, x - 1, y) + fill(map, x + 1, y) + fill(map, x, y - 1) +
           fill(map, x, y + 1);
}

static bool is_connected_without_dead_ends(const Map *map) {
    int area = map->width * map->height;
    Cell start = 0;
    for (Cell cell = 0; cell < area; cell++) {
        int x = cell % map->width, y = cell / map->width;
        int ways = is_free(map, x - 1, y) + is_free(map, x + 1, y) + is_free(map, x, y - 1) +
                   is_free(map, x, y + 1);
        if (walled[cell])
            continue;
        if (ways < 2)
            return false;
        start = cell;
    }
    return fill(map, start % map->width, start / map->width) == area - map->wall_count;
}

void map_scatter(Map *map, int width, int height, int count, Random *random) {
    scatter(map, width, height, count, 1, random);
}

void map_of_single_walls(Map *map, int width, int height, Random *random) {
    do
        scatter(map, width, height, width * height / 20, 1, random);
    while (!is_connected_without_dead_ends(map));
}

void map_of_blocks(Map *map, int width, int height, Random *random) {
    do
        scatter(map, width, height, (width / 2) * (height / 2) / 5, 2, random);
    while (!is_connected_without_dead_ends(map));
}

static uint64_t random_bit(int width, int height, Random *random) {
    int x = random_below(random, width);
    return (uint64_t)1 << (8 * random_below(random, height) + x);
}

/* A random walk over such maps, from a nearly open one. A longer walk leaves more walls. */
void map_with_full_cycle(Map *map, int width, int height, Random *random) {
    uint64_t free_cells = 0;
    for (int y = 0; y < height; y++)
        free_cells |= (((uint64_t)1 << width) - 1) << 8 * y;
    free_cells ^= width % 2 && height % 2;
    for (int i = random_below(random, SHUFFLES_PER_CELL * width * height); i >= 0; i--) {
        uint64_t changed = free_cells;
        for (int cells = 2 + 2 * random_below(random, 2); cells > 0; cells--)
            changed ^= random_bit(width, height, random);
        if (has_full_cycle(changed))
            free_cells = changed;
    }
    map_of_bits(map, width, height, free_cells);
}

void map_of_bits(Map *map, int width, int height, uint64_t free_cells) {
    map->width = width;
    map->height = height;
    map->wall_count = 0;
    for (Cell cell = 0; cell < width * height; cell++)
        if (!(free_cells >> (8 * (cell / width) + cell % width) & 1))
            map->walls[map->wall_count++] = cell;
}

GameSetup map_setup(const Map *map) {
    GameSetup setup = game_setup(map->width, map->height);
    setup.walls = (Cells){map->walls, map->wall_count};
    return setup;
}
