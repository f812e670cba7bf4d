#include "support/ask.h"

#include <stdio.h>

static void require(bool holds, const char *message) {
    if (!holds) {
        fprintf(stderr, "%s\n", message);
        abort();
    }
}

static OuroEngine *engine(void) {
    static OuroEngine *shared;
    if (!shared)
        shared = ouro_engine_new();
    return shared;
}

static OuroDecision ask_for(const Position *position, const char *strategy, bool path,
                            bool analysis) {
    Settings settings;
    OuroDecision decision;
    OuroError error;
    Budget budget = budget_unlimited();
    require(settings_load(&settings, strategy, NULL, 0, &error), error.message);
    settings.want_path = path;
    settings.want_analysis = analysis;
    require(decide(engine(), position, &settings, &budget, &decision, &error), error.message);
    return decision;
}

OuroDecision ask(const Position *position, const char *strategy) {
    return ask_for(position, strategy, true, false);
}

OuroDecision ask_analysis(const Position *position) {
    return ask_for(position, "auto", true, true);
}

OuroDecision ask_request(const OuroRequest *request) {
    OuroDecision decision;
    OuroError error;
    Budget budget = budget_unlimited();
    require(decide_request(engine(), request, &budget, &decision, &error), error.message);
    return decision;
}

OuroError ask_refusal(const OuroRequest *request) {
    OuroDecision decision;
    OuroError error;
    Budget budget = budget_unlimited();
    require(!decide_request(engine(), request, &budget, &decision, &error), "not refused");
    return error;
}

Position position_of(const OuroRequest *request) {
    static PositionStore store;
    Position position;
    OuroError error;
    require(position_load(&store, request, &position, &error), error.message);
    return position;
}

Game *game_on_board_of(const Position *position) {
    GameSetup setup = game_setup(position->grid->width, position->grid->height);
    setup.wrap = position->grid->wrap;
    setup.rules = position->rules;
    setup.walls = position->walls;
    return game_new(&setup);
}

GameOutcome play_on(const Position *start, const char *strategy, uint64_t seed) {
    Game *game = game_on_board_of(start);
    game_resume(game, start, seed);
    while (game->outcome == GAME_PLAYING) {
        Position position = game_position(game, 0);
        OuroMove move = ask_for(&position, strategy, false, false).move;
        game_step(game, &move);
    }
    GameOutcome outcome = game->outcome;
    game_free(game);
    return outcome;
}
