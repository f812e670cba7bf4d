/* How far past its budget each solo strategy runs on hard 256x256 boards, in process. The time
 * takes in checking the request. Half of the requests ask for analysis, and half for a path. */
#include <stdio.h>
#include <string.h>

#include "decide/decide.h"
#include "support/large_board.h"
#include "support/targets.h"

enum { BOARDS = 100 * LARGE_KINDS, SLACK_MS = 2, MAX_STRATEGIES = 16 };

/* A strategy that refuses the board has answered too. */
static double answer_ms(OuroEngine *engine, const OuroRequest *request) {
    OuroDecision decision;
    OuroError error;
    uint64_t start_ns = clock_now_ns();
    if (!ouro_decide(engine, request, &decision, &error) && strcmp(error.code, "bad_strategy") != 0)
        targets_abandon(error.message);
    return (double)(clock_now_ns() - start_ns) / NS_PER_MS;
}

static void bench_budget(OuroEngine *engine, int budget_ms, int boards) {
    static double times[MAX_STRATEGIES][BOARDS];
    /* Each strategy in turn meets the board first, with nothing cached. */
    int strategies = 0;
    while (strcmp(strategy_name_at(strategies), "arena") != 0)
        strategies++;
    for (int board = 0; board < boards; board++) {
        OuroRequest request = large_board(board % LARGE_KINDS, (uint64_t)board);
        request.budget_ms = budget_ms;
        request.want_analysis = board / LARGE_KINDS & 1;
        request.want_path = board / LARGE_KINDS & 2;
        for (int turn = 0; turn < strategies; turn++) {
            int strategy = (board / (4 * LARGE_KINDS) + turn) % strategies;
            request.strategy = strategy_name_at(strategy);
            times[strategy][board] = answer_ms(engine, &request);
        }
    }
    printf("A budget of %d ms, %d boards\n", budget_ms, boards);
    for (int strategy = 0; strategy < strategies; strategy++) {
        double late = percentile(times[strategy], boards, 0.99);
        target_must(late <= budget_ms + SLACK_MS, "%-8s 99%% within %d ms (%.2f; slowest %.2f)",
                    strategy_name_at(strategy), budget_ms + SLACK_MS, late,
                    times[strategy][boards - 1]);
    }
}

int main(void) {
    OuroEngine *engine = ouro_engine_new();
    if (!engine)
        targets_abandon("out of memory");
    bench_budget(engine, 1, BOARDS);
    bench_budget(engine, 5, BOARDS / 4);
    ouro_engine_free(engine);
    return targets_status();
}
