#include "support/audit.h"

#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "decide/decide.h"
#include "support/ask.h"
#include "support/oracle.h"
#include "support/position_line.h"
#include "support/random_position.h"

enum { SIDE = 6, MOST_WORK_BEFORE_CUT = 400 };

typedef struct {
    Audit audit;
    OuroEngine *engine;
    Position position;
    Truth truth;
    Game *game;
} Auditor;

static int report(const Auditor *auditor, const Settings *settings, const char *fault) {
    if (!fault)
        return 0;
    printf("%s: %s\n", settings->name, fault);
    position_print(&auditor->position);
    return 1;
}

/* False where the strategy refuses the board. */
static bool check_claims(Auditor *auditor, const Settings *settings, Budget budget,
                         OuroDecision *decision) {
    OuroError error;
    if (!decide(auditor->engine, &auditor->position, settings, &budget, decision, &error))
        return false;
    const char *fault = oracle_fault(&auditor->truth, decision);
    if (!fault && settings->want_analysis)
        fault = oracle_analysis_fault(&auditor->truth, decision->moves);
    auditor->audit.decisions++;
    auditor->audit.false_claims += report(auditor, settings, fault);
    return true;
}

/* Follows the strategy to the end, in half of the games with requests cut short. A game without
 * food would never get any. */
static void check_proof(Auditor *auditor, Settings settings, OuroMove move, int work) {
    if (auditor->position.food.count == 0)
        return;
    Game *game = auditor->game;
    game_resume(game, &auditor->position, (uint64_t)work);
    game_step(game, &move);
    settings.want_analysis = false;
    while (game->outcome == GAME_PLAYING) {
        Position position = game_position(game, 0);
        Budget budget = work % 2 ? budget_of_work(work) : budget_unlimited();
        OuroDecision decision;
        OuroError error;
        if (!decide(auditor->engine, &position, &settings, &budget, &decision, &error))
            break;
        game_step(game, &decision.move);
    }
    auditor->audit.proofs++;
    if (game->outcome != GAME_WON)
        auditor->audit.false_claims += report(auditor, &settings, "proven, but not won");
}

static void audit_strategy(Auditor *auditor, const char *name, int work) {
    Settings settings;
    OuroError error;
    OuroDecision decision;
    settings_load(&settings, name, NULL, 0, &error);
    bool is_auto = settings.method == METHOD_AUTO;
    settings.want_analysis = is_auto;
    check_claims(auditor, &settings, budget_of_work(work), &decision);
    if (!check_claims(auditor, &settings, budget_unlimited(), &decision))
        return;
    if (decision.safety == OURO_PROVEN)
        check_proof(auditor, settings, decision.move, work);
    bool livable = auditor->truth.best == ORACLE_FOR_EVER;
    if (livable && (is_auto || strcmp(name, "safe-eat") == 0) &&
        auditor->truth.lifetime[decision.move] != ORACLE_FOR_EVER)
        auditor->audit.fatal_choices += report(auditor, &settings, "a needless death");
    auditor->audit.vouched_for += is_auto && livable && decision.safety >= OURO_SAFE;
    auditor->audit.doomed += is_auto && decision.safety == OURO_DOOMED;
}

Audit audit_strategies(uint64_t first_seed, int positions) {
    Auditor auditor = {.audit.positions = positions, .engine = ouro_engine_new()};
    Random random = random_seeded(first_seed);
    for (int i = 0; i < positions; i++) {
        auditor.position = random_position(first_seed + (uint64_t)i, SIDE, SIDE);
        auditor.truth = oracle_judge(&auditor.position);
        auditor.game = game_on_board_of(&auditor.position);
        auditor.audit.livable += auditor.truth.best == ORACLE_FOR_EVER;
        for (int strategy = 0; strategy_name_at(strategy); strategy++)
            audit_strategy(&auditor, strategy_name_at(strategy),
                           random_below(&random, MOST_WORK_BEFORE_CUT));
        game_free(auditor.game);
    }
    ouro_engine_free(auditor.engine);
    return auditor.audit;
}
