/* How a game of Battlesnake begins. */
#include "game/battle.h"
#include "game/pieces.h"

enum {
    START_LENGTH = 3,
    FOOD_PERCENT = 14, /* the official engine's "foodSpawnChance 15" */
    SHRINK_TURNS = 25,
    FIXED_STARTS = 8,
    FIXED_START_MIN_SIDE = 7,
    ROOMY_SIDE = 11,
};

GameSetup game_setup_arena(int width, int height, int snake_count) {
    GameSetup setup = game_setup(width, height);
    setup.rules.arena = true;
    setup.start_length = START_LENGTH;
    setup.snake_count = snake_count;
    setup.food_percent = FOOD_PERCENT;
    setup.shrink_turns = SHRINK_TURNS;
    return setup;
}

static void lay_hazards(Game *game, Cells hazards) {
    const Grid *grid = &game->grid;
    memset(game->hazard_layers, 0, (size_t)grid->area * sizeof game->hazard_layers[0]);
    for (int i = 0; i < hazards.count; i++) {
        game->hazards[i] = hazards.items[i];
        game->hazard_layers[hazards.items[i]]++;
    }
    game->hazard_count = hazards.count;
    int *edges = game->safe_edges;
    edges[OURO_UP] = edges[OURO_LEFT] = OURO_MAX_SIDE;
    edges[OURO_DOWN] = edges[OURO_RIGHT] = -1;
    for (Cell cell = 0; cell < grid->area; cell++) {
        if (game->hazard_layers[cell])
            continue;
        edges[OURO_UP] = min_int(edges[OURO_UP], grid->y[cell]);
        edges[OURO_DOWN] = max_int(edges[OURO_DOWN], grid->y[cell]);
        edges[OURO_LEFT] = min_int(edges[OURO_LEFT], grid->x[cell]);
        edges[OURO_RIGHT] = max_int(edges[OURO_RIGHT], grid->x[cell]);
    }
}

static void seat_at(Game *game, int player, Cell cell) {
    Snake snake = {&cell, 1, game->setup.start_length - 1, MAX_HEALTH};
    seat(game, player, snake, OURO_NO_MOVE);
}

static void shuffle_four(Random *random, OuroPoint *points) {
    for (int i = 3; i > 0; i--) {
        int other = random_below(random, i + 1);
        OuroPoint kept = points[i];
        points[i] = points[other];
        points[other] = kept;
    }
}

/* One cell in from the corners or from the middles of the edges, one kind before the other. */
static void seat_on_fixed_starts(Game *game) {
    int far = game->grid.width - 2, middle = (game->grid.width - 1) / 2;
    OuroPoint starts[FIXED_STARTS] = {{1, 1},      {1, far},    {far, 1},      {far, far},
                                      {1, middle}, {middle, 1}, {middle, far}, {far, middle}};
    shuffle_four(&game->random, starts);
    shuffle_four(&game->random, starts + 4);
    int first = 4 * random_below(&game->random, 2);
    for (int i = 0; i < game->player_count; i++) {
        OuroPoint start = starts[(first + i) % FIXED_STARTS];
        seat_at(game, i, grid_cell(&game->grid, start.x, start.y));
    }
}

/* Diagonally beside the head, further from the centre one way or the other, and in no corner. */
static void serve_first_food(Game *game, Cell head) {
    int last = game->grid.width - 1, middle = last / 2;
    OuroPoint at = grid_point(&game->grid, head);
    OuroPoint steps[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    shuffle_four(&game->random, steps);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        int x = at.x + steps[i].x, y = at.y + steps[i].y;
        bool outward = steps[i].x * (at.x - middle) > 0 || steps[i].y * (at.y - middle) > 0;
        bool corner = x % last == 0 && y % last == 0;
        if (outward && !corner && is_empty(game, grid_cell(&game->grid, x, y))) {
            add_food(game, grid_cell(&game->grid, x, y));
            return;
        }
    }
}

static void serve_fixed_food(Game *game) {
    if (game->player_count <= 4 || game->grid.width >= ROOMY_SIDE)
        for (int i = 0; i < game->player_count; i++)
            serve_first_food(game, snake_head(&game->players[i].snake));
    int middle = (game->grid.width - 1) / 2;
    add_food(game, grid_cell(&game->grid, middle, middle));
}

/* Heads on one colour of the chessboard can meet, as they can from the fixed starts. */
static bool is_empty_and_even(const Game *game, Cell cell) {
    return is_empty(game, cell) && grid_colour(&game->grid, cell) == 0;
}

static void seat_at_random(Game *game) {
    for (int i = 0; i < game->player_count; i++) {
        Cell cell = random_cell(game, is_empty_and_even);
        seat_at(game, i, cell != NO_CELL ? cell : random_cell(game, is_empty));
    }
}

void battle_start(Game *game) {
    const GameSetup *setup = &game->setup;
    bool fixed = setup->width == setup->height && setup->width >= FIXED_START_MIN_SIDE &&
                 game->player_count <= FIXED_STARTS && setup->walls.count == 0;
    lay_hazards(game, (Cells){0});
    game->outcome = GAME_PLAYING;
    if (fixed)
        seat_on_fixed_starts(game);
    else
        seat_at_random(game);
    if (setup->rules.constrictor)
        return;
    if (fixed)
        serve_fixed_food(game);
    else
        top_up_food(game, game->player_count, is_empty);
}

void battle_resume(Game *game, const Position *position) {
    lay_hazards(game, position->hazards);
    game->outcome = GAME_PLAYING;
    seat(game, 0, position->snake, position->heading);
    for (int i = 1; i < game->player_count; i++) {
        game->players[i].death = DEATH_HUNGER;
        if (i > position->rival_count)
            continue;
        const Snake *rival = &position->rivals[i - 1];
        seat(game, i, *rival,
             rival->length > 1 ? grid_move_between(&game->grid, rival->cells[1], rival->cells[0])
                               : OURO_NO_MOVE);
    }
}
