/* How a benchmark reports its figures. */
#ifndef OURO_TESTS_TARGETS_H
#define OURO_TESTS_TARGETS_H

#include <stdbool.h>

/* Each prints one line. Only a missed Must fails the benchmark. */
__attribute__((format(printf, 2, 3))) void target_must(bool met, const char *format, ...);
__attribute__((format(printf, 2, 3))) void target_aim(bool met, const char *format, ...);

/* What main() returns. */
int targets_status(void);

/* Ends a benchmark that cannot go on. */
_Noreturn void targets_abandon(const char *message);

/* The value below which this share of the values lies. Sorts them. */
double percentile(double *values, int count, double share);

#endif
