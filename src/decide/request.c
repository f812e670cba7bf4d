/* From a caller's request to a decision in the caller's origin. */
#include "base/error.h"
#include "decide/decide.h"
#include "decide/engine.h"

OuroRequest ouro_request(int width, int height) {
    return (OuroRequest){
        .width = width,
        .height = height,
        .heading = OURO_NO_MOVE,
        .growth = 1,
        .tail_entry = true,
        .hazard_damage = DEFAULT_HAZARD_DAMAGE,
        .budget_ms = OURO_DEFAULT_BUDGET_MS,
    };
}

static void flip_origin(OuroEngine *engine, OuroDecision *decision) {
    decision->move = move_flipped(decision->move);
    for (int i = 0; i < decision->path_length; i++)
        engine->path[i] = (uint8_t)move_flipped(engine->path[i]);
    OuroVerdict up = decision->moves[OURO_UP];
    decision->moves[OURO_UP] = decision->moves[OURO_DOWN];
    decision->moves[OURO_DOWN] = up;
}

bool decide_request(OuroEngine *engine, const OuroRequest *request, Budget *budget,
                    OuroDecision *decision, OuroError *error) {
    Position position;
    Settings settings;
    if (!position_load(&engine->store, request, &position, error) ||
        !settings_load(&settings, request->strategy, request->options, request->option_count,
                       error) ||
        !settings_fit_board(&settings, position.grid, error))
        return false;
    settings.want_path = request->want_path;
    settings.want_analysis = request->want_analysis;
    if (!decide(engine, &position, &settings, budget, decision, error))
        return false;
    if (request->origin_bottom_left)
        flip_origin(engine, decision);
    return true;
}

bool ouro_decide(OuroEngine *engine, const OuroRequest *request, OuroDecision *decision,
                 OuroError *error) {
    if (!(request->budget_ms >= 0 && request->budget_ms <= OURO_MAX_BUDGET_MS))
        return FAIL(error, request->budget_ms > 0 ? ERROR_TOO_LARGE : ERROR_BAD_FIELD,
                    "budget_ms must be from 0 to %d", OURO_MAX_BUDGET_MS);
    Budget budget = budget_of_ms(request->budget_ms);
    return decide_request(engine, request, &budget, decision, error);
}
