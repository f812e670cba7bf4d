/* Time, in nanoseconds. */
#ifndef OURO_BASE_CLOCK_H
#define OURO_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

enum { NS_PER_US = 1000, NS_PER_MS = 1000000, NS_PER_S = 1000000000 };

static inline uint64_t clock_read_ns(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * NS_PER_S + (uint64_t)now.tv_nsec;
}

static inline uint64_t clock_now_ns(void) { return clock_read_ns(CLOCK_MONOTONIC); }

static inline uint64_t clock_thread_cpu_ns(void) { return clock_read_ns(CLOCK_THREAD_CPUTIME_ID); }

static inline struct timespec clock_timespec(uint64_t ns) {
    return (struct timespec){(time_t)(ns / NS_PER_S), (long)(ns % NS_PER_S)};
}

/* Lets a thread that is due this core have it now. Long work in a server calls this often. */
void clock_offer_core(uint64_t now_ns);

#endif
