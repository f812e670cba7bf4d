/* What can be claimed of each move. The search for the best move cuts corners, so the claims come
 * from a search of their own that cuts none. */
#ifndef OURO_ARENA_SAFETY_H
#define OURO_ARENA_SAFETY_H

#include "arena/search.h"

typedef struct {
    bool possible; /* some play by the rivals lets us live through this turn */
    OuroSafety safety;
    int depth; /* we live this many turns whatever the rivals play */
} Claim;

/* Fills a claim for each of the four moves, within the searcher's limits. */
void safety_judge(Searcher *searcher, const Turn *root, Claim *claims);

#endif
