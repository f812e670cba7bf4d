/* How `auto` plays random maps. Usage: walls [FIRST_SEED] */
#include <math.h>
#include <stdio.h>

#include "bench/tally.h"
#include "support/full_cycle.h"
#include "support/targets.h"
#include "support/wall_maps.h"

/* A game that stops eating is called off sooner than the referee would. That can only cost fill. */
enum { HUNGRY_LAPS = 4 };

typedef struct {
    OuroEngine *engine;
    Settings settings;
    uint64_t first_seed;
    Map map;
} Bench;

typedef struct {
    Tally tally;
    Sample fill, moves;
    int proven, told; /* told: games that ended on the reason no_safe_food */
} Results;

static void play(Bench *bench, uint64_t seed, Results *results) {
    GameSetup setup = map_setup(&bench->map);
    Game *game = game_new(&setup);
    if (!game)
        targets_abandon("out of memory");
    game_start(game, seed);
    Pilot pilot = {.engine = bench->engine, .settings = &bench->settings, .budget_ms = INFINITY};
    uint64_t start_ns = clock_thread_cpu_ns();
    OuroError error;
    while (game->outcome == GAME_PLAYING &&
           game->turn - game->last_meal_turn < HUNGRY_LAPS * game->grid.area) {
        if (!pilot_choose(&pilot, game, &error))
            targets_abandon(error.message);
        pilot_play(&pilot, game);
    }
    Playout played = {
        .outcome = game->outcome == GAME_PLAYING ? GAME_STALLED : game->outcome,
        .moves = game->turn,
        .length = game->players[0].snake.length,
        .free_cells = game->grid.area - setup.walls.count,
        .proven = pilot.proven,
        .cpu_ns = clock_thread_cpu_ns() - start_ns,
    };
    tally_add(&results->tally, &played, seed);
    sample_add(&results->fill, 100.0 * played.length / played.free_cells);
    sample_add(&results->moves, (double)game->last_meal_turn);
    results->told += pilot.decision.reason == OURO_REASON_NO_SAFE_FOOD;
    results->proven += played.proven;
    game_free(game);
}

static void report(const char *name, const Results *results) {
    const Tally *tally = &results->tally;
    printf("%s\n  %ld maps: %ld won, %d proven, %ld died, %d ended on no_safe_food; "
           "fill %.2f%% +- %.2f; last meal at move %.0f +- %.0f\n",
           name, (long)tally->games, (long)tally->wins, results->proven, (long)tally->deaths,
           results->told, sample_mean(&results->fill), sample_error(&results->fill),
           sample_mean(&results->moves), sample_error(&results->moves));
    target_must(tally->false_proofs == 0, "no game lost after `proven`");
}

static Results play_maps(Bench *bench, void (*draw)(Map *, int, int, Random *), int side,
                         int games) {
    Results results = {0};
    for (uint64_t seed = bench->first_seed; seed < bench->first_seed + games; seed++) {
        Random random = random_seeded(~seed);
        draw(&bench->map, side, side, &random);
        play(bench, seed, &results);
    }
    return results;
}

static void bench_blocks(Bench *bench) {
    Results results = play_maps(bench, map_of_blocks, 20, 1000);
    report("20x20, a fifth of the 2x2 blocks walled", &results);
    target_must(results.tally.wins == results.tally.games, "all won");
}

static void bench_single_walls(Bench *bench, const char *name, int side, int games) {
    Results results = play_maps(bench, map_of_single_walls, side, games);
    report(name, &results);
    target_must(sample_mean(&results.fill) >= 90, "fill 90%%");
    target_aim(sample_mean(&results.fill) >= 97, "fill 97%%");
}

static void report_full_cycles(const char *name, const Results *results) {
    report(name, results);
    target_aim(results->tally.wins == results->tally.games, "all won");
}

static void bench_every_small_map(Bench *bench) {
    enum { SIDE = 5, ROW = (1 << SIDE) - 1 };
    Results results = {0};
    for (uint64_t rows = 0; rows < 1 << SIDE * SIDE; rows++) {
        uint64_t free_cells = 0;
        for (int y = 0; y < SIDE; y++)
            free_cells |= (rows >> SIDE * y & ROW) << 8 * y;
        if (has_full_cycle(free_cells)) {
            map_of_bits(&bench->map, SIDE, SIDE, free_cells);
            play(bench, bench->first_seed + rows, &results);
        }
    }
    report_full_cycles("Every 5x5 map that has a full cycle", &results);
}

static void bench_random_small_maps(Bench *bench) {
    Results results = {0};
    for (uint64_t seed = bench->first_seed; seed < bench->first_seed + 10000; seed++) {
        Random random = random_seeded(~seed);
        int width = 4 + random_below(&random, 5), height = 6 + random_below(&random, 3);
        map_with_full_cycle(&bench->map, width, height, &random);
        play(bench, seed, &results);
    }
    report_full_cycles("Random maps from 4x6 to 8x8 that have a full cycle", &results);
}

int main(int argc, char **argv) {
    static Bench bench;
    OuroError error;
    bench.engine = ouro_engine_new();
    bench.first_seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    if (!bench.engine || !settings_load(&bench.settings, "auto", NULL, 0, &error))
        targets_abandon("cannot start auto");
    bench.settings.want_path = true;
    bench_blocks(&bench);
    bench_single_walls(&bench, "10x10, 5% single walls", 10, 4000);
    bench_single_walls(&bench, "20x20, 5% single walls", 20, 500);
    bench_every_small_map(&bench);
    bench_random_small_maps(&bench);
    ouro_engine_free(bench.engine);
    return targets_status();
}
