/* Whether replies come in time: on an idle server, at half its peak, far past its peak, and beside
 * a greedy client. Times are the client's. The arguments name the parts to run. */
#include <math.h>

#include <err.h>

#include "server/cores.h"
#include "support/echo.h"
#include "support/served.h"
#include "support/targets.h"
#include "support/traffic.h"

static Served served;
static bool over_http;

static int port(void) { return over_http ? served.http_port : served.port; }

/* Call once for each set of lines. */
static void fit_to_port(Requests *requests) {
    if (over_http)
        requests_wrap_in_http(requests, "/v1/move");
}

static const char *with_budget(const char *fields, double budget_ms) {
    static char text[128];
    snprintf(text, sizeof text, "%s,\"budget_ms\":%g", fields, budget_ms);
    return text;
}

static void print_times(const Traffic *traffic) {
    printf("%8d replies, %5.1f%% cut; median %.2f, 99%% %.2f, 99.9%% %.2f, worst %.2f ms\n",
           traffic->replies, 100.0 * traffic->cut / traffic->replies,
           traffic_percentile_ms(traffic, 0.5), traffic_percentile_ms(traffic, 0.99),
           traffic_percentile_ms(traffic, 0.999), traffic_percentile_ms(traffic, 1));
}

static void add_mixed_boards(Requests *requests, int side, double budget_ms) {
    enum { EACH = 8 };
    static const double fills[] = {0.02, 0.5, 0.9};
    static const char *const kinds[] = {"", ",\"strategy\":\"safe-eat\"", ",\"path\":true",
                                        ",\"op\":\"analyze\""};
    for (int fill = 0; fill < COUNT_OF(fills); fill++)
        for (int kind = 0; kind < COUNT_OF(kinds); kind++)
            requests_add_coiled(requests, EACH, (Coils){.side = side, .fill = fills[fill]},
                                with_budget(kinds[kind], budget_ms));
    requests_add_coiled(requests, EACH / 2, (Coils){.side = side, .fill = 0.2, .rivals = 3},
                        with_budget("", budget_ms));
}

static void idle(void) {
    static const int sides[] = {10, 30, 100, 256};
    static const double budgets_ms[] = {1, 5, 50};
    static Requests requests;
    double worst = 1;
    puts("Idle server: auto, safe-eat, path, analyze and rivals, on boards 2% to 90% full");
    for (int budget = 0; budget < COUNT_OF(budgets_ms); budget++) {
        for (int side = 0; side < COUNT_OF(sides); side++) {
            double budget_ms = budgets_ms[budget];
            add_mixed_boards(&requests, sides[side], budget_ms);
            Traffic traffic = {.port = port(),
                               .requests = &requests,
                               .seconds = 60,
                               .most = requests.count * (budget_ms < 50 ? 5 : 2)};
            traffic_run(&traffic);
            printf("  %2g ms, side %3d:", budget_ms, sides[side]);
            print_times(&traffic);
            worst = fmin(worst, traffic_share_within(&traffic, budget_ms + 2));
            traffic_free(&traffic);
            requests_free(&requests);
        }
    }
    target_must(worst >= 0.99, "99%% within the budget plus 2 ms; the worst row has %.1f%%",
                100 * worst);
}

static double peak_rate(const Requests *requests, int connections, int depth) {
    Traffic peak = {.port = port(),
                    .requests = requests,
                    .connections = connections,
                    .depth = depth,
                    .seconds = 1};
    traffic_run(&peak);
    traffic_free(&peak);
    return peak.per_second * (peak.replies - peak.refused) / peak.replies;
}

/* The same traffic, sent to an echo, shows how much of the wait is the machine's. */
static void print_floor(Traffic traffic) {
    Echo echo = echo_start();
    traffic.port = echo.port;
    traffic.any_reply = true;
    traffic_run(&traffic);
    echo_stop(echo);
    printf("    a bare echo at that rate: 99%% %.2f, 99.9%% %.2f, worst %.2f ms\n",
           traffic_percentile_ms(&traffic, 0.99), traffic_percentile_ms(&traffic, 0.999),
           traffic_percentile_ms(&traffic, 1));
    traffic_free(&traffic);
}

static void at_half_of_peak(int side, const char *strategy, int shortest, int longest,
                            double budget_ms) {
    enum { CONNECTIONS = 8, DEPTH = 128 };
    static Requests requests;
    char field[32];
    snprintf(field, sizeof field, ",\"strategy\":\"%s\"", strategy);
    requests_add_played(&requests, side, strategy, shortest, longest, with_budget(field, budget_ms),
                        NULL);
    fit_to_port(&requests);
    Traffic traffic = {.port = port(),
                       .requests = &requests,
                       .connections = CONNECTIONS,
                       .rate = peak_rate(&requests, CONNECTIONS, DEPTH) / 2,
                       .seconds = 10};
    traffic_run(&traffic);
    printf("  %s, side %d, budget %g ms, %.0f a second\n  ", strategy, side, budget_ms,
           traffic.rate);
    print_times(&traffic);
    print_floor(traffic);
    target_must(traffic_share_within(&traffic, budget_ms + 5) >= 0.999,
                "99.9%% within the budget plus 5 ms");
    traffic_free(&traffic);
    requests_free(&requests);
}

