/* Life and death: what can be shown of a move, and what to play when nothing else is left. */
#include "search/flood.h"
#include "solo/decider.h"

enum { EXACT_WORK = 1 << 27, LARGE_BOARD_WORK = 1 << 15 };
enum { FIRST_WORK = 1 << 12, WORK_FACTOR = 8 };

static int work_allowed(const Trail *trail) {
    return trail->free_cells <= EXACT_CELLS ? EXACT_WORK : LARGE_BOARD_WORK;
}

static OuroSafety fate_safety(Fate fate) {
    return fate == FATE_LIVES ? OURO_SAFE : fate == FATE_DIES ? OURO_DOOMED : OURO_RISKY;
}

static Fate move_fate(Solo *solo, OuroMove move, int work) {
    if (solo->fates[move] == FATE_UNKNOWN) {
        trail_push(&solo->search.trail, move);
        solo->fates[move] = escape_search(&solo->search, work);
        trail_pop(&solo->search.trail);
    }
    return solo->fates[move];
}

OuroSafety solo_judge_move(Solo *solo, OuroMove move) {
    return fate_safety(move_fate(solo, move, work_allowed(&solo->search.trail)));
}

/* Stops at the first move that lives. The work rises in rounds, so that a move that is hard to
 * refute cannot hide one that is easy to live. */
static Fate best_fate(Solo *solo) {
    const Trail *trail = &solo->search.trail;
    for (int work = FIRST_WORK;; work *= WORK_FACTOR) {
        Fate best = FATE_DIES;
        FOR_LEGAL_MOVES(trail, move) {
            Fate fate = move_fate(solo, move, work);
            if (fate == FATE_LIVES)
                return fate;
            best = fate > best ? fate : best;
        }
        if (best != FATE_UNKNOWN || work >= work_allowed(trail) || search_is_cut(&solo->search))
            return best;
    }
}

/* Of the moves with this fate. A tie goes to `favourite`. */
static OuroMove longest_lived(Solo *solo, Fate fate, OuroMove favourite) {
    Trail *trail = &solo->search.trail;
    OuroMove best = OURO_NO_MOVE;
    int longest = -1;
    FOR_LEGAL_MOVES(trail, move) {
        if (solo->fates[move] != fate)
            continue;
        if (fate == FATE_LIVES)
            return move;
        trail_push(trail, move);
        int moves = escape_longest_life(&solo->search, work_allowed(trail));
        trail_pop(trail);
        if (moves > longest || (moves == longest && move == favourite)) {
            longest = moves;
            best = move;
        }
    }
    return best;
}

OuroSafety solo_judge_choice(Solo *solo, OuroMove move) {
    OuroSafety safety = solo_judge_move(solo, move);
    if (safety != OURO_DOOMED)
        return safety;
    bool is_best = best_fate(solo) == FATE_DIES && longest_lived(solo, FATE_DIES, move) == move;
    return is_best ? OURO_DOOMED : OURO_RISKY;
}

bool survive(Solo *solo) {
    Fate fate = best_fate(solo);
    if (fate == FATE_UNKNOWN && search_is_cut(&solo->search))
        return false;
    OuroReason reason = fate == FATE_LIVES ? OURO_REASON_CHASE_TAIL : OURO_REASON_SURVIVE;
    return solo_choose_move(solo, longest_lived(solo, fate, OURO_NO_MOVE), reason) &&
           solo_claim(solo, fate_safety(fate));
}

enum { MERIT_ESCAPES = MAX_CELLS + 2, MERIT_ROOMY = MAX_CELLS + 1 };

static int hurried_merit(Solo *solo, OuroMove move) {
    Search *search = &solo->search;
    if (solo->fates[move] < FATE_UNKNOWN)
        return -1;
    Budget *budget = search->budget;
    Budget graces[] = {budget_of_work(GRACE_WORK), budget_of_work(GRACE_WORK)};
    trail_push(&search->trail, move);
    search->budget = &graces[0];
    bool escapes = escape_search(search, GRACE_WORK) == FATE_LIVES;
    search->budget = &graces[1];
    int merit = escapes ? MERIT_ESCAPES : min_int(flood_lifetime(search), MERIT_ROOMY);
    trail_pop(&search->trail);
    search->budget = budget;
    return merit;
}

/* Heads for the food, by a move that a glance shows to be safe or at least roomy. */
bool hurry(Solo *solo) {
    const Trail *trail = &solo->search.trail;
    Choices choices = {0};
    int keys[4];
    FOR_LEGAL_MOVES(trail, move) {
        choices_add(&choices, keys, move, solo_food_distance(solo, trail_ahead(trail, move)));
    }
    int best = INT32_MIN;
    while (choices.count > 0 && best < MERIT_ESCAPES) {
        OuroMove move = choices.moves[--choices.count];
        int merit = hurried_merit(solo, move);
        if (merit > best) {
            best = merit;
            solo_choose_move(solo, move,
                             merit == MERIT_ESCAPES ? OURO_REASON_CHASE_TAIL : OURO_REASON_SURVIVE);
        }
    }
    return solo_claim(solo, best == MERIT_ESCAPES ? OURO_SAFE : OURO_RISKY);
}
