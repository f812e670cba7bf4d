#include "support/targets.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static bool missed_a_must;

static void print(const char *kind, bool met, const char *format, va_list arguments) {
    printf("  %s: ", kind);
    vprintf(format, arguments);
    puts(met ? ": met" : ": MISSED");
    fflush(stdout);
}

void target_must(bool met, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print("Must", met, format, arguments);
    va_end(arguments);
    missed_a_must |= !met;
}

void target_aim(bool met, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print("Aim", met, format, arguments);
    va_end(arguments);
}

int targets_status(void) { return missed_a_must ? EXIT_FAILURE : EXIT_SUCCESS; }

void targets_abandon(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
}

static int compare(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double percentile(double *values, int count, double share) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[(int)(share * (count - 1) + 0.5)];
}
