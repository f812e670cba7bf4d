/* A tiny integer network from a position's features to our chance of winning. */
#ifndef OURO_ARENA_NETWORK_H
#define OURO_ARENA_NETWORK_H

#include "arena/features.h"

/* A score is the log of the odds of winning, in units of 1 / SCORE_PER_LOGIT. */
enum { HIDDEN_UNITS = 64, SCORE_PER_LOGIT = 256, OUTPUT_DIVISOR = 4096 };

typedef struct {
    _Alignas(64) int16_t weights[ALL_FEATURES][HIDDEN_UNITS];
    int16_t biases[HIDDEN_UNITS];
    int16_t outputs[HIDDEN_UNITS];
    int32_t output_bias;
    int32_t fitted; /* 0 leaves these positions to the weights set by hand */
} Network;

typedef struct Networks {
    Network duel, crowd;
} Networks;

/* Made by `make train`. */
extern const Networks fitted_networks;

int network_score(const Network *network, const Features *features);

#endif
