/* The time margin of a Battlesnake game, and the bound on what is remembered. */
#include "server/http/games.h"
#include "support/unit.h"

typedef struct {
    Games *games;
    BattlesnakeTurn turn;
    bool was_late;
} Match;

static Match match_new(int timeout_ms) {
    return (Match){
        games_new(), {.timeout_ms = timeout_ms, .latency_ms = BATTLESNAKE_NO_LATENCY}, false};
}

/* Plays turns whose replies spend this long in transit. Returns the last think time. */
static double play(Match *match, int turns, double transit_ms) {
    double think_ms = 0;
    for (int i = 0; i < turns; i++) {
        think_ms = games_think_ms(match->games, &match->turn, &match->was_late);
        games_note_reply(match->games, &match->turn, think_ms);
        match->turn.latency_ms = think_ms + transit_ms;
        match->turn.turn++;
    }
    return think_ms;
}

TEST(the_margin_follows_the_latency) {
    Match match = match_new(500);
    assert_in_range(play(&match, 1, 1), 300, 400);
    assert_in_range(play(&match, 200, 1), 430, 470);
    assert_in_range(play(&match, 3, 150), 150, 300);
    assert_false(match.was_late);
    assert_in_range(play(&match, 200, 1), 430, 470);
    games_free(match.games);
}

TEST(a_late_reply_is_noticed_and_the_next_ones_leave_sooner) {
    Match match = match_new(500);
    play(&match, 2, 300);
    assert_true(match.was_late);
    assert_true(play(&match, 2, 300) + 300 < 500);
    games_free(match.games);
}

TEST(every_timeout_leaves_both_a_margin_and_time_to_think) {
    for (int timeout_ms = 1; timeout_ms <= OURO_MAX_BUDGET_MS; timeout_ms *= 3) {
        Match match = match_new(timeout_ms);
        assert_true(play(&match, 100, 0) <= 0.9 * timeout_ms);
        assert_true(play(&match, 100, 1e6) > 0);
        games_free(match.games);
    }
}

TEST(games_that_never_end_are_forgotten) {
    Match match = match_new(500);
    double first_ms = play(&match, 1, 1);
    assert_true(play(&match, 100, 1) > first_ms);
    BattlesnakeTurn other = match.turn;
    for (other.game_key = 1; other.game_key < 10 * (uint64_t)GAMES_REMEMBERED; other.game_key++)
        games_note_reply(match.games, &other, 1);
    assert_true(play(&match, 1, 1) == first_ms);
    games_free(match.games);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_margin_follows_the_latency),
        cmocka_unit_test(a_late_reply_is_noticed_and_the_next_ones_leave_sooner),
        cmocka_unit_test(every_timeout_leaves_both_a_margin_and_time_to_think),
        cmocka_unit_test(games_that_never_end_are_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
