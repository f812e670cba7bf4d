#include <math.h>

#include "bench/tally.h"
#include "support/unit.h"

static void add(Tally *tally, GameOutcome outcome, int moves, int length, bool proven, int seed) {
    Playout game = {outcome, moves, .length = length, .free_cells = 10, .proven = proven};
    tally_add(tally, &game, (uint64_t)seed);
}

TEST(only_wins_count_towards_moves_to_win) {
    Tally tally = {0};
    add(&tally, GAME_WON, 10, 10, true, 1);
    assert_true(isnan(sample_error(&tally.moves_to_win)));
    add(&tally, GAME_WON, 20, 10, true, 2);
    add(&tally, GAME_WON, 60, 10, true, 3);
    add(&tally, GAME_DIED, 5, 2, false, 4);
    assert_float_equal(sample_mean(&tally.moves_to_win), 30, 1e-6);
    assert_float_equal(sample_error(&tally.moves_to_win), sqrt(700.0 / 3), 1e-5);
    assert_float_equal(tally_fill(&tally), 0.8, 1e-6);
    assert_float_equal(tally_fill_error(&tally), 0.2, 1e-6);
}

TEST(losses_are_told_apart_in_any_order) {
    Tally tally = {0};
    add(&tally, GAME_WON, 9, 10, true, 1);
    add(&tally, GAME_LOOPED, 9, 5, true, 7);
    add(&tally, GAME_STALLED, 9, 5, false, 4);
    add(&tally, GAME_DIED, 9, 5, false, 5);
    assert_int_equal(tally.games, 4);
    assert_true(tally.wins == 1 && tally.loops == 1 && tally.stalls == 1 && tally.deaths == 1);
    assert_int_equal(tally.false_proofs, 1);
    assert_int_equal(tally.first_lost_seed, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_wins_count_towards_moves_to_win),
        cmocka_unit_test(losses_are_told_apart_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
