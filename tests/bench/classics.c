/* The table of docs/strategies.md, and what a move of each classic costs on 30x30. */
#include <math.h>
#include <stdio.h>

#include "bench/series.h"
#include "decide/engine.h"
#include "solo/decider.h"
#include "support/targets.h"

enum { TIMED_SIDE = 30, MOST_US = 100, IDA_MOVES = 100000 };

typedef struct {
    const char *strategy;
    int width, height, start_length, games;
    const char *note;
    OuroOption option;
} Row;

static const Row rows[] = {
    {"greedy", 20, 20, 1, 200, "", {0}},
    {"shadow", 30, 20, 3, 200, "", {0}},
    {"ida", 20, 20, 1, 100, "", {0}},
    {"escape", 15, 15, 3, 200, "", {0}},
    {"escape", 20, 20, 3, 100, "", {0}},
    {"farthest", 10, 10, 1, 200, "", {0}},
    {"longest", 12, 12, 1, 200, "", {0}},
    {"greedy", 30, 30, 3, 50, "A*", {0}},
    {"escape", 30, 30, 3, 50, "+ escape test", {"tail_chase", OURO_OPTION_FLAG, .flag = false}},
    {"escape", 30, 30, 3, 50, "+ tail chase", {0}},
    {"escape", 30, 30, 3, 50, "+ lookahead", {"lookahead", OURO_OPTION_NUMBER, .number = 2}},
    {"shadow", 30, 30, 3, 50, "", {0}},
    {"ida", 30, 30, 3, 50, "", {0}},
    {"farthest", 30, 30, 3, 5, "", {0}},
    {"longest", 30, 30, 3, 3, "", {0}},
    {"cycle", 30, 30, 3, 3, "", {0}},
};

static void bench_row(const Row *row) {
    Settings settings;
    Series series = {game_setup(row->width, row->height), &settings, INFINITY, .games = row->games};
    series.setup.start_length = row->start_length;
    Tally tally;
    OuroError error;
    if (!settings_load(&settings, row->strategy, &row->option, row->option.name != NULL, &error) ||
        !series_run(&series, &tally, &error))
        targets_abandon(error.message);
    double us = tally_us_per_move(&tally);
    printf("%-8s %-13s %dx%d: %3d games, %3ld won, %3ld died, %3ld endless; length %5.1f +- %4.1f "
           "(%4.1f%%); %4.1f us a move\n",
           row->strategy, row->note, row->width, row->height, row->games, (long)tally.wins,
           (long)tally.deaths, (long)(tally.loops + tally.stalls), sample_mean(&tally.length),
           sample_error(&tally.length), 100 * tally_fill(&tally), us);
    if (row->height == TIMED_SIDE && settings.recipe.finder != FIND_IDA)
        target_must(us < MOST_US, "under %d us a move", MOST_US);
}

/* A few searches take most of IDA*'s time, so it is judged by the median. */
static void bench_ida(void) {
    static double times[IDA_MOVES];
    Settings settings;
    OuroError error;
    GameSetup setup = game_setup(TIMED_SIDE, TIMED_SIDE);
    Game *game = game_new(&setup);
    Pilot pilot = {.engine = ouro_engine_new(), .settings = &settings, .budget_ms = INFINITY};
    if (!game || !pilot.engine || !settings_load(&settings, "ida", NULL, 0, &error))
        targets_abandon("cannot start a game of ida");
    for (int move = 0; move < IDA_MOVES; move++) {
        if (move == 0 || game->outcome != GAME_PLAYING)
            game_start(game, (uint64_t)move);
        uint64_t start_ns = clock_now_ns();
        if (!pilot_choose(&pilot, game, &error))
            targets_abandon(error.message);
        times[move] = (double)(clock_now_ns() - start_ns) / NS_PER_US;
        pilot_play(&pilot, game);
    }
    double median = percentile(times, IDA_MOVES, 0.5);
    printf("ida on 30x30: %d moves, median %.1f us; %.1f%% of the searches cut\n", IDA_MOVES,
           median, 100.0 * (double)pilot.engine->solo->ida_cuts / IDA_MOVES);
    target_must(median < MOST_US, "median under %d us", MOST_US);
    ouro_engine_free(pilot.engine);
    game_free(game);
}

int main(void) {
    for (int i = 0; i < COUNT_OF(rows); i++)
        bench_row(&rows[i]);
    bench_ida();
    return targets_status();
}
