/* Life and death: what can be shown of a move, and the last resort of safe-eat. */
#include "search/flood.h"
#include "solo/decider.h"

/* Up to this many free cells the search is exact: it gets work enough to finish. */
enum { EXACT_CELLS = 36, EXACT_WORK = 1 << 28, LARGE_BOARD_WORK = 1 << 16 };

static int work_allowed(const Trail *trail) {
    return trail->free_cells <= EXACT_CELLS ? EXACT_WORK : LARGE_BOARD_WORK;
}

OuroSafety fate_safety(Fate fate) {
    return fate == FATE_LIVES ? OURO_SAFE : fate == FATE_DIES ? OURO_DOOMED : OURO_RISKY;
}

Fate solo_move_fate(Solo *solo, OuroMove move) {
    Trail *trail = &solo->search.trail;
    trail_push(trail, move);
    Fate fate = escape_search(&solo->search, work_allowed(trail));
    trail_pop(trail);
    return fate;
}

static int move_lifetime(Solo *solo, OuroMove move) {
    Trail *trail = &solo->search.trail;
    trail_push(trail, move);
    int moves = escape_longest_life(&solo->search, work_allowed(trail));
    trail_pop(trail);
    return moves;
}

bool survive(Solo *solo) {
    Fate fates[4];
    Fate best = FATE_DIES;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        if (!trail_allows(&solo->search.trail, move))
            continue;
        fates[move] = solo_move_fate(solo, move);
        if (fates[move] == FATE_LIVES)
            return solo_choose_move(solo, move, OURO_REASON_CHASE_TAIL) &&
                   solo_claim(solo, OURO_SAFE);
        best = fates[move] > best ? fates[move] : best;
    }
    int longest = -1;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        if (!trail_allows(&solo->search.trail, move) || fates[move] != best)
            continue;
        int moves = move_lifetime(solo, move);
        if (moves > longest) {
            longest = moves;
            solo_choose_move(solo, move, OURO_REASON_SURVIVE);
        }
    }
    return solo_claim(solo, fate_safety(best));
}
