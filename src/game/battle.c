/* One turn of Battlesnake. Each stage is finished for every snake before the next begins. */
#include "game/battle.h"

#include "game/pieces.h"

const char *death_name(Death death) {
    static const char *const names[] = {
        [DEATH_NONE] = "",
        [DEATH_HAZARD] = "hazard",
        [DEATH_HUNGER] = "out-of-health",
        [DEATH_WALL] = "wall-collision",
        [DEATH_OWN_BODY] = "snake-self-collision",
        [DEATH_RIVAL_BODY] = "snake-collision",
        [DEATH_HEAD_ON] = "head-collision",
    };
    return names[death];
}

static int count_living(const Game *game) {
    int count = 0;
    for (int i = 0; i < game->player_count; i++)
        count += game_is_alive(game, i);
    return count;
}

int game_survivor(const Game *game) {
    if (count_living(game) != 1)
        return NO_PLAYER;
    int player = 0;
    while (!game_is_alive(game, player))
        player++;
    return player;
}

static int full_length(const Snake *snake) { return snake->length + snake->growing; }

/* The head has not been marked on the board yet. */
static void remove_snake(Game *game, Player *player, Death death) {
    player->death = death;
    for (int i = 1; i < player->snake.length; i++)
        game->occupied[player->snake.cells[i]] = 0;
}

/* Hunger, hazards, meals and walls: whatever a snake meets regardless of the others. */
static Death meet_board(Game *game, Snake *snake) {
    Cell head = snake_head(snake);
    bool starves = snake->health > 0;
    if (game->has_food[head]) {
        snake->health = starves ? MAX_HEALTH : 0;
        snake->growing++;
        game->meals += snake == &game->players[0].snake;
        game->last_meal_turn = game->turn;
        return DEATH_NONE;
    }
    int layers = game->hazard_layers[head];
    int health = health_after_step(snake->health, layers, game->setup.rules.hazard_damage);
    if (starves)
        snake->health = health;
    if (health == 0)
        return layers > 0 ? DEATH_HAZARD : DEATH_HUNGER;
    return game->solid[head] ? DEATH_WALL : DEATH_NONE;
}

static Death meet_snakes(Game *game, int index) {
    Player *player = &game->players[index];
    Cell head = snake_head(&player->snake);
    if (game->occupied[head]) {
        player->killer = game->occupied[head] - 1;
        return player->killer == index ? DEATH_OWN_BODY : DEATH_RIVAL_BODY;
    }
    int longest = full_length(&player->snake) - 1;
    for (int i = 0; i < game->player_count; i++) {
        const Snake *other = &game->players[i].snake;
        if (i != index && game_is_alive(game, i) && snake_head(other) == head &&
            full_length(other) > longest) {
            longest = full_length(other);
            player->killer = i;
        }
    }
    return player->killer == NO_PLAYER ? DEATH_NONE : DEATH_HEAD_ON;
}

static void move_and_feed(Game *game, const OuroMove *moves) {
    int movers[OURO_MAX_SNAKES];
    int count = 0;
    for (int i = 0; i < game->player_count; i++)
        if (game_is_alive(game, i))
            movers[count++] = i;
    for (int i = 0; i < count; i++) {
        Player *player = &game->players[movers[i]];
        /* A snake that gives no move goes straight on, or at first towards the higher y. */
        OuroMove straight = player->heading == OURO_NO_MOVE ? OURO_DOWN : player->heading;
        advance(game, player, moves[movers[i]] == OURO_NO_MOVE ? straight : moves[movers[i]]);
        Death death = meet_board(game, &player->snake);
        if (death != DEATH_NONE)
            remove_snake(game, player, death);
    }
    for (int i = 0; i < count; i++) {
        Cell head = snake_head(&game->players[movers[i]].snake);
        if (game->has_food[head])
            remove_food(game, head);
    }
}

static void collide(Game *game) {
    Death deaths[OURO_MAX_SNAKES] = {DEATH_NONE};
    for (int i = 0; i < game->player_count; i++)
        if (game_is_alive(game, i))
            deaths[i] = meet_snakes(game, i);
    for (int i = 0; i < game->player_count; i++) {
        if (deaths[i] != DEATH_NONE)
            remove_snake(game, &game->players[i], deaths[i]);
        else if (game_is_alive(game, i))
            game->occupied[snake_head(&game->players[i].snake)] = (uint8_t)(i + 1);
    }
}

static void constrict(Game *game) {
    game_place_food(game, (Cells){0});
    for (int i = 0; i < game->player_count; i++) {
        Snake *snake = &game->players[i].snake;
        if (snake->health > 0 || !game_is_alive(game, i))
            snake->health = MAX_HEALTH;
        snake->growing = max_int(snake->growing, 1);
    }
}

static bool suits_food(const Game *game, Cell cell) {
    for (int i = 0; i < game->player_count; i++)
        if (game_is_alive(game, i) &&
            grid_distance(&game->grid, cell, snake_head(&game->players[i].snake)) == 1)
            return false;
    return is_empty(game, cell);
}

static void spawn_food(Game *game) {
    int wanted = game->setup.food_count;
    if (game->food_count >= wanted && random_below(&game->random, 100) < game->setup.food_percent)
        wanted = game->food_count + 1;
    top_up_food(game, wanted, suits_food);
}

static void shrink(Game *game) {
    const Grid *grid = &game->grid;
    int *edges = game->safe_edges;
    int side = random_below(&game->random, 4);
    edges[side] += side == OURO_UP || side == OURO_LEFT ? 1 : -1;
    game->hazard_count = 0;
    for (Cell cell = 0; cell < grid->area; cell++) {
        game->hazard_layers[cell] =
            grid->y[cell] < edges[OURO_UP] || grid->y[cell] > edges[OURO_DOWN] ||
            grid->x[cell] < edges[OURO_LEFT] || grid->x[cell] > edges[OURO_RIGHT];
        if (game->hazard_layers[cell])
            game->hazards[game->hazard_count++] = cell;
    }
}

static GameOutcome judge(const Game *game) {
    if (count_living(game) <= (game->player_count > 1))
        return game_is_alive(game, 0) ? GAME_WON : GAME_DIED;
    bool stalled = game->turn - game->last_meal_turn >= (int64_t)STALL_LAPS * game->grid.area;
    return stalled ? GAME_STALLED : GAME_PLAYING;
}

GameOutcome battle_step(Game *game, const OuroMove *moves) {
    const GameSetup *setup = &game->setup;
    move_and_feed(game, moves);
    collide(game);
    if (setup->rules.constrictor)
        constrict(game);
    else
        spawn_food(game);
    if (setup->rules.royale && setup->shrink_turns > 0 && game->turn % setup->shrink_turns == 0)
        shrink(game);
    return judge(game);
}
