/* Who pays when a port's memory runs short. */
#include "server/ledger.h"
#include "support/unit.h"

TEST(the_largest_holder_that_can_pay_does_until_the_rest_fit) {
    Counter gauge;
    Ledger ledger = {.max_bytes = 8 * (size_t)MODEST_BYTES, .gauge = &gauge};
    Account modest = {.owner = &modest}, large = {.owner = &large}, larger = {.owner = &larger},
            busy = {.owner = &busy};
    ledger_enter(&ledger, &modest, MODEST_BYTES, false);
    ledger_enter(&ledger, &larger, 4 * (size_t)MODEST_BYTES, false);
    ledger_enter(&ledger, &large, 3 * (size_t)MODEST_BYTES, false);
    assert_null(ledger_debtor(&ledger));

    ledger_enter(&ledger, &busy, 9 * (size_t)MODEST_BYTES, true);
    assert_int_equal(gauge, 17 * MODEST_BYTES);
    assert_ptr_equal(ledger_debtor(&ledger), &larger);
    ledger_enter(&ledger, &larger, 0, false);
    assert_ptr_equal(ledger_debtor(&ledger), &large);
    ledger_enter(&ledger, &large, 0, false);
    assert_true(ledger_is_over(&ledger));
    assert_null(ledger_debtor(&ledger));

    ledger_enter(&ledger, &busy, 9 * (size_t)MODEST_BYTES, false);
    assert_ptr_equal(ledger_debtor(&ledger), &busy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_holder_that_can_pay_does_until_the_rest_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
