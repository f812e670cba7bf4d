#include "support/large_board.h"

#include <string.h>

#include "base/random.h"
#include "game/grid.h"

enum { SIDE = OURO_MAX_SIDE, SHORT_LENGTH = 8 };

static Grid grid;
static Cell next[MAX_CELLS];
static uint8_t taken[MAX_SLOTS];
static OuroPoint body[MAX_CELLS], walls[MAX_CELLS], food[MAX_CELLS];

static void swap_successors(Cell a, Cell b) {
    Cell after = next[a];
    next[a] = next[b];
    next[b] = after;
}

/* The outline of a random tree of 2x2 blocks, each joined to the one above it or on its left. */
static void lay_cycle(Random *random) {
    for (int y = 0; y + 1 < grid.height; y += 2) {
        for (int x = 0; x + 1 < grid.width; x += 2) {
            Cell corner = grid_cell(&grid, x, y), below = corner + grid.width;
            next[corner] = corner + 1;
            next[corner + 1] = below + 1;
            next[below + 1] = below;
            next[below] = corner;
            if (y > 0 && (x == 0 || random_below(random, 2)))
                swap_successors(corner, corner + 1 - grid.width);
            else if (x > 0)
                swap_successors(below, corner - 1);
        }
    }
}

static OuroPoint take(Cell cell) {
    taken[cell] = 1;
    return grid_point(&grid, cell);
}

static OuroPoints lay_body(Random *random, int length) {
    Cell cell = grid_cell(&grid, SIDE / 2, random_below(random, SIDE / 2));
    for (int i = 0; i < length; i++, cell = next[cell])
        body[i] = take(cell);
    return (OuroPoints){body, length};
}

static OuroPoints scatter(OuroPoint *points, int count, Random *random) {
    for (int i = 0; i < count;) {
        Cell cell = random_below(random, grid.area);
        if (!taken[cell])
            points[i++] = take(cell);
    }
    return (OuroPoints){points, count};
}

static OuroPoints wall_round(OuroPoint point) {
    int count = 0;
    for (int move = 0; move < 4; move++) {
        Cell cell = grid.next[grid_cell(&grid, point.x, point.y)][move];
        if (cell != grid.area && !taken[cell])
            walls[count++] = take(cell);
    }
    return (OuroPoints){walls, count};
}

static OuroPoints wall_across(int y) {
    int count = 0;
    for (int x = 0; x < grid.width; x++)
        if (!taken[grid_cell(&grid, x, y)])
            walls[count++] = take(grid_cell(&grid, x, y));
    return (OuroPoints){walls, count};
}

/* No two of these blocks touch, so the free cells stay connected. */
static OuroPoints wall_blocks(Random *random) {
    int count = 0;
    for (int y = 2; y < grid.height; y += 4) {
        for (int x = 2; x < grid.width; x += 4) {
            Cell top = grid_cell(&grid, x, y), below = top + grid.width;
            if (taken[top] || taken[top + 1] || taken[below] || taken[below + 1] ||
                random_below(random, 2))
                continue;
            for (int i = 0; i < 4; i++)
                walls[count++] = take((i < 2 ? top : below) + i % 2);
        }
    }
    return (OuroPoints){walls, count};
}

OuroRequest large_board(LargeKind kind, uint64_t seed) {
    Random random = random_seeded(seed);
    OuroRequest request = ouro_request(SIDE, SIDE);
    if (kind == LARGE_ODD_RULES) {
        request.width -= random_below(&random, 2);
        request.wrap = random_below(&random, 2);
        request.tail_entry = random_below(&random, 2);
        request.growth = 1 << random_below(&random, 16);
        request.snake.grow = 1 << random_below(&random, 16);
    }
    grid_shape(&grid, request.width, request.height, request.wrap);
    memset(taken, 0, sizeof taken);
    lay_cycle(&random);
    bool is_short = kind == LARGE_SHORT_SNAKE || kind == LARGE_WALLED_FOOD;
    int percent = (kind == LARGE_LONG_SNAKE ? 10 : 0) + random_below(&random, 90);
    request.snake.body = lay_body(&random, SHORT_LENGTH + !is_short * percent * grid.area / 100);
    int empty = grid.area - request.snake.body.count;
    request.food = scatter(food, kind == LARGE_MANY_FOODS ? empty / 2 : 1, &random);
    if (kind == LARGE_WALLED_FOOD)
        request.walls = wall_round(food[0]);
    else if (kind == LARGE_WALLS)
        request.walls = scatter(walls, empty / 20, &random);
    else if (kind == LARGE_CLOSED_IN)
        request.walls = wall_across((body[0].y + body[request.snake.body.count - 1].y) / 2);
    else if (kind == LARGE_BLOCKS)
        request.walls = wall_blocks(&random);
    return request;
}
