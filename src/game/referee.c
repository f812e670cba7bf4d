#include "game/referee.h"

#include <string.h>

#include "game/load.h"

/* The chance on each turn that food_any_time adds a food beyond the usual count. */
enum { EXTRA_FOOD_PERCENT = 2 };

GameSetup game_setup(int width, int height) {
    return (GameSetup){
        .width = width,
        .height = height,
        .rules = {.growth = 1, .tail_entry = true, .hazard_damage = DEFAULT_HAZARD_DAMAGE},
        .start_length = 1,
        .food_count = 1,
    };
}

Game *game_new(const GameSetup *setup) {
    Game *game = calloc(1, sizeof *game);
    if (!game)
        return NULL;
    game->setup = *setup;
    grid_shape(&game->grid, setup->width, setup->height, setup->wrap);
    for (int i = 0; i < setup->walls.count; i++) {
        game->walls[i] = setup->walls.items[i];
        game->solid[game->walls[i]] = 1;
    }
    game->setup.walls.items = game->walls;
    game->solid[game->grid.area] = 1;
    game->player_count = 1;
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];
        player->capacity = 2 * game->grid.area + 2;
        player->buffer = calloc((size_t)player->capacity, sizeof(Cell));
        if (!player->buffer) {
            game_free(game);
            return NULL;
        }
    }
    return game;
}

void game_free(Game *game) {
    if (!game)
        return;
    for (int i = 0; i < game->player_count; i++)
        free(game->players[i].buffer);
    free(game);
}

/* Puts the body at the far end of its buffer, which leaves the most room to slide. */
static void lay_body(Player *player, Snake snake) {
    Cell *cells = player->buffer + player->capacity - snake.length;
    memmove(cells, snake.cells, (size_t)snake.length * sizeof(Cell));
    player->snake = snake;
    player->snake.cells = cells;
}

static void push_head(Player *player, Cell head) {
    if (player->snake.cells == player->buffer)
        lay_body(player, player->snake);
    Cell *cells = player->buffer + (player->snake.cells - player->buffer) - 1;
    cells[0] = head;
    player->snake.cells = cells;
    player->snake.length++;
}

static bool is_empty(const Game *game, Cell cell) {
    return !(game->solid[cell] | game->occupied[cell] | game->has_food[cell]);
}

/* Uniform over the empty cells, or NO_CELL. Guessing is quick until the board is nearly full. */
static Cell random_empty_cell(Game *game) {
    for (int guess = 0; guess < 64; guess++) {
        Cell cell = random_below(&game->random, game->grid.area);
        if (is_empty(game, cell))
            return cell;
    }
    Cell chosen = NO_CELL;
    for (Cell cell = 0, seen = 0; cell < game->grid.area; cell++)
        if (is_empty(game, cell) && random_below(&game->random, ++seen) == 0)
            chosen = cell;
    return chosen;
}

static void add_food(Game *game, Cell cell) {
    game->has_food[cell] = 1;
    game->food[game->food_count++] = cell;
}

static void remove_food(Game *game, Cell cell) {
    int index = 0;
    while (game->food[index] != cell)
        index++;
    game->food[index] = game->food[--game->food_count];
    game->has_food[cell] = 0;
}

static void top_up_food(Game *game, int count) {
    while (game->food_count < count) {
        Cell cell = random_empty_cell(game);
        if (cell == NO_CELL)
            return;
        add_food(game, cell);
    }
}

void game_place_food(Game *game, Cells food) {
    memset(game->has_food, 0, (size_t)game->grid.area);
    game->food_count = 0;
    for (int i = 0; i < food.count; i++)
        add_food(game, food.items[i]);
}

static void clear_board(Game *game, uint64_t seed) {
    game->random = random_seeded(seed);
    game->turn = game->last_meal_turn = 0;
    game->meals = 0;
    game->landmark_head = NO_CELL;
    memset(game->occupied, 0, (size_t)game->grid.area);
}

