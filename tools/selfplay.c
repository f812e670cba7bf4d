/* The playing half of training, which tools/train.py drives. Everything is at fixed nodes, so
 * that a run repeats exactly.
 *
 *     selfplay play SNAKES SEED GAMES NODES NETWORKS > games
 *     selfplay test SNAKES SEED GAMES NODES NETWORKS OTHER_NETWORKS
 *     selfplay samples < games > samples
 *
 * Games are kept as seeds and moves, so that they outlive a change of features. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "arena/arena.h"
#include "arena/evaluate.h"
#include "cli/options.h"
#include "game/referee.h"

enum {
    MOST_SNAKES = 4,
    MOST_TURNS = 2000,
    ROYALE_EVERY = 2, /* games with more than two snakes */
    ROYALE_DUEL_EVERY = 8,
    EXPLORE_PERCENT = 3,
    NO_SCORE = INT16_MIN,
};

/* How far a position's target leans on what followed, as against its own search. */
static const double foresight = 0.93;

/* The sequential test weighs these two gains in Elo, with errors of 5% either way. */
static const double elo_none = 0, elo_worthwhile = 25, evidence_needed = 2.944;

typedef struct {
    int16_t scores[MOST_SNAKES];
    uint8_t moves[MOST_SNAKES];
    uint32_t explored;
} Ply;

typedef struct {
    uint64_t seed;
    int32_t snakes, turns;
    Ply plies[MOST_TURNS];
} Record;

typedef struct {
    float target;
    Features features;
} Example;

static Arena *arena;
static Record record;

static Game *start_game(int snakes, uint64_t seed) {
    static Game *games[MOST_SNAKES + 1];
    GameSetup setup = game_setup_arena(CLASSIC_SIDE, CLASSIC_SIDE, snakes);
    if (!games[snakes] && !(games[snakes] = game_new(&setup)))
        usage_exit("out of memory");
    games[snakes]->setup.rules.royale = seed % (snakes > 2 ? ROYALE_EVERY : ROYALE_DUEL_EVERY) == 1;
    game_start(games[snakes], seed);
    return games[snakes];
}

static void play_ply(Game *game, const Ply *ply) {
    OuroMove moves[MOST_SNAKES];
    for (int i = 0; i < MOST_SNAKES; i++)
        moves[i] = ply->moves[i];
    game_step(game, moves);
}

/* Now and then a snake makes any safe move, so that the networks also see poor positions. */
static void choose(const Game *game, int player, const ArenaOptions *options, Random *explore,
                   Ply *ply) {
    Position position = game_position(game, player);
    Budget budget = budget_unlimited();
    OuroDecision decision = {0};
    bool explores = explore && random_below(explore, 100) < EXPLORE_PERCENT;
    arena_decide(arena, &position, options, explores, &budget, &decision);
    int score;
    ply->scores[player] = (int16_t)(arena_last_score(arena, &score) ? score : NO_SCORE);
    ply->moves[player] = (uint8_t)decision.move;
    OuroMove other = explores ? (OuroMove)random_below(explore, 4) : decision.move;
    if (other != decision.move && decision.moves[other].safety == OURO_SAFE) {
        ply->moves[player] = (uint8_t)other;
        ply->explored = true;
    }
}

/* Plays into `record`. A test needs no more than the fate of one seat, which `watched` names. */
static Game *play_game(int snakes, uint64_t seed, const ArenaOptions *const *seats, int watched) {
    Game *game = start_game(snakes, seed);
    Random explore = random_seeded(~seed);
    record.seed = seed;
    record.snakes = snakes;
    for (record.turns = 0; game->outcome == GAME_PLAYING && record.turns < MOST_TURNS &&
                           (watched == NO_PLAYER || game_is_alive(game, watched));) {
        Ply *ply = &record.plies[record.turns++];
        *ply = (Ply){.explored = false};
        for (int i = 0; i < snakes; i++)
            if (game_is_alive(game, i))
                choose(game, i, seats[i], watched == NO_PLAYER ? &explore : NULL, ply);
        play_ply(game, ply);
    }
    return game;
}

static void play(int snakes, uint64_t seed, int games, const ArenaOptions *options) {
    const ArenaOptions *seats[] = {options, options, options, options};
    for (int i = 0; i < games; i++) {
        play_game(snakes, seed + (uint64_t)i, seats, NO_PLAYER);
        fwrite(&record, offsetof(Record, plies) + (size_t)record.turns * sizeof(Ply), 1, stdout);
    }
}

static double share_at(double elo, int snakes) {
    return 1 / (1 + (snakes - 1) * pow(10, -elo / 400));
}

/* The candidate's mean result from each seat of one seed. */
static double play_round(int snakes, uint64_t seed, const ArenaOptions *candidate,
                         const ArenaOptions *other) {
    double total = 0;
    for (int seat = 0; seat < snakes; seat++) {
        const ArenaOptions *seats[] = {other, other, other, other};
        seats[seat] = candidate;
        const Game *game = play_game(snakes, seed, seats, seat);
        bool drawn = game->outcome != GAME_PLAYING && game_survivor(game) == NO_PLAYER;
        total += drawn ? 1.0 / snakes : game_survivor(game) == seat;
    }
    return total / snakes;
}

