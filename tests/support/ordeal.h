/* Plays `auto` against hostile food, budgets and clients. */
#ifndef OURO_TESTS_ORDEAL_H
#define OURO_TESTS_ORDEAL_H

#include "decide/playout.h"

typedef enum {
    FOOD_RANDOM,
    FOOD_HARDEST, /* sealed off, or else the farthest by a walk round the body */
    FOOD_BEHIND,  /* beside the neck */
    FOOD_AHEAD,   /* beside the head, so that the tail never gets to move */
    FOOD_GLUT,    /* on a random half of the free cells */
    FEEDER_COUNT,
} Feeder;

typedef enum { TIME_AMPLE, TIME_NONE, TIME_RANDOM, CLOCK_COUNT } Clock;

typedef enum {
    CLIENT_WHOLE_PATH,
    CLIENT_ONE_MOVE,
    CLIENT_RANDOM_PART,
    CLIENT_THREE_MOVES,
    CLIENT_COUNT,
} Client;

typedef struct {
    Feeder feeder;
    Clock clock;
    Client client;
    void (*after_meal)(const Position *position); /* optional; called once a win is promised */
} Ordeal;

typedef struct {
    GameOutcome outcome;
    int64_t proven_from; /* the turn of the first promise, or -1 */
    bool retracted;      /* a later reply said less */
} Ending;

/* Starts a game, and has a strategy play it up to this length. False if the game ended first. */
bool start_with(const char *strategy, Game *game, uint64_t seed, int length);

/* Plays a started game to its end. */
Ending ordeal_play(OuroEngine *engine, Game *game, Ordeal ordeal);

#endif
