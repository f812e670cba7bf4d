/* The state of one decision, as the steps of a recipe see it. A step finds the virtual snake on the
 * real position, and may leave it anywhere. */
#ifndef OURO_SOLO_DECIDER_H
#define OURO_SOLO_DECIDER_H

#include "base/random.h"
#include "search/astar.h"
#include "search/escape.h"
#include "search/meal.h"
#include "solo/dead_ends.h"
#include "solo/lanes.h"
#include "solo/solo.h"
#include "solo/steps.h"

/* On boards with no more free cells than this, searches get work enough to finish. */
enum { EXACT_CELLS = 36 };

/* What one search may still spend on a move after the deadline: a few microseconds. */
enum { GRACE_WORK = 2048 };

struct Solo {
    const Position *position;
    const Recipe *recipe;
    bool want_path;

    OuroReason reason;
    OuroSafety safety;
    bool judged;   /* a step has set `safety` */
    bool no_meal;  /* no food can be eaten and survived */
    Fate fates[4]; /* by first move, as far as they are known */

    int64_t ida_cuts; /* searches that IDA* gave up, over all decisions */

    Search search;
    Path plan; /* the chosen moves */
    Path way;  /* scratch for steps */
    AStar astar;
    MealSearch meal_search;
    Lanes lanes;
    DeadEnds dead_ends;
};

/* For `FOR_LEGAL_MOVES(trail, move) statement`. */
#define FOR_LEGAL_MOVES(trail, move)                                                               \
    for (OuroMove move = OURO_UP; (move) < OURO_NO_MOVE; (move)++)                                 \
        if (trail_allows(trail, move))

/* Puts the virtual snake on the position. */
void solo_load(Solo *solo, const Position *position, Budget *budget);

/* Each sets the plan and the reason, and returns true. */
bool solo_choose_move(Solo *solo, OuroMove move, OuroReason reason);
bool solo_choose_trail(Solo *solo, OuroReason reason);

/* Sets the safety that a step has shown, and returns true. */
bool solo_claim(Solo *solo, OuroSafety safety);

/* The same position and seed always give the same numbers. */
Random solo_random(const Solo *solo);

/* From a cell to the nearest food, as the crow flies. */
int solo_food_distance(const Solo *solo, Cell cell);

/* What can be shown of one legal move from the real position. */
OuroSafety solo_judge_move(Solo *solo, OuroMove move);

/* The word for a move that was chosen without looking: doomed only if no move does better. */
OuroSafety solo_judge_choice(Solo *solo, OuroMove move);

/* Whether the walls, or a search already made, show that no food can be eaten and survived. */
bool solo_food_is_hopeless(Solo *solo);

/* By the recipe's finder, into solo->way. The moves it takes, or -1 if there is no way. */
int solo_find_tail(Solo *solo);

/* Of the foods in the head's region, the nearest as the crow flies; or NO_CELL. */
Cell solo_nearest_food(Solo *solo);

#endif
