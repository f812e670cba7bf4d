/* Play along one cycle of the free cells. */
#ifndef OURO_SOLO_TOUR_TOUR_H
#define OURO_SOLO_TOUR_TOUR_H

#include "solo/solo.h"

typedef struct Tour Tour;

Tour *tour_new(void);
void tour_free(Tour *tour);

/* `auto` on a board that the planner cannot tile. False leaves the move to safe-eat. */
bool tour_decide(Tour *tour, Solo *solo, const Position *position, bool want_path, Budget *budget,
                 OuroDecision *decision);

/* The `cycle` strategy. Fails where the board has no full cycle. */
bool tour_follow(Tour *tour, Solo *solo, const Position *position, bool want_path, Budget *budget,
                 OuroDecision *decision, OuroError *error);

#endif
