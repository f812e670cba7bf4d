/* The search's own board: Battlesnake's rules as moves that can be taken back. No food appears.
 * Tails move whatever anyone plays, so a turn lifts them once and then tries many sets of heads. */
#ifndef OURO_ARENA_BOARD_H
#define OURO_ARENA_BOARD_H

#include "arena/terrain.h"
#include "game/battle.h"

enum { MAX_PLY = 100, US = 0, WALL = UINT8_MAX };

/* A bit for each snake. We are snake 0, and the rivals follow from the nearest to the furthest. */
typedef unsigned Snakes;

#define FOR_EACH_SNAKE(i, snakes)                                                                  \
    for (Snakes left_##i = (snakes), (i); left_##i && ((i) = __builtin_ctz(left_##i), true);       \
         left_##i &= left_##i - 1)

static inline Snakes snake_bit(unsigned snake) { return 1U << snake; }
static inline bool at_most_one(Snakes snakes) { return (snakes & (snakes - 1)) == 0; }

typedef struct {
    Cell *tail, *head; /* the ends of the body in its trail, which only ever grows at the head */
    int length;        /* with the growth to come */
    int growing, health;
    Mask body;
} Runner;

typedef struct {
    const Terrain *terrain;
    const Grid *grid;
    Snakes alive;
    Runner snakes[OURO_MAX_SNAKES];
    Mask food;
    uint8_t blocked[MAX_SLOTS]; /* 1 + the snake there, WALL, or 0 */
    uint8_t has_food[MAX_SLOTS];
    Cell trails[MAX_CELLS + OURO_MAX_SNAKES * (MAX_PLY + 2)];
} Board;

/* What it takes to undo board_place_heads(). */
typedef struct {
    Snakes alive, ate, grew;
    uint8_t health[OURO_MAX_SNAKES];
} HeadsUndo;

void board_load(Board *board, const Terrain *terrain, const Position *position);

/* Which snakes live when heads meet bodies or each other. `starved` are gone beforehand. */
Snakes board_survivors(const Board *board, const Cell *targets, Snakes starved);

/* Takes the lifted bodies of snakes off the board, or puts them back. */
void board_show_bodies(Board *board, Snakes snakes, bool shown);

static inline Snakes board_rivals(const Board *board) { return board->alive & ~snake_bit(US); }

static inline bool board_is_over(const Board *board) {
    return !(board->alive & snake_bit(US)) || (board->terrain->has_rivals && !board_rivals(board));
}

static inline int board_head_distance(const Board *board, unsigned snake) {
    return grid_distance(board->grid, *board->snakes[US].head, *board->snakes[snake].head);
}

/* Returns the snakes whose tails moved. */
static inline Snakes board_lift_tails(Board *board) {
    Snakes lifted = 0;
    FOR_EACH_SNAKE(i, board->alive) {
        Runner *snake = &board->snakes[i];
        if (snake->growing > 0) {
            snake->growing--;
            continue;
        }
        lifted |= snake_bit(i);
        mask_flip(&snake->body, board->terrain->spots[*snake->tail]);
        board->blocked[*snake->tail++] = 0;
    }
    return lifted;
}

static inline void board_drop_tails(Board *board, Snakes lifted) {
    FOR_EACH_SNAKE(i, board->alive) {
        Runner *snake = &board->snakes[i];
        if (lifted & snake_bit(i)) {
            board->blocked[*--snake->tail] = (uint8_t)(i + 1);
            mask_flip(&snake->body, board->terrain->spots[*snake->tail]);
        } else {
            snake->growing++;
        }
    }
}

/* 0 is death. */
static inline int board_health_at(const Board *board, int health, Cell cell) {
    const Terrain *terrain = board->terrain;
    return board->has_food[cell]
               ? MAX_HEALTH
               : health_after_step(health, terrain->layers[cell], terrain->rules.hazard_damage);
}

static inline void board_flip_food(Board *board, Cell cell) {
    board->has_food[cell] ^= 1;
    mask_flip(&board->food, board->terrain->spots[cell]);
}

/* Hunger and hazards, and then who is left. */
static inline Snakes board_judge(Board *board, const Cell *targets, HeadsUndo *undo) {
    Snakes starved = 0;
    uint64_t seen = 0, clash = 0;
    FOR_EACH_SNAKE(i, board->alive) {
        Runner *snake = &board->snakes[i];
        int health = board_health_at(board, snake->health, targets[i]);
        undo->health[i] = (uint8_t)snake->health;
        if (snake->health > 0)
            snake->health = board->terrain->rules.constrictor ? MAX_HEALTH : health;
        starved |= (Snakes)(health == 0) << i;
        /* A cheap filter: heads that meet always share a bit. */
        uint64_t bit = UINT64_C(1) << (unsigned)targets[i] % 64;
        clash |= (seen & bit) | board->blocked[targets[i]];
        seen |= bit;
    }
    return clash | starved ? board_survivors(board, targets, starved) : board->alive;
}

/* Finishes the turn, with a target cell for each living snake. */
static inline void board_place_heads(Board *board, const Cell *targets, HeadsUndo *undo) {
    undo->alive = board->alive;
    undo->ate = undo->grew = 0;
    board->alive = board_judge(board, targets, undo);
    if (board->alive != undo->alive) {
        if (board_is_over(board))
            return;
        board_show_bodies(board, undo->alive & ~board->alive, false);
    }
    FOR_EACH_SNAKE(i, undo->alive) {
        if (board->has_food[targets[i]]) {
            board_flip_food(board, targets[i]);
            undo->ate |= snake_bit(i);
            FOR_EACH_SNAKE(eater, board->alive) {
                undo->grew |= (Snakes)(targets[eater] == targets[i]) << eater;
            }
        }
    }
    FOR_EACH_SNAKE(i, board->alive) {
        Runner *snake = &board->snakes[i];
        *++snake->head = targets[i];
        board->blocked[targets[i]] = (uint8_t)(i + 1);
        mask_flip(&snake->body, board->terrain->spots[targets[i]]);
        if (board->terrain->rules.constrictor && snake->growing == 0)
            undo->grew |= snake_bit(i);
    }
    FOR_EACH_SNAKE(i, undo->grew) {
        board->snakes[i].growing++;
        board->snakes[i].length++;
    }
}

static inline void board_take_back(Board *board, const Cell *targets, const HeadsUndo *undo) {
    if (board->alive == undo->alive || !board_is_over(board)) {
        FOR_EACH_SNAKE(i, board->alive) {
            board->snakes[i].head--;
            board->blocked[targets[i]] = 0;
            mask_flip(&board->snakes[i].body, board->terrain->spots[targets[i]]);
        }
        FOR_EACH_SNAKE(i, undo->grew) {
            board->snakes[i].growing--;
            board->snakes[i].length--;
        }
        FOR_EACH_SNAKE(i, undo->ate) board_flip_food(board, targets[i]);
        if (board->alive != undo->alive)
            board_show_bodies(board, undo->alive & ~board->alive, true);
    }
    board->alive = undo->alive;
    FOR_EACH_SNAKE(i, undo->alive) board->snakes[i].health = undo->health[i];
}

/* With the tails lifted: whether a snake can step onto a cell. We never turn back on the neck. */
static inline bool board_allows(const Board *board, unsigned snake, Cell to) {
    return !board->blocked[to] && (snake != US || to != board->snakes[US].head[-1]);
}

#endif
