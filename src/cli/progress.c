#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

#define FULL_BAR "##############################"

enum { BAR_WIDTH = sizeof FULL_BAR - 1, LINE_WIDTH = 78 };
enum { FIRST_DRAW_NS = 500 * NS_PER_MS, REDRAW_NS = 100 * NS_PER_MS };

Progress progress_start(int64_t total) {
    uint64_t now = clock_now_ns();
    return (Progress){total, now, isatty(STDERR_FILENO) ? now + FIRST_DRAW_NS : UINT64_MAX, false};
}

void progress_show(Progress *progress, int64_t done) {
    uint64_t now = clock_now_ns();
    if (now < progress->next_draw_ns)
        return;
    progress->next_draw_ns = now + REDRAW_NS;
    progress->drawn = true;
    double share = (double)done / (double)progress->total;
    double seconds = (double)(now - progress->start_ns) / NS_PER_S;
    fprintf(stderr, "\r[%-*.*s] %" PRId64 "/%" PRId64 " games, %.0f s %-10s", BAR_WIDTH,
            (int)(share * BAR_WIDTH), FULL_BAR, done, progress->total,
            done > 0 ? seconds * (1 - share) / share : seconds, done > 0 ? "left" : "so far");
}

void progress_clear(Progress *progress) {
    if (progress->drawn)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    progress->drawn = false;
}
