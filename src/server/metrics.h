/* Counters for /metrics. Any thread may count. */
#ifndef OURO_SERVER_METRICS_H
#define OURO_SERVER_METRICS_H

#include <stdatomic.h>
#include <stdbool.h>

#include "server/pool.h"

#define ERROR_BAD_HTTP "bad_http"
#define ERROR_FORBIDDEN "forbidden"
#define ERROR_NOT_FOUND "not_found"

typedef enum { VIA_LINE, VIA_HTTP, VIA_BATTLESNAKE, VIA_COUNT } Via;
typedef enum { PORT_LINE, PORT_HTTP, PORT_COUNT } Port;

typedef enum {
    LIMIT_REQUEST_BYTES,
    LIMIT_CONNECTIONS,
    LIMIT_MEMORY,
    LIMIT_QUEUE,
    LIMIT_UNREAD_REPLIES,
    LIMIT_COUNT,
} Limit;

enum { ERROR_CODE_COUNT = 10, LATENCY_BUCKETS = 14 };

typedef _Atomic uint64_t Counter;

/* Starts zeroed. */
typedef struct {
    Counter requests[VIA_COUNT];
    Counter errors[ERROR_CODE_COUNT];
    Counter limits[LIMIT_COUNT];
    Counter cut, late;
    Counter latency[LATENCY_BUCKETS + 1], latency_sum_ns;
    Counter accepted[PORT_COUNT];
    /* Gauges, each written only by its port's thread. */
    Counter connections[PORT_COUNT], held_bytes[PORT_COUNT];
} Metrics;

static inline void counter_add(Counter *counter, uint64_t amount) {
    atomic_fetch_add_explicit(counter, amount, memory_order_relaxed);
}

static inline void counter_set(Counter *counter, uint64_t value) {
    atomic_store_explicit(counter, value, memory_order_relaxed);
}

void metrics_count_decision(Metrics *metrics, uint64_t elapsed_ns, bool cut, bool late);
void metrics_count_error(Metrics *metrics, const char *code);

/* In Prometheus's text format. */
void metrics_write(const Metrics *metrics, Pool *pool, Buffer *out);

#endif
