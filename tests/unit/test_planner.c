/* Whole games of the planner, under every rule and against every kind of ill will. */
#include "support/ask.h"
#include "support/ordeal.h"
#include "support/unit.h"
#include "support/wall_maps.h"

static OuroEngine *engine;

static bool lacks_cycle(const GameSetup *setup) {
    return setup->width * setup->height % 2 == 1 && !setup->wrap;
}

static Ending play(const GameSetup *setup, uint64_t seed, Ordeal ordeal, int *length) {
    Game *game = game_new(setup);
    game_start(game, seed);
    Ending ending = ordeal_play(engine, game, ordeal);
    *length = game->players[0].snake.length;
    game_free(game);
    return ending;
}

static void assert_proven_win(const GameSetup *setup, uint64_t seed, Ordeal ordeal) {
    int length;
    Ending ending = play(setup, seed, ordeal, &length);
    if (ending.outcome != GAME_WON || ending.proven_from != 0 || ending.retracted)
        fail_msg("%dx%d seed %d, feeder %d clock %d client %d: outcome %d at length %d, proven "
                 "from %d, retracted %d",
                 setup->width, setup->height, (int)seed, ordeal.feeder, ordeal.clock, ordeal.client,
                 ending.outcome, length, (int)ending.proven_from, ending.retracted);
}

static Ordeal random_ordeal(Random *random) {
    Ordeal ordeal = {.feeder = random_below(random, FEEDER_COUNT)};
    ordeal.clock = random_below(random, CLOCK_COUNT);
    ordeal.client = random_below(random, CLIENT_COUNT);
    return ordeal;
}

static GameSetup random_board(Random *random, int max_side) {
    int width = 2 + random_below(random, max_side - 1);
    return game_setup(width, 2 + random_below(random, max_side - 1));
}

TEST(wins_whatever_the_food_budget_and_client) {
    Random random = random_seeded(1);
    for (uint64_t seed = 0; seed < 500; seed++) {
        GameSetup setup = random_board(&random, seed < 480 ? 9 : 14);
        setup.rules.tail_entry = lacks_cycle(&setup) || random_below(&random, 2);
        assert_proven_win(&setup, seed, random_ordeal(&random));
    }
}

TEST(wins_under_every_rule) {
    Random random = random_seeded(2);
    for (uint64_t seed = 0; seed < 600; seed++) {
        GameSetup setup = random_board(&random, 9);
        setup.wrap = random_below(&random, 2);
        setup.food_count = 1 + random_below(&random, 4);
        setup.rules.food_any_time = random_below(&random, 3) == 0;
        if (!lacks_cycle(&setup)) {
            setup.rules.tail_entry = random_below(&random, 2);
            setup.rules.growth = 1 + random_below(&random, 4);
            setup.start_length = 1 + random_below(&random, 4);
        }
        assert_proven_win(&setup, seed, random_ordeal(&random));
    }
}

TEST(wins_round_walls_of_whole_blocks) {
    static Map map;
    Random random = random_seeded(3);
    for (uint64_t seed = 0; seed < 60; seed++) {
        map_of_blocks(&map, 10, 8, &random);
        GameSetup setup = map_setup(&map);
        setup.rules.tail_entry = seed % 2;
        assert_proven_win(&setup, seed, random_ordeal(&random));
    }
}

TEST(an_odd_board_is_promised_once_growth_is_done) {
    Random random = random_seeded(4);
    for (uint64_t seed = 0; seed < 60; seed++) {
        GameSetup setup = game_setup(7, 5);
        setup.start_length = 3;
        int length;
        Ending ending =
            play(&setup, seed, (Ordeal){.client = random_below(&random, CLIENT_COUNT)}, &length);
        assert_int_equal(ending.outcome, GAME_WON);
        assert_in_range(ending.proven_from, 0, 6);
        assert_false(ending.retracted);
    }
}

TEST(an_odd_board_is_nearly_filled_without_a_promise) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        GameSetup setup = game_setup(7, 7);
        setup.rules.tail_entry = seed % 2;
        setup.rules.growth = 1 + setup.rules.tail_entry;
        int length;
        Ending ending = play(&setup, seed, (Ordeal){0}, &length);
        assert_in_range(length, 47, 49);
        assert_true(ending.proven_from < 0);
    }
}

