/* Four positions that other snake programs get wrong, and the whole kind of each. */
#include "support/ask.h"
#include "support/oracle.h"
#include "support/random_position.h"
#include "support/unit.h"

enum { SYMMETRIES = 8, MOST_POINTS = 128, POSITIONS = 20000 };

static const int sides[] = {6, 7, 12, 65, OURO_MAX_SIDE};

static OuroPoint turned(OuroPoint point, int side, int symmetry) {
    int x = symmetry & 1 ? side - 1 - point.x : point.x;
    int y = symmetry & 2 ? side - 1 - point.y : point.y;
    return symmetry & 4 ? (OuroPoint){y, x} : (OuroPoint){x, y};
}

/* A square board, mirrored or turned. It lasts until the next call. */
static Position board(int side, int symmetry, OuroPoints body, OuroPoint food) {
    OuroPoint points[MOST_POINTS];
    for (int i = 0; i < body.count; i++)
        points[i] = turned(body.items[i], side, symmetry);
    food = turned(food, side, symmetry);
    OuroRequest request = ouro_request(side, side);
    request.snake.body = (OuroPoints){points, body.count};
    request.food = (OuroPoints){&food, 1};
    return position_of(&request);
}

static Cell cell_after(const Position *position, OuroMove move) {
    return position->grid->next[snake_head(&position->snake)][move];
}

/* Follows `auto` through one meal, after which the snake must still be safe. */
static void assert_eats_and_lives(const Position *start) {
    Game *game = game_on_board_of(start);
    game_resume(game, start, 0);
    for (bool fed = false; !fed;) {
        fed = game->meals > 0;
        Position position = game_position(game, 0);
        OuroDecision decision = ask(&position, "auto");
        assert_true(decision.safety >= OURO_SAFE);
        assert_int_equal(game_step(game, &decision.move), GAME_PLAYING);
    }
    game_free(game);
}

TEST(the_way_out_opens_as_the_tail_moves) {
    OuroPoints body = POINTS({0, 0}, {1, 0}, {1, 1}, {1, 2}, {0, 2});
    for (int i = 0; i < COUNT_OF(sides) * SYMMETRIES; i++) {
        Position position = board(sides[i / SYMMETRIES], i % SYMMETRIES, body, (OuroPoint){0, 4});
        assert_eats_and_lives(&position);
    }
}

/* The head is shut in a corner room of any size, whose wall stands while the snake grows. */
TEST(a_room_is_a_trap_only_if_it_is_too_small_to_wait_in) {
    enum { SIDE = 20 };
    for (int width = 2; width <= 6; width += 2) {
        for (int height = 1; height <= 5; height++) {
            for (int too_small = 0; too_small < 2; too_small++) {
                OuroPoint body[MOST_POINTS];
                int length = 0;
                body[length++] = (OuroPoint){width - 1, 0};
                for (int y = 0; y < height; y++)
                    body[length++] = (OuroPoint){width, y};
                for (int x = width; x >= 0; x--)
                    body[length++] = (OuroPoint){x, height};
                int symmetry = height; /* a different one for each */
                Position position =
                    board(SIDE, symmetry, (OuroPoints){body, length}, (OuroPoint){15, 15});
                position.snake.growing = too_small ? width * height : width * height - 2;
                OuroSafety safety = ask(&position, "auto").safety;
                assert_true(too_small ? safety == OURO_DOOMED : safety >= OURO_SAFE);
            }
        }
    }
}

TEST(food_in_a_dead_end_waits_until_it_is_safe) {
    OuroPoints body = POINTS({0, 1}, {1, 1}, {1, 0}, {2, 0}, {3, 0}, {4, 0});
    for (int i = 0; i < COUNT_OF(sides) * SYMMETRIES; i++) {
        Position position = board(sides[i / SYMMETRIES], i % SYMMETRIES, body, (OuroPoint){0, 0});
        Cell to = cell_after(&position, ask(&position, "auto").move);
        assert_int_not_equal(to, position.food.items[0]);
        assert_eats_and_lives(&position);
    }
}

