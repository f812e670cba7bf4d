/* How the arena search plays, and how it stops. */
#include "arena/arena.h"
#include "arena/network.h"
#include "match/match.h"
#include "support/brawl.h"
#include "support/unit.h"

static OuroDecision ask_within(OuroRequest request, OuroSnake rival, double budget_ms) {
    request.rivals = &rival;
    request.rival_count = 1;
    request.budget_ms = budget_ms;
    OuroEngine *engine = ouro_engine_new();
    OuroDecision decision;
    OuroError error;
    assert_true(ouro_decide(engine, &request, &decision, &error));
    ouro_engine_free(engine);
    return decision;
}

static OuroDecision ask(OuroRequest request, OuroSnake rival) {
    OuroOption nodes = {.name = "nodes", .number = 3000};
    request.options = &nodes;
    request.option_count = 1;
    return ask_within(request, rival, OURO_MAX_BUDGET_MS);
}

static OuroRequest board_with(int side, OuroPoints body, int health) {
    OuroRequest request = ouro_request(side, side);
    request.snake = (OuroSnake){body, .health = health};
    return request;
}

/* One size for each width of bitboard, and one that is larger than the window. */
static const int sides[] = {11, 19, 25, 30, 60};

TEST(it_cuts_off_a_rival_that_runs_along_the_edge) {
    for (int i = 0; i < COUNT_OF(sides); i++) {
        OuroRequest request =
            board_with(sides[i], POINTS({5, 1}, {4, 1}, {3, 1}, {2, 1}, {1, 1}), 90);
        OuroSnake rival = {POINTS({3, 0}, {2, 0}, {1, 0}, {0, 0}, {0, 1}, {0, 2}), .health = 90};
        assert_int_equal(ask(request, rival).move, OURO_UP);
    }
}

TEST(it_meets_a_head_only_when_longer) {
    OuroSnake rival = {POINTS({0, 0}, {0, 1}, {0, 2}, {0, 3}), .health = 90};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        OuroRequest request = board_with(sides[i], POINTS({2, 0}, {2, 1}, {2, 2}), 90);
        for (request.snake.grow = 0; request.snake.grow <= 2; request.snake.grow++)
            assert_int_equal(ask(request, rival).move,
                             request.snake.grow == 2 ? OURO_LEFT : OURO_RIGHT);
    }
}

TEST(it_reaches_food_with_its_last_health_and_across_a_joined_edge) {
    OuroSnake rival = {POINTS({5, 9}, {6, 9}, {7, 9}), .health = 90};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        OuroRequest request = board_with(sides[i], POINTS({1, 4}, {1, 5}, {1, 6}), 3);
        request.wrap = true;
        request.food = POINTS({sides[i] - 2, 4});
        assert_int_equal(ask(request, rival).move, OURO_LEFT);
    }
}

/* Left dies in two turns whatever happens. Right dies at once, but only if the rival goes there. */
TEST(when_every_line_loses_it_lets_the_rival_err) {
    OuroRequest request =
        board_with(11, POINTS({1, 0}, {1, 1}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {0, 6}), 90);
    OuroDecision decision = ask(request, (OuroSnake){POINTS({3, 0}, {3, 1}), 10, 90});
    assert_int_equal(decision.move, OURO_RIGHT);
    assert_int_equal(decision.safety, OURO_RISKY);
}

static OuroDecision search(Arena *arena, const Game *game, uint64_t nodes, Budget budget) {
    Position position = game_position(game, 0);
    OuroDecision decision = {0};
    arena_decide(arena, &position, &(ArenaOptions){.nodes = nodes}, false, &budget, &decision);
    return decision;
}

/* From the middles of the edges of 7x7, a step inwards leaves only cells that a rival can take. */
TEST(a_crowd_does_not_walk_into_a_trade_of_heads) {
    GameSetup setup = game_setup_arena(7, 7, 4);
    Game *game = game_new(&setup);
    Arena *arena = arena_new();
    for (int seed = 0; seed < 16; seed++) {
        game_start(game, (uint64_t)seed);
        OuroDecision decision = search(arena, game, 20000, budget_unlimited());
        Cell to = game->grid.next[snake_head(&game->players[0].snake)][decision.move];
        assert_true(grid_distance(&game->grid, to, grid_cell(&game->grid, 3, 3)) > 1);
    }
    arena_free(arena);
    game_free(game);
}

TEST(with_no_time_a_dead_end_is_still_not_called_safe) {
    OuroSnake rival = {POINTS({4, 0}, {3, 0}, {2, 0}, {2, 1}, {2, 2}, {2, 3}), .health = 90};
    OuroRequest request =
        board_with(11, POINTS({1, 0}, {1, 1}, {0, 1}, {0, 2}, {0, 3}, {0, 4}), 90);
    assert_int_equal(ask_within(request, rival, 0).safety, OURO_RISKY);
}

