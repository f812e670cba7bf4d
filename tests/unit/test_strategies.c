/* What each strategy and option does, and what a wrong one is told. */
#include <math.h>
#include <string.h>

#include "support/ask.h"
#include "support/large_board.h"
#include "support/random_position.h"
#include "support/unit.h"

#define NUMBER(key, value) ((OuroOption){key, OURO_OPTION_NUMBER, .number = (value)})
#define FLAG(key, value) ((OuroOption){key, OURO_OPTION_FLAG, .flag = (value)})
#define WORD(key, value) ((OuroOption){key, OURO_OPTION_WORD, .word = (value)})
#define COSTS(...)                                                                                 \
    ((OuroOption){"costs", OURO_OPTION_COSTS, .costs = (const OuroCost[]){__VA_ARGS__},            \
                  .cost_count = COUNT_OF(((const OuroCost[]){__VA_ARGS__}))})
#define NO_OPTION ((OuroOption){0})

/* Three cells heading right on 10x10, with food four cells ahead. */
static OuroRequest plain_request(void) {
    static const OuroPoint body[] = {{3, 4}, {2, 4}, {1, 4}}, food = {7, 4};
    OuroRequest request = ouro_request(10, 10);
    request.snake.body = (OuroPoints){body, COUNT_OF(body)};
    request.food = (OuroPoints){&food, 1};
    request.want_path = true;
    return request;
}

static OuroDecision with(OuroRequest request, const char *strategy, OuroOption option) {
    request.strategy = strategy;
    request.options = &option;
    request.option_count = option.name != NULL;
    return ask_request(&request);
}

static void assert_refused(const char *strategy, OuroOption option, const char *message) {
    OuroRequest request = plain_request();
    request.strategy = strategy;
    request.options = &option;
    request.option_count = option.name != NULL;
    OuroError error = ask_refusal(&request);
    assert_string_equal(error.code, "bad_strategy");
    assert_string_equal(error.message, message);
}

TEST(a_wrong_name_is_told_the_right_ones) {
    assert_refused("astar", NO_OPTION,
                   "unknown strategy 'astar'; the strategies are auto, planner, safe-eat, greedy, "
                   "shadow, ida, escape, farthest, longest, cycle, arena");
    assert_refused("shadow", NUMBER("ratio", 1),
                   "strategy shadow has no option 'ratio'; it takes safe_ratio, region_check");
    assert_refused("farthest", NUMBER("seed", 1),
                   "strategy farthest has no option 'seed'; it takes none. That option is for ida, "
                   "longest");
}

TEST(a_wrong_value_is_told_what_is_wanted) {
    assert_refused("escape", WORD("pick", "near"), "option pick must be eat, escape or sum");
    assert_refused("escape", NUMBER("lookahead", 1.5), "option lookahead must be 1 or 2");
    assert_refused("escape", NUMBER("snatch", 1), "option snatch must be true or false");
    assert_refused("greedy", NUMBER("weight", NAN),
                   "option weight must be a number from 0 to 1000");
    assert_refused("greedy", COSTS({{10, 0}, 2}), "option costs[0] [10,0] is off the board");
    assert_refused("greedy", COSTS({{1, 0}, -2}), "option costs[0] [1,0] must cost from 1 to 1e9");
    assert_refused("greedy", COSTS({{1, 0}, 2}, {{1, 0}, 3}),
                   "option costs[1] [1,0] is given twice");
}

TEST(every_classic_takes_the_short_way_to_open_food) {
    const char *names[] = {"safe-eat", "GREEDY", "shadow", "ida", "escape", "farthest", "longest"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        OuroDecision decision = with(plain_request(), names[i], NO_OPTION);
        assert_int_equal(decision.move, OURO_RIGHT);
        assert_int_equal(decision.path_length, 4);
        assert_int_equal(decision.reason, OURO_REASON_EAT);
        assert_int_equal(decision.safety, OURO_SAFE);
    }
}

TEST(terrain_is_skirted_when_that_is_cheaper_and_is_then_forgotten) {
    assert_int_equal(with(plain_request(), "greedy", COSTS({{5, 4}, 2.5})).path_length, 4);
    assert_int_equal(with(plain_request(), "greedy", COSTS({{5, 4}, 3.5})).path_length, 6);
    assert_int_equal(with(plain_request(), "greedy", NO_OPTION).path_length, 4);
}

