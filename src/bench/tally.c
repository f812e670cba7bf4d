#include "bench/tally.h"

#include <math.h>

static double ratio(double total, double count) { return count > 0 ? total / count : NAN; }

void sample_add(Sample *sample, double value) {
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

double sample_mean(const Sample *sample) { return ratio(sample->sum, (double)sample->count); }

double sample_error(const Sample *sample) {
    double count = (double)sample->count;
    double spread = fmax(sample->squares - sample->sum * sample_mean(sample), 0);
    return sqrt(ratio(spread, count * (count - 1)));
}

void tally_add(Tally *tally, const Playout *game, uint64_t seed) {
    if (game->outcome == GAME_WON) {
        tally->wins++;
        sample_add(&tally->moves_to_win, (double)game->moves);
    } else {
        if (tally->wins == tally->games || seed < tally->first_lost_seed)
            tally->first_lost_seed = seed;
        tally->false_proofs += game->proven;
    }
    tally->games++;
    tally->deaths += game->outcome == GAME_DIED;
    tally->loops += game->outcome == GAME_LOOPED;
    tally->stalls += game->outcome == GAME_STALLED;
    tally->free_cells = game->free_cells;
    sample_add(&tally->length, game->length);
    tally->moves += game->moves;
    tally->decisions += game->decisions;
    tally->cuts += game->cuts;
    tally->early_moves += game->early_moves;
    tally->early_meals += game->early_meals;
    tally->cpu_ns += game->cpu_ns;
}

double tally_fill(const Tally *tally) {
    return ratio(sample_mean(&tally->length), tally->free_cells);
}

double tally_fill_error(const Tally *tally) {
    return ratio(sample_error(&tally->length), tally->free_cells);
}

double tally_moves_per_food(const Tally *tally) {
    return ratio((double)tally->early_moves, (double)tally->early_meals);
}

double tally_us_per_move(const Tally *tally) {
    return ratio((double)tally->cpu_ns / NS_PER_US, (double)tally->moves);
}

double tally_ms_per_game(const Tally *tally) {
    return ratio((double)tally->cpu_ns / NS_PER_MS, (double)tally->games);
}
