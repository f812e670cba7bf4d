#include "game/referee.h"
#include "support/unit.h"

static Game *resume(GameSetup setup, Snake snake, Cell food) {
    Game *game = game_new(&setup);
    game_start(game, 1);
    Position position = game_position(game, 0);
    position.snake = snake;
    position.food = (Cells){&food, 1};
    game_resume(game, &position, 1);
    return game;
}

static GameOutcome step(Game *game, OuroMove move) { return game_step(game, &move); }

static GameOutcome enter_tail(bool tail_entry, int growing, Cell food) {
    GameSetup setup = game_setup(4, 4);
    setup.rules.tail_entry = tail_entry;
    Game *game = resume(setup, (Snake){(Cell[]){0, 1, 5, 4}, 4, growing, 0}, food);
    GameOutcome outcome = step(game, OURO_DOWN);
    game_free(game);
    return outcome;
}

TEST(only_a_leaving_tail_can_be_entered) {
    assert_int_equal(enter_tail(true, 0, 15), GAME_PLAYING);
    assert_int_equal(enter_tail(false, 0, 15), GAME_DIED);
    assert_int_equal(enter_tail(true, 1, 15), GAME_DIED);
    assert_int_equal(enter_tail(true, 0, 4), GAME_DIED);
}

TEST(growth_starts_with_the_move_that_eats) {
    GameSetup setup = game_setup(8, 2);
    setup.rules.growth = 2;
    Game *game = resume(setup, (Snake){(Cell[]){0}, 1, 0, 0}, 1);
    const int lengths[] = {2, 3, 3};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        step(game, OURO_RIGHT);
        game_place_food(game, (Cells){0});
        assert_int_equal(game->players[0].snake.length, lengths[i]);
    }
    game_free(game);
}

TEST(the_last_meal_wins) {
    Game *game = resume(game_setup(2, 2), (Snake){(Cell[]){2, 3, 1}, 3, 0, 0}, 0);
    assert_int_equal(step(game, OURO_UP), GAME_WON);
    game_free(game);
}

TEST(a_snake_never_reverses) {
    for (int length = 1; length <= 2; length++) {
        Game *game = resume(game_setup(4, 4), (Snake){(Cell[]){1, 0}, length, 0, 0}, 15);
        assert_int_equal(step(game, OURO_RIGHT), GAME_PLAYING);
        assert_int_equal(step(game, OURO_LEFT), GAME_DIED);
        game_free(game);
    }
}

TEST(edges_kill_unless_they_join) {
    for (int wrap = 0; wrap <= 1; wrap++) {
        GameSetup setup = game_setup(4, 4);
        setup.wrap = wrap;
        Game *game = resume(setup, (Snake){(Cell[]){0, 1}, 2, 0, 0}, 15);
        assert_int_equal(step(game, OURO_LEFT), wrap ? GAME_PLAYING : GAME_DIED);
        assert_int_equal(snake_head(&game->players[0].snake), wrap ? 3 : 0);
        game_free(game);
    }
}

TEST(circling_is_a_loop) {
    Game *game = resume(game_setup(4, 4), (Snake){(Cell[]){0, 1}, 2, 0, 0}, 15);
    const OuroMove circle[] = {OURO_DOWN, OURO_RIGHT, OURO_UP, OURO_LEFT};
    while (step(game, circle[game->turn % 4]) == GAME_PLAYING) {
    }
    assert_int_equal(game->outcome, GAME_LOOPED);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_leaving_tail_can_be_entered),
        cmocka_unit_test(growth_starts_with_the_move_that_eats),
        cmocka_unit_test(the_last_meal_wins),
        cmocka_unit_test(a_snake_never_reverses),
        cmocka_unit_test(edges_kill_unless_they_join),
        cmocka_unit_test(circling_is_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
