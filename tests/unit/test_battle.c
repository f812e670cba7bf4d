/* The referee under Battlesnake's rules. */
#include "game/ruleset.h"
#include "support/ask.h"
#include "support/recorded.h"
#include "support/unit.h"

#define FIELD cJSON_GetObjectItem

enum { MOST_POINTS = 4096 };

static OuroPoint pair(const cJSON *json) {
    return (OuroPoint){json->child->valueint, json->child->next->valueint};
}

static OuroPoints pairs(const cJSON *list, OuroPoint **room) {
    OuroPoints points = {*room, cJSON_GetArraySize(list)};
    for (const cJSON *item = list->child; item; item = item->next)
        *(*room)++ = pair(item);
    return points;
}

/* No food appears and no hazard changes. */
static Game *resume(const OuroRequest *request) {
    Position position = position_of(request);
    GameSetup setup = game_setup_arena(request->width, request->height, request->rival_count + 1);
    setup.rules = position.rules;
    setup.wrap = position.grid->wrap;
    setup.food_count = setup.food_percent = setup.shrink_turns = 0;
    Game *game = game_new(&setup);
    game_resume(game, &position, 1);
    return game;
}

static Game *resume_recorded(const cJSON *line) {
    static OuroPoint points[MOST_POINTS];
    OuroPoint *room = points;
    const cJSON *before = FIELD(line, "before");
    OuroRequest request =
        ouro_request(FIELD(before, "width")->valueint, FIELD(before, "height")->valueint);
    OuroSnake snakes[OURO_MAX_SNAKES] = {0};
    int count = 0;
    for (const cJSON *snake = FIELD(before, "snakes")->child; snake; snake = snake->next)
        snakes[count++] =
            (OuroSnake){pairs(FIELD(snake, "body"), &room), 0, FIELD(snake, "health")->valueint};
    request.snake = snakes[0];
    request.rivals = snakes + 1;
    request.rival_count = count - 1;
    request.food = pairs(FIELD(before, "food"), &room);
    request.hazards = pairs(FIELD(before, "hazards"), &room);
    request.hazard_damage = FIELD(FIELD(line, "settings"), "hazardDamagePerTurn")->valueint;
    request.ruleset = FIELD(line, "ruleset")->valuestring;
    return resume(&request);
}

static Cell cell_of(const Grid *grid, const cJSON *json) {
    OuroPoint point = pair(json);
    return grid_contains(grid, point) ? grid_cell(grid, point.x, point.y) : grid->area;
}

static void check_snake(const Game *game, const cJSON *snakes, int index) {
    const Player *player = &game->players[index];
    const Snake *snake = &player->snake;
    const cJSON *expected = cJSON_GetArrayItem(snakes, index);
    assert_string_equal(death_name(player->death), FIELD(expected, "eliminatedCause")->valuestring);
    assert_int_equal(snake->health, FIELD(expected, "health")->valueint);
    int segment = 0;
    for (const cJSON *item = FIELD(expected, "body")->child; item; item = item->next)
        assert_int_equal(snake->cells[min_int(segment++, snake->length - 1)],
                         cell_of(&game->grid, item));
    assert_int_equal(snake->length + snake->growing, segment);
    const cJSON *killer = FIELD(expected, "eliminatedBy");
    assert_int_equal(player->killer != NO_PLAYER, killer != NULL);
    if (killer)
        assert_true(
            cJSON_Compare(FIELD(cJSON_GetArrayItem(snakes, player->killer), "id"), killer, true));
}

static void check_transition(const cJSON *line, void *context) {
    (void)context;
    Game *game = resume_recorded(line);
    const cJSON *snakes = FIELD(FIELD(line, "after"), "snakes");
    OuroMove moves[OURO_MAX_SNAKES];
    for (int i = 0; i < game->player_count; i++) {
        const char *id = FIELD(cJSON_GetArrayItem(snakes, i), "id")->valuestring;
        const char *word = FIELD(FIELD(line, "moves"), id)->valuestring;
        OuroMove move = OURO_UP;
        while (ouro_move_name(move)[0] != word[0])
            move++;
        moves[i] = move_flipped(move);
    }
    game_step(game, moves);
    for (int i = 0; i < game->player_count; i++)
        check_snake(game, snakes, i);
    const cJSON *food = FIELD(FIELD(line, "after"), "food");
    assert_int_equal(game->food_count, cJSON_GetArraySize(food));
    for (const cJSON *item = food->child; item; item = item->next)
        assert_true(game->has_food[cell_of(&game->grid, item)]);
    game_free(game);
}

