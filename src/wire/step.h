/* POST /v1/step: the referee for a caller that holds the game itself, as the page at /play does.
 * docs/page.md lists the fields. */
#ifndef OURO_WIRE_STEP_H
#define OURO_WIRE_STEP_H

#include "base/budget.h"
#include "wire/query.h"

enum { STEP_MAX_FOODS = 100 };

/* What the referee's loop check remembers between moves. */
enum { WATCH_HUNGRY_TURNS, WATCH_HEAD, WATCH_HASH, WATCH_WORDS };

/* Points into the scratch memory that it was decoded from. */
typedef struct {
    Query query;
    bool starts; /* the request has no snake yet */
    int food_count;
    uint64_t dice; /* with `starts`, the seed; otherwise the state of the random numbers */
    uint64_t watch[WATCH_WORDS];
    OuroMove first_move; /* OURO_NO_MOVE leaves it to the strategy */
    int turns;
} GameStep;

/* The byte after `text` must be readable. */
bool step_decode(GameStep *step, Scratch *scratch, Text text, double default_budget_ms,
                 OuroError *error);

/* Adds the reply, or fails and adds nothing. All the turns together keep to the budget. */
bool step_answer(Buffer *out, OuroEngine *engine, const GameStep *step, Budget *budget,
                 OuroError *error);

#endif
