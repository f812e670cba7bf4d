#include "game/referee.h"

#include <string.h>

#include "game/battle.h"
#include "game/pieces.h"

/* The chance on each turn that food_any_time adds a food beyond the usual count. */
enum { EXTRA_FOOD_PERCENT = 2 };

GameSetup game_setup(int width, int height) {
    return (GameSetup){
        .width = width,
        .height = height,
        .rules = {.growth = 1, .tail_entry = true, .hazard_damage = DEFAULT_HAZARD_DAMAGE},
        .start_length = 1,
        .food_count = 1,
        .snake_count = 1,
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
    game->player_count = setup->rules.arena ? setup->snake_count : 1;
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

static void seat_alone(Game *game, Snake snake, OuroMove heading) {
    seat(game, 0, snake, heading);
    game->outcome = board_is_full(game) ? GAME_WON : GAME_PLAYING;
}

void game_start(Game *game, uint64_t seed) {
    clear_board(game, seed);
    game_place_food(game, (Cells){0});
    if (game->setup.rules.arena) {
        battle_start(game);
        return;
    }
    Cell start = random_cell(game, is_empty);
    Snake snake = {.cells = &start, .length = 1, .growing = game->setup.start_length - 1};
    seat_alone(game, snake, OURO_NO_MOVE);
    top_up_food(game, game->setup.food_count, is_empty);
}

void game_resume(Game *game, const Position *position, uint64_t seed) {
    clear_board(game, seed);
    if (game->setup.rules.arena)
        battle_resume(game, position);
    else
        seat_alone(game, position->snake, position->heading);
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
    position.hazards = (Cells){game->hazards, game->hazard_count};
    position.rival_count = 0;
    for (int i = 0; i < game->player_count; i++)
        if (i != player && game_is_alive(game, i))
            position.rivals[position.rival_count++] = game->players[i].snake;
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
    advance(game, player, move);
    game->occupied[to] = 1;
    if (board_is_full(game))
        return GAME_WON;

    if (eats)
        top_up_food(game, game->setup.food_count, is_empty);
    else if (game->setup.rules.food_any_time &&
             random_below(&game->random, 100) < EXTRA_FOOD_PERCENT)
        top_up_food(game, game->food_count + 1, is_empty);
    return judge_progress(game);
}

GameOutcome game_step(Game *game, const OuroMove *moves) {
    game->turn++;
    game->outcome = game->setup.rules.arena ? battle_step(game, moves) : step_solo(game, moves[0]);
    return game->outcome;
}
