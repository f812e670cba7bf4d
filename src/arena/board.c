#include "arena/board.h"

#include <string.h>

/* Returns the end of the trail's room. The slot before the tail is for a neck that is not there. */
static Cell *lay_trail(Board *board, unsigned index, const Snake *snake, Cell *room) {
    Runner *runner = &board->snakes[index];
    *runner = (Runner){.tail = room + 1,
                       .head = room + snake->length,
                       .length = snake->length + snake->growing,
                       .growing = snake->growing,
                       .health = snake->health};
    room[0] = board->grid->area;
    for (int i = 0; i < snake->length; i++) {
        runner->head[-i] = snake->cells[i];
        board->blocked[snake->cells[i]] = (uint8_t)(index + 1);
        mask_flip(&runner->body, board->terrain->spots[snake->cells[i]]);
    }
    return runner->head + MAX_PLY + 2;
}

static void sort_by_distance(const Position *position, const Snake **sorted) {
    Cell head = snake_head(&position->snake);
    for (int i = 0; i < position->rival_count; i++) {
        int distance = grid_distance(position->grid, head, snake_head(&position->rivals[i]));
        int at = i;
        for (; at > 0 && grid_distance(position->grid, head, snake_head(sorted[at - 1])) > distance;
             at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = &position->rivals[i];
    }
}

void board_load(Board *board, const Terrain *terrain, const Position *position) {
    const Grid *grid = position->grid;
    board->terrain = terrain;
    board->grid = grid;
    board->alive = snake_bit((unsigned)position->rival_count + 1) - 1;
    memset(board->blocked, 0, (size_t)grid->area);
    board->blocked[grid->area] = WALL;
    for (int i = 0; i < position->walls.count; i++)
        board->blocked[position->walls.items[i]] = WALL;
    memset(board->has_food, 0, (size_t)grid->area + 1);
    board->food = (Mask){{0}};
    for (int i = 0; i < position->food.count && !position->rules.constrictor; i++)
        board_flip_food(board, position->food.items[i]);

    Cell *room = lay_trail(board, US, &position->snake, board->trails);
    if (position->snake.length == 1 && position->heading != OURO_NO_MOVE)
        board->trails[0] = position_neck(position);
    const Snake *rivals[OURO_MAX_SNAKES];
    sort_by_distance(position, rivals);
    for (int i = 0; i < position->rival_count; i++)
        room = lay_trail(board, (unsigned)i + 1, rivals[i], room);
}

Snakes board_survivors(const Board *board, const Cell *targets, Snakes starved) {
    Snakes standing = board->alive & ~starved;
    FOR_EACH_SNAKE(i, standing) {
        if (board->blocked[targets[i]] == WALL)
            standing &= ~snake_bit(i);
    }
    Snakes survivors = standing;
    FOR_EACH_SNAKE(i, standing) {
        unsigned owner = board->blocked[targets[i]];
        bool dies = owner && standing & snake_bit(owner - 1);
        FOR_EACH_SNAKE(other, standing & ~snake_bit(i)) {
            dies |= targets[other] == targets[i] &&
                    board->snakes[other].length >= board->snakes[i].length;
        }
        survivors &= ~((Snakes)dies << i);
    }
    return survivors;
}

void board_show_bodies(Board *board, Snakes snakes, bool shown) {
    FOR_EACH_SNAKE(i, snakes) {
        for (const Cell *cell = board->snakes[i].tail; cell <= board->snakes[i].head; cell++)
            board->blocked[*cell] = shown ? (uint8_t)(i + 1) : 0;
    }
}
