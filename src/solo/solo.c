#include "solo/decider.h"

Solo *solo_new(void) { return calloc(1, sizeof(Solo)); }

void solo_free(Solo *solo) { free(solo); }

void solo_load(Solo *solo, const Position *position, Budget *budget) {
    solo->position = position;
    solo->search.budget = budget;
    solo->search.work = 0;
    trail_load(&solo->search.trail, position);
}

bool solo_choose_move(Solo *solo, OuroMove move, OuroReason reason) {
    solo->plan.moves[0] = (uint8_t)move;
    solo->plan.length = 1;
    solo->reason = reason;
    return true;
}

bool solo_choose_trail(Solo *solo, OuroReason reason) {
    trail_moves(&solo->search.trail, &solo->plan);
    solo->reason = reason;
    return true;
}

bool solo_claim(Solo *solo, OuroSafety safety) {
    solo->safety = safety;
    solo->judged = true;
    return true;
}

static void reset_snake(Trail *trail) {
    trail_rewind(trail, trail->start);
    trail->next = trail->grid->next;
    trail->spare_meals = 0;
}

void solo_decide(Solo *solo, const Position *position, const Recipe *recipe, bool want_path,
                 Budget *budget, OuroDecision *decision) {
    solo_load(solo, position, budget);
    solo->recipe = recipe;
    solo->judged = false;
    for (Step *const *step = recipe->steps; !(*step)(solo); step++)
        reset_snake(&solo->search.trail);
    decision->move = solo->plan.moves[0];
    decision->safety = solo->safety;
    decision->reason = solo->reason;
    decision->path = solo->plan.moves;
    decision->path_length = want_path ? solo->plan.length : 0;
}

OuroSafety solo_move_safety(Solo *solo, const Position *position, OuroMove move, Budget *budget) {
    solo_load(solo, position, budget);
    return fate_safety(solo_move_fate(solo, move));
}
