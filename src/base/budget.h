/* The deadline of one decision. Searches poll it and stop themselves. */
#ifndef OURO_BASE_BUDGET_H
#define OURO_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>

#include "base/clock.h"

/* Reading the clock costs about as much as visiting ten cells. */
enum { BUDGET_WORK_PER_CLOCK_READ = 2048 };

/* A search's share of a busy machine. Another thread moves both fields while it runs. */
typedef struct {
    _Atomic uint64_t stop_ns; /* give way at this time, if the deadline is later */
    _Atomic int cores;        /* threads that the search may keep busy; at least 1 */
} Share;

typedef struct {
    uint64_t deadline_ns; /* on clock_now_ns() */
    const Share *share;   /* NULL outside a server */
    int work_until_read;
    bool cut; /* a search saw the deadline pass */
} Budget;

static inline Budget budget_until(uint64_t deadline_ns) {
    return (Budget){.deadline_ns = deadline_ns, .work_until_read = BUDGET_WORK_PER_CLOCK_READ};
}

static inline Budget budget_of_ms(double ms) {
    return budget_until(clock_now_ns() + (uint64_t)(ms * NS_PER_MS));
}

static inline Budget budget_unlimited(void) { return budget_until(UINT64_MAX); }

/* Runs out after exactly this much work, so that a test can repeat a cut. */
static inline Budget budget_of_work(int work) { return (Budget){.work_until_read = work}; }

/* For work that must leave half of the time to what follows. */
static inline Budget budget_first_half(const Budget *budget) {
    Budget half = *budget;
    half.deadline_ns = clock_now_ns() / 2 + budget->deadline_ns / 2;
    return half;
}

static inline bool budget_is_due(const Budget *budget) {
    uint64_t now = clock_now_ns();
    if (budget->share)
        clock_offer_core(now);
    return now >= budget->deadline_ns ||
           (budget->share &&
            now >= atomic_load_explicit(&budget->share->stop_ns, memory_order_relaxed));
}

/* Charges `work`, counted roughly in cells visited. True from the moment time has run out. */
static inline bool budget_spent(Budget *budget, int work) {
    budget->work_until_read -= work;
    if (budget->work_until_read <= 0) {
        budget->work_until_read = BUDGET_WORK_PER_CLOCK_READ;
        budget->cut = budget->cut || budget_is_due(budget);
    }
    return budget->cut;
}

#endif
