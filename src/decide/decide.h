/* The one decision function behind the line protocol, HTTP, the command line and the library. */
#ifndef OURO_DECIDE_DECIDE_H
#define OURO_DECIDE_DECIDE_H

#include "base/budget.h"
#include "decide/settings.h"
#include "game/position.h"

/* Decides a checked position. Fails only when the strategy cannot play this board. Unless
 * decision->cut is set, a solo decision does not depend on the budget. */
bool decide(OuroEngine *engine, const Position *position, const Settings *settings, Budget *budget,
            OuroDecision *decision, OuroError *error);

/* ouro_decide() for a caller whose clock is already running: `budget` stands in for
 * request->budget_ms. */
bool decide_request(OuroEngine *engine, const OuroRequest *request, Budget *budget,
                    OuroDecision *decision, OuroError *error);

#endif
