#include "decide/decide.h"

#include "decide/engine.h"

bool decide(OuroEngine *engine, const Position *position, const Settings *settings, Budget *budget,
            OuroDecision *decision, OuroError *error) {
    (void)error;
    *decision = (OuroDecision){.move = position->heading, .reason = OURO_REASON_TRAPPED};
    decision->strategy = "auto";
    if (position_is_won(position)) {
        decision->move = OURO_NO_MOVE;
        decision->safety = OURO_PROVEN;
        decision->reason = OURO_REASON_WON;
        return true;
    }
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        if (position_allows(position, move)) {
            decision->move = move;
            decision->safety = OURO_RISKY;
            decision->reason = OURO_REASON_SURVIVE;
        }
    }
    engine->path[0] = (uint8_t)decision->move;
    decision->path = engine->path;
    decision->path_length = settings->want_path;
    decision->cut = budget->cut;
    return true;
}