TEST(takes_over_from_another_strategy) {
    GameSetup setup = game_setup(10, 10);
    Game *game = game_new(&setup);
    for (uint64_t seed = 0; seed < 48; seed++) {
        assert_true(start_with(seed % 2 ? "safe-eat" : "longest", game, seed, 3 + (int)seed));
        Ending ending = ordeal_play(engine, game, (Ordeal){.client = seed % CLIENT_COUNT});
        assert_int_equal(ending.outcome, GAME_WON);
        assert_true(ending.proven_from >= 0);
        assert_false(ending.retracted);
    }
    game_free(game);
}

TEST(a_fresh_engine_gives_the_same_move_with_or_without_a_path) {
    GameSetup setup = game_setup(7, 6);
    Game *game = game_new(&setup);
    for (game_start(game, 5); game->outcome == GAME_PLAYING;) {
        Position position = game_position(game, 0);
        OuroMove move = ask_engine(engine, &position, false, budget_unlimited()).move;
        if (game->turn % 4 == 0) {
            OuroEngine *fresh = ouro_engine_new();
            assert_int_equal(ask_engine(fresh, &position, true, budget_unlimited()).move, move);
            ouro_engine_free(fresh);
        }
        game_step(game, &move);
    }
    assert_int_equal(game->outcome, GAME_WON);
    game_free(game);
}

TEST(a_short_snake_goes_almost_straight_on_a_large_board) {
    GameSetup setup = game_setup(256, 255);
    Game *game = game_new(&setup);
    game_start(game, 6);
    while (game->meals < 30) {
        Position position = game_position(game, 0);
        OuroDecision decision = ask(&position, "auto");
        int meals = game->meals;
        int distance = grid_distance(&game->grid, snake_head(&position.snake), game->food[0]);
        assert_in_range(decision.path_length, distance, distance + 6);
        for (int i = 0; i < decision.path_length; i++)
            assert_int_equal(game_step(game, &(OuroMove){decision.path[i]}), GAME_PLAYING);
        assert_int_equal(game->meals, meals + 1);
    }
    game_free(game);
}

/* On narrow boards a cheap way that circles can crowd the others out of the beam. */
TEST(no_path_returns_to_a_position) {
    GameSetup setup = game_setup(3, 10);
    Game *game = game_new(&setup);
    for (uint64_t seed = 0; seed < 3000; seed++) {
        for (game_start(game, seed); game->meals < 8;) {
            uint64_t seen[256];
            Position position = game_position(game, 0);
            OuroDecision decision = ask(&position, "auto");
            assert_in_range(decision.path_length, 1, COUNT_OF(seen));
            for (int i = 0; i < decision.path_length; i++) {
                position = game_position(game, 0);
                seen[i] = position_hash(&position);
                for (int earlier = 0; earlier < i; earlier++)
                    assert_true(seen[earlier] != seen[i]);
                assert_int_equal(game_step(game, &(OuroMove){decision.path[i]}), GAME_PLAYING);
            }
        }
    }
    game_free(game);
}

TEST(without_food_it_keeps_to_a_cycle) {
    GameSetup setup = game_setup(6, 4);
    setup.start_length = 9;
    Game *game = game_new(&setup);
    game_start(game, 7);
    game_place_food(game, (Cells){0});
    for (int turn = 0; turn < 20; turn++) {
        Position position = game_position(game, 0);
        OuroDecision decision = ask(&position, "auto");
        assert_int_equal(decision.safety, OURO_PROVEN);
        assert_int_equal(decision.reason, OURO_REASON_CYCLE);
        assert_int_equal(game_step(game, &decision.move), GAME_PLAYING);
    }
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_whatever_the_food_budget_and_client),
        cmocka_unit_test(wins_under_every_rule),
        cmocka_unit_test(wins_round_walls_of_whole_blocks),
        cmocka_unit_test(an_odd_board_is_promised_once_growth_is_done),
        cmocka_unit_test(an_odd_board_is_nearly_filled_without_a_promise),
        cmocka_unit_test(takes_over_from_another_strategy),
        cmocka_unit_test(a_fresh_engine_gives_the_same_move_with_or_without_a_path),
        cmocka_unit_test(a_short_snake_goes_almost_straight_on_a_large_board),
        cmocka_unit_test(no_path_returns_to_a_position),
        cmocka_unit_test(without_food_it_keeps_to_a_cycle),
    };
    engine = ouro_engine_new();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ouro_engine_free(engine);
    return failures;
}
