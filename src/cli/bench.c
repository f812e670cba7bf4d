/* ouro bench: plays the same seeds with each strategy. */

#include "bench/series.h"
#include "cli/bench_report.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "server/cores.h"

enum { DEFAULT_GAMES = 100, MAX_GAMES = 1000000000, DEFAULT_SEED = 1 };

static struct {
    const char *games, *threads;
    int json;
} given;

static const struct poptOption table[] = {
    {"games", 0, POPT_ARG_STRING, &given.games, 0,
     "games for each strategy; compare several with --strategy A,B (default 100)", "N"},
    {"threads", 0, POPT_ARG_STRING, &given.threads, 0, "games at once (default: all cores)", "N"},
    {"json", 0, POPT_ARG_NONE, &given.json, 0, "print a line of JSON for each strategy", NULL},
    {NULL, 0, POPT_ARG_INCLUDE_TABLE, game_option_table, 0, "The game:", NULL},
    POPT_AUTOHELP POPT_TABLEEND,
};

typedef struct {
    Progress bar;
    int64_t earlier_games; /* of the strategies that have finished */
} BenchProgress;

static void show_progress(void *context, const Tally *so_far) {
    BenchProgress *progress = context;
    progress_show(&progress->bar, progress->earlier_games + so_far->games);
}

int command_bench(int argc, const char **argv) {
    options_parse(argc, argv, table, "ouro bench [OPTION...]", NULL);
    GameOptions options;
    game_options_read(&options, DEFAULT_SEED);
    BenchProgress progress = {0};
    Settings seats[OURO_MAX_SNAKES];
    Series series = {
        .settings = seats,
        .setup = options.setup,
        .budget_ms = options.budget_ms,
        .seed = options.seed,
        .games = option_whole("--games", given.games, 1, MAX_GAMES, DEFAULT_GAMES),
        .threads =
            (int)option_whole("--threads", given.threads, 1, SERIES_MAX_THREADS, cores_available()),
        .progress = show_progress,
        .context = &progress,
    };
    progress.bar = progress_start(series.games * options.strategy_count);
    Tally tallies[MAX_STRATEGIES];
    for (int i = 0; i < options.strategy_count; i++) {
        game_options_seat(&options, i, seats);
        OuroError error;
        if (!series_run(&series, &tallies[i], &error)) {
            progress_clear(&progress.bar);
            usage_exit("%s", error.message);
        }
        progress.earlier_games += series.games;
    }
    progress_clear(&progress.bar);
    (given.json ? bench_print_json : bench_print_table)(&options, tallies);
    return output_status();
}
