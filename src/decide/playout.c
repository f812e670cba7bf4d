#include "decide/playout.h"

#include <math.h>

static bool ask(const Pilot *pilot, const Game *game, int player, OuroDecision *decision,
                OuroError *error) {
    Position position = game_position(game, player);
    Budget budget = isinf(pilot->budget_ms) ? budget_unlimited() : budget_of_ms(pilot->budget_ms);
    return decide(pilot->engine, &position, &pilot->settings[player], &budget, decision, error);
}

static bool choose_own_move(Pilot *pilot, const Game *game, OuroError *error) {
    OuroDecision *decision = &pilot->decision;
    if (pilot->followed < decision->path_length) {
        pilot->moves[0] = (OuroMove)decision->path[pilot->followed];
        return true;
    }
    if (!ask(pilot, game, 0, decision, error))
        return false;
    pilot->moves[0] = decision->move;
    pilot->followed = 0;
    pilot->decisions++;
    pilot->cuts += decision->cut;
    pilot->proven |= decision->safety == OURO_PROVEN;
    return true;
}

bool pilot_choose(Pilot *pilot, const Game *game, OuroError *error) {
    for (int rival = 1; rival < game->player_count; rival++) {
        if (!game_is_alive(game, rival))
            continue;
        OuroDecision decision;
        if (!ask(pilot, game, rival, &decision, error))
            return false;
        pilot->moves[rival] = decision.move;
    }
    return !game_is_alive(game, 0) || choose_own_move(pilot, game, error);
}

void pilot_play(Pilot *pilot, Game *game) {
    int meals = game->meals;
    int food_count = game->food_count;
    game_step(game, pilot->moves);
    /* Otherwise the rest of the path was planned for other food. */
    bool same_food = game->meals == meals && game->food_count == food_count;
    int length = pilot->decision.path_length;
    pilot->followed = same_food ? min_int(pilot->followed + 1, length) : length;
}

bool playout(OuroEngine *engine, Game *game, const Settings *settings, double budget_ms,
             Playout *result, OuroError *error) {
    uint64_t start_ns = clock_thread_cpu_ns();
    Pilot pilot = {.engine = engine, .settings = settings, .budget_ms = budget_ms};
    const Snake *snake = &game->players[0].snake;
    *result = (Playout){.free_cells = game->grid.area - game->setup.walls.count};
    while (game->outcome == GAME_PLAYING && game_is_alive(game, 0)) {
        bool early = 2 * snake->length < result->free_cells;
        if (!pilot_choose(&pilot, game, error))
            return false;
        pilot_play(&pilot, game);
        if (early) {
            result->early_moves = game->turn;
            result->early_meals = game->meals;
        }
    }
    result->outcome = game_is_alive(game, 0) ? game->outcome : GAME_DIED;
    result->moves = game->turn;
    result->length = snake->length;
    result->decisions = pilot.decisions;
    result->cuts = pilot.cuts;
    result->proven = pilot.proven;
    result->cpu_ns = clock_thread_cpu_ns() - start_ns;
    return true;
}
