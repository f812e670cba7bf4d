/* `auto` on boards with walls. */
#include <math.h>
#include <string.h>

#include "decide/playout.h"
#include "support/ask.h"
#include "support/full_cycle.h"
#include "support/random_position.h"
#include "support/unit.h"
#include "support/wall_maps.h"

static Map map;

/* Plays until the game ends or `auto` has said for a lap that no food is safe. */
static Game *play(OuroEngine *engine, uint64_t seed, bool *proven) {
    Settings settings;
    OuroError error;
    assert_true(settings_load(&settings, "auto", NULL, 0, &error));
    settings.want_path = seed % 2;
    GameSetup setup = map_setup(&map);
    Game *game = game_new(&setup);
    game_start(game, seed);
    Pilot pilot = {.engine = engine, .settings = &settings, .budget_ms = INFINITY};
    for (int idle = 0; game->outcome == GAME_PLAYING && idle < game->grid.area;) {
        assert_true(pilot_choose(&pilot, game, &error));
        pilot_play(&pilot, game);
        idle += pilot.decision.reason == OURO_REASON_NO_SAFE_FOOD;
    }
    *proven = pilot.proven;
    return game;
}

static void assert_proves_and_wins(void (*draw)(Map *, int, int, Random *), int side, int maps) {
    OuroEngine *engine = ouro_engine_new();
    for (int seed = 0; seed < maps; seed++) {
        Random random = random_seeded(seed);
        draw(&map, side, side, &random);
        bool proven;
        Game *game = play(engine, seed, &proven);
        assert_int_equal(game->outcome, GAME_WON);
        assert_true(proven);
        game_free(game);
    }
    ouro_engine_free(engine);
}

TEST(maps_of_whole_blocks_are_proved_and_won) { assert_proves_and_wins(map_of_blocks, 10, 10); }

TEST(small_maps_with_a_full_cycle_are_proved_and_won) {
    assert_proves_and_wins(map_with_full_cycle, 7, 60);
}

TEST(the_exact_search_for_a_cycle_knows_small_cases) {
    assert_true(has_full_cycle(0x0303));    /* 2x2 */
    assert_true(has_full_cycle(0x070507));  /* a ring */
    assert_false(has_full_cycle(0x070707)); /* 3x3 */
    assert_false(has_full_cycle(0x1b1b));   /* two rooms */
}

TEST(single_walls_are_filled_round_and_the_snake_lives) {
    enum { MAPS = 40 };
    OuroEngine *engine = ouro_engine_new();
    int length = 0;
    for (int seed = 0; seed < MAPS; seed++) {
        Random random = random_seeded(seed);
        map_of_single_walls(&map, 10, 10, &random);
        bool proven;
        Game *game = play(engine, seed, &proven);
        assert_int_not_equal(game->outcome, GAME_DIED);
        assert_true(!proven || game->outcome == GAME_WON);
        length += game->players[0].snake.length;
        game_free(game);
    }
    assert_true(length >= MAPS * 90);
    ouro_engine_free(engine);
}

static void assert_waits(const OuroRequest *request) {
    OuroDecision decision = ask_request(request);
    assert_int_equal(decision.reason, OURO_REASON_NO_SAFE_FOOD);
    assert_int_equal(decision.safety, OURO_SAFE);
}

TEST(food_out_of_bounds_is_no_safe_food) {
    for (int i = 0; i < 6; i++) {
        int side = (const int[]){6, 20, 100}[i / 2];
        OuroRequest request = ouro_request(side, side);
        request.strategy = i % 2 ? "safe-eat" : "auto";
        request.snake.body = POINTS({4, 3}, {4, 4}, {4, 5}, {5, 5}, {5, 4});
        request.food = POINTS({0, 0});
        request.walls = POINTS({1, 0}, {0, 1}); /* walled off */
        assert_waits(&request);
        request.walls = POINTS({1, 0}, {1, 1}); /* a dead end */
        assert_waits(&request);
        request.walls = POINTS({2, 0}, {2, 1}, {1, 2}); /* a room too small to turn in */
        assert_waits(&request);
        request.snake.body.count = 2;
        assert_int_not_equal(ask_request(&request).reason, OURO_REASON_NO_SAFE_FOOD);
    }
}

/* Both walls have one colour on a chessboard, so no loop has more than 12 of the 14 cells. */
TEST(a_meal_that_no_loop_has_room_for_is_no_safe_food) {
    OuroRequest request = ouro_request(4, 4);
    request.walls = POINTS({0, 0}, {3, 3});
    request.snake.body = POINTS({1, 0}, {2, 0}, {2, 1}, {3, 1}, {3, 2}, {2, 2}, {2, 3}, {1, 3},
                                {1, 2}, {0, 2}, {0, 1}, {1, 1});
    request.food = POINTS({3, 0});
    assert_waits(&request);
}

TEST(the_kept_surveys_change_no_answer) {
    for (int seed = 0; seed < 150; seed++) {
        Position position = random_position(seed, 10, 10);
        OuroEngine *fresh = ouro_engine_new();
        Settings settings;
        OuroDecision first;
        OuroError error;
        assert_true(settings_load(&settings, "auto", NULL, 0, &error));
        Budget cut = budget_of_work(seed), whole = budget_unlimited();
        assert_true(decide(fresh, &position, &settings, &cut, &first, &error));
        assert_true(decide(fresh, &position, &settings, &whole, &first, &error));
        OuroDecision again = ask(&position, "auto");
        assert_int_equal(again.move, first.move);
        assert_int_equal(again.safety, first.safety);
        ouro_engine_free(fresh);
    }
}

TEST(cycle_says_when_the_walls_leave_none) {
    OuroRequest request = ouro_request(6, 6);
    request.snake.body = POINTS({3, 3});
    request.walls = POINTS({0, 0});
    request.strategy = "cycle";
    OuroError error = ask_refusal(&request);
    assert_non_null(strstr(error.message, "all 35 free cells, and the longest found has 34"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_of_whole_blocks_are_proved_and_won),
        cmocka_unit_test(small_maps_with_a_full_cycle_are_proved_and_won),
        cmocka_unit_test(the_exact_search_for_a_cycle_knows_small_cases),
        cmocka_unit_test(single_walls_are_filled_round_and_the_snake_lives),
        cmocka_unit_test(food_out_of_bounds_is_no_safe_food),
        cmocka_unit_test(a_meal_that_no_loop_has_room_for_is_no_safe_food),
        cmocka_unit_test(the_kept_surveys_change_no_answer),
        cmocka_unit_test(cycle_says_when_the_walls_leave_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
