/* A strategy as settings of the one decider. */
#ifndef OURO_SOLO_RECIPE_H
#define OURO_SOLO_RECIPE_H

#include "ouro/ouro.h"

typedef struct Solo Solo;

/* Either chooses a move and returns true, or leaves the choice to the next step. */
typedef bool Step(Solo *solo);

/* Looks at the virtual snake, and says whether the way that it has come was safe. */
typedef bool MealTest(Solo *solo);

typedef enum { FIND_BFS, FIND_ASTAR, FIND_IDA } Finder;

typedef enum { PICK_EAT, PICK_ESCAPE, PICK_SUM } Pick;

/* Fields mean what the protocol's options of the same name mean. */
typedef struct {
    double safe_ratio;
    bool safe_ratio_grows;
    bool region_check;
    Pick pick;
    bool snatch;
    int lookahead;
    bool tail_chase;
    double weight;
    const OuroCost *costs; /* on the board, and each cell once */
    int cost_count;
    uint64_t seed;
} RecipeOptions;

enum { MAX_STEPS = 6 };

typedef struct {
    Step *steps[MAX_STEPS]; /* tried in order; the last one always chooses */
    Finder finder;
    bool searches_each_step; /* the virtual snake looks for the food afresh after every move */
    MealTest *is_safe;       /* NULL for always */
    RecipeOptions options;
} Recipe;

extern const Recipe safe_eat_recipe, greedy_recipe, shadow_recipe, ida_recipe, escape_recipe,
    farthest_recipe, longest_recipe;

#endif
