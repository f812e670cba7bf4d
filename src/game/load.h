/* Checks a caller's request and turns it into a Position. */
#ifndef OURO_GAME_LOAD_H
#define OURO_GAME_LOAD_H

#include "game/position.h"

enum { MAX_HEALTH = 100, DEFAULT_HAZARD_DAMAGE = 14, MAX_HAZARDS = 4 * MAX_CELLS };

/* Holds what a loaded Position points at. Starts zeroed, and can be used again and again. */
typedef struct {
    Grid grid;
    uint8_t solid[MAX_SLOTS];
    uint8_t has_food[MAX_CELLS];
    uint8_t taken[MAX_CELLS];
    Cell bodies[MAX_CELLS];
    Cell food[MAX_CELLS];
    Cell walls[MAX_CELLS];
    Cell hazards[MAX_HAZARDS];
    int body_count;
} PositionStore;

/* Coordinates stay as they are under either origin; only the words up and down trade places. */
bool position_load(PositionStore *store, const OuroRequest *request, Position *position,
                   OuroError *error);

#endif
