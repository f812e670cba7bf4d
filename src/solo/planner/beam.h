/* The search for plans: forward in time, keeping the best few ways at each move. */
#ifndef OURO_SOLO_PLANNER_BEAM_H
#define OURO_SOLO_PLANNER_BEAM_H

#include "solo/planner/proof.h"
#include "solo/planner/reach.h"
#include "solo/planner/weights.h"

enum { MAX_BEAM_WIDTH = 512, MAX_PER_CELL = 4, MAX_PLANS = 64 };
enum { MAX_NODES = 1 << 18, MAX_BEAM_STAMPS = 1 << 20 };

typedef struct {
    int width;            /* ways kept at each move */
    int per_cell;         /* of those, how many may end on one cell */
    int slack;            /* moves past the first possible meal that are still searched */
    int plans;            /* how many are weighed by where they leave the next food */
    bool first_move_only; /* plans that all start alike may come in any order */
} Effort;

typedef struct {
    StampUndo undo;
    int32_t parent;
    int32_t time, stain, cost;
} Node;

typedef struct {
    Cell cell;
    int32_t parent, copy; /* the node, and the copy of the stamps that stands on it */
    int32_t stain, cost, promise;
} Branch;

/* The branches that end on one cell in this turn. */
typedef struct {
    uint16_t count, branches[MAX_PER_CELL];
} Berths;

typedef struct {
    int32_t node;
    int32_t cost;
} Plan;

typedef struct {
    Reach reach;
    int32_t neighbour_costs[MAX_CELLS + 16]; /* by age */
    Berths berths[MAX_SLOTS];
    Node nodes[MAX_NODES];
    int node_count;
    /* Each way in the beam needs the stamps as they stand after it. A copy moves from a way that
     * was dropped to one that forked by undoing and redoing the moves in which they differ,
     * unless copying it whole is quicker. */
    int32_t stamps[MAX_BEAM_STAMPS];
    int32_t copy_node[MAX_BEAM_WIDTH];
    int copy_count;
    Route route;
    Plan plans[MAX_PLANS]; /* best first */
    int plan_count;
} Beam;

/* Finds ways to a clean meal. Finds none if the budget runs out. */
void beam_search(Beam *beam, const Scene *scene, const Drive *start, const Weights *weights,
                 Effort effort, Budget *budget);

/* Valid until the next call. */
const Route *beam_route(Beam *beam, int plan);

#endif
