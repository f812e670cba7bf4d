/* Choosing among the moves that a track offers. */
#ifndef OURO_SOLO_TOUR_GUIDE_H
#define OURO_SOLO_TOUR_GUIDE_H

#include "base/budget.h"
#include "solo/tour/rider.h"

typedef struct {
    Rider rider;
    Cell goals[MAX_CELLS]; /* food on the cycle, and the cells where detours to food start */
    int goal_count;
    int worst_loss;              /* among those detours */
    uint8_t turn_off[MAX_SLOTS]; /* the OuroMove into such a detour, or OURO_NO_MOVE */
    bool measured;
    int distance[MAX_SLOTS]; /* once measured: to the nearest goal, were there no body */
    Cell untried[MAX_SLOTS]; /* while steering: the other option at each depth */
    int32_t scratch[MAX_CELLS + 2];
} Guide;

/* Sets the goals of a mounted rider, less the food whose detour loses more than `max_loss`. */
void guide_aim(Guide *guide, int max_loss);

/* The next cell for a clean body, or NO_CELL if the track offers none. Asking again and again
 * leads to a goal, unless the budget cuts the choice short. */
Cell guide_next(Guide *guide, Budget *budget);

/* The first cell of a way along the track that leaves the whole body clean, or NO_CELL. */
Cell guide_steer(Guide *guide, Budget *budget);

#endif
