/* A short snake may leave the streets and run at the food, if it will be clean on eating. */
#ifndef OURO_SOLO_PLANNER_DASH_H
#define OURO_SOLO_PLANNER_DASH_H

#include "solo/planner/drive.h"

/* Finds a shortest route of up to three straight legs. What is left of one after a move is another,
 * so the snake arrives under any budget. Uses `stamps` as scratch. */
bool dash_find(const Streets *streets, const Position *position, int32_t *stamps, Route *route);

#endif
