/* What the planner prefers, in moves. tools/tune_planner.c finds the numbers. */
#ifndef OURO_SOLO_PLANNER_WEIGHTS_H
#define OURO_SOLO_PLANNER_WEIGHTS_H

enum { AGE_KNOTS = 7, FILL_KNOTS = 4, SIZE_KNOTS = 2 };

typedef enum {
    /* For each neighbour of a cell entered: */
    WEIGHT_FREE,
    WEIGHT_SOLID,
    WEIGHT_U_TURN, /* the body three moves back, on top of its age */
    WEIGHT_AGE,    /* the body, from newest to oldest */
    WEIGHT_JUST_LEFT = WEIGHT_AGE + AGE_KNOTS,
    /* For each move: */
    WEIGHT_MOVE,
    WEIGHT_FRESH_RING, /* it enters a ring that the body does not touch */
    WEIGHT_STAIN,      /* it enters a ring out of turn */
    WEIGHT_TURN,
    /* For a plan: */
    WEIGHT_TO_GO,     /* each move still needed, while it is being searched */
    WEIGHT_NEXT_FOOD, /* each move to the mean next food */
    WEIGHT_LONG_WAIT, /* the mean square of those moves: a hole costs at every meal it outlasts */
    WEIGHT_COUNT,
} Weight;

/* From small boards to large, and from empty to full. */
typedef struct {
    float at[SIZE_KNOTS][FILL_KNOTS][WEIGHT_COUNT];
} WeightTable;

typedef struct {
    float of[WEIGHT_COUNT];
} Weights;

extern const WeightTable tuned_weights;

Weights weights_blend(const WeightTable *table, int cell_count, int length);

#endif
