/* Tunes the planner's weights by an evolution strategy, and prints src/solo/planner/weights.inc.
 *
 *     tune_planner ROUNDS > weights.inc
 *
 * Every game is played with its own random change to the weights of one board size. Each round
 * moves the weights towards the changes that shortened their games. */
#include <math.h>
#include <stdio.h>

#include "decide/engine.h"
#include "decide/playout.h"

/* Reported figures use seeds below this. */
enum { FIRST_SEED = 1000000 };

enum { TUNING_EFFORT = 2, MAX_GAMES = 400 };

static const struct { int side, games_a_round; } boards[SIZE_KNOTS] = {{10, MAX_GAMES}, {22, 40}};

/* The size of a trial change, and of the first and last round's step, in each weight's scale. */
static const float TRIAL = 0.3F, FIRST_STEP = 0.018F, LAST_STEP = 0.004F;

typedef struct {
    float change[FILL_KNOTS][WEIGHT_COUNT];
    float moves[FILL_KNOTS]; /* made while each knot had a say, or soon after */
} Trial;

static float scale_of(Weight weight) {
    return weight == WEIGHT_LONG_WAIT ? 8 : weight >= WEIGHT_FRESH_RING ? 1.5F : 1;
}

/* A body outlasts the weights that laid it down, so each knot also answers for later moves. */
static void credit(Trial *trial, const Game *game, float moves) {
    float fill = (float)game->players[0].snake.length / (float)game->grid.area * (FILL_KNOTS - 1);
    for (int knot = 0; knot < FILL_KNOTS; knot++) {
        float past = fill - (float)knot;
        trial->moves[knot] += moves * fminf(1, fmaxf(0, fminf(1 + past, 1.25F - past) * 1.5F));
    }
}

/* The luck of each food's place averages zero, so taking it out only removes noise. */
static void play(OuroEngine *engine, Game *game, const Settings *settings, Trial *trial) {
    Pilot pilot = {.engine = engine, .settings = settings, .budget_ms = INFINITY};
    OuroError error;
    for (int meals = -1; game->outcome == GAME_PLAYING && pilot_choose(&pilot, game, &error);) {
        credit(trial, game, 1 + (meals == game->meals ? 0 : planner_luck(engine->planner)));
        meals = game->meals;
        pilot_play(&pilot, game);
    }
}

static void run_trial(OuroEngine *engine, Game *game, const WeightTable *table, int size,
                      Random *random, Trial *trial) {
    WeightTable changed = *table;
    *trial = (Trial){0};
    for (int knot = 0; knot < FILL_KNOTS; knot++) {
        for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
            trial->change[knot][weight] = random_below(random, 2) ? 1 : -1;
            changed.at[size][knot][weight] +=
                trial->change[knot][weight] * TRIAL * scale_of(weight);
        }
    }
    Settings settings = {.name = "auto", .effort = TUNING_EFFORT, .want_path = true};
    planner_set_weights(engine->planner, &changed);
    play(engine, game, &settings, trial);
}

/* Moves each weight by `step` for every standard error of evidence. */
static void learn(float weights[WEIGHT_COUNT], const Trial *trials, int count, int knot,
                  float step) {
    double mean = 0, spread = 0;
    for (int i = 0; i < count; i++)
        mean += (double)trials[i].moves[knot] / count;
    for (int i = 0; i < count; i++)
        spread += pow(trials[i].moves[knot] - mean, 2);
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        double gain = 0;
        for (int i = 0; i < count; i++)
            gain += (mean - trials[i].moves[knot]) * trials[i].change[knot][weight];
        weights[weight] += step * scale_of(weight) * (float)(gain / sqrt(spread));
    }
}

static void tune(OuroEngine *engine, WeightTable *table, int size, int rounds) {
    static Trial trials[MAX_GAMES];
    GameSetup setup = game_setup(boards[size].side, boards[size].side);
    setup.rules.tail_entry = false;
    Game *game = game_new(&setup);
    Random random = random_seeded(FIRST_SEED + (uint64_t)rounds);
    int games = boards[size].games_a_round;
    for (int round = 0; round < rounds; round++) {
        int64_t moves = 0;
        for (int i = 0; i < games; i++) {
            game_start(game, FIRST_SEED + (random_next(&random) >> 1));
            run_trial(engine, game, table, size, &random, &trials[i]);
            moves += game->turn;
        }
        float step = FIRST_STEP + (LAST_STEP - FIRST_STEP) * (float)round / (float)rounds;
        for (int knot = 0; knot < FILL_KNOTS; knot++)
            learn(table->at[size][knot], trials, games, knot, step);
        fprintf(stderr, "%dx%d round %d: %.0f moves\n", setup.width, setup.height, round + 1,
                (double)moves / games);
    }
    game_free(game);
}

static void print_table(const WeightTable *table) {
    for (int size = 0; size < SIZE_KNOTS; size++) {
        puts("{");
        for (int knot = 0; knot < FILL_KNOTS; knot++)
            for (Weight weight = 0; weight < WEIGHT_COUNT; weight++)
                printf("%s%5.2f%s", weight == 0 ? "    {" : " ", table->at[size][knot][weight],
                       weight == WEIGHT_COUNT - 1 ? "},\n" : ",");
        puts("},");
    }
}

int main(int argc, char **argv) {
    int rounds = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (rounds < 1) {
        fputs("Usage: tune_planner ROUNDS > weights.inc\n", stderr);
        return 2;
    }
    OuroEngine *engine = ouro_engine_new();
    WeightTable table = tuned_weights;
    for (int size = 0; size < SIZE_KNOTS; size++)
        tune(engine, &table, size, rounds);
    print_table(&table);
    ouro_engine_free(engine);
    return 0;
}