TEST(no_fatal_meal_is_taken_while_another_move_lives) {
    int temptations = 0;
    for (int seed = 0; seed < POSITIONS; seed++) {
        Position position = random_position(seed, 5, 5);
        for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
            if (!cells_contain(position.food, cell_after(&position, move)))
                continue;
            Truth truth = oracle_judge(&position);
            if (truth.best == ORACLE_FOR_EVER && truth.lifetime[move] > 0 &&
                truth.lifetime[move] < ORACLE_FOR_EVER) {
                temptations++;
                assert_int_equal(truth.lifetime[ask(&position, "auto").move], ORACLE_FOR_EVER);
            }
        }
    }
    assert_true(temptations > 200);
}

static void assert_trapped(const Position *position) {
    OuroDecision decision = ask(position, "auto");
    assert_int_equal(decision.safety, OURO_DOOMED);
    assert_int_equal(decision.reason, OURO_REASON_TRAPPED);
    assert_int_equal(decision.move, position->heading);
}

/* A ring two cells high, with its head in the corner. The first is the 2x2 ring on 4x4. */
TEST(the_leaving_tail_is_a_way_out_only_when_it_leaves_in_time) {
    for (int width = 2; width < 9; width++) {
        OuroPoint ring[MOST_POINTS];
        for (int x = 0; x < width; x++) {
            ring[x] = (OuroPoint){x, 0};
            ring[2 * width - 1 - x] = (OuroPoint){x, 1};
        }
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            const Position position = board(width + 2, symmetry, (OuroPoints){ring, 2 * width},
                                            (OuroPoint){width + 1, width + 1});
            Cell tail = snake_tail(&position.snake);
            OuroDecision decision = ask(&position, "auto");
            assert_int_equal(cell_after(&position, decision.move), tail);
            assert_true(decision.safety >= OURO_SAFE);

            Position barred = position, growing = position, fed = position;
            barred.rules.tail_entry = false;
            growing.snake.growing = 1;
            fed.food = (Cells){&tail, 1};
            assert_trapped(&barred);
            assert_trapped(&growing);
            assert_trapped(&fed);
        }
    }
}

/* A snake that winds to and fro over every cell but the first. The first board is 2x2. */
TEST(the_last_meal_needs_no_way_out_and_wins) {
    for (int i = 0; i < 8 * 8 * 4; i++) {
        OuroRequest request = ouro_request(2 + i / 4 % 8, 2 + i / 32);
        request.tail_entry = i & 1;
        request.growth = i & 2 ? 5 : 1;
        OuroPoint cells[MOST_POINTS];
        int area = request.width * request.height;
        for (int cell = 0; cell < area; cell++) {
            int x = cell / request.height, y = cell % request.height;
            cells[cell] = (OuroPoint){x, x % 2 ? request.height - 1 - y : y};
        }
        request.snake.body = (OuroPoints){cells + 1, area - 1};
        request.food = (OuroPoints){cells, 1};
        OuroDecision decision = ask_request(&request);
        assert_int_equal(decision.move, OURO_UP);
        assert_int_equal(decision.reason, OURO_REASON_EAT);
        assert_true(decision.safety >= OURO_SAFE);

        request.snake.body = (OuroPoints){cells, area};
        request.food.count = 0;
        decision = ask_request(&request);
        assert_int_equal(decision.move, OURO_NO_MOVE);
        assert_int_equal(decision.reason, OURO_REASON_WON);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_out_opens_as_the_tail_moves),
        cmocka_unit_test(a_room_is_a_trap_only_if_it_is_too_small_to_wait_in),
        cmocka_unit_test(food_in_a_dead_end_waits_until_it_is_safe),
        cmocka_unit_test(no_fatal_meal_is_taken_while_another_move_lives),
        cmocka_unit_test(the_leaving_tail_is_a_way_out_only_when_it_leaves_in_time),
        cmocka_unit_test(the_last_meal_needs_no_way_out_and_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
