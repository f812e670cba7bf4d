/* Remembers a game turn by turn, to be written as an animated picture. */
#ifndef OURO_VIEW_RECORDING_H
#define OURO_VIEW_RECORDING_H

#include "game/referee.h"

/* Browsers draw longer trails too slowly. Later turns are left out. */
enum { RECORDING_MAX_TURNS = 50000, STILL_THERE = -1 };

/* Each turn of one snake's life, from turn 0. */
typedef struct {
    int turns;
    Cell heads[RECORDING_MAX_TURNS + 1];
    int lengths[RECORDING_MAX_TURNS + 1];
    uint8_t moves[RECORDING_MAX_TURNS + 1]; /* the one that led there */
} Life;

/* A food's or a hazard's stay on a cell, from one turn up to another. */
typedef struct {
    Cell cell;
    int from, until;
} Stay;

/* A cell has at most one new food or hazard a turn, but a turn can bring many. */
enum { RECORDING_MAX_STAYS = 2 * MAX_CELLS };

typedef struct {
    Stay stays[RECORDING_MAX_STAYS];
    int count;
    int current[MAX_CELLS]; /* for each cell, 1 + the index of the stay under way, or 0 */
} Stays;

/* Starts zeroed. */
typedef struct {
    int turns;
    Life lives[OURO_MAX_SNAKES];
    Stays food, hazards;
} Recording;

/* Call at the start and after every turn. */
void recording_add(Recording *recording, const Game *game);

#endif