/* Succeeds if the sequential test accepts the candidate before the games run out. */
static bool test(int snakes, uint64_t seed, int games, const ArenaOptions *candidate,
                 const ArenaOptions *other) {
    double low = share_at(elo_none, snakes), high = share_at(elo_worthwhile, snakes);
    double sum = 0, squares = 0, variance = 0, evidence = 0;
    int rounds = 0;
    while (rounds * snakes < games && fabs(evidence) < evidence_needed) {
        double result = play_round(snakes, seed + (uint64_t)rounds++, candidate, other);
        sum += result;
        squares += result * result;
        /* The added spread keeps a few like results from passing for certainty. */
        variance = (squares - sum * sum / rounds + 0.5) / rounds;
        evidence = (high - low) * (sum - rounds * (low + high) / 2) / variance;
    }
    printf("%s: %.1f%% +- %.1f of %d games, log likelihood ratio %.2f\n",
           evidence >= evidence_needed ? "accepted" : "not accepted", 100 * sum / rounds,
           196 * sqrt(variance / rounds), rounds * snakes, evidence);
    return evidence >= evidence_needed;
}

/* Each search expects the worst, so the snakes' chances are scaled to add up to one. */
static bool chances_by_search(const Ply *ply, Snakes alive, double *chances) {
    double total = 0;
    FOR_EACH_SNAKE(i, alive) {
        if (ply->scores[i] == NO_SCORE)
            return false;
        double logit = fmax(-8, fmin(8, (double)ply->scores[i] / SCORE_PER_LOGIT));
        total += chances[i] = 1 / (1 + exp(-logit));
    }
    FOR_EACH_SNAKE(i, alive) chances[i] /= total;
    return true;
}

static Snakes living(const Game *game) {
    Snakes alive = 0;
    for (int i = 0; i < game->player_count; i++)
        alive |= (Snakes)game_is_alive(game, i) << i;
    return alive;
}

static void describe(const Game *game, int player, Features *features) {
    static Terrain terrain;
    static Board board;
    Position position = game_position(game, player);
    terrain_load(&terrain, &position);
    board_load(&board, &terrain, &position);
    *features = (Features){.others = 0};
    features_of(&board, features);
}

/* Temporal differences: targets flow back from the result, less the jump in the chances
 * that a random move caused. */
static void write_examples(void) {
    static Example examples[MOST_TURNS][MOST_SNAKES];
    static Snakes alive[MOST_TURNS];
    Game *game = start_game(record.snakes, record.seed);
    for (int turn = 0; turn < record.turns; turn++) {
        alive[turn] = living(game);
        FOR_EACH_SNAKE(i, alive[turn]) describe(game, (int)i, &examples[turn][i].features);
        play_ply(game, &record.plies[turn]);
    }
    double targets[MOST_SNAKES] = {0};
    Snakes last = living(game) ? living(game) : alive[record.turns - 1];
    double expected[MOST_SNAKES] = {0};
    bool explored = false;
    FOR_EACH_SNAKE(i, last) expected[i] = targets[i] = 1.0 / __builtin_popcount(last);
    for (int turn = record.turns - 1; turn >= 0; turn--) {
        double chances[MOST_SNAKES];
        const Ply *ply = &record.plies[turn];
        bool searched = chances_by_search(ply, alive[turn], chances);
        explored |= ply->explored;
        FOR_EACH_SNAKE(i, alive[turn]) {
            if (searched) {
                double later = explored ? chances[i] + targets[i] - expected[i] : targets[i];
                targets[i] = fmax(0, fmin(1, foresight * later + (1 - foresight) * chances[i]));
                expected[i] = chances[i];
            }
            examples[turn][i].target = (float)targets[i];
            fwrite(&examples[turn][i], sizeof(Example), 1, stdout);
        }
        explored &= !searched;
    }
}

static void samples(void) {
    const int32_t shape[] = {sizeof(Example), DUEL_FEATURES, ALL_FEATURES, HIDDEN_UNITS};
    fwrite(shape, sizeof shape, 1, stdout);
    while (fread(&record, offsetof(Record, plies), 1, stdin) == 1) {
        if (record.snakes < 2 || record.snakes > MOST_SNAKES || record.turns < 1 ||
            record.turns > MOST_TURNS ||
            fread(record.plies, (size_t)record.turns * sizeof(Ply), 1, stdin) != 1)
            usage_exit("the games are damaged");
        write_examples();
    }
}

static bool read_network(FILE *file, Network *network) {
    return fread(network, offsetof(Network, fitted) + sizeof network->fitted, 1, file) == 1;
}

/* "built-in", "hand" for no networks at all, or a file that train.py wrote. */
static ArenaOptions player(const char *nodes, const char *name, Networks *networks) {
    ArenaOptions options = {.nodes = (uint64_t)option_whole("NODES", nodes, 1, INT32_MAX, 0)};
    if (strcmp(name, "built-in") == 0)
        return options;
    options.networks = networks;
    if (strcmp(name, "hand") == 0)
        return options;
    FILE *file = fopen(name, "rb");
    if (!file || !read_network(file, &networks->duel) || !read_network(file, &networks->crowd))
        usage_exit("%s holds no networks", name);
    fclose(file);
    return options;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "samples") == 0) {
        samples();
        return 0;
    }
    bool tests = argc == 8 && strcmp(argv[1], "test") == 0;
    if (!tests && !(argc == 7 && strcmp(argv[1], "play") == 0))
        usage_exit("see the top of tools/selfplay.c for its arguments");
    int snakes = (int)option_whole("SNAKES", argv[2], 2, MOST_SNAKES, 0);
    uint64_t seed = (uint64_t)option_whole("SEED", argv[3], 0, INT32_MAX, 0);
    int games = (int)option_whole("GAMES", argv[4], 1, INT32_MAX, 0);
    static Networks networks[2];
    ArenaOptions candidate = player(argv[5], argv[6], &networks[0]);
    if (!(arena = arena_new()))
        usage_exit("out of memory");
    if (!tests) {
        play(snakes, seed, games, &candidate);
        return 0;
    }
    ArenaOptions other = player(argv[5], argv[7], &networks[1]);
    return !test(snakes, seed, games, &candidate, &other);
}
