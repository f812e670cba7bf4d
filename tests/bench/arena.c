/* The arena search on labelled positions, and how closely it keeps its budget. */
#include <stdio.h>
#include <string.h>

#include "arena/arena.h"
#include "support/recorded.h"
#include "support/targets.h"
#include "wire/battlesnake.h"

enum { POSITION_NODES = 400000, AIM_AGREED = 90, BUDGET_MS = 2, TIMED_TURNS = 40 };

/* A median, since the machine itself may pause for longer. */
static const double must_overrun_ms = 0.25;

static int agreed;

static void score_position(const cJSON *line, void *engine) {
    static BattlesnakeTurn turn;
    OuroOption nodes = {.name = "nodes", .number = POSITION_NODES};
    OuroDecision decision;
    OuroError error;
    bool decoded = battlesnake_decode(cJSON_GetObjectItem(line, "body"), &turn, &error);
    turn.request.options = &nodes;
    turn.request.option_count = 1;
    turn.request.budget_ms = OURO_MAX_BUDGET_MS;
    if (!decoded || !ouro_decide(engine, &turn.request, &decision, &error))
        targets_abandon(error.message);
    battlesnake_release(&turn);
    const cJSON *good = cJSON_GetObjectItem(line, "good"), *word;
    const cJSON *label = good ? good : cJSON_GetObjectItem(line, "bad");
    bool listed = false;
    cJSON_ArrayForEach(word, label) {
        listed |= strcmp(word->valuestring, ouro_move_name(decision.move)) == 0;
    }
    if (listed == (good != NULL))
        agreed++;
    else
        printf("  differs: %s: %s, %s for %d turns\n",
               cJSON_GetObjectItem(line, "source")->valuestring, ouro_move_name(decision.move),
               ouro_safety_name(decision.safety), decision.depth);
}

static void time_board(Arena *arena, int side, int snakes) {
    GameSetup setup = game_setup_arena(side, side, snakes);
    Game *game = game_new(&setup);
    double overruns[TIMED_TURNS], nodes = 0;
    for (int i = 0; i < TIMED_TURNS; i++) {
        game_start(game, (uint64_t)i);
        Position position = game_position(game, 0);
        OuroDecision decision = {0};
        Budget budget = budget_of_ms(BUDGET_MS);
        arena_decide(arena, &position, &(ArenaOptions){0}, false, &budget, &decision);
        overruns[i] = ((double)clock_now_ns() - (double)budget.deadline_ns) / NS_PER_MS;
        nodes += (double)decision.nodes;
    }
    game_free(game);
    double median = percentile(overruns, TIMED_TURNS, 0.5);
    target_must(median < must_overrun_ms,
                "%dx%d, %d snakes, %.2fM nodes/s: %.3f ms past a %d ms budget (under %.2f)", side,
                side, snakes, nodes / TIMED_TURNS / BUDGET_MS / 1000, median, BUDGET_MS,
                must_overrun_ms);
}

int main(void) {
    OuroEngine *engine = ouro_engine_new();
    int count = recorded_each("positions.jsonl", score_position, engine);
    if (count > 0)
        target_aim(agreed >= AIM_AGREED, "%d of %d labelled positions agree (%d)", agreed, count,
                   AIM_AGREED);
    ouro_engine_free(engine);

    static const int boards[][2] = {{11, 2}, {11, 4}, {19, 4}, {25, 16}, {256, 16}};
    Arena *arena = arena_new();
    for (int i = 0; i < COUNT_OF(boards); i++)
        time_board(arena, boards[i][0], boards[i][1]);
    arena_free(arena);
    return targets_status();
}