TEST(a_node_limit_repeats_exactly_whatever_came_before_and_however_many_cores) {
    Share share = {UINT64_MAX, 4};
    Budget lavish = budget_unlimited();
    lavish.share = &share;
    Arena *used = arena_new();
    for (int seed = 0; seed < 12; seed++) {
        Game *game = brawl_new(seed, 30, OURO_MAX_SNAKES);
        Arena *fresh = arena_new();
        OuroDecision first = search(fresh, game, 2000, budget_unlimited());
        OuroDecision second = search(used, game, 2000, lavish);
        int scores[2];
        assert_int_equal(arena_last_score(fresh, &scores[0]), arena_last_score(used, &scores[1]));
        assert_true(first.move == second.move && first.nodes == second.nodes &&
                    first.depth == second.depth && scores[0] == scores[1]);
        assert_in_range(first.nodes, 0, 2000);
        arena_free(fresh);
        game_free(game);
    }
    arena_free(used);
}

TEST(with_no_time_it_stops_at_once_and_still_takes_a_free_cell) {
    Arena *arena = arena_new();
    for (int seed = 0; seed < 40; seed++) {
        Game *game = brawl_new(seed, seed % 10 ? 25 : OURO_MAX_SIDE, OURO_MAX_SNAKES);
        OuroDecision decision = search(arena, game, 0, budget_of_work(0));
        assert_int_equal(decision.nodes, 0);
        Cell to = game->grid.next[snake_head(&game->players[0].snake)][decision.move];
        int owner = game->occupied[to];
        if (decision.safety == OURO_SAFE)
            assert_true(!game->solid[to] &&
                        (!owner || to == snake_tail(&game->players[owner - 1].snake)));
        game_free(game);
    }
    arena_free(arena);
}

TEST(lent_cores_keep_the_only_good_move) {
    Share share = {UINT64_MAX, 3};
    GameSetup setup = game_setup_arena(11, 11, 2);
    Game *game = game_new(&setup);
    game_start(game, 1);
    Snake *snake = &game->players[0].snake;
    snake->health = 2;
    /* The deadline is past, but the clock is first read after this much work. */
    Budget budget = budget_of_work(1 << 20);
    budget.share = &share;
    Arena *arena = arena_new();
    OuroDecision decision = search(arena, game, 0, budget);
    Cell to = game->grid.next[snake_head(snake)][decision.move];
    assert_int_equal(grid_distance(&game->grid, to, game->food[0]), 1);
    assert_true(decision.nodes > 1 << 14);
    arena_free(arena);
    game_free(game);
}

static int64_t wins_of(GameSetup setup, const char *rival, int games) {
    static const Networks hand_weights;
    Match match = {.engine = ouro_engine_new(), .game = game_new(&setup)};
    OuroError error;
    for (int i = 0; i < setup.snake_count; i++) {
        Entrant *entrant = &match.entrants[i];
        assert_true(settings_load(&entrant->settings, i ? rival : "arena", NULL, 0, &error));
        entrant->settings.arena = (ArenaOptions){100, i ? &hand_weights : NULL};
        entrant->budget_ms = OURO_MAX_BUDGET_MS;
    }
    for (int game = 0; game < games; game++) {
        Result result;
        assert_true(match_play(&match, game / 2, game % 2, &result, &error));
    }
    ouro_engine_free(match.engine);
    game_free(match.game);
    return match.results[RESULT_WON];
}

TEST(it_beats_weaker_players_on_every_ruleset) {
    for (int ruleset = 0; ruleset < 5; ruleset++) {
        GameSetup setup = game_setup_arena(11, 11, 2);
        setup.rules.royale = ruleset == 1;
        setup.rules.constrictor = ruleset >= 3;
        setup.wrap = ruleset == 2 || ruleset == 4;
        assert_in_range(wins_of(setup, "safe-eat", 6), 5, 6);
    }
}

TEST(the_fitted_networks_beat_the_hand_weights) {
    assert_in_range(wins_of(game_setup_arena(11, 11, 2), "arena", 8), 5, 8);
}

TEST(the_interval_is_wilsons) {
    Interval interval = win_interval(81, 263);
    assert_float_equal(interval.low, 0.2553, 1e-4);
    assert_float_equal(interval.high, 0.3662, 1e-4);
    assert_float_equal(win_interval(0, 20).high, 0.1611, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_cuts_off_a_rival_that_runs_along_the_edge),
        cmocka_unit_test(it_meets_a_head_only_when_longer),
        cmocka_unit_test(it_reaches_food_with_its_last_health_and_across_a_joined_edge),
        cmocka_unit_test(when_every_line_loses_it_lets_the_rival_err),
        cmocka_unit_test(a_crowd_does_not_walk_into_a_trade_of_heads),
        cmocka_unit_test(with_no_time_a_dead_end_is_still_not_called_safe),
        cmocka_unit_test(a_node_limit_repeats_exactly_whatever_came_before_and_however_many_cores),
        cmocka_unit_test(with_no_time_it_stops_at_once_and_still_takes_a_free_cell),
        cmocka_unit_test(lent_cores_keep_the_only_good_move),
        cmocka_unit_test(it_beats_weaker_players_on_every_ruleset),
        cmocka_unit_test(the_fitted_networks_beat_the_hand_weights),
        cmocka_unit_test(the_interval_is_wilsons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
