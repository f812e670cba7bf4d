/* The protocol's words for moves, safety and reasons. */
#include <stddef.h>

#include "ouro/ouro.h"

const char *ouro_move_name(OuroMove move) {
    static const char *const names[] = {"up", "down", "left", "right", NULL};
    return names[move];
}

const char *ouro_safety_name(OuroSafety safety) {
    static const char *const names[] = {"doomed", "risky", "safe", "proven"};
    return names[safety];
}

const char *ouro_reason_name(OuroReason reason) {
    static const char *const names[OURO_REASON_COUNT] = {
        [OURO_REASON_EAT] = "eat",
        [OURO_REASON_CHASE_TAIL] = "chase_tail",
        [OURO_REASON_NO_SAFE_FOOD] = "no_safe_food",
        [OURO_REASON_STEER] = "steer",
        [OURO_REASON_CYCLE] = "cycle",
        [OURO_REASON_SURVIVE] = "survive",
        [OURO_REASON_SEARCH] = "search",
        [OURO_REASON_TRAPPED] = "trapped",
        [OURO_REASON_WON] = "won",
    };
    return names[reason];
}
