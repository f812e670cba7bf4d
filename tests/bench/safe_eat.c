/* How well and how fast `safe-eat` plays open boards. Usage: safe_eat [TWANVL_BINARY] */
#include <math.h>
#include <stdio.h>

#include "bench/series.h"
#include "support/targets.h"
#include "support/twanvl.h"

enum { TIMED_SIDE = 30, TIMED_GAMES = 10 };

/* Asks afresh at every move. */
static Tally play(int side, int games) {
    Settings settings;
    Series series = {game_setup(side, side), &settings, INFINITY, .games = games};
    Tally tally;
    OuroError error;
    if (!settings_load(&settings, "safe-eat", NULL, 0, &error) ||
        !series_run(&series, &tally, &error))
        targets_abandon(error.message);
    printf("safe-eat on %dx%d: %d games, %ld won; fill %.2f%% +- %.2f; %.2f us a move\n", side,
           side, games, (long)tally.wins, 100 * tally_fill(&tally), 100 * tally_fill_error(&tally),
           tally_us_per_move(&tally));
    return tally;
}

static void bench_fill(void) {
    Tally tally = play(12, 1000);
    target_must(tally_fill(&tally) >= 0.98, "fill 98%%");
    target_aim(tally_fill(&tally) >= 0.995, "fill 99.5%%");
    /* Every game starts with an escape, so any death counts. */
    target_must(tally.deaths == 0, "no death while an escape existed (%ld)", (long)tally.deaths);
    double moves = tally_moves_per_food(&tally);
    target_must(moves < 20, "under 20 moves a food up to half full (%.1f)", moves);
}

static void bench_time(const char *twanvl) {
    Tally tally = play(TIMED_SIDE, TIMED_GAMES);
    TwanvlResult peer;
    if (!twanvl_run(twanvl, TIMED_SIDE, TIMED_GAMES, &peer))
        return;
    double share = tally_us_per_move(&tally) / peer.us_per_move;
    printf("twanvl/snake: %.2f us a move; safe-eat takes %.2f of that\n", peer.us_per_move, share);
    target_must(share <= 1, "no more time a move");
    target_aim(share <= 0.5, "half the time");
}

int main(int argc, char **argv) {
    bench_fill();
    bench_time(argc > 1 ? argv[1] : NULL);
    return targets_status();
}
