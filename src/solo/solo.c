#include "solo/solo.h"

struct Solo {
    uint8_t path[MAX_CELLS];
};

const Recipe safe_eat_recipe = {0};

Solo *solo_new(void) { return calloc(1, sizeof(Solo)); }

void solo_free(Solo *solo) { free(solo); }

void solo_decide(Solo *solo, const Position *position, const Recipe *recipe, bool want_path,
                 Budget *budget, OuroDecision *decision) {
    (void)solo, (void)recipe, (void)want_path, (void)budget;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        if (position_allows(position, move))
            decision->move = move;
    decision->safety = OURO_RISKY;
    decision->reason = OURO_REASON_SURVIVE;
}

OuroSafety solo_move_safety(Solo *solo, const Position *position, OuroMove move, Budget *budget) {
    (void)solo, (void)position, (void)move, (void)budget;
    return OURO_RISKY;
}

void solo_analyze(Solo *solo, const Position *position, Budget *budget, OuroVerdict verdicts[4]) {
    (void)solo, (void)budget;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        verdicts[move] = (OuroVerdict){position_allows(position, move), OURO_RISKY, 0, -1, -1};
}
