/* Moving snakes and food on the referee's board, under either set of rules. */
#ifndef OURO_GAME_PIECES_H
#define OURO_GAME_PIECES_H

#include <string.h>

#include "game/referee.h"

/* Puts the body at the far end of its buffer, which leaves the most room to slide. */
static inline void lay_body(Player *player, Snake snake) {
    Cell *cells = player->buffer + player->capacity - snake.length;
    memmove(cells, snake.cells, (size_t)snake.length * sizeof(Cell));
    player->snake = snake;
    player->snake.cells = cells;
}

static inline void seat(Game *game, int index, Snake snake, OuroMove heading) {
    Player *player = &game->players[index];
    lay_body(player, snake);
    player->heading = heading;
    player->death = DEATH_NONE;
    player->killer = NO_PLAYER;
    for (int i = 0; i < snake.length; i++)
        game->occupied[player->snake.cells[i]] = (uint8_t)(index + 1);
}

/* Moves the head and the tail. Marking the head's new cell is left to the caller. */
static inline void advance(Game *game, Player *player, OuroMove move) {
    Snake *snake = &player->snake;
    if (snake->cells == player->buffer)
        lay_body(player, *snake);
    Cell *cells = player->buffer + (snake->cells - player->buffer) - 1;
    cells[0] = game->grid.next[snake_head(snake)][move];
    snake->cells = cells;
    player->heading = move;
    if (snake->growing > 0) {
        snake->growing--;
        snake->length++;
    } else {
        game->occupied[cells[snake->length]] = 0;
    }
}

static inline bool is_empty(const Game *game, Cell cell) {
    return !(game->solid[cell] | game->occupied[cell] | game->has_food[cell]);
}

/* Uniform over the cells that suit, or NO_CELL. Guessing is quick until few are left. */
static inline Cell random_cell(Game *game, bool (*suits)(const Game *, Cell)) {
    for (int guess = 0; guess < 64; guess++) {
        Cell cell = random_below(&game->random, game->grid.area);
        if (suits(game, cell))
            return cell;
    }
    Cell chosen = NO_CELL;
    for (Cell cell = 0, seen = 0; cell < game->grid.area; cell++)
        if (suits(game, cell) && random_below(&game->random, ++seen) == 0)
            chosen = cell;
    return chosen;
}

static inline void add_food(Game *game, Cell cell) {
    game->has_food[cell] = 1;
    game->food[game->food_count++] = cell;
}

static inline void remove_food(Game *game, Cell cell) {
    int index = 0;
    while (game->food[index] != cell)
        index++;
    game->food[index] = game->food[--game->food_count];
    game->has_food[cell] = 0;
}

static inline void top_up_food(Game *game, int count, bool (*suits)(const Game *, Cell)) {
    while (game->food_count < count) {
        Cell cell = random_cell(game, suits);
        if (cell == NO_CELL)
            return;
        add_food(game, cell);
    }
}

#endif
