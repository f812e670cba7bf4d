/* Finding the detours that take a cycle through its holes. */
#ifndef OURO_SOLO_TOUR_DETOURS_H
#define OURO_SOLO_TOUR_DETOURS_H

#include "solo/tour/cover.h"
#include "solo/tour/track.h"

/* Gives as many holes as it can a detour that skips at most `max_skipped` cells. No two detours
 * share a hole. `place` is each cell's index along the cycle, or OFF_CYCLE. */
void detours_find(Track *track, Cover *cover, const int32_t *place, int max_skipped);

#endif
