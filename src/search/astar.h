/* A* with a binary heap, past a body that stands still. */
#ifndef OURO_SEARCH_ASTAR_H
#define OURO_SEARCH_ASTAR_H

#include "search/search.h"

typedef struct {
    double estimate; /* of the whole way's cost */
    int32_t distance_left;
    int32_t visit;
} Lead;

typedef struct {
    uint64_t round; /* the search that last wrote here, so that nothing needs clearing */
    double cost;
    int32_t steps;
    bool settled;
} BestWay;

/* Starts zeroed. */
typedef struct {
    double weight;          /* of the heuristic; 0 is Dijkstra */
    double toll[MAX_SLOTS]; /* what a cell costs to enter, beyond 1 */
    uint64_t round;
    BestWay ways[MAX_SLOTS];
    int lead_count;
    Lead leads[MAX_VISITS];
} AStar;

/* The goal may be a cell of the body. False if there is no path, or time runs out. */
bool astar_to_cell(AStar *astar, Search *search, Cell goal, Path *path);

#endif