TEST(recorded_turns_are_reproduced) {
    int count = recorded_each("transitions.jsonl", check_transition, NULL);
    if (count == 0)
        skip();
    print_message("%d turns reproduced\n", count);
}

/* We move right from (1,1), and the rival left from (3,1). */
static Game *meet(int our_health, int rival_growth, OuroPoints food, OuroPoints hazards) {
    OuroRequest request = ouro_request(5, 3);
    request.snake = (OuroSnake){POINTS({1, 1}, {0, 1}, {0, 0}), 0, our_health};
    OuroSnake rival = {POINTS({3, 1}, {4, 1}, {4, 0}), rival_growth, 50};
    request.rivals = &rival;
    request.rival_count = 1;
    request.food = food;
    request.hazards = hazards;
    Game *game = resume(&request);
    game_step(game, (OuroMove[]){OURO_RIGHT, OURO_LEFT});
    return game;
}

static void expect(Game *game, Death ours, Death theirs) {
    assert_int_equal(game->players[0].death, ours);
    assert_int_equal(game->players[1].death, theirs);
    assert_int_equal(game->outcome, ours == DEATH_NONE ? GAME_WON : GAME_DIED);
    game_free(game);
}

static const OuroPoints none;

TEST(the_longer_head_wins_and_equals_both_die) {
    expect(meet(50, 1, none, none), DEATH_HEAD_ON, DEATH_NONE);
    expect(meet(50, 0, none, none), DEATH_HEAD_ON, DEATH_HEAD_ON);
}

TEST(a_starved_snake_blocks_nobody_but_food_saves_it) {
    expect(meet(1, 0, none, none), DEATH_HUNGER, DEATH_NONE);
    expect(meet(1, 0, POINTS({2, 1}), none), DEATH_HEAD_ON, DEATH_HEAD_ON);
}

TEST(each_hazard_layer_hurts) {
    expect(meet(29, 0, none, POINTS({2, 1}, {2, 1})), DEATH_HAZARD, DEATH_NONE);
    expect(meet(30, 0, none, POINTS({2, 1}, {2, 1})), DEATH_HEAD_ON, DEATH_HEAD_ON);
    expect(meet(0, 0, none, POINTS({2, 1}, {2, 1}, {2, 1}, {2, 1})), DEATH_NONE, DEATH_HAZARD);
}

TEST(every_snake_starts_with_food_beside_it) {
    GameSetup setup = game_setup_arena(11, 11, 8);
    Game *game = game_new(&setup);
    for (uint64_t seed = 0; seed < 20; seed++) {
        game_start(game, seed);
        assert_int_equal(game->food_count, 9);
        assert_true(game->has_food[60]);
        for (int i = 0; i < 8; i++) {
            const Snake *snake = &game->players[i].snake;
            assert_int_equal(snake->length + snake->growing, 3);
            assert_int_equal(game->occupied[snake_head(snake)], i + 1);
            assert_int_equal(grid_distance(&game->grid, snake_head(snake), game->food[i]), 2);
        }
    }
    game_free(game);
}

TEST(royale_closes_in_by_a_side_at_a_time) {
    GameSetup setup = game_setup_arena(11, 11, 1);
    assert_true(ruleset_apply("royale", &setup.rules, &setup.wrap, NULL));
    setup.food_count = setup.food_percent = 0;
    Game *game = game_new(&setup);
    game_start(game, 3);
    game_place_food(game, (Cells){0});
    const OuroMove circle[] = {OURO_DOWN, OURO_RIGHT, OURO_UP, OURO_LEFT};
    while (game->turn < 25) {
        assert_int_equal(game->hazard_count, 0);
        assert_int_equal(game_step(game, &circle[game->turn % 4]), GAME_PLAYING);
    }
    assert_int_equal(game->hazard_count, 11);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recorded_turns_are_reproduced),
        cmocka_unit_test(the_longer_head_wins_and_equals_both_die),
        cmocka_unit_test(a_starved_snake_blocks_nobody_but_food_saves_it),
        cmocka_unit_test(each_hazard_layer_hurts),
        cmocka_unit_test(every_snake_starts_with_food_beside_it),
        cmocka_unit_test(royale_closes_in_by_a_side_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
