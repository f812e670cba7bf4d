/* How well and how fast `auto` wins open boards.
 * Usage: planner moves|wins|takeover|speed [TWANVL_BINARY] */
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "bench/series.h"
#include "support/ordeal.h"
#include "support/targets.h"
#include "support/twanvl.h"

/* The tuner's seeds start at 1,000,000. These start at 0. */
static Tally play(GameSetup setup, int games, int effort, int threads) {
    Settings settings = {.name = "auto", .effort = effort, .want_path = true};
    Series series = {setup, &settings, OURO_DEFAULT_BUDGET_MS, .games = games, .threads = threads};
    Tally tally;
    OuroError error;
    if (!series_run(&series, &tally, &error))
        targets_abandon(error.message);
    return tally;
}

static GameSetup board(int width, int height, bool tail_entry) {
    GameSetup setup = game_setup(width, height);
    setup.rules.tail_entry = tail_entry;
    return setup;
}

static int all_cores(void) { return (int)uv_available_parallelism(); }

static void bench_moves(void) {
    static const struct {
        int side, games, must, aim;
    } rows[] = {{10, 4000, 935, 860},
                {12, 2000, 1700, 1550},
                {20, 1000, 9250, 8300},
                {30, 200, 37500, 33000}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int side = rows[i].side;
        Tally tally = play(board(side, side, false), rows[i].games, DEFAULT_EFFORT, all_cores());
        double moves = sample_mean(&tally.moves_to_win), error = sample_error(&tally.moves_to_win);
        printf("%dx%d: %ld of %d won, in %.1f +- %.1f moves\n", side, side, (long)tally.wins,
               rows[i].games, moves, error);
        target_must(tally.wins == tally.games && moves <= rows[i].must && error < moves * 0.005,
                    "%d moves", rows[i].must);
        target_aim(moves <= rows[i].aim, "%d moves", rows[i].aim);
    }
}

static void play_both_rules(int width, int height, int games, Tally *total) {
    for (int tail_entry = width * height % 2; tail_entry < 2; tail_entry++) {
        Tally tally = play(board(width, height, tail_entry), games, DEFAULT_EFFORT, all_cores());
        if (tally.wins < tally.games)
            printf("%dx%d, tail entry %d: seed %lu was not won\n", width, height, tail_entry,
                   (unsigned long)tally.first_lost_seed);
        total->games += tally.games;
        total->wins += tally.wins;
    }
}

static void bench_wins(void) {
    Tally small = {0}, large = {0};
    for (int width = 2; width <= 16; width++)
        for (int height = 2; height <= 16; height++)
            play_both_rules(width, height, 250, &small);
    target_must(small.wins == small.games, "no loss from 2x2 to 16x16 (%ld of %ld won)",
                (long)small.wins, (long)small.games);
    for (int side = 30; side <= 31; side++)
        play_both_rules(side, side, 100, &large);
    target_must(large.wins == large.games, "no loss on 30x30 and 31x31 (%ld of %ld won)",
                (long)large.wins, (long)large.games);
}

static void take_over_from(const char *strategy) {
    enum { POSITIONS = 1000 };
    OuroEngine *engine = ouro_engine_new();
    for (int side = 10; side <= 20; side += 10) {
        GameSetup setup = game_setup(side, side);
        Game *game = game_new(&setup);
        Random random = random_seeded(0);
        int wins = 0, retractions = 0;
        Sample steering = {0};
        for (uint64_t seed = 0; steering.count < POSITIONS; seed++) {
            if (!start_with(strategy, game, seed, 2 + random_below(&random, side * side / 2 - 1)))
                continue;
            int64_t handed_over = game->turn;
            Ending ending = ordeal_play(engine, game, (Ordeal){0});
            wins += ending.outcome == GAME_WON;
            retractions += ending.retracted;
            sample_add(
                &steering,
                (double)((ending.proven_from < 0 ? game->turn : ending.proven_from) - handed_over));
        }
        printf("%dx%d from %s: proven after %.1f +- %.1f moves\n", side, side, strategy,
               sample_mean(&steering), sample_error(&steering));
        target_must(wins >= POSITIONS * 0.99 && retractions == 0, "99%% won (%d of %d)", wins,
                    POSITIONS);
        game_free(game);
    }
    ouro_engine_free(engine);
}

/* Safe-eat lays bodies much as the planner does. The other does not, and so is the harder test. */
static void bench_takeover(void) {
    take_over_from("safe-eat");
    take_over_from("longest");
}

static void bench_speed(const char *twanvl) {
    enum { SIDE = 30, GAMES = 20 };
    Tally tallies[MAX_EFFORT + 1];
    for (int effort = MIN_EFFORT; effort <= DEFAULT_EFFORT; effort++) {
        Tally *tally = &tallies[effort];
        *tally = play(board(SIDE, SIDE, false), GAMES, effort, 1);
        printf("30x30, effort %d: %.0f +- %.0f moves, %.0f ms a game\n", effort,
               sample_mean(&tally->moves_to_win), sample_error(&tally->moves_to_win),
               tally_ms_per_game(tally));
    }
    Tally large = play(board(100, 100, false), 1, DEFAULT_EFFORT, 1);
    printf("100x100: %ld moves, %.1f us a move, %ld of %ld decisions cut\n", (long)large.moves,
           tally_us_per_move(&large), (long)large.cuts, (long)large.decisions);
    target_must(large.wins == 1, "100x100 is won");

    TwanvlResult peer;
    if (!twanvl_run(twanvl, SIDE, GAMES, &peer))
        return;
    double peer_ms = peer.cpu_seconds * 1000 / GAMES;
    printf("twanvl/snake on 30x30: %.0f +- %.0f moves, %.0f ms a game, %.1f us a move\n",
           peer.mean_moves, peer.moves_error, peer_ms, peer.us_per_move);
    double share = tally_ms_per_game(&tallies[DEFAULT_EFFORT]) / peer_ms;
    target_must(share <= 1, "the default in the peer's time (%.2f of it)", share);
    target_aim(share <= 0.5, "the default in half");
    share = tally_ms_per_game(&tallies[MIN_EFFORT]) / peer_ms;
    double moves = sample_mean(&tallies[MIN_EFFORT].moves_to_win) / peer.mean_moves;
    target_must(share <= 0.25 && moves <= 0.9,
                "the lowest effort in a quarter (%.2f), with 10%% fewer moves (%.0f%%)", share,
                100 * (1 - moves));
    share = tally_us_per_move(&large) / peer.us_per_move;
    target_must(share < 5, "100x100 under 5 times the peer's time a move (%.2f)", share);
}

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : "";
    if (strcmp(part, "moves") == 0)
        bench_moves();
    else if (strcmp(part, "wins") == 0)
        bench_wins();
    else if (strcmp(part, "takeover") == 0)
        bench_takeover();
    else if (strcmp(part, "speed") == 0)
        bench_speed(argc > 2 ? argv[2] : NULL);
    else
        targets_abandon("Usage: planner moves|wins|takeover|speed [TWANVL_BINARY]");
    return targets_status();
}
