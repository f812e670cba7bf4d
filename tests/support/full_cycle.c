#include "support/full_cycle.h"

static const uint64_t left_column = 0x0101010101010101U, right_column = 0x8080808080808080U;
static const uint64_t black_cells = 0xaa55aa55aa55aa55U;

static uint64_t left_of(uint64_t cells) { return cells >> 1 & ~right_column; }
static uint64_t right_of(uint64_t cells) { return cells << 1 & ~left_column; }

static uint64_t beside(uint64_t cells) {
    return left_of(cells) | right_of(cells) | cells >> 8 | cells << 8;
}

static uint64_t beside_two(uint64_t cells) {
    uint64_t left = left_of(cells), right = right_of(cells), up = cells >> 8, down = cells << 8;
    return (left & right) | (up & down) | ((left | right) & (up | down));
}

static bool is_connected(uint64_t cells) {
    uint64_t reached = cells & -cells;
    for (uint64_t before = 0; reached != before; reached |= beside(reached) & cells)
        before = reached;
    return reached == cells;
}

/* Whether a path leads from `head` through all of `rest` to `home`. */
static bool path_exists(uint64_t head, uint64_t rest, uint64_t home) {
    if (rest == 0)
        return beside(head) & home;
    if (rest & ~beside_two(rest | head | home) || !(beside(home) & rest) || !is_connected(rest))
        return false;
    for (uint64_t steps = beside(head) & rest; steps; steps &= steps - 1) {
        uint64_t step = steps & -steps;
        if (path_exists(step, rest ^ step, home))
            return true;
    }
    return false;
}

bool has_full_cycle(uint64_t free_cells) {
    int black = __builtin_popcountll(free_cells & black_cells);
    if (black < 2 || 2 * black != __builtin_popcountll(free_cells))
        return false;
    /* The first cell has no neighbour above it or to its left, so it uses the other two. */
    uint64_t home = free_cells & -free_cells, second = right_of(home) & free_cells;
    return second && path_exists(second, free_cells ^ home ^ second, home);
}
