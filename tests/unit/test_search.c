/* The tuned searches against plain ones, on seeded positions. */
#include <string.h>

#include "base/random.h"
#include "search/astar.h"
#include "search/bfs.h"
#include "search/flood.h"
#include "search/ida.h"
#include "search/widen.h"
#include "support/oracle.h"
#include "support/random_position.h"
#include "support/unit.h"

enum { POSITIONS = 2000, UNREACHED = MAX_CELLS };

static Search search;
static Budget budget;
static Position position;
static Path path;
static bool is_empty[MAX_SLOTS];
static int distance[MAX_SLOTS];

static void load(int seed, int max_width, int max_height) {
    position = random_position((uint64_t)seed, max_width, max_height);
    budget = budget_unlimited();
    search.budget = &budget;
    trail_load(&search.trail, &position);
    for (Cell cell = 0; cell <= position.grid->area; cell++)
        is_empty[cell] = !position.solid[cell];
    for (int i = 0; i < position.snake.length; i++)
        is_empty[position.snake.cells[i]] = false;
}

/* Fills `distance` and returns the cells reached. Only a first move can enter the tail. */
static int plain_bfs(bool through_tail) {
    static Cell queue[MAX_CELLS];
    int count = 0;
    for (Cell cell = 0; cell <= position.grid->area; cell++)
        distance[cell] = UNREACHED;
    for (int i = -1; i < count; i++) {
        for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
            Cell to = position.grid->next[i < 0 ? snake_head(&position.snake) : queue[i]][move];
            bool enters = i < 0 ? position_allows(&position, move) && (is_empty[to] || through_tail)
                                : is_empty[to];
            if (enters && distance[to] == UNREACHED) {
                distance[to] = i < 0 ? 1 : distance[queue[i]] + 1;
                queue[count++] = to;
            }
        }
    }
    return count;
}

static Cell random_empty_cell(Random *random) {
    for (;;) {
        Cell cell = random_below(random, position.grid->area);
        if (is_empty[cell])
            return cell;
    }
}

/* Walks the path over empty cells and the tail, each used once, and returns where it ends. */
static Cell walk(void) {
    static bool used[MAX_SLOTS];
    memset(used, 0, (size_t)position.grid->area + 1);
    assert_true(position_allows(&position, path.moves[0]));
    Cell cell = snake_head(&position.snake);
    for (int i = 0; i < path.length; i++) {
        cell = position.grid->next[cell][path.moves[i]];
        assert_true((is_empty[cell] || cell == snake_tail(&position.snake)) && !used[cell]);
        used[cell] = true;
    }
    return cell;
}

static void check_shortest(bool found, Cell goal) {
    assert_int_equal(found ? path.length : UNREACHED, distance[goal]);
    if (found)
        assert_int_equal(walk(), goal);
}

TEST(a_flood_reaches_what_a_plain_search_does) {
    for (int seed = 0; seed < POSITIONS; seed++) {
        /* Wide boards have rows of up to four words. */
        load(seed, seed % 4 ? 14 : OURO_MAX_SIDE, seed % 4 ? 14 : 5);
        assert_int_equal(flood_region(&search), plain_bfs(false));
        int wrong = 0;
        for (Cell cell = 0; cell < position.grid->area; cell++)
            wrong += flood_holds(&search, cell) != (distance[cell] != UNREACHED);
        assert_int_equal(wrong, 0);
    }
}

TEST(no_snake_outlives_the_bound_of_a_flood) {
    int bounded = 0;
    for (int seed = 0; seed < POSITIONS; seed++) {
        load(seed, 5, 5);
        int lifetime = flood_lifetime(&search);
        assert_true(lifetime >= oracle_judge(&position).best);
        bounded += lifetime > 0 && lifetime < LIFETIME_ENDLESS;
    }
    assert_true(bounded > POSITIONS / 50);
}

TEST(a_flood_that_is_cut_proves_nothing_and_spoils_no_later_one) {
    for (int seed = 0; seed < POSITIONS; seed++) {
        load(seed, 10, 10);
        int whole = flood_lifetime(&search);
        budget = budget_of_work(seed % 40);
        int cut = flood_lifetime(&search);
        assert_int_equal(cut, budget.cut ? LIFETIME_ENDLESS : whole);
        budget = budget_unlimited();
        assert_int_equal(flood_region(&search), plain_bfs(false));
    }
}