static bool board_is_full(const Game *game) {
    return game->players[0].snake.length == game->grid.area - game->setup.walls.count;
}

static void seat(Game *game, Player *player, Snake snake, OuroMove heading) {
    lay_body(player, snake);
    player->heading = heading;
    for (int i = 0; i < snake.length; i++)
        game->occupied[player->snake.cells[i]] = 1;
    game->outcome = board_is_full(game) ? GAME_WON : GAME_PLAYING;
}

void game_start(Game *game, uint64_t seed) {
    clear_board(game, seed);
    game_place_food(game, (Cells){0});
    Cell start = random_empty_cell(game);
    Snake snake = {.cells = &start, .length = 1, .growing = game->setup.start_length - 1};
    seat(game, &game->players[0], snake, OURO_NO_MOVE);
    top_up_food(game, game->setup.food_count);
}

void game_resume(Game *game, const Position *position, uint64_t seed) {
    clear_board(game, seed);
    seat(game, &game->players[0], position->snake, position->heading);
    game_place_food(game, position->food);
}

Position game_position(const Game *game, int player) {
    /* Field by field: zeroing the unused rivals would cost more than a move. */
    Position position;
    position.grid = &game->grid;
    position.rules = game->setup.rules;
    position.snake = game->players[player].snake;
    position.heading = game->players[player].heading;
    position.food = (Cells){game->food, game->food_count};
    position.walls = game->setup.walls;
    position.solid = game->solid;
    position.hazards = (Cells){0};
    position.rival_count = 0;
    return position;
}

/* Brent's method: remember the position 1, 2, 4... turns after a meal and watch for its return. */
static GameOutcome judge_progress(Game *game) {
    int64_t hungry_turns = game->turn - game->last_meal_turn;
    Cell head = snake_head(&game->players[0].snake);
    bool new_landmark = (hungry_turns & (hungry_turns - 1)) == 0;
    if (hungry_turns < game->grid.area || game->setup.rules.food_any_time) {
        game->landmark_head = NO_CELL;
    } else if (new_landmark || head == game->landmark_head) {
        Position position = game_position(game, 0);
        uint64_t hash = position_hash(&position);
        if (head == game->landmark_head && hash == game->landmark_hash)
            return GAME_LOOPED;
        if (new_landmark) {
            game->landmark_head = head;
            game->landmark_hash = hash;
        }
    }
    return hungry_turns >= (int64_t)STALL_LAPS * game->grid.area ? GAME_STALLED : GAME_PLAYING;
}

static GameOutcome step_solo(Game *game, OuroMove move) {
    Player *player = &game->players[0];
    Snake *snake = &player->snake;
    if (move == OURO_NO_MOVE)
        return GAME_DIED;
    Cell to = game->grid.next[snake_head(snake)][move];
    /* Every other move is plainly legal, and the full rule has to search the body. */
    if (game->solid[to] || game->occupied[to] || snake->length == 1) {
        Position position = game_position(game, 0);
        if (!position_allows(&position, move))
            return GAME_DIED;
    }
    bool eats = game->has_food[to];
    if (eats) {
        remove_food(game, to);
        snake->growing += game->setup.rules.growth;
        game->meals++;
        game->last_meal_turn = game->turn;
    }
    push_head(player, to);
    player->heading = move;
    if (snake->growing > 0)
        snake->growing--;
    else
        game->occupied[snake->cells[--snake->length]] = 0;
    game->occupied[to] = 1;
    if (board_is_full(game))
        return GAME_WON;

    if (eats)
        top_up_food(game, game->setup.food_count);
    else if (game->setup.rules.food_any_time &&
             random_below(&game->random, 100) < EXTRA_FOOD_PERCENT)
        top_up_food(game, game->food_count + 1);
    return judge_progress(game);
}

GameOutcome game_step(Game *game, const OuroMove *moves) {
    game->turn++;
    game->outcome = step_solo(game, moves[0]);
    return game->outcome;
}
