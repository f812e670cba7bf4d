/* One thread's scratch memory. The system backs only the pages that a board touches. */
#ifndef OURO_DECIDE_ENGINE_H
#define OURO_DECIDE_ENGINE_H

#include "arena/arena.h"
#include "game/load.h"
#include "solo/planner/planner.h"
#include "solo/solo.h"
#include "solo/tour/tour.h"

/* A longer path is sent in part. */
enum { MAX_PATH = 2 * MAX_CELLS };

struct OuroEngine {
    PositionStore store;
    Solo *solo;
    Planner *planner;
    Tour *tour;
    Arena *arena;
    uint8_t path[MAX_PATH];
    uint8_t solid[MAX_SLOTS]; /* with `walls`, the board as a solo strategy sees an arena */
    Cell walls[MAX_CELLS];
};

#endif
