/* Safety words against exhaustive search. */
#include "support/ask.h"
#include "support/audit.h"
#include "support/oracle.h"
#include "support/random_position.h"
#include "support/unit.h"

enum { POSITIONS = 2000 };

TEST(no_strategy_makes_a_false_claim_and_auto_never_dies_needlessly) {
    Audit audit = audit_strategies(0, POSITIONS);
    assert_in_range(audit.livable, POSITIONS / 4, POSITIONS * 9 / 10);
    assert_true(audit.proofs > POSITIONS / 100);
    assert_int_equal(audit.false_claims, 0);
    assert_int_equal(audit.fatal_choices, 0);
    assert_int_equal(audit.vouched_for, audit.livable);
    assert_true(audit.doomed > (POSITIONS - audit.livable) * 8 / 10);
}

TEST(the_oracle_catches_false_claims) {
    Truth truth = {{0, 3, 5, ORACLE_FOR_EVER}, ORACLE_FOR_EVER};
    assert_null(oracle_fault(&truth, &(OuroDecision){OURO_RIGHT, .safety = OURO_SAFE}));
    assert_non_null(oracle_fault(&truth, &(OuroDecision){OURO_UP, .safety = OURO_RISKY}));
    assert_non_null(oracle_fault(&truth, &(OuroDecision){OURO_DOWN, .safety = OURO_SAFE}));
    assert_non_null(oracle_fault(&truth, &(OuroDecision){OURO_LEFT, .safety = OURO_DOOMED}));
}

TEST(the_oracle_catches_false_verdicts) {
    Truth truth = {{0, 3, ORACLE_FOR_EVER, ORACLE_FOR_EVER}, ORACLE_FOR_EVER};
    const OuroVerdict doomed = {.legal = true, .safety = OURO_DOOMED};
    const OuroVerdict safe = {.legal = true, .safety = OURO_SAFE};
    const OuroVerdict illegal = {.legal = false, .safety = OURO_DOOMED};
    assert_null(oracle_analysis_fault(&truth, (OuroVerdict[]){illegal, doomed, safe, safe}));
    assert_non_null(oracle_analysis_fault(&truth, (OuroVerdict[]){doomed, doomed, safe, safe}));
    assert_non_null(oracle_analysis_fault(&truth, (OuroVerdict[]){illegal, safe, safe, safe}));
    assert_non_null(oracle_analysis_fault(&truth, (OuroVerdict[]){illegal, doomed, safe, doomed}));
}

TEST(every_move_is_judged_exactly_on_small_boards) {
    Solo *solo = solo_new();
    for (int seed = 0; seed < POSITIONS; seed++) {
        Position position = random_position(POSITIONS + seed, 6, 6);
        Truth truth = oracle_judge(&position);
        for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
            Budget budget = budget_unlimited();
            if (truth.lifetime[move] > 0)
                assert_int_equal(solo_move_safety(solo, &position, move, &budget) == OURO_SAFE,
                                 truth.lifetime[move] == ORACLE_FOR_EVER);
        }
    }
    solo_free(solo);
}

/* The oracle knows no new food, but new food can turn a dead end into a win. */
TEST(doomed_stays_true_when_new_food_comes) {
    int saved_by_food = 0;
    for (int seed = 0; seed < 2000; seed++) {
        Position position = random_position(seed, 4, 3);
        OuroSafety safety = ask(&position, "safe-eat").safety;
        if (safety == OURO_DOOMED)
            assert_int_equal(play_on(&position, "safe-eat", seed), GAME_DIED);
        else if (safety == OURO_RISKY)
            saved_by_food += play_on(&position, "safe-eat", seed) == GAME_WON;
    }
    assert_true(saved_by_food > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_strategy_makes_a_false_claim_and_auto_never_dies_needlessly),
        cmocka_unit_test(the_oracle_catches_false_claims),
        cmocka_unit_test(the_oracle_catches_false_verdicts),
        cmocka_unit_test(every_move_is_judged_exactly_on_small_boards),
        cmocka_unit_test(doomed_stays_true_when_new_food_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
