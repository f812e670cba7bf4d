#include "search/trail.h"

#include <string.h>

static void lay_board(int32_t *restrict stamp, const uint8_t *restrict solid, int slots) {
    for (Cell cell = 0; cell < slots; cell++)
        stamp[cell] = solid[cell] ? STAMP_SOLID : 0;
}

static void lay_body(Trail *trail, const Snake *snake) {
    int length = snake->length;
    const Cell *cells = snake->cells;
    for (int number = 1; number <= length; number++)
        trail->cells[number] = cells[length - number];
    for (int number = 1; number <= length; number++)
        trail->stamp[trail->cells[number]] = number;
    trail->tail = 1;
    trail->head = trail->start = length;
}

static void lay_food(Trail *trail, Cells food) {
    memset(trail->food, 0, (size_t)trail->grid->area + 1);
    trail->meals = 0;
    trail->has_buried_food = false;
    for (int i = 0; i < food.count; i++) {
        trail->food[food.items[i]] = 1;
        trail->has_buried_food |= trail->stamp[food.items[i]] > 0;
    }
    for (int number = trail->head, count = 0; trail->has_buried_food && number > 0; number--) {
        count += trail->food[trail->cells[number]];
        trail->buried_from[number] = count;
    }
}

void trail_load(Trail *trail, const Position *position) {
    trail->grid = position->grid;
    trail->next = position->grid->next;
    trail->rules = position->rules;
    trail->free_cells = position_free_cells(position);
    trail->wary = false;
    trail->has_bits = false;
    lay_board(trail->stamp, position->solid, position->grid->area + 1);
    lay_body(trail, &position->snake);
    lay_food(trail, position->food);
    trail->prints[trail->head] = (Footprint){
        .growing = min_int(position->snake.growing, MAX_CELLS),
        .distinct = position->snake.length,
        .move = (uint8_t)position->heading,
    };
}

void trail_keep_bits(Trail *trail) {
    if (trail->has_bits)
        return;
    int width = trail->grid->width;
    trail->has_bits = true;
    trail->row_words = (width + WORD_BITS - 1) / WORD_BITS;
    uint64_t *word = trail->empty;
    for (Cell row = 0; row < trail->grid->area; row += width) {
        for (int left = 0; left < width; left += WORD_BITS) {
            uint64_t bits = 0;
            for (int x = min_int(left + WORD_BITS, width) - 1; x >= left; x--)
                bits = bits << 1 | trail_is_empty(trail, row + x);
            *word++ = bits;
        }
    }
}

bool trail_follow(Trail *trail, const Path *path) {
    for (int i = 0; i < path->length; i++) {
        if (trail_is_won(trail) || trail_is_full(trail) || !trail_allows(trail, path->moves[i]))
            return false;
        trail_push(trail, path->moves[i]);
    }
    return true;
}

void trail_rewind(Trail *trail, int head) {
    while (trail->head > head)
        trail_pop(trail);
}

void trail_moves(const Trail *trail, Path *path) {
    path->length = trail->head - trail->start;
    for (int i = 0; i < path->length; i++)
        path->moves[i] = trail->prints[trail->start + 1 + i].move;
}

bool trail_closes(const Trail *trail, int from, int steps, int meals) {
    if (trail->head - from >= trail->prints[trail->head].distinct)
        return false;
    int loop = trail->head - from + steps;
    /* On a loop through every cell, growth ends in a win. */
    if (loop == trail->free_cells)
        return true;
    if (trail->has_buried_food && from <= trail->start)
        meals += trail->buried_from[from];
    if (trail->wary && (trail->rules.food_any_time || trail->meals + meals > 0)) {
        if (!trail_needs_no_slack(trail))
            meals += SPARE_MEALS;
        else if (from > trail->tail)
            return false;
    }
    int64_t length =
        trail_length(trail) + trail_growing(trail) + (int64_t)meals * trail->rules.growth;
    /* Two cells on a loop of two would turn back on the neck. */
    return loop >= length + (!trail->rules.tail_entry || length == 2);
}
