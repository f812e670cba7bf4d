#include "server/metrics.h"

#include <inttypes.h>

#include "base/budget.h"
#include "wire/limits.h"

static const char *const via_names[VIA_COUNT] = {"line", "http", "battlesnake"};
static const char *const port_names[PORT_COUNT] = {"line", "http"};
static const char *const lane_names[LANE_COUNT] = {"quick", "deep", "bulk"};
static const char *const limit_names[LIMIT_COUNT] = {"request_bytes", "connections", "memory",
                                                     "queue", "unread_replies"};
static const char *const error_codes[ERROR_CODE_COUNT] = {
    ERROR_BAD_JSON,   ERROR_BAD_FIELD,      ERROR_BAD_BOARD, ERROR_BAD_STRATEGY, ERROR_TOO_LARGE,
    ERROR_OVERLOADED, ERROR_WRONG_PROTOCOL, ERROR_BAD_HTTP,  ERROR_FORBIDDEN,    ERROR_NOT_FOUND,
};
static const uint64_t bucket_us[LATENCY_BUCKETS] = {
    10, 30, 100, 300, 1000, 3000, 10000, 30000, 60000, 100000, 300000, 500000, 1000000, 10000000};

void metrics_count_decision(Metrics *metrics, uint64_t elapsed_ns, bool cut, bool late) {
    int bucket = 0;
    while (bucket < LATENCY_BUCKETS && elapsed_ns > bucket_us[bucket] * NS_PER_US)
        bucket++;
    counter_add(&metrics->latency[bucket], 1);
    counter_add(&metrics->latency_sum_ns, elapsed_ns);
    if (cut)
        counter_add(&metrics->cut, 1);
    if (late)
        counter_add(&metrics->late, 1);
}

void metrics_count_error(Metrics *metrics, const char *code) {
    for (int i = 0; i < ERROR_CODE_COUNT; i++)
        if (strcmp(code, error_codes[i]) == 0)
            counter_add(&metrics->errors[i], 1);
}

typedef struct {
    const char *name, *type, *help;
    const Counter *values;
    int count;
    const char *label; /* NULL for a single value */
    const char *const *label_values;
} Family;

static void write_family(const Family *family, Buffer *out) {
    buffer_format(out, "# HELP ouro_%s %s\n# TYPE ouro_%s %s\n", family->name, family->help,
                  family->name, family->type);
    for (int i = 0; i < family->count; i++) {
        buffer_format(out, "ouro_%s", family->name);
        if (family->label)
            buffer_format(out, "{%s=\"%s\"}", family->label, family->label_values[i]);
        buffer_format(out, " %" PRIu64 "\n", atomic_load(&family->values[i]));
    }
}

static void write_latency(const Metrics *metrics, Buffer *out) {
    write_family(&(Family){.name = "latency_seconds",
                           .type = "histogram",
                           .help = "Time from the start of a budget to the move."},
                 out);
    uint64_t count = 0;
    for (int i = 0; i < LATENCY_BUCKETS; i++) {
        count += metrics->latency[i];
        buffer_format(out, "ouro_latency_seconds_bucket{le=\"%g\"} %" PRIu64 "\n",
                      (double)(bucket_us[i] * NS_PER_US) / NS_PER_S, count);
    }
    count += metrics->latency[LATENCY_BUCKETS];
    buffer_format(out,
                  "ouro_latency_seconds_bucket{le=\"+Inf\"} %" PRIu64 "\n"
                  "ouro_latency_seconds_sum %.6f\nouro_latency_seconds_count %" PRIu64 "\n",
                  count, (double)metrics->latency_sum_ns / NS_PER_S, count);
}

void metrics_write(const Metrics *metrics, Pool *pool, Buffer *out) {
    Counter jobs[LANE_COUNT];
    for (LaneName lane = 0; lane < LANE_COUNT; lane++)
        atomic_init(&jobs[lane], (uint64_t)pool_jobs(pool, lane));
    const Family families[] = {
        {"requests_total", "counter", "Requests answered, errors included.", metrics->requests,
         VIA_COUNT, "via", via_names},
        {"errors_total", "counter", "Error replies.", metrics->errors, ERROR_CODE_COUNT, "code",
         error_codes},
        {"limit_hits_total", "counter", "Times that a limit was reached.", metrics->limits,
         LIMIT_COUNT, "limit", limit_names},
        {"cut_searches_total", "counter", "Searches that ran out of time.", &metrics->cut, 1, NULL,
         NULL},
        {"late_replies_total", "counter",
         "Moves over 2 ms past their budget, or past a game's timeout.", &metrics->late, 1, NULL,
         NULL},
        {"connections_total", "counter", "Connections accepted.", metrics->accepted, PORT_COUNT,
         "port", port_names},
        {"connections", "gauge", "Open connections.", metrics->connections, PORT_COUNT, "port",
         port_names},
        {"jobs", "gauge", "Requests that a worker has, or that wait for one.", jobs, LANE_COUNT,
         "lane", lane_names},
        {"buffered_bytes", "gauge", "Memory held for requests and replies.", metrics->held_bytes,
         PORT_COUNT, "port", port_names},
    };
    for (size_t i = 0; i < sizeof families / sizeof *families; i++)
        write_family(&families[i], out);
    write_latency(metrics, out);
}
