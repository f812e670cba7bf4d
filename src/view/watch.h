/* Shows a game on standard output as it is played. */
#ifndef OURO_VIEW_WATCH_H
#define OURO_VIEW_WATCH_H

#include "decide/playout.h"
#include "view/recording.h"

#define MIN_SPEED 0.1
#define MAX_SPEED 1e6

typedef struct {
    Game *game; /* started */
    Pilot pilot;
    uint64_t seed;
    double speed; /* moves a second; INFINITY for no waiting */
    bool paused;
    Recording *recording; /* optional */
} Watch;

/* Runs to the end of the game, the q key or a signal, and leaves the last board on view. A screen
 * is redrawn in place; anything else gets every board, one after another. */
bool watch_run(Watch *watch, OuroError *error);

#endif
