/* The verdicts on all four moves. test_safety.c holds their words to exhaustive search. */
#include "support/ask.h"
#include "support/random_position.h"
#include "support/unit.h"

static void assert_verdict(OuroVerdict verdict, OuroSafety least, int room, int food, int tail) {
    assert_true(verdict.legal);
    assert_true(least == OURO_DOOMED ? verdict.safety == least : verdict.safety >= least);
    assert_int_equal(verdict.room, room);
    assert_int_equal(verdict.food_distance, food);
    assert_int_equal(verdict.tail_distance, tail);
}

TEST(a_dead_end_and_an_open_way_are_told_apart_under_both_origins) {
    for (int flipped = 0; flipped < 2; flipped++) {
        OuroRequest request = ouro_request(6, 6);
        request.snake.body = POINTS({0, 1}, {1, 1}, {1, 0}, {2, 0}, {3, 0}, {4, 0});
        request.food = POINTS({0, 0});
        request.want_analysis = true;
        request.origin_bottom_left = flipped;
        OuroDecision decision = ask_request(&request);
        assert_verdict(decision.moves[flipped ? OURO_DOWN : OURO_UP], OURO_DOOMED, 0, 1, -1);
        assert_verdict(decision.moves[flipped ? OURO_UP : OURO_DOWN], OURO_SAFE, 30, 7, 7);
        assert_false(decision.moves[OURO_LEFT].legal);
        assert_false(decision.moves[OURO_RIGHT].legal);
    }
}

TEST(walls_cut_off_room_and_food) {
    OuroRequest request = ouro_request(7, 3);
    request.snake.body = POINTS({1, 1}, {0, 1});
    request.walls = POINTS({3, 0}, {3, 1}, {3, 2});
    request.food = POINTS({6, 1});
    request.want_analysis = true;
    OuroDecision decision = ask_request(&request);
    assert_verdict(decision.moves[OURO_UP], OURO_SAFE, 7, -1, 3);
    assert_int_equal(decision.reason, OURO_REASON_NO_SAFE_FOOD);
}

TEST(analysis_changes_no_move_and_agrees_with_the_rules) {
    for (int seed = 0; seed < 500; seed++) {
        Position position = random_position(seed, 12, 12);
        OuroDecision plain = ask(&position, "auto"), analysed = ask_analysis(&position);
        assert_int_equal(analysed.move, plain.move);
        assert_true(analysed.moves[plain.move].safety >= plain.safety || plain.safety < OURO_SAFE);
        for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
            OuroVerdict verdict = analysed.moves[move];
            Cell to = position.grid->next[snake_head(&position.snake)][move];
            assert_int_equal(verdict.legal, position_allows(&position, move));
            assert_int_equal(verdict.food_distance == 1,
                             verdict.legal && cells_contain(position.food, to));
            assert_in_range(verdict.room, 0,
                            position_free_cells(&position) - position.snake.length);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dead_end_and_an_open_way_are_told_apart_under_both_origins),
        cmocka_unit_test(walls_cut_off_room_and_food),
        cmocka_unit_test(analysis_changes_no_move_and_agrees_with_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