TEST(bfs_astar_dijkstra_and_ida_find_shortest_paths) {
    static AStar astar;
    Random random = random_seeded(0);
    for (int seed = 0; seed < POSITIONS; seed++) {
        load(seed, 7, 7);
        plain_bfs(true);
        Cell goal = random_empty_cell(&random);
        check_shortest(bfs_to_cell(&search, goal, &path), goal);
        astar.weight = seed % 2;
        check_shortest(astar_to_cell(&astar, &search, goal, &path), goal);
        if (distance[goal] != UNREACHED)
            check_shortest(ida_to_cell(&search, goal, &path), goal);
        astar.weight = 3;
        if (astar_to_cell(&astar, &search, goal, &path))
            assert_in_range(path.length, distance[walk()], 3 * distance[goal]);
        else
            assert_int_equal(distance[goal], UNREACHED);
    }
}

/* Lowers costs until none falls. */
static int cheapest(const double *toll, Cell goal) {
    plain_bfs(true);
    int area = position.grid->area;
    for (Cell cell = 0; cell < area; cell++)
        distance[cell] = distance[cell] == 1 ? 1 + (int)toll[cell] : UNREACHED;
    for (int round = 0; round < area; round++) {
        for (int edge = 0; edge < 4 * area; edge++) {
            Cell to = position.grid->next[edge / 4][edge % 4];
            if (is_empty[to])
                distance[to] = min_int(distance[to], distance[edge / 4] + 1 + (int)toll[to]);
        }
    }
    return distance[goal];
}

TEST(astar_finds_the_cheapest_way_over_terrain) {
    static AStar astar = {.weight = 1};
    Random random = random_seeded(0);
    for (int seed = 0; seed < POSITIONS; seed++) {
        load(seed, 7, 7);
        for (Cell cell = 0; cell < position.grid->area; cell++)
            astar.toll[cell] = random_below(&random, 6);
        Cell goal = random_empty_cell(&random), cell = snake_head(&position.snake);
        int cost = astar_to_cell(&astar, &search, goal, &path) ? 0 : UNREACHED;
        for (int i = 0; cost < UNREACHED && i < path.length; i++) {
            cell = position.grid->next[cell][path.moves[i]];
            cost += 1 + (int)astar.toll[cell];
        }
        assert_int_equal(cost, cheapest(astar.toll, goal));
    }
}

TEST(a_way_through_the_moving_body_can_be_played_and_is_no_longer) {
    int shorter = 0;
    for (int seed = 0; seed < POSITIONS; seed++) {
        load(seed, 10, 10);
        int past_still_body = bfs_to_food(&search, &path) ? path.length : UNREACHED;
        int moves =
            bfs_to_food_in_time(&search, 0, seed % BFS_ORDERS, &path) ? path.length : UNREACHED;
        assert_true(moves <= past_still_body);
        shorter += moves < past_still_body;
        if (moves < UNREACHED) {
            assert_true(trail_follow(&search.trail, &path));
            assert_int_equal(search.trail.meals, 1);
        }
    }
    assert_true(shorter > POSITIONS / 50);
}

TEST(widening_keeps_a_path_whole_and_its_ends_in_place) {
    Random random = random_seeded(0);
    int longer = 0;
    for (int seed = 0; seed < POSITIONS; seed++) {
        load(seed, 10, 10);
        Cell goal = random_empty_cell(&random);
        if (!bfs_to_cell(&search, goal, &path))
            continue;
        int shortest = path.length;
        widen(&search, MAX_CELLS, &path);
        assert_int_equal(walk(), goal);
        longer += path.length > 2 * shortest;
    }
    assert_true(longer > POSITIONS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_reaches_what_a_plain_search_does),
        cmocka_unit_test(no_snake_outlives_the_bound_of_a_flood),
        cmocka_unit_test(a_flood_that_is_cut_proves_nothing_and_spoils_no_later_one),
        cmocka_unit_test(bfs_astar_dijkstra_and_ida_find_shortest_paths),
        cmocka_unit_test(astar_finds_the_cheapest_way_over_terrain),
        cmocka_unit_test(a_way_through_the_moving_body_can_be_played_and_is_no_longer),
        cmocka_unit_test(widening_keeps_a_path_whole_and_its_ends_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
