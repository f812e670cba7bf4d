#include "support/brawl.h"

enum { LEAST_SIDE = 4, MOST_TURNS = 40 };

OuroMove brawl_move(const Game *game, int player, Random *random) {
    OuroMove move = (OuroMove)random_below(random, 4);
    for (int tries = 0; tries < 12 && game_is_alive(game, player); tries++) {
        Cell to = game->grid.next[snake_head(&game->players[player].snake)][move];
        if (!game->solid[to] && !game->occupied[to])
            break;
        move = (OuroMove)random_below(random, 4);
    }
    return move;
}

static void add_hardship(Game *game, Random *random) {
    for (int left = random_below(random, 2) * random_below(random, game->grid.area); left; left--) {
        Cell cell = random_below(random, game->grid.area);
        game->hazards[game->hazard_count++] = cell;
        game->hazard_layers[cell]++;
    }
    for (int i = 0; i < game->player_count && !game->setup.rules.constrictor; i++)
        if (random_below(random, 4) == 0)
            game->players[i].snake.health = 1 + random_below(random, 4);
}

static GameSetup random_setup(Random *random, int most_side, int most_snakes) {
    static const int damages[] = {14, 14, 50, 100, -14};
    int width = LEAST_SIDE + random_below(random, most_side - LEAST_SIDE + 1);
    int height = LEAST_SIDE + random_below(random, most_side - LEAST_SIDE + 1);
    if (random_below(random, 3) == 0)
        width = height = min_int(most_side, 11);
    GameSetup setup = game_setup_arena(width, height, 1 + random_below(random, most_snakes));
    setup.wrap = random_below(random, 4) == 0;
    setup.rules.constrictor = random_below(random, 6) == 0;
    setup.rules.hazard_damage = damages[random_below(random, COUNT_OF(damages))];
    setup.food_count = 1 + random_below(random, 4);
    return setup;
}

Game *brawl_new(uint64_t seed, int most_side, int most_snakes) {
    Random random = random_seeded(seed);
    GameSetup setup = random_setup(&random, most_side, most_snakes);
    Game *game = game_new(&setup);
    for (int turns = random_below(&random, MOST_TURNS);; turns /= 2) {
        game_start(game, random_next(&random));
        while (game->turn < turns && game->outcome == GAME_PLAYING) {
            OuroMove moves[OURO_MAX_SNAKES];
            for (int i = 0; i < game->player_count; i++)
                moves[i] = brawl_move(game, i, &random);
            game_step(game, moves);
        }
        if (game->outcome == GAME_PLAYING && game_is_alive(game, 0))
            break;
    }
    add_hardship(game, &random);
    return game;
}
