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

static Settings settings_of(const char *strategy, bool want_path) {
    Settings settings;
    OuroError error;
    require(settings_load(&settings, strategy, NULL, 0, &error), error.message);
    settings.want_path = want_path;
    return settings;
}

static OuroDecision ask_with(OuroEngine *asked, const Position *position, Settings settings,
                             Budget budget) {
    OuroDecision decision;
    OuroError error;
    require(decide(asked, position, &settings, &budget, &decision, &error), error.message);
    return decision;
}

OuroDecision ask(const Position *position, const char *strategy) {
    return ask_with(engine(), position, settings_of(strategy, true), budget_unlimited());
}

OuroDecision ask_analysis(const Position *position) {
    Settings settings = settings_of("auto", true);
    settings.want_analysis = true;
    return ask_with(engine(), position, settings, budget_unlimited());
}

OuroDecision ask_engine(OuroEngine *asked, const Position *position, bool want_path,
                        Budget budget) {
    return ask_with(asked, position, settings_of("auto", want_path), budget);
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
    Settings settings = settings_of(strategy, false);
    Game *game = game_on_board_of(start);
    game_resume(game, start, seed);
    while (game->outcome == GAME_PLAYING) {
        Position position = game_position(game, 0);
        OuroMove move = ask_with(engine(), &position, settings, budget_unlimited()).move;
        game_step(game, &move);
    }
    GameOutcome outcome = game->outcome;
    game_free(game);
    return outcome;
}
