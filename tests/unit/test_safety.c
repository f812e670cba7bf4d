/* Safety words against exhaustive search. */
#include "decide/decide.h"
#include "game/referee.h"
#include "support/audit.h"
#include "support/oracle.h"
#include "support/random_position.h"
#include "support/unit.h"

enum { POSITIONS = 10000 };

TEST(no_strategy_makes_a_false_claim_and_auto_never_dies_needlessly) {
    Audit audit = audit_strategies(0, POSITIONS);
    assert_in_range(audit.livable, POSITIONS / 4, POSITIONS * 9 / 10);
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

static OuroDecision safe_eat(OuroEngine *engine, const Position *position) {
    Settings settings;
    OuroDecision decision;
    OuroError error;
    Budget budget = budget_unlimited();
    assert_true(settings_load(&settings, "safe-eat", NULL, 0, &error));
    assert_true(decide(engine, position, &settings, &budget, &decision, &error));
    return decision;
}

static GameOutcome play_on(OuroEngine *engine, const Position *start, uint64_t seed) {
    GameSetup setup = game_setup(start->grid->width, start->grid->height);
    setup.wrap = start->grid->wrap;
    setup.rules = start->rules;
    setup.walls = start->walls;
    Game *game = game_new(&setup);
    game_resume(game, start, seed);
    while (game->outcome == GAME_PLAYING) {
        Position position = game_position(game, 0);
        OuroMove move = safe_eat(engine, &position).move;
        game_step(game, &move);
    }
    GameOutcome outcome = game->outcome;
    game_free(game);
    return outcome;
}

/* The oracle knows no new food, but new food can turn a dead end into a win. */
TEST(doomed_stays_true_when_new_food_comes) {
    OuroEngine *engine = ouro_engine_new();
    int saved_by_food = 0;
    for (int seed = 0; seed < 2000; seed++) {
        Position position = random_position(seed, 4, 3);
        OuroSafety safety = safe_eat(engine, &position).safety;
        if (safety == OURO_DOOMED)
            assert_int_equal(play_on(engine, &position, seed), GAME_DIED);
        else if (safety == OURO_RISKY)
            saved_by_food += play_on(engine, &position, seed) == GAME_WON;
    }
    assert_true(saved_by_food > 0);
    ouro_engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_strategy_makes_a_false_claim_and_auto_never_dies_needlessly),
        cmocka_unit_test(the_oracle_catches_false_claims),
        cmocka_unit_test(every_move_is_judged_exactly_on_small_boards),
        cmocka_unit_test(doomed_stays_true_when_new_food_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
