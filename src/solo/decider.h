/* The state of one decision, as the steps of a recipe see it. A step finds the virtual snake on the
 * real position, and may leave it anywhere. */
#ifndef OURO_SOLO_DECIDER_H
#define OURO_SOLO_DECIDER_H

#include "search/escape.h"
#include "solo/solo.h"

struct Solo {
    const Position *position;
    const Recipe *recipe;
    OuroReason reason;
    OuroSafety safety;
    bool judged; /* a step has set `safety` */
    Search search;
    Path plan; /* the chosen moves */
    Path way;  /* scratch for steps */
};

/* Puts the virtual snake on the position. */
void solo_load(Solo *solo, const Position *position, Budget *budget);

/* Each sets the plan and the reason, and returns true. */
bool solo_choose_move(Solo *solo, OuroMove move, OuroReason reason);
bool solo_choose_trail(Solo *solo, OuroReason reason);

/* Sets the safety that a step has shown, and returns true. */
bool solo_claim(Solo *solo, OuroSafety safety);

/* The fate of one legal move of the virtual snake. */
Fate solo_move_fate(Solo *solo, OuroMove move);

OuroSafety fate_safety(Fate fate);

/* A living move if any can be found, else the one that lives longest. */
Step survive;

#endif
