#include "game/position.h"

#include "base/random.h"

bool cells_contain(Cells cells, Cell cell) {
    /* Without an early exit the compiler can use vector compares. */
    int found = 0;
    for (int i = 0; i < cells.count; i++)
        found |= cells.items[i] == cell;
    return found;
}

bool position_allows(const Position *position, OuroMove move) {
    const Snake *snake = &position->snake;
    Cell to = position->grid->next[snake_head(snake)][move];
    bool reverses =
        snake->length > 1 ? to == snake->cells[1] : move == move_opposite(position->heading);
    if (reverses || position->solid[to])
        return false;
    if (to == snake_tail(snake))
        return position->rules.tail_entry && snake->growing == 0 &&
               !cells_contain(position->food, to);
    return !cells_contain((Cells){snake->cells, snake->length}, to);
}

uint64_t position_hash(const Position *position) {
    const Snake *snake = &position->snake;
    uint64_t hash = (uint64_t)snake->growing << 3 | position->heading;
    for (int i = 0; i < snake->length; i++)
        hash += hash_mix((uint64_t)(i + 1) << 32 | (uint64_t)snake->cells[i]);
    for (int i = 0; i < position->food.count; i++)
        hash += hash_mix((uint64_t)position->food.items[i] + 1);
    return hash_mix(hash);
}
