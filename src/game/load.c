#include "game/load.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "game/ruleset.h"

static bool check_range(const char *field, int value, int least, int most, OuroError *error) {
    return (value >= least && value <= most) ||
           FAIL(error, ERROR_BAD_FIELD, "%s must be from %d to %d, not %d", field, least, most,
                value);
}

static bool check_side(const char *field, int side, OuroError *error) {
    if (check_range(field, side, OURO_MIN_SIDE, OURO_MAX_SIDE, error))
        return true;
    if (side > OURO_MAX_SIDE)
        error->code = ERROR_TOO_LARGE;
    return false;
}

/* Starts a message about one cell of a list. */
static bool fail_at(const char *field, OuroPoints points, int index, const char *fault,
                    OuroError *error) {
    return FAIL(error, ERROR_BAD_BOARD, "%s[%d] [%d,%d] %s", field, index, points.items[index].x,
                points.items[index].y, fault);
}

static inline bool locate(const Grid *grid, const char *field, OuroPoints points, int index,
                          Cell *cell, OuroError *error) {
    OuroPoint point = points.items[index];
    if (grid_contains(grid, point)) {
        *cell = grid_cell(grid, point.x, point.y);
        return true;
    }
    fail_at(field, points, index, "is off the board", error);
    error_append(error, ": x runs from 0 to %d and y from 0 to %d", grid->width - 1,
                 grid->height - 1);
    return false;
}

/* A cell listed twice counts once. */
static bool load_set(const PositionStore *store, const char *field, OuroPoints points,
                     uint8_t *marks, Cell *cells, Cells *loaded, OuroError *error) {
    int count = 0;
    for (int i = 0; i < points.count; i++) {
        Cell cell;
        if (!locate(&store->grid, field, points, i, &cell, error))
            return false;
        if (marks[cell])
            continue;
        if (store->solid[cell])
            return fail_at(field, points, i, "is on a wall", error);
        marks[cell] = 1;
        cells[count++] = cell;
    }
    *loaded = (Cells){cells, count};
    return true;
}

static bool fail_overlap(const char *field, OuroPoints body, int index, OuroError *error) {
    for (int i = 0; i < index; i++) {
        if (same_point(body.items[i], body.items[index])) {
            fail_at(field, body, index, "crosses", error);
            error_append(error, " %s[%d]; only the last cell may repeat", field, i);
            return false;
        }
    }
    return fail_at(field, body, index, "is on another snake", error);
}

static bool load_snake(PositionStore *store, const char *field, const OuroSnake *given,
                       Snake *snake, OuroError *error) {
    OuroPoints body = given->body;
    if (body.count < 1)
        return FAIL(error, ERROR_BAD_BOARD, "%s needs at least one cell", field);
    if (!check_range("grow", given->grow, 0, MAX_CELLS, error) ||
        (given->health != 0 && !check_range("health", given->health, 1, MAX_HEALTH, error)))
        return false;
    int length = body_distinct_length(body);

    Cell *cells = store->bodies + store->body_count;
    for (int i = 0; i < length; i++) {
        Cell cell;
        if (!locate(&store->grid, field, body, i, &cell, error))
            return false;
        if (store->solid[cell])
            return fail_at(field, body, i, "is on a wall", error);
        if (store->taken[cell])
            return fail_overlap(field, body, i, error);
        if (i > 0 && grid_distance(&store->grid, cells[i - 1], cell) != 1) {
            fail_at(field, body, i, "does not touch", error);
            error_append(error, " %s[%d] [%d,%d]", field, i - 1, body.items[i - 1].x,
                         body.items[i - 1].y);
            return false;
        }
        store->taken[cell] = 1;
        cells[i] = cell;
    }
    store->body_count += length;
    int growing = min_int(body.count - length, MAX_CELLS) + given->grow;
    *snake = (Snake){cells, length, growing, given->health};
    return true;
}

