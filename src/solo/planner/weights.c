#include "solo/planner/weights.h"

#include <math.h>

#include "base/macros.h"

enum { SMALL_SIDE = 10, LARGE_SIDE = 24 };

const WeightTable tuned_weights = {{
#include "solo/planner/weights.inc"
}};

static float mix(float from, float to, float share) { return from + (to - from) * share; }

Weights weights_blend(const WeightTable *table, int cell_count, int length) {
    float size = (sqrtf((float)cell_count) - SMALL_SIDE) / (LARGE_SIDE - SMALL_SIDE);
    size = fminf(1, fmaxf(0, size));
    float fill = (float)length / (float)cell_count * (FILL_KNOTS - 1);
    int knot = min_int((int)fill, FILL_KNOTS - 2);
    fill -= (float)knot;
    Weights weights;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights.of[i] = mix(mix(table->at[0][knot][i], table->at[0][knot + 1][i], fill),
                            mix(table->at[1][knot][i], table->at[1][knot + 1][i], fill), size);
    return weights;
}
