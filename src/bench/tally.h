/* Statistics over whole games. Every struct starts zeroed. A mean of nothing is NaN. */
#ifndef OURO_BENCH_TALLY_H
#define OURO_BENCH_TALLY_H

#include "decide/playout.h"

/* Plain sums, so that whole numbers give the same result in any order. */
typedef struct {
    int64_t count;
    double sum, squares;
} Sample;

void sample_add(Sample *sample, double value);
double sample_mean(const Sample *sample);
/* The standard error of the mean; NaN below two values. */
double sample_error(const Sample *sample);

typedef struct {
    int64_t games, wins, deaths, loops, stalls;
    int64_t false_proofs;     /* games not won although a decision said proven */
    uint64_t first_lost_seed; /* the lowest, when wins < games */
    int free_cells;
    Sample length, moves_to_win;
    int64_t moves, decisions, cuts, early_moves, early_meals;
    uint64_t cpu_ns;
} Tally;

void tally_add(Tally *tally, const Playout *game, uint64_t seed);

/* The mean share of the free cells filled, from 0 to 1, and its standard error. */
double tally_fill(const Tally *tally);
double tally_fill_error(const Tally *tally);

/* While the board was under half full. */
double tally_moves_per_food(const Tally *tally);

double tally_us_per_move(const Tally *tally);
double tally_ms_per_game(const Tally *tally);

#endif