static bool load_heading(const OuroRequest *request, Position *position, OuroError *error) {
    if (!check_range("heading", (int)request->heading, OURO_UP, OURO_NO_MOVE, error))
        return false;
    const Snake *snake = &position->snake;
    OuroMove heading =
        request->origin_bottom_left ? move_flipped(request->heading) : request->heading;
    position->heading = heading;
    if (snake->length == 1)
        return true;
    position->heading = grid_move_between(position->grid, snake->cells[1], snake->cells[0]);
    if (heading == OURO_NO_MOVE ||
        position->grid->next[snake->cells[1]][heading] == snake->cells[0])
        return true;
    OuroPoint head = request->snake.body.items[0];
    OuroPoint neck = request->snake.body.items[1];
    return FAIL(error, ERROR_BAD_BOARD,
                "heading does not lead from snake[1] [%d,%d] to snake[0] [%d,%d] with origin %s: "
                "is the body listed tail first?",
                neck.x, neck.y, head.x, head.y,
                request->origin_bottom_left ? "bottom-left" : "top-left");
}

static bool load_rivals(PositionStore *store, const OuroRequest *request, Position *position,
                        OuroError *error) {
    if (request->rival_count >= OURO_MAX_SNAKES)
        return FAIL(error, ERROR_TOO_LARGE, "rivals lists %d snakes; the limit is %d beside ours",
                    request->rival_count, OURO_MAX_SNAKES - 1);
    position->rival_count = max_int(request->rival_count, 0);
    for (int i = 0; i < request->rival_count; i++) {
        char field[32];
        snprintf(field, sizeof field, "rivals[%d].snake", i);
        if (!load_snake(store, field, &request->rivals[i], &position->rivals[i], error))
            return false;
    }
    return true;
}

static bool load_hazards(PositionStore *store, OuroPoints hazards, Position *position,
                         OuroError *error) {
    if (hazards.count > MAX_HAZARDS)
        return FAIL(error, ERROR_TOO_LARGE, "hazards lists %d cells; the limit is %d",
                    hazards.count, MAX_HAZARDS);
    for (int i = 0; i < hazards.count; i++)
        if (!locate(&store->grid, "hazards", hazards, i, &store->hazards[i], error))
            return false;
    position->hazards = (Cells){store->hazards, hazards.count};
    return true;
}

static bool load_rules(const OuroRequest *request, Rules *rules, bool *wrap, OuroError *error) {
    *rules = (Rules){
        .growth = request->growth,
        .tail_entry = request->tail_entry,
        .food_any_time = request->food_any_time,
        .arena = request->arena || request->rival_count > 0 || request->hazards.count > 0 ||
                 request->snake.health != 0,
        .hazard_damage = request->hazard_damage,
    };
    *wrap = request->wrap;
    if (!check_range("growth", request->growth, 1, MAX_CELLS, error) ||
        !check_range("hazard_damage", request->hazard_damage, -MAX_HEALTH, MAX_HEALTH, error))
        return false;
    if (request->ruleset && !rules->arena)
        return FAIL(error, ERROR_BAD_FIELD, "ruleset goes with rivals, health or hazards");
    if (rules->arena && (rules->growth != 1 || !rules->tail_entry))
        return FAIL(error, ERROR_BAD_FIELD,
                    "rivals, health and hazards use Battlesnake's rules, in which growth is 1 "
                    "and tail_entry is true");
    return !request->ruleset || ruleset_apply(request->ruleset, rules, wrap, error);
}

bool position_load(PositionStore *store, const OuroRequest *request, Position *position,
                   OuroError *error) {
    bool wrap;
    if (!check_side("width", request->width, error) ||
        !check_side("height", request->height, error) ||
        !load_rules(request, &position->rules, &wrap, error))
        return false;
    grid_shape(&store->grid, request->width, request->height, wrap);
    size_t area = (size_t)store->grid.area;
    memset(store->solid, 0, area);
    memset(store->has_food, 0, area);
    memset(store->taken, 0, area);
    store->solid[area] = 1;
    store->body_count = 0;
    position->grid = &store->grid;
    position->solid = store->solid;
    return load_set(store, "walls", request->walls, store->solid, store->walls, &position->walls,
                    error) &&
           load_snake(store, "snake", &request->snake, &position->snake, error) &&
           load_heading(request, position, error) &&
           load_set(store, "food", request->food, store->has_food, store->food, &position->food,
                    error) &&
           load_rivals(store, request, position, error) &&
           load_hazards(store, request->hazards, position, error);
}
