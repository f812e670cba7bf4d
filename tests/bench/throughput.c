/* Requests a second: singly beside a bare libuv echo, and pipelined beside Battlesnake's Go starter
 * snake, whose loopback URL is the argument. Client and servers share the same cores. */
#include <err.h>
#include <math.h>

#include "bench/tally.h"
#include "decide/decide.h"
#include "support/echo.h"
#include "support/served.h"
#include "support/targets.h"
#include "support/traffic.h"
#include "wire/query.h"

enum { ROUNDS = 5, CONNECTIONS = 8, DEPTH = 128 };
static const double ROUND_SECONDS = 0.5;

static void add_round(Sample *rate, Traffic traffic) {
    traffic.seconds = ROUND_SECONDS;
    traffic_run(&traffic);
    if (traffic.refused > 0 || traffic.cut > 0)
        printf("  %d replies were refused and %d cut\n", traffic.refused, traffic.cut);
    sample_add(rate, traffic.per_second);
    traffic_free(&traffic);
}

static double print_rate(const char *name, Sample rate) {
    double mean = sample_mean(&rate);
    printf("  %-44s%9.0f ± %.0f a second\n", name, mean, sample_error(&rate));
    return mean;
}

static void compare_round_trips(void) {
    static Requests plain, safe_eat;
    requests_add_played(&plain, 20, "auto", 100, 100, "", NULL);
    requests_add_played(&safe_eat, 20, "safe-eat", 100, 100, ",\"strategy\":\"safe-eat\"", NULL);
    Echo echo = echo_start();
    Served served = served_start();
    Sample rates[3] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        add_round(&rates[0], (Traffic){.port = echo.port, .requests = &plain, .any_reply = true});
        add_round(&rates[1], (Traffic){.port = served.port, .requests = &plain});
        add_round(&rates[2], (Traffic){.port = served.port, .requests = &safe_eat});
    }
    served_stop(&served);
    echo_stop(echo);
    puts("Round trips one at a time, 20x20, 100 cells in the short form");
    double bare = print_rate("bare libuv echo", rates[0]);
    for (int i = 1; i < COUNT_OF(rates); i++) {
        double share = print_rate(i == 1 ? "auto" : "safe-eat", rates[i]) / bare;
        target_must(share >= 1.0 / 3, "a third of the echo's rate; it makes %.2f", share);
        target_aim(share > 0.5, "over half");
    }
}

/* The processor time that decoding and deciding take with no server around them. */
static double work_seconds_each(const Requests *requests, double for_seconds) {
    OuroEngine *engine = or_abort(ouro_engine_new());
    Scratch scratch = {0};
    uint64_t start_ns = clock_thread_cpu_ns();
    uint64_t end_ns = clock_now_ns() + (uint64_t)(for_seconds * NS_PER_S);
    int done = 0;
    for (; done % requests->count > 0 || clock_now_ns() < end_ns; done++) {
        const Buffer *line = &requests->items[done % requests->count];
        Budget budget = budget_unlimited();
        Query query;
        OuroDecision decision;
        OuroError error;
        if (!query_decode(&query, &scratch, (Text){line->bytes, line->size - 1}, 0, &error) ||
            !decide_request(engine, &query.request, &budget, &decision, &error))
            errx(1, "%s", error.message);
    }
    double seconds = (double)(clock_thread_cpu_ns() - start_ns) / NS_PER_S;
    scratch_free(&scratch);
    ouro_engine_free(engine);
    return seconds / done;
}

/* Both are measured at the same moment, as a core slows down while its neighbour is busy. */
static void weigh_overhead(Traffic traffic) {
    Served served = served_start();
    traffic.port = served.port;
    traffic.seconds = 2;
    traffic_start(&traffic);
    double work = work_seconds_each(traffic.requests, traffic.seconds);
    traffic_wait(&traffic);
    double each = served_stop(&served) / traffic.replies;
    traffic_free(&traffic);
    printf("  parsing and deciding take %.2f of the server's %.2f µs of CPU a request\n",
           work * 1e6, each * 1e6);
    target_must(work / each >= 0.7, "70%%; it is %.0f%%", 100 * work / each);
}

static void compare_pipelines(int starter_port) {
    static Requests lines, posts;
    /* Snakes as long as they get in an arena, whose requests the starter is made for. */
    requests_add_played(&lines, 11, "safe-eat", 3, 30, ",\"strategy\":\"safe-eat\"", &posts);
    requests_wrap_in_http(&posts, "/move");
    Served served = served_start();
    Traffic ours = {
        .port = served.port, .requests = &lines, .connections = CONNECTIONS, .depth = DEPTH};
    Traffic theirs = {.port = starter_port, .requests = &posts, .connections = CONNECTIONS};
    Sample rates[3] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        add_round(&rates[0], ours);
        for (int i = 1; starter_port && i < COUNT_OF(rates); i++) {
            theirs.depth = i == 1 ? 1 : DEPTH;
            add_round(&rates[i], theirs);
        }
    }
    served_stop(&served);
    printf("\n11x11, 3 to 30 cells, %d connections\n", CONNECTIONS);
    double rate = print_rate("safe-eat, pipelined", rates[0]);
    weigh_overhead(ours);
    if (!starter_port) {
        puts("  Skipped the Go starter snake: give its loopback URL as STARTER=.");
        return;
    }
    double singly = print_rate("Go starter snake, one at a time on each", rates[1]);
    double best = fmax(singly, print_rate("Go starter snake, pipelined", rates[2]));
    printf("    %.1f times the starter at its best\n", rate / best);
    target_must(rate >= 5 * best, "5 times");
    target_aim(rate >= 10 * best, "10 times");
}

int main(int argc, char **argv) {
    const char *port = argc > 1 ? strrchr(argv[1], ':') : NULL;
    compare_round_trips();
    compare_pipelines(port ? (int)strtol(port + 1, NULL, 10) : 0);
    return targets_status();
}
