#include "arena/network.h"

#include <string.h>

#include "arena/cpu.h"

enum { LANES = 16, VECTORS = HIDDEN_UNITS / LANES };

/* Unsigned, because a sum may wrap round on its way: the trainer only makes the total fit. */
typedef uint16_t Lanes
    __attribute__((vector_size(LANES * sizeof(uint16_t)), aligned(2), may_alias));

INLINE int score(const Network *network, const Features *features) {
    Lanes sums[VECTORS];
    for (int v = 0; v < VECTORS; v++)
        sums[v] = ((const Lanes *)network->biases)[v];
    int count = features->others > 0 ? ALL_FEATURES : DUEL_FEATURES;
    for (int i = 0; i < count; i++) {
        uint16_t input;
        memcpy(&input, (const char *)features + i * sizeof input, sizeof input);
        for (int v = 0; v < VECTORS; v++)
            sums[v] += ((const Lanes *)network->weights[i])[v] * input;
    }
    int16_t hidden[HIDDEN_UNITS];
    memcpy(hidden, sums, sizeof hidden);
    int32_t total = network->output_bias;
#pragma GCC unroll 1
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        int16_t active = (int16_t)(hidden[unit] > 0 ? hidden[unit] : 0);
        total += active * network->outputs[unit];
    }
    return total / OUTPUT_DIVISOR;
}

FOR_MODERN_CPU static int score_on_modern_cpu(const Network *network, const Features *features) {
    return score(network, features);
}

int network_score(const Network *network, const Features *features) {
    return CPU_IS_MODERN ? score_on_modern_cpu(network, features) : score(network, features);
}
