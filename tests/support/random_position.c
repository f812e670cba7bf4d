#include "support/random_position.h"

#include <string.h>

#include "base/random.h"

enum { MAX_FOODS = 5 };

static Grid grid;
static uint8_t solid[MAX_SLOTS], taken[MAX_SLOTS];
static Cell walls[MAX_CELLS], body[MAX_CELLS], food[MAX_FOODS];

static bool one_in(Random *random, int odds) { return random_below(random, odds) == 0; }

/* The larger of two draws, since large boards hold the hard positions. */
static int random_side(Random *random, int most) {
    int first = random_below(random, most - 1);
    return OURO_MIN_SIDE + max_int(first, random_below(random, most - 1));
}

static Cell random_free_cell(Random *random) {
    for (;;) {
        Cell cell = random_below(random, grid.area);
        if (!solid[cell])
            return cell;
    }
}

static Cells lay_walls(Random *random) {
    memset(solid, 0, (size_t)grid.area);
    solid[grid.area] = 1;
    int count = one_in(random, 3) ? random_below(random, grid.area / 4 + 1) : 0;
    for (int i = 0; i < count; i++) {
        walls[i] = random_free_cell(random);
        solid[walls[i]] = 1;
    }
    return (Cells){walls, count};
}

static void reverse(Cell *cells, int count) {
    for (int i = 0; i < count / 2; i++) {
        Cell cell = cells[i];
        cells[i] = cells[count - 1 - i];
        cells[count - 1 - i] = cell;
    }
}

/* A random walk that, on meeting itself, now and then rejoins there and goes on from the loose end.
 * A plain walk would trap itself long before the board is full. */
static int lay_body(Random *random, int wanted) {
    memset(taken, 0, (size_t)grid.area);
    int length = 0;
    body[length++] = random_free_cell(random);
    taken[body[0]] = 1;
    for (int tries = 40 * wanted; tries > 0 && length < wanted; tries--) {
        Cell to = grid.next[body[length - 1]][random_below(random, 4)];
        if (!solid[to] && !taken[to]) {
            taken[to] = 1;
            body[length++] = to;
        } else if (!solid[to] && one_in(random, 2)) {
            int met = length - 1;
            while (body[met] != to)
                met--;
            reverse(body + met + 1, length - met - 1);
        }
    }
    if (one_in(random, 2))
        reverse(body, length);
    return length;
}

static Cells lay_food(Random *random) {
    int count = 0;
    for (int wanted = one_in(random, 2) ? 1 : random_below(random, MAX_FOODS + 1); wanted-- > 0;) {
        Cell cell = random_free_cell(random);
        bool may_be_buried = one_in(random, 4);
        while (taken[cell] && !may_be_buried)
            cell = random_free_cell(random);
        if (!cells_contain((Cells){food, count}, cell))
            food[count++] = cell;
    }
    return (Cells){food, count};
}

Position random_position(uint64_t seed, int max_width, int max_height) {
    Random random = random_seeded(seed);
    int width = random_side(&random, max_width);
    int height = random_side(&random, max_height);
    grid_shape(&grid, width, height, one_in(&random, 5));
    Position position = {.grid = &grid, .solid = solid};
    position.rules.growth = one_in(&random, 4) ? 2 + random_below(&random, 3) : 1;
    position.rules.tail_entry = !one_in(&random, 3);
    position.rules.food_any_time = one_in(&random, 8);
    position.walls = lay_walls(&random);
    int longest = position_free_cells(&position) - 1;
    int length = lay_body(&random, 1 + random_below(&random, longest));
    int growing = one_in(&random, 4) ? 1 + random_below(&random, 6) : 0;
    position.snake = (Snake){body, length, growing, 0};
    position.heading = length > 1 ? grid_move_between(&grid, body[1], body[0])
                                  : (OuroMove)random_below(&random, OURO_NO_MOVE + 1);
    position.food = lay_food(&random);
    return position;
}
