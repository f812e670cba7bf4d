#include "solo/planner/dash.h"

enum { MAX_LAST_LEG = 3 };

static int distance_within_edges(const Grid *grid, Cell a, Cell b) {
    return abs(grid->x[a] - grid->x[b]) + abs(grid->y[a] - grid->y[b]);
}

/* Ties go by cell, so that the order of the list cannot change the target half way. */
static Cell nearest_food(const Position *position) {
    Cell head = snake_head(&position->snake);
    int best = INT32_MAX;
    for (int i = 0; i < position->food.count; i++) {
        Cell food = position->food.items[i];
        best = min_int(best, distance_within_edges(position->grid, head, food) * MAX_CELLS + food);
    }
    return best % MAX_CELLS;
}

static void add_leg(Route *route, Cell start, int step, int count) {
    for (int i = 0; i < count; i++, route->length++)
        route->cells[route->length] =
            (route->length ? route->cells[route->length - 1] : start) + step;
}

static bool is_open(const Position *position, const Route *route) {
    const Snake *snake = &position->snake;
    for (int i = 0; i < route->length; i++)
        if (position->solid[route->cells[i]] ||
            cells_contain((Cells){snake->cells, snake->length - i}, route->cells[i]))
            return false;
    return route->cells[0] != position_neck(position);
}

static bool ends_clean(const Streets *streets, const Position *position, int32_t *stamps,
                       const Route *route) {
    Cell body[OURO_MAX_SIDE + 1] = {0};
    int length = position->snake.length + 1;
    for (int i = 0; i < length; i++)
        body[i] = i < route->length ? route->cells[route->length - 1 - i]
                                    : position->snake.cells[i - route->length];
    int way = streets_way(streets, body[0], body[1]);
    return drive_of_body(streets, way, (Cells){body, length}, stamps).stain == 0;
}

bool dash_find(const Streets *streets, const Position *position, int32_t *stamps, Route *route) {
    const Snake *snake = &position->snake;
    const Grid *grid = position->grid;
    /* A snake longer than a side gains more by minding its shape. */
    if ((int64_t)snake->length * snake->length > streets->cell_count || snake->growing > 0 ||
        position->food.count == 0 || position->rules.food_any_time)
        return false;
    Cell head = snake_head(snake);
    Cell food = nearest_food(position);
    int across = grid->x[food] - grid->x[head], down = grid->y[food] - grid->y[head];
    const int steps[2] = {across > 0 ? 1 : -1, down > 0 ? grid->width : -grid->width};
    const int counts[2] = {abs(across), abs(down)};
    for (int last_leg = 0; last_leg <= MAX_LAST_LEG && food != head; last_leg++) {
        for (int axis = 0; axis < 2; axis++) {
            if (last_leg > counts[axis])
                continue;
            route->length = 0;
            add_leg(route, head, steps[axis], counts[axis] - last_leg);
            add_leg(route, head, steps[!axis], counts[!axis]);
            add_leg(route, head, steps[axis], last_leg);
            if (is_open(position, route) && ends_clean(streets, position, stamps, route))
                return true;
        }
    }
    return false;
}
