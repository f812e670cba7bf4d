#include "decide/playout.h"

#include <math.h>

static bool ask(const Pilot *pilot, const Game *game, int player, OuroDecision *decision,
                OuroError *error) {
    Position position = game_position(game, player);
    Budget budget = isinf(pilot->budget_ms) ? budget_unlimited() : budget_of_ms(pilot->budget_ms);
    return decide(pilot->engine, &position, &pilot->settings[player], &budget, decision, error);
}

static bool choose_move(Pilot *pilot, const Game *game, OuroMove *move, OuroError *error) {
    OuroDecision *decision = &pilot->decision;
    if (pilot->followed < decision->path_length) {
        *move = (OuroMove)decision->path[pilot->followed++];
        return true;
    }
    if (!ask(pilot, game, 0, decision, error))
        return false;
    *move = decision->move;
    pilot->followed = min_int(decision->path_length, 1);
    pilot->decisions++;
    pilot->cuts += decision->cut;
    pilot->proven |= decision->safety == OURO_PROVEN;
    return true;
}

bool pilot_step(Pilot *pilot, Game *game, OuroError *error) {
    OuroMove moves[OURO_MAX_SNAKES];
    if (!choose_move(pilot, game, &moves[0], error))
        return false;
    int meals = game->meals;
    int food_count = game->food_count;
    game_step(game, moves);
    /* The rest of the path was planned for other food. */
    if (game->meals != meals || game->food_count != food_count)
        pilot->followed = pilot->decision.path_length;
    return true;
}

bool playout(OuroEngine *engine, Game *game, const Settings *settings, double budget_ms,
             Playout *result, OuroError *error) {
    uint64_t start_ns = clock_thread_cpu_ns();
    Pilot pilot = {.engine = engine, .settings = settings, .budget_ms = budget_ms};
    const Snake *snake = &game->players[0].snake;
    *result = (Playout){.free_cells = game->grid.area - game->setup.walls.count};
    while (game->outcome == GAME_PLAYING) {
        bool early = 2 * snake->length < result->free_cells;
        if (!pilot_step(&pilot, game, error))
            return false;
        if (early) {
            result->early_moves = game->turn;
            result->early_meals = game->meals;
        }
    }
    result->outcome = game->outcome;
    result->moves = game->turn;
    result->length = snake->length;
    result->decisions = pilot.decisions;
    result->cuts = pilot.cuts;
    result->proven = pilot.proven;
    result->cpu_ns = clock_thread_cpu_ns() - start_ns;
    return true;
}
