#include "arena/network.h"

#include "arena/cpu.h"

/* A Features, read as the array of inputs that it is. */
typedef int16_t Input __attribute__((may_alias));

/* Plain loops that the compiler turns into vectors of whatever width the processor has. A sum may
 * wrap round on its way: the trainer only makes the total fit. */
INLINE int score(const Network *network, const Features *features) {
    int16_t sums[HIDDEN_UNITS];
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        sums[unit] = network->biases[unit];
    int count = features->others > 0 ? ALL_FEATURES : DUEL_FEATURES;
    for (int i = 0; i < count; i++) {
        int16_t input = ((const Input *)features)[i];
        for (int unit = 0; unit < HIDDEN_UNITS; unit++)
            sums[unit] = (int16_t)(sums[unit] + network->weights[i][unit] * input);
    }
    int32_t total = network->output_bias;
    for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
        int16_t active = (int16_t)(sums[unit] > 0 ? sums[unit] : 0);
        total += active * network->outputs[unit];
    }
    return total / OUTPUT_DIVISOR;
}

FOR_WIDE_CPU static int score_on_wide_cpu(const Network *network, const Features *features) {
    return score(network, features);
}

FOR_MODERN_CPU static int score_on_modern_cpu(const Network *network, const Features *features) {
    return score(network, features);
}

int network_score(const Network *network, const Features *features) {
    if (CPU_IS_WIDE)
        return score_on_wide_cpu(network, features);
    return CPU_IS_MODERN ? score_on_modern_cpu(network, features) : score(network, features);
}
