#include <stdio.h>
#include <string.h>

#include "support/recorded.h"
#include "support/unit.h"
#include "wire/battlesnake.h"

/* Bodies are written with single quotes. */
#define AT(x, y) "{'x':" #x ",'y':" #y "}"
#define SNAKE(id, health, body) "{'id':'" id "','health':" #health ",'body':[" body "]}"
#define US SNAKE("us", 90, AT(0, 0) "," AT(0, 1) "," AT(0, 1))

static BattlesnakeTurn turn;
static OuroError error;

static bool decode(const char *quoted) {
    char *text = strdup(quoted);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    cJSON *json = cJSON_Parse(text);
    assert_non_null(json);
    battlesnake_release(&turn);
    bool decoded = battlesnake_decode(json, &turn, &error);
    cJSON_Delete(json);
    free(text);
    return decoded;
}

static int rivals_among(int number, const char *snakes) {
    char text[1024];
    snprintf(text, sizeof text, "{'turn':%d,'board':{'width':7,'height':7,'snakes':[%s]},'you':%s}",
             number, snakes, US);
    assert_true(decode(text));
    return turn.request.rival_count;
}

TEST(the_least_body_gets_the_defaults) {
    assert_int_equal(rivals_among(0, ""), 0);
    assert_int_equal(turn.timeout_ms, 500);
    assert_int_equal(turn.request.hazard_damage, 14);
    assert_string_equal(turn.request.ruleset, "standard");
    assert_true(turn.latency_ms == BATTLESNAKE_NO_LATENCY);
}

TEST(latency_comes_from_the_board_in_any_form) {
    rivals_among(1, "{'id':'us','latency':'41'}");
    assert_true(turn.latency_ms == 41);
    rivals_among(1, "{'id':'us','latency':42}");
    assert_true(turn.latency_ms == 42);
    rivals_among(1, "{'id':'us','latency':''}");
    assert_true(turn.latency_ms == BATTLESNAKE_NO_LATENCY);
}

TEST(odd_names_and_hazards_off_the_board_are_taken) {
    assert_true(decode("{'game':{'ruleset':{'name':'wrapped-constrictor'}},'board':{'width':7,"
                       "'height':7,'hazards':[" AT(1, 8) "," AT(1, 1) "]},'you':" US "}"));
    assert_string_equal(turn.request.ruleset, "wrapped_constrictor");
    assert_int_equal(turn.request.hazards.count, 1);
}

#define ROW SNAKE("row", 50, AT(3, 3) "," AT(4, 3) "," AT(5, 3))

TEST(snakes_that_cannot_be_alive_are_dropped) {
    assert_int_equal(rivals_among(5, US "," ROW), 1);
    assert_int_equal(rivals_among(5, SNAKE("a", 0, AT(3, 3))), 0);
    assert_int_equal(rivals_among(5, SNAKE("a", 9, AT(7, 3) "," AT(6, 3))), 0);
    assert_int_equal(rivals_among(5, SNAKE("a", 9, AT(0, 1) "," AT(1, 1))), 0);
    assert_int_equal(rivals_among(5, SNAKE("a", 9, AT(3, 3) "," AT(3, 4) "," AT(3, 3))), 0);
    assert_int_equal(rivals_among(5, ROW "," SNAKE("a", 9, AT(3, 3) "," AT(2, 3) "," AT(1, 3))), 0);
    assert_int_equal(rivals_among(5, SNAKE("a", 9, AT(4, 3) "," AT(4, 4)) "," ROW), 1);
    assert_int_equal(turn.rivals[0].health, 50);
}

TEST(a_snake_that_stood_still_is_dead) {
    BattlesnakeMemory memory = {0};
    for (int repeat = 0; repeat < 2; repeat++) {
        rivals_among(5, ROW);
        battlesnake_drop_dead(&turn, &memory);
        assert_int_equal(turn.request.rival_count, 1);
    }
    for (int repeat = 0; repeat < 2; repeat++) {
        rivals_among(6, ROW "," SNAKE("walker", 9, AT(4, 3) "," AT(4, 4)));
        battlesnake_drop_dead(&turn, &memory);
        assert_int_equal(turn.request.rival_count, 1);
        assert_int_equal(turn.rivals[0].health, 9);
    }
}

TEST(a_refusal_names_the_cause) {
    const char *cases[][2] = {
        {"[]", "named board"},
        {"{'board':{'width':7,'height':7}}", "named you"},
        {"{'board':{'width':7.5,'height':7},'you':{}}", "board.width"},
        {"{'board':{'width':7,'height':7},'you':{}}", "you.body"},
        {"{'board':{'width':7,'height':7,'food':[[1,2]]},'you':" US "}", "board.food[0]"},
        {"{'board':{'width':7,'height':7,'snakes':7},'you':" US "}", "board.snakes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(decode(cases[i][0]));
        assert_non_null(strstr(error.message, cases[i][1]));
    }
}

TEST(an_encoded_game_decodes_to_itself) {
    static PositionStore store;
    GameSetup setup = game_setup_arena(11, 11, 4);
    setup.wrap = true;
    Game *game = game_new(&setup);
    game_start(game, 1);
    game_step(game, (OuroMove[]){OURO_UP, OURO_LEFT, OURO_DOWN, OURO_RIGHT});
    char *text = battlesnake_encode(game, 2, "game", 200, 17);
    assert_true(decode(text));
    Position sent = game_position(game, 2), received;
    assert_true(position_load(&store, &turn.request, &received, &error));
    assert_int_equal(position_hash(&received), position_hash(&sent));
    assert_int_equal(received.rival_count, 3);
    assert_true(received.grid->wrap && turn.timeout_ms == 200 && turn.latency_ms == 17);
    cJSON_free(text);
    game_free(game);
}

static void answer_recorded(const cJSON *line, void *engine) {
    const cJSON *body = cJSON_GetObjectItem(line, "body");
    battlesnake_release(&turn);
    assert_true(battlesnake_decode(body, &turn, &error));
    if (strcmp(cJSON_GetObjectItem(line, "path")->valuestring, "/move") != 0)
        return;
    assert_int_equal(turn.request.rival_count, turn.listed_count);
    turn.request.budget_ms = 0.2;
    OuroDecision decision;
    assert_true(ouro_decide(engine, &turn.request, &decision, &error));
    assert_in_range(decision.move, OURO_UP, OURO_RIGHT);
}

TEST(recorded_requests_are_answered) {
    OuroEngine *engine = ouro_engine_new();
    int count = recorded_each("requests.jsonl", answer_recorded, engine);
    ouro_engine_free(engine);
    if (count == 0)
        skip();
    print_message("%d requests answered\n", count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_least_body_gets_the_defaults),
        cmocka_unit_test(latency_comes_from_the_board_in_any_form),
        cmocka_unit_test(odd_names_and_hazards_off_the_board_are_taken),
        cmocka_unit_test(snakes_that_cannot_be_alive_are_dropped),
        cmocka_unit_test(a_snake_that_stood_still_is_dead),
        cmocka_unit_test(a_refusal_names_the_cause),
        cmocka_unit_test(an_encoded_game_decodes_to_itself),
        cmocka_unit_test(recorded_requests_are_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
