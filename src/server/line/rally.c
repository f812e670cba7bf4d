#include "server/line/rally.h"

#include "base/clock.h"
#include "base/macros.h"

enum {
    LONE_STREAK = 8,
    /* Time for a client on this machine to wake, play the moves and ask again. */
    POLL_NS = 100 * NS_PER_US,
    LONGEST_REST = 1024,
};

/* Polls ever more rarely while it fails, as it does with a slow or distant client. */
static void stop_polling(Rally *rally, uint64_t now_ns) {
    if (now_ns - rally->replied_ns > POLL_NS)
        rally->rest = rally->distrust = min_int(2 * rally->distrust + 1, LONGEST_REST);
    else
        rally->distrust = rally->distrust * 7 / 8;
    uv_idle_stop(&rally->poll);
}

static void on_poll(uv_idle_t *poll) {
    Rally *rally = poll->data;
    uint64_t now_ns = clock_now_ns();
    if (now_ns - rally->replied_ns > POLL_NS)
        stop_polling(rally, now_ns);
}

void rally_init(Rally *rally, uv_loop_t *loop) {
    *rally = (Rally){.poll.data = rally};
    uv_idle_init(loop, &rally->poll);
}

bool rally_hear(Rally *rally, const void *connection, uint64_t now_ns) {
    if (uv_is_active((uv_handle_t *)&rally->poll))
        stop_polling(rally, now_ns);
    if (rally->talker != (uintptr_t)connection)
        rally->streak = rally->rest = rally->distrust = 0;
    rally->talker = (uintptr_t)connection;
    rally->streak = min_int(rally->streak + 1, LONE_STREAK);
    return rally->streak == LONE_STREAK;
}

void rally_await(Rally *rally, const void *connection) {
    if (rally->talker != (uintptr_t)connection || rally->streak < LONE_STREAK)
        return;
    if (rally->rest > 0) {
        rally->rest--;
        return;
    }
    rally->replied_ns = clock_now_ns();
    uv_idle_start(&rally->poll, on_poll);
}
