/* Searches all the positions that the snake can reach, for the soonest meal that it can live. */
#ifndef OURO_SEARCH_MEAL_H
#define OURO_SEARCH_MEAL_H

#include "search/search.h"

enum { SIGHTINGS = 1 << 13 };

typedef struct {
    uint64_t key;
    int32_t depth;
} Sighting;

/* Starts zeroed. */
typedef struct {
    uint64_t round;           /* part of every key, so that nothing needs clearing */
    uint64_t sums[MAX_TRAIL]; /* of the trail's links up to a number: two of them hash a body */
    Sighting seen[SIGHTINGS];
} MealSearch;

typedef enum { MEAL_FOUND, MEAL_NONE, MEAL_UNKNOWN } MealResult;

/* The virtual snake must be on the real position. A wary one counts only meals with a near escape.
 * Otherwise MEAL_NONE shows that every meal is fatal. */
MealResult meal_search(MealSearch *memory, Search *search, int work, Path *path);

#endif
