/* The referee's work under Battlesnake's rules. */
#ifndef OURO_GAME_BATTLE_H
#define OURO_GAME_BATTLE_H

#include "game/referee.h"

/* Both expect a board without snakes. */
void battle_start(Game *game);
void battle_resume(Game *game, const Position *position);

GameOutcome battle_step(Game *game, const OuroMove *moves);

/* Health after hunger and hazards, on entering a cell with no food; 0 is death. A snake that never
 * starves (health 0) meets every hazard at full health. */
static inline int health_after_step(int health, int layers, int damage) {
    int left = health == 0 ? MAX_HEALTH : health - 1;
    return max_int(0, min_int(MAX_HEALTH, left - layers * damage));
}

#endif