TEST(a_classic_keeps_its_weakness_but_does_not_call_it_safe) {
    OuroRequest request = ouro_request(6, 6);
    request.snake.body = POINTS({0, 1}, {1, 1}, {1, 0}, {2, 0}, {3, 0}, {4, 0});
    request.food = POINTS({0, 0});
    OuroDecision decision = with(request, "greedy", NO_OPTION);
    assert_int_equal(decision.move, OURO_UP);
    assert_int_equal(decision.safety, OURO_RISKY);
    /* It refuses the meal, but the food's cell is also the one nearest to its tail. */
    assert_int_equal(with(request, "ida", NO_OPTION).move, OURO_UP);
    const char *names[] = {"safe-eat", "shadow", "escape", "farthest", "longest"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(with(request, names[i], NO_OPTION).move, OURO_DOWN);
    assert_int_equal(with(request, "escape", FLAG("tail_chase", false)).reason,
                     OURO_REASON_SURVIVE);
}

/* After the meal the snake has 4 cells in a line, and its tail is 5 moves away. */
TEST(shadow_wants_the_tail_as_far_as_its_ratio_says) {
    assert_int_equal(with(plain_request(), "shadow", NUMBER("safe_ratio", 1.25)).reason,
                     OURO_REASON_EAT);
    assert_int_equal(with(plain_request(), "shadow", NUMBER("safe_ratio", 1.26)).reason,
                     OURO_REASON_CHASE_TAIL);
}

TEST(escape_picks_among_foods_as_told) {
    OuroRequest request = plain_request();
    /* After the first the tail is 5 moves away. The way to the second bends, which leaves 3. */
    request.food = POINTS({4, 4}, {5, 8});
    assert_int_equal(with(request, "escape", WORD("pick", "eat")).path_length, 1);
    assert_int_equal(with(request, "escape", WORD("pick", "sum")).path_length, 1);
    assert_int_equal(with(request, "escape", WORD("pick", "Escape")).path_length, 6);
}

/* The positions on which an option changes the plan. */
static int differences(const char *strategy, OuroOption option) {
    OuroEngine *engine = ouro_engine_new();
    int count = 0;
    for (int seed = 0; seed < 2000; seed++) {
        Position position = random_position(seed, 6 + seed % 10, 6 + seed % 10);
        int plans[2];
        for (int given = 0; given < 2; given++) {
            Settings settings;
            OuroDecision decision;
            OuroError error;
            Budget budget = budget_unlimited();
            assert_true(settings_load(&settings, strategy, &option, given, &error));
            settings.want_path = true;
            assert_true(decide(engine, &position, &settings, &budget, &decision, &error));
            plans[given] = 4 * decision.path_length + decision.move;
        }
        count += plans[0] != plans[1];
    }
    ouro_engine_free(engine);
    return count;
}

TEST(options_change_play_unless_they_name_the_default) {
    assert_true(differences("shadow", WORD("safe_ratio", "grow")) > 0);
    assert_true(differences("shadow", FLAG("region_check", true)) > 0);
    assert_true(differences("escape", FLAG("snatch", true)) > 0);
    assert_true(differences("escape", NUMBER("lookahead", 2)) > 0);
    assert_true(differences("greedy", NUMBER("weight", 5)) > 0);
    assert_true(differences("ida", NUMBER("seed", 1)) > 0);
    assert_true(differences("longest", NUMBER("seed", 1)) > 0);
    assert_int_equal(differences("shadow", NUMBER("safe_ratio", 0.5)), 0);
    assert_int_equal(differences("ida", NUMBER("seed", 0)), 0);
}

static Position lone_cell(int width, int height, bool wrap) {
    OuroRequest request = ouro_request(width, height);
    request.snake.body = POINTS({0, 0});
    request.food = POINTS({1, 1});
    request.wrap = wrap;
    return position_of(&request);
}

TEST(cycle_fills_every_open_board_that_has_one_and_refuses_the_rest) {
    for (int i = 0; i < 6 * 6 * 2; i++) {
        Position position = lone_cell(2 + i % 6, 2 + i / 6 % 6, i / 36);
        if (position.grid->area % 2 == 0 || position.grid->wrap)
            assert_int_equal(play_on(&position, "cycle", i), GAME_WON);
    }
    OuroRequest request = plain_request();
    request.width = request.height = 9;
    request.strategy = "cycle";
    OuroError error = ask_refusal(&request);
    assert_non_null(strstr(error.message, "9x9 board has none"));
}

TEST(safe_eat_fills_open_boards_of_any_shape) {
    int wins = 0;
    for (int i = 0; i < 50; i++) {
        Position position = lone_cell(8 + i % 5, 8 + i / 5 % 5, i / 25);
        GameOutcome outcome = play_on(&position, "safe-eat", i);
        assert_int_not_equal(outcome, GAME_DIED);
        wins += outcome == GAME_WON;
    }
    assert_true(wins >= 48);
}

TEST(with_no_time_at_all_every_strategy_has_a_legal_move_on_the_largest_board) {
    OuroEngine *engine = ouro_engine_new();
    for (LargeKind kind = 0; kind < LARGE_KINDS; kind++) {
        OuroRequest request = large_board(kind, 1);
        Position position = position_of(&request);
        for (int i = 0; strcmp(strategy_name_at(i), "arena") != 0; i++) {
            OuroDecision decision;
            OuroError error;
            Budget budget = budget_of_work(0);
            request.strategy = strategy_name_at(i);
            request.want_analysis = true;
            if (!decide_request(engine, &request, &budget, &decision, &error)) {
                /* It alone may refuse a board. */
                assert_string_equal(request.strategy, "cycle");
                continue;
            }
            assert_true(decision.cut);
            assert_true(position_allows(&position, decision.move));
            assert_true(decision.moves[decision.move].legal);
        }
    }
    ouro_engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_name_is_told_the_right_ones),
        cmocka_unit_test(a_wrong_value_is_told_what_is_wanted),
        cmocka_unit_test(every_classic_takes_the_short_way_to_open_food),
        cmocka_unit_test(terrain_is_skirted_when_that_is_cheaper_and_is_then_forgotten),
        cmocka_unit_test(a_classic_keeps_its_weakness_but_does_not_call_it_safe),
        cmocka_unit_test(shadow_wants_the_tail_as_far_as_its_ratio_says),
        cmocka_unit_test(escape_picks_among_foods_as_told),
        cmocka_unit_test(options_change_play_unless_they_name_the_default),
        cmocka_unit_test(cycle_fills_every_open_board_that_has_one_and_refuses_the_rest),
        cmocka_unit_test(safe_eat_fills_open_boards_of_any_shape),
        cmocka_unit_test(with_no_time_at_all_every_strategy_has_a_legal_move_on_the_largest_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
