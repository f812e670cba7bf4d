/* When the line port's loop stays awake. */
#include "base/clock.h"
#include "server/line/rally.h"
#include "support/unit.h"

static const char first, second; /* stand for connections */

static bool is_polling(Rally *rally) { return uv_is_active((uv_handle_t *)&rally->poll); }

static bool exchange(Rally *rally, const void *connection, uint64_t pause_ns) {
    bool alone = rally_hear(rally, connection, rally->replied_ns + pause_ns);
    rally_await(rally, connection);
    return alone;
}

static int set_up(void **state) {
    static Rally rally;
    rally_init(&rally, uv_default_loop());
    *state = &rally;
    return 0;
}

static int tear_down(void **state) {
    Rally *rally = *state;
    uv_close((uv_handle_t *)&rally->poll, NULL);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return uv_loop_close(uv_default_loop());
}

static void polls_only_for_a_lone_connection_and_then_sleeps(void **state) {
    Rally *rally = *state;
    for (int i = 0; i < 50; i++) {
        assert_false(exchange(rally, i % 2 ? &first : &second, 0));
        assert_false(is_polling(rally));
    }
    for (int i = 0; i < 50; i++)
        exchange(rally, &first, 0);
    assert_true(exchange(rally, &first, 0));
    assert_true(is_polling(rally));
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    assert_false(is_polling(rally));
}

static void seldom_polls_for_a_slow_client(void **state) {
    Rally *rally = *state;
    int polls = 0;
    for (int i = 0; i < 1000; i++) {
        exchange(rally, &first, NS_PER_MS);
        polls += is_polling(rally);
    }
    assert_in_range(polls, 1, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(polls_only_for_a_lone_connection_and_then_sleeps, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(seldom_polls_for_a_slow_client, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
