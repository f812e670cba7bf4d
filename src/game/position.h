/* A checked position, as every strategy sees it. It is a view: the referee or the request loader
 * owns the arrays. */
#ifndef OURO_GAME_POSITION_H
#define OURO_GAME_POSITION_H

#include "game/grid.h"

typedef struct {
    const Cell *cells; /* head first, no repeats */
    int length;
    int growing; /* moves for which the tail will stay put */
    int health;  /* 0 for a snake that never starves */
} Snake;

typedef struct {
    int growth;
    bool tail_entry;
    bool food_any_time;
    bool arena; /* Battlesnake's turn order; the fields below apply only with it */
    bool constrictor;
    bool royale;
    int hazard_damage;
} Rules;

typedef struct {
    const Grid *grid;
    Rules rules;
    Snake snake;
    OuroMove heading;     /* the last move; OURO_NO_MOVE only at length 1 */
    Cells food, walls;    /* no repeats; food may lie under a body */
    const uint8_t *solid; /* for each slot: a wall, or off the board */
    Cells hazards;        /* a cell appears once for each layer */
    Snake rivals[OURO_MAX_SNAKES - 1];
    int rival_count;
} Position;

static inline Cell snake_head(const Snake *snake) { return snake->cells[0]; }
static inline Cell snake_tail(const Snake *snake) { return snake->cells[snake->length - 1]; }

static inline int position_free_cells(const Position *position) {
    return position->grid->area - position->walls.count;
}

static inline bool position_is_won(const Position *position) {
    return !position->rules.arena && position->snake.length == position_free_cells(position);
}

/* The cell that the head came from and may not go back to, or NO_CELL. */
static inline Cell position_neck(const Position *position) {
    const Snake *snake = &position->snake;
    if (snake->length > 1)
        return snake->cells[1];
    if (position->heading == OURO_NO_MOVE)
        return NO_CELL;
    return position->grid->next[snake_head(snake)][move_opposite(position->heading)];
}

/* What a snake does that has nothing to choose. */
static inline OuroMove position_straight_on(const Position *position) {
    return position->heading == OURO_NO_MOVE ? OURO_UP : position->heading;
}

/* As the crow flies. NO_CELL if there is no food. */
static inline Cell position_nearest_food(const Position *position, Cell from) {
    Cell nearest = NO_CELL;
    for (int i = 0, least = MAX_CELLS; i < position->food.count; i++) {
        int distance = grid_distance(position->grid, from, position->food.items[i]);
        if (distance < least) {
            least = distance;
            nearest = position->food.items[i];
        }
    }
    return nearest;
}

bool cells_contain(Cells cells, Cell cell);

/* Whether a lone snake lives through this move. Takes time in proportion to its length. */
bool position_allows(const Position *position, OuroMove move);

/* Equal positions of one game have equal hashes. */
uint64_t position_hash(const Position *position);

#endif