static void half(void) {
    puts("At half of peak load, timed from when each request was due");
    at_half_of_peak(11, "safe-eat", 3, 30, OURO_DEFAULT_BUDGET_MS);
    at_half_of_peak(20, "auto", 100, 100, OURO_DEFAULT_BUDGET_MS);
    at_half_of_peak(11, "safe-eat", 3, 30, 1);
    at_half_of_peak(20, "auto", 100, 100, 5);
}

/* Each connection has one request in flight, as a later one's budget would start later. */
static void past_peak(const char *name, Coils coils, const char *fields, double budget_ms,
                      int connections) {
    static Requests requests;
    requests_add_coiled(&requests, 32, coils, with_budget(fields, budget_ms));
    Traffic traffic = {
        .port = port(), .requests = &requests, .connections = connections, .seconds = 2};
    traffic_run(&traffic);
    int in_time = (int)(traffic_share_within(&traffic, budget_ms + 5) * traffic.replies + 0.5);
    for (int i = 0; i < traffic.refused; i++)
        in_time += traffic.refusal_ms[i] <= budget_ms + 5;
    printf("  %s, budget %g ms, %d at once; %d overloaded\n  ", name, budget_ms, connections,
           traffic.refused);
    print_times(&traffic);
    traffic_free(&traffic);
    requests_free(&requests);
    (connections <= 10 * cores_available() ? target_must : target_aim)(
        in_time >= 0.99 * traffic.replies, "99%% answered or refused within the budget plus 5 ms");
}

static void overload(void) {
    int tenfold = 10 * cores_available();
    puts("Ten times more work than the cores can do, and as an aim a hundred times");
    Coils arena = {.side = 12, .fill = 0.2, .rivals = 3};
    Coils large = {.side = 256, .fill = 0.5};
    past_peak("four snakes on 12x12", arena, "", 50, tenfold);
    past_peak("four snakes on 12x12", arena, "", 50, 10 * tenfold);
    past_peak("analyze on 256x256", large, ",\"op\":\"analyze\"", 20, tenfold);
    past_peak("analyze on 256x256", large, ",\"op\":\"analyze\"", 20, 10 * tenfold);
}

static void beside(const char *name, Requests *greed, int connections, int depth) {
    enum { BUDGET_MS = 1 };
    static Requests requests;
    requests_add_played(&requests, 20, "auto", 100, 100, with_budget("", BUDGET_MS), NULL);
    fit_to_port(&requests);
    fit_to_port(greed);
    Traffic greedy = {.port = port(),
                      .requests = greed,
                      .connections = connections,
                      .depth = depth,
                      .seconds = 2};
    Traffic modest = {.port = port(), .requests = &requests, .rate = 500, .seconds = 2};
    traffic_start(&greedy);
    traffic_run(&modest);
    traffic_wait(&greedy);
    printf("  %s\n  ", name);
    print_times(&modest);
    target_must(traffic_share_within(&modest, BUDGET_MS + 5) >= 0.99,
                "99%% within the budget plus 5 ms");
    traffic_free(&greedy);
    traffic_free(&modest);
    requests_free(&requests);
    requests_free(greed);
}

static void greed(void) {
    static Requests requests;
    int connections = 2 * cores_available();
    puts("500 requests a second with a budget of 1 ms, beside a greedy client that sends");
    requests_add_coiled(&requests, 8, (Coils){.side = 12, .fill = 0.2, .rivals = 3},
                        with_budget("", 1000));
    beside("arena searches of a second", &requests, connections, 1);
    requests_add_coiled(&requests, 8, (Coils){.side = 256, .fill = 0.5},
                        with_budget(",\"strategy\":\"longest\",\"op\":\"analyze\"", 1000));
    beside("long solo searches", &requests, connections, 1);
    requests_add_played(&requests, 11, "safe-eat", 3, 30, "", NULL);
    beside("pipelines 10,000 deep", &requests, connections, 10000);
    Buffer *line = &requests.items[requests.count++];
    buffer_add_string(line, "{\"width\":9,\"height\":9,\"snake\":[[0,0]],\"food\":[[1,1]");
    for (int i = 0; i < 90000; i++)
        buffer_add_string(line, ",{\"x\":1.00000000000000,\"y\":1.00000000000000}");
    buffer_add_string(line, "]}\n");
    beside("lines of 4 MB", &requests, connections, 1);
}

static void http(void) {
    puts("\nOver HTTP");
    over_http = true;
    half();
    greed();
    over_http = false;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {"idle", idle}, {"half", half}, {"overload", overload}, {"greed", greed}, {"http", http}};
    served = served_start();
    int named = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        bool wanted = argc == 1;
        for (int argument = 1; argument < argc; argument++)
            wanted |= strcmp(argv[argument], parts[i].name) == 0;
        named += wanted;
        if (wanted)
            parts[i].run();
    }
    served_stop(&served);
    if (named < argc - 1)
        errx(1, "the parts are idle, half, overload, greed and http");
    return targets_status();
}
