/* Games between strategies and remote snakes, scored for the first entrant. */
#ifndef OURO_MATCH_MATCH_H
#define OURO_MATCH_MATCH_H

#include "decide/decide.h"
#include "match/remote.h"

typedef struct {
    const char *label;
    Remote *remote; /* NULL for a strategy, which has the next two */
    Settings settings;
    double budget_ms;

    int64_t moves, replies[REPLY_KINDS];
    uint64_t thinking_ns;
} Entrant;

typedef enum {
    RESULT_WON,
    RESULT_DRAWN,
    RESULT_LOST,
    RESULT_HANDED, /* won after a rival's late, invalid or missing reply, so never counted a win */
    RESULT_KINDS,
} Result;

typedef struct {
    OuroEngine *engine;
    Game *game;
    Entrant entrants[OURO_MAX_SNAKES]; /* one for each of the game's snakes */
    int64_t games, turns, results[RESULT_KINDS];
} Match;

/* Plays a game with the first entrant in `seat`, until its fate is known. The snakes are asked one
 * at a time, so each has the whole machine. Fails only if a strategy cannot play this board. */
bool match_play(Match *match, uint64_t seed, int seat, Result *result, OuroError *error);

typedef struct {
    double low, high;
} Interval;

/* Wilson's 95% interval for the chance of a win. */
Interval win_interval(int64_t wins, int64_t games);

#endif
