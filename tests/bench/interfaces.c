/* The mean time of every feature through each interface, early and late in a game. The arguments
 * are the sides of the boards. */
#include <err.h>

#include "decide/decide.h"
#include "support/served.h"
#include "support/traffic.h"
#include "wire/query.h"

/* A slow feature is cut at the budget, and timed on fewer positions. */
enum { BUDGET_MS = 10, ROW_NS = 15 * NS_PER_MS, FEWEST = 4, MOST = 256, WARM_UP = 2 };

typedef struct {
    const char *name;
    char fields[96];
    bool walls;
    int rivals;
} Feature;

static Served served, mover;

/* Through ouro_decide(), with the request already decoded. */
static uint64_t library_ns(const Buffer *line, int *cut) {
    static OuroEngine *engine;
    static Scratch scratch;
    engine = engine ? engine : or_abort(ouro_engine_new());
    Query query;
    OuroDecision decision;
    OuroError error;
    if (!query_decode(&query, &scratch, buffer_text(line), 0, &error))
        errx(1, "%s", error.message);
    uint64_t start_ns = clock_now_ns();
    if (!ouro_decide(engine, &query.request, &decision, &error))
        errx(1, "%s", error.message);
    *cut += decision.cut;
    return clock_now_ns() - start_ns;
}

static void print_mean(Traffic traffic) {
    traffic.seconds = 60;
    Traffic warm_up = traffic;
    warm_up.most = WARM_UP;
    traffic_run(&warm_up);
    traffic.most = traffic.requests->count;
    traffic_run(&traffic);
    printf("%10.1f", 1e6 / traffic.per_second);
    traffic_free(&warm_up);
    traffic_free(&traffic);
}

static void print_row(const Feature *feature, int side, double fill) {
    static Requests requests;
    Coils coils = {side, fill, feature->walls, feature->rivals};
    char fields[128];
    snprintf(fields, sizeof fields, "%s,\"budget_ms\":%d", feature->fields, BUDGET_MS);
    int cut = 0;
    requests_add_coiled(&requests, WARM_UP, coils, fields);
    library_ns(&requests.items[WARM_UP - 1], &(int){0});
    requests_free(&requests);
    uint64_t spent_ns = 0;
    for (uint64_t until_ns = clock_now_ns() + 2 * ROW_NS;
         requests.count < FEWEST ||
         (requests.count < MOST && spent_ns < ROW_NS && clock_now_ns() < until_ns);) {
        requests_add_coiled(&requests, 1, coils, fields);
        spent_ns += library_ns(&requests.items[requests.count - 1], &cut);
    }
    printf("  %-10s%4.0f%%%6d%5d%10.1f", feature->name, 100 * fill, requests.count, cut,
           (double)spent_ns / NS_PER_US / requests.count);
    print_mean((Traffic){.socket = fileno(mover.stream), .requests = &requests, .depth = MOST});
    print_mean((Traffic){.port = served.port, .requests = &requests});
    print_mean((Traffic){.port = served.port, .requests = &requests, .depth = MOST});
    requests_wrap_in_http(&requests, "/v1/move");
    print_mean((Traffic){.port = served.http_port, .requests = &requests});
    putchar('\n');
    fflush(stdout);
    requests_free(&requests);
}

static void print_rows(const Feature *feature, int side) {
    print_row(feature, side, 0.05);
    print_row(feature, side, 0.8);
}

static void print_table(int side) {
    static const Feature features[] = {
        {"analyze", ",\"op\":\"analyze\"", false, 0},
        {"path", ",\"path\":true", false, 0},
        {"walls", "", true, 0},
        {"rivals", ",\"options\":{\"nodes\":1000}", false, 3},
    };
    printf("%dx%d, µs a request, budget %d ms\n  %-10s%5s%6s%5s%10s%10s%10s%10s%10s\n", side, side,
           BUDGET_MS, "", "full", "count", "cut", "library", "ouro move", "line", "pipelined",
           "HTTP");
    for (int i = 0; strategy_name_at(i); i++) {
        Feature strategy = {.name = strategy_name_at(i)};
        snprintf(strategy.fields, sizeof strategy.fields, ",\"strategy\":\"%s\"", strategy.name);
        if (strcmp(strategy.name, "arena") != 0)
            print_rows(&strategy, side);
    }
    for (int i = 0; i < COUNT_OF(features); i++)
        print_rows(&features[i], side);
}

int main(int argc, char **argv) {
    served = served_start();
    mover = served_start_move();
    for (int i = 1; i < argc; i++)
        print_table((int)strtol(argv[i], NULL, 10));
    served_stop(&mover);
    served_stop(&served);
}
