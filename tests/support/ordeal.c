#include "support/ordeal.h"

#include "support/ask.h"

enum { SEALED_OFF = INT32_MAX, MOST_WORK = 20000 };

static const int *walk_from(const Game *game, Cell start) {
    static int steps[MAX_SLOTS];
    static Cell queue[MAX_CELLS];
    for (Cell cell = 0; cell < game->grid.area; cell++)
        steps[cell] = SEALED_OFF;
    steps[start] = 0;
    queue[0] = start;
    for (int i = 0, count = 1; i < count; i++) {
        for (int move = 0; move < 4; move++) {
            Cell next = game->grid.next[queue[i]][move];
            if (!game->solid[next] && !game->occupied[next] && steps[next] == SEALED_OFF) {
                steps[next] = steps[queue[i]] + 1;
                queue[count++] = next;
            }
        }
    }
    return steps;
}

static void feed(Game *game, Feeder feeder) {
    static Cell food[MAX_CELLS];
    const Snake *snake = &game->players[0].snake;
    const int *steps = walk_from(game, snake->cells[feeder == FOOD_BEHIND && snake->length > 1]);
    int count = 1;
    int64_t best = INT64_MIN;
    for (Cell cell = 0; cell < game->grid.area; cell++) {
        if (game->solid[cell] || game->occupied[cell])
            continue;
        int64_t liking = (int64_t)steps[cell] * (feeder == FOOD_HARDEST ? 16 : -16) +
                         random_below(&game->random, 16);
        if (liking > best) {
            best = liking;
            food[0] = cell;
        } else if (feeder == FOOD_GLUT && random_below(&game->random, 2)) {
            food[count++] = cell;
        }
    }
    game_place_food(game, (Cells){food, count});
}

static Budget next_budget(Clock clock, Random *random) {
    if (clock == TIME_AMPLE)
        return budget_unlimited();
    return budget_of_work(
        clock == TIME_NONE ? 0 : random_below(random, MOST_WORK) >> random_below(random, 8));
}

static int moves_to_follow(Client client, int offered, Random *random) {
    if (client == CLIENT_RANDOM_PART)
        return 1 + random_below(random, offered);
    return client == CLIENT_THREE_MOVES ? min_int(3, offered) : offered;
}

bool start_with(const char *strategy, Game *game, uint64_t seed, int length) {
    game_start(game, seed);
    while (game->outcome == GAME_PLAYING && game->players[0].snake.length < length) {
        Position position = game_position(game, 0);
        game_step(game, &(OuroMove){ask(&position, strategy).move});
    }
    return game->outcome == GAME_PLAYING;
}

Ending ordeal_play(OuroEngine *engine, Game *game, Ordeal ordeal) {
    bool want_path = ordeal.client != CLIENT_ONE_MOVE;
    Ending ending = {.proven_from = -1};
    while (game->outcome == GAME_PLAYING) {
        Position position = game_position(game, 0);
        Budget budget = next_budget(ordeal.clock, &game->random);
        OuroDecision decision = ask_engine(engine, &position, want_path, budget);
        if (decision.safety == OURO_PROVEN && ending.proven_from < 0)
            ending.proven_from = game->turn;
        ending.retracted |= decision.safety != OURO_PROVEN && ending.proven_from >= 0;

        int count = moves_to_follow(ordeal.client, max_int(1, decision.path_length), &game->random);
        int meals = game->meals;
        for (int i = 0; i < count && game->meals == meals && game->outcome == GAME_PLAYING; i++)
            game_step(game, &(OuroMove){i == 0 ? decision.move : (OuroMove)decision.path[i]});
        if (game->meals == meals || game->outcome != GAME_PLAYING)
            continue;
        if (ordeal.feeder != FOOD_RANDOM)
            feed(game, ordeal.feeder);
        position = game_position(game, 0);
        if (ordeal.after_meal && ending.proven_from >= 0)
            ordeal.after_meal(&position);
    }
    ending.outcome = game->outcome;
    return ending;
}
