/* Seeded random numbers (SplitMix64), the same on every machine. */
#ifndef OURO_BASE_RANDOM_H
#define OURO_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t hash_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Mixing the seed keeps the streams of neighbouring seeds apart. */
static inline Random random_seeded(uint64_t seed) { return (Random){hash_mix(seed)}; }

static inline uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return hash_mix(random->state);
}

/* From 0 to bound - 1. */
static inline int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

/* From 0 up to but not including 1. */
static inline double random_unit(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

#endif
