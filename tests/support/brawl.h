/* Seeded games under Battlesnake's rules, played at random, as a source of positions. */
#ifndef OURO_TESTS_BRAWL_H
#define OURO_TESTS_BRAWL_H

#include "game/referee.h"

/* Any ruleset, with hazards of any kind and hungry snakes, some turns into the game. Player 0 is
 * alive and the game is not over. Free it with game_free(). */
Game *brawl_new(uint64_t seed, int most_side, int most_snakes);

/* Mostly onto a free cell. */
OuroMove brawl_move(const Game *game, int player, Random *random);

#endif
