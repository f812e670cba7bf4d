/* One thread's scratch memory. The system backs only the pages that a board touches. */
#ifndef OURO_DECIDE_ENGINE_H
#define OURO_DECIDE_ENGINE_H

#include "game/load.h"

struct OuroEngine {
    PositionStore store;
    uint8_t path[MAX_CELLS];
};

#endif
