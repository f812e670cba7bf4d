/* A progress bar on standard error. It shows only on a terminal, once a run has proved long. */
#ifndef OURO_CLI_PROGRESS_H
#define OURO_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t total;
    uint64_t start_ns, next_draw_ns;
    bool drawn;
} Progress;

Progress progress_start(int64_t total);
void progress_show(Progress *progress, int64_t done);
void progress_clear(Progress *progress);

#endif
