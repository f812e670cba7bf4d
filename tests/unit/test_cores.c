/* Moving a thread off a crowded core. */
#include <sched.h>

#include "server/cores.h"
#include "support/unit.h"

TEST(a_thread_leaves_its_core_and_stays_free_to_use_all) {
#ifdef __linux__
    enum { TRIES = 20 };
    cpu_set_t before, after;
    assert_int_equal(sched_getaffinity(0, sizeof before, &before), 0);
    /* The system may move it back at once, but not every time. */
    int moves = 0;
    for (int i = 0; i < TRIES; i++) {
        int core = cores_current();
        cores_avoid(&core, 1);
        moves += cores_current() != core;
    }
    assert_true(CPU_COUNT(&before) == 1 ? moves == 0 : moves > TRIES / 2);

    int every_core[CPU_SETSIZE];
    for (int core = 0; core < CPU_SETSIZE; core++)
        every_core[core] = core;
    cores_avoid(every_core, CPU_SETSIZE);
    assert_int_equal(sched_getaffinity(0, sizeof after, &after), 0);
    assert_true(CPU_EQUAL(&before, &after));
#else
    skip();
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thread_leaves_its_core_and_stays_free_to_use_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
