/* Asking a solo strategy. Unless a call is given them, it has a shared engine and no deadline. */
#ifndef OURO_TESTS_ASK_H
#define OURO_TESTS_ASK_H

#include "decide/decide.h"
#include "game/referee.h"

/* With the path. Each aborts if the strategy refuses. */
OuroDecision ask(const Position *position, const char *strategy);
OuroDecision ask_analysis(const Position *position);
OuroDecision ask_request(const OuroRequest *request);

/* Asks `auto`. */
OuroDecision ask_engine(OuroEngine *asked, const Position *position, bool want_path, Budget budget);

/* Aborts if the request is answered. */
OuroError ask_refusal(const OuroRequest *request);

/* Lasts until the next call. */
Position position_of(const OuroRequest *request);

/* A referee with the position's board and rules. */
Game *game_on_board_of(const Position *position);

/* Asks at every move until the game ends. New food follows from the seed. */
GameOutcome play_on(const Position *start, const char *strategy, uint64_t seed);

#endif
