/* The constant-time test for a clean body, held to cycles that are built without it. */
#include <string.h>

#include "solo/planner/completion.h"
#include "support/ordeal.h"
#include "support/unit.h"

static Streets streets;
static Scene scene;
static int32_t stamps[MAX_PLACES];
static bool taken[MAX_SLOTS];
static int meals_checked;

/* Backtracks along the streets for a way through all `left` free cells and on to the tail. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the board's area */
static bool can_complete(int way, Cell from, Cell tail, int left) {
    if (left == 0)
        return streets_lead(&streets, way, from, tail);
    bool found = false;
    for (int kind = 0; kind <= streets_fork(&streets, way, from) && !found; kind++) {
        Cell to = streets.at[from].next[way][kind];
        if (taken[to])
            continue;
        taken[to] = true;
        found = can_complete(way, to, tail, left - 1);
        taken[to] = false;
    }
    return found;
}

/* Lays a random body along the streets, from the end of `cells` backwards. */
static Cells random_body(Random *random, int way, Cell *cells) {
    int area = streets.cell_count, first = area - 1;
    memset(taken, 0, (size_t)area);
    cells[first] = random_below(random, area);
    taken[cells[first]] = true;
    for (int tries = 2 * random_below(random, area); tries > 0; tries--) {
        Cell to = streets.at[cells[first]].next[way][random_below(random, 2)];
        if (!taken[to])
            taken[cells[--first] = to] = true;
    }
    return (Cells){cells + first, area - first};
}

TEST(a_body_is_clean_exactly_when_backtracking_completes_it) {
    static const int sizes[][2] = {{4, 4}, {6, 6}, {5, 6}, {6, 7}, {2, 7}, {8, 3}};
    Random random = random_seeded(1);
    int counts[2] = {0};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        GameSetup setup = game_setup(sizes[size][0], sizes[size][1]);
        Game *game = game_new(&setup);
        game_start(game, 0);
        Position position = game_position(game, 0);
        assert_true(streets_lay(&streets, &position));
        for (int i = 0; i < 1000; i++) {
            Cell cells[42];
            int way = i % 2;
            Cells body = random_body(&random, way, cells);
            bool clean = drive_of_body(&streets, way, body, stamps).stain == 0;
            assert_int_equal(clean, can_complete(way, body.items[0], body.items[body.count - 1],
                                                 streets.cell_count - body.count));
            counts[clean]++;
        }
        game_free(game);
    }
    assert_true(counts[false] > 1000 && counts[true] > 1000);
}

/* Walks the completed cycle from the tail, by the board's own geometry. */
static void assert_on_full_cycle(const Position *position) {
    static Completion completion;
    const Snake *snake = &position->snake;
    int count = position_free_cells(position);
    assert_true(streets_lay(&streets, position));
    scene_set(&scene, &streets, position, stamps);
    completion_build(&completion, &scene);
    memset(taken, 0, (size_t)position->grid->area);
    Cell cell = snake_tail(snake);
    for (int i = 0; i < count; i++) {
        assert_false(taken[cell]);
        taken[cell] = true;
        if (i < snake->length)
            assert_int_equal(cell, snake->cells[snake->length - 1 - i]);
        Cell next = completion_next(&completion, &scene, cell);
        assert_int_equal(grid_distance(position->grid, cell, next), 1);
        cell = next;
    }
    assert_int_equal(cell, snake_tail(snake));
    meals_checked++;
}

TEST(after_every_meal_the_body_lies_on_a_full_cycle) {
    static const int sizes[][3] = {{12, 12}, {9, 10}, {10, 7}, {7, 9, true}};
    OuroEngine *engine = ouro_engine_new();
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        GameSetup setup = game_setup(sizes[size][0], sizes[size][1]);
        setup.wrap = sizes[size][2];
        Game *game = game_new(&setup);
        for (Feeder feeder = 0; feeder < FEEDER_COUNT; feeder++) {
            game_start(game, feeder);
            meals_checked = 0;
            ordeal_play(engine, game,
                        (Ordeal){.feeder = feeder, .after_meal = assert_on_full_cycle});
            assert_int_equal(meals_checked, game->grid.area - 2);
        }
        game_free(game);
    }
    ouro_engine_free(engine);
}

TEST(blocks_that_cut_the_board_in_two_leave_no_streets) {
    /* Bit i walls the ith block of a 6x4 board. */
    static const struct {
        int blocks;
        bool connected;
    } cases[] = {{002, true}, {022, false}, {012, false}, {041, true}, {076, true}, {052, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Cell walls[24];
        GameSetup setup = game_setup(6, 4);
        setup.walls.items = walls;
        for (Cell cell = 0; cell < 24; cell++)
            if (cases[i].blocks >> (cell / 12 * 3 + cell % 6 / 2) & 1)
                walls[setup.walls.count++] = cell;
        Game *game = game_new(&setup);
        game_start(game, 0);
        Position position = game_position(game, 0);
        assert_int_equal(streets_lay(&streets, &position), cases[i].connected);
        game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_is_clean_exactly_when_backtracking_completes_it),
        cmocka_unit_test(after_every_meal_the_body_lies_on_a_full_cycle),
        cmocka_unit_test(blocks_that_cut_the_board_in_two_leave_no_streets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
