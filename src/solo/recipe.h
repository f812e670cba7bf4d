/* A strategy as settings of the one decider. */
#ifndef OURO_SOLO_RECIPE_H
#define OURO_SOLO_RECIPE_H

#include "ouro/ouro.h"

typedef struct Solo Solo;

/* Either chooses a move and returns true, or leaves the choice to the next step. */
typedef bool Step(Solo *solo);

enum { MAX_STEPS = 6 };

typedef struct {
    Step *steps[MAX_STEPS]; /* tried in order */
} Recipe;

extern const Recipe safe_eat_recipe;

#endif
