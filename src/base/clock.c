#include "base/clock.h"

enum { OFFER_EVERY_NS = 100 * NS_PER_US };

/* Linux may notice only at its next tick, 4 ms away, that a thread's turn is over. Asking for the
 * thread's CPU time makes it look now. Unlike sched_yield, that gives up no share of the core. */
void clock_offer_core(uint64_t now_ns) {
    static _Thread_local uint64_t next_ns;
    if (now_ns < next_ns)
        return;
    next_ns = now_ns + OFFER_EVERY_NS;
    clock_thread_cpu_ns();
}
