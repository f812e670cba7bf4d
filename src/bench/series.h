/* Plays a series of games on several threads. Game i uses seed + i, whichever thread plays it. */
#ifndef OURO_BENCH_SERIES_H
#define OURO_BENCH_SERIES_H

#include "bench/tally.h"

enum { SERIES_MAX_THREADS = 1024 };

typedef struct {
    GameSetup setup;
    const Settings *settings; /* with budget_ms, as for playout() */
    double budget_ms;
    uint64_t seed;
    int64_t games;
    int threads; /* 0 plays on the calling thread, as does 1 without `progress` */
    /* Optional. Called on the calling thread, a few times a second, while others play. */
    void (*progress)(void *context, const Tally *so_far);
    void *context;
} Series;

/* Overwrites `tally`. Fails when the strategy cannot play the board, or memory runs out. */
bool series_run(const Series *series, Tally *tally, OuroError *error);

#endif
