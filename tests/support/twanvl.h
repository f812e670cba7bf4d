/* Runs twanvl/snake's `cell-variant`, the peer of the solo benchmarks. */
#ifndef OURO_TESTS_TWANVL_H
#define OURO_TESTS_TWANVL_H

#include <stdbool.h>

typedef struct {
    double mean_moves, moves_error; /* of the games won, with the standard error */
    double lost_share;
    double cpu_seconds; /* of all the games */
    double us_per_move;
} TwanvlResult;

/* Plays on a square board, on one thread. When `binary` is NULL or empty, or the run fails, it
 * prints that the comparison is skipped and returns false. */
bool twanvl_run(const char *binary, int size, int games, TwanvlResult *result);

#endif
