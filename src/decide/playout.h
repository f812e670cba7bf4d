/* Plays local games: asks a strategy, and hands its moves to the referee. */
#ifndef OURO_DECIDE_PLAYOUT_H
#define OURO_DECIDE_PLAYOUT_H

#include "decide/decide.h"
#include "game/referee.h"

/* Steers one game. Set the first three fields and zero the rest. The engine holds the path being
 * followed, so it serves nothing else between steps. */
typedef struct {
    OuroEngine *engine;
    /* One for each player. With want_path the pilot asks once a meal, and otherwise every move. */
    const Settings *settings;
    double budget_ms; /* for each decision; may be INFINITY */

    OuroMove moves[OURO_MAX_SNAKES];
    OuroDecision decision; /* the one behind player 0's move */
    int followed;          /* moves of its path played so far */
    int64_t decisions, cuts;
    bool proven; /* some decision promised a win */
} Pilot;

/* A turn is these two in order. Choosing fails only when a strategy cannot play this board. */
bool pilot_choose(Pilot *pilot, const Game *game, OuroError *error);
void pilot_play(Pilot *pilot, Game *game);

typedef struct {
    GameOutcome outcome;
    int64_t moves, decisions, cuts;
    int length, free_cells;
    int64_t early_moves; /* with early_meals: the game until the board was half full */
    int early_meals;
    bool proven;
    uint64_t cpu_ns; /* of this thread, the referee's share included */
} Playout;

/* Plays a started game to its end, or to player 0's. */
bool playout(OuroEngine *engine, Game *game, const Settings *settings, double budget_ms,
             Playout *result, OuroError *error);

#endif
