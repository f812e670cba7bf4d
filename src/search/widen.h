/* A long path from a short one. */
#ifndef OURO_SEARCH_WIDEN_H
#define OURO_SEARCH_WIDEN_H

#include "search/search.h"

/* Bends steps of a path from the head out over pairs of empty cells that hold no food, until it has
 * `enough` moves or no step can bend. On lanes it adds whole detours, food and all. The path
 * keeps its ends, and stays whole if time runs out. */
void widen(Search *search, int enough, Path *path);

#endif
