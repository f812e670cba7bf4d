#include "decide/decide.h"

#include <string.h>

#include "base/error.h"
#include "decide/engine.h"

static bool has_legal_move(const Position *position) {
    /* Straight on is the likeliest, so start there. */
    for (int turn = 0; turn < 4; turn++)
        if (position_allows(position, (OuroMove)((position->heading + turn) % 4)))
            return true;
    return false;
}

static void decide_without_planner(OuroEngine *engine, const Position *position,
                                   const Settings *settings, Budget *budget,
                                   OuroDecision *decision) {
    decision->strategy = "cycle";
    if (tour_decide(engine->tour, engine->solo, position, settings->want_path, budget, decision))
        return;
    decision->strategy = "safe-eat";
    solo_decide(engine->solo, position, &safe_eat_recipe, settings->want_path, budget, decision);
}

static void decide_auto(OuroEngine *engine, const Position *position, const Settings *settings,
                        Budget *budget, OuroDecision *decision) {
    decision->strategy = "planner";
    if (planner_decide(engine->planner, position, settings->effort, settings->want_path, budget,
                       decision))
        return;
    /* First, so that a safe move is in hand if steering runs out of time. */
    decide_without_planner(engine, position, settings, budget, decision);
    if (planner_steer(engine->planner, position, budget, decision))
        decision->strategy = decision->safety == OURO_PROVEN ? "planner" : "safe-eat";
}

static bool decide_solo(OuroEngine *engine, const Position *position, const Settings *settings,
                        Budget *budget, OuroDecision *decision, OuroError *error) {
    if (position_is_won(position)) {
        decision->move = OURO_NO_MOVE;
        decision->safety = OURO_PROVEN;
        decision->reason = OURO_REASON_WON;
    } else if (!has_legal_move(position)) {
        decision->move = position_straight_on(position);
        decision->safety = OURO_DOOMED;
        decision->reason = OURO_REASON_TRAPPED;
    } else if (settings->method == METHOD_RECIPE) {
        solo_decide(engine->solo, position, &settings->recipe, settings->want_path, budget,
                    decision);
    } else if (settings->method == METHOD_CYCLE) {
        return tour_follow(engine->tour, engine->solo, position, settings->want_path, budget,
                           decision, error);
    } else {
        decide_auto(engine, position, settings, budget, decision);
    }
    return true;
}

/* The deciders' own path buffers may not outlive a change of origin. */
static void keep_path(OuroEngine *engine, bool wanted, OuroDecision *decision) {
    if (!wanted || decision->move == OURO_NO_MOVE) {
        decision->path_length = 0;
    } else if (decision->path_length == 0) {
        engine->path[0] = (uint8_t)decision->move;
        decision->path_length = 1;
    } else {
        decision->path_length = min_int(decision->path_length, MAX_PATH);
        memcpy(engine->path, decision->path, (size_t)decision->path_length);
    }
    decision->path = engine->path;
}

/* Goes first, since a strategy may use all the time that it is given, and leaves it half. Returns
 * whether the analysis was cut. */
static bool analyze_solo(OuroEngine *engine, const Position *position, const Budget *budget,
                         OuroVerdict verdicts[4]) {
    Budget half = budget_first_half(budget);
    solo_analyze(engine->solo, position, &half, verdicts);
    return half.cut;
}

/* The verdict on the chosen move and the decision make one claim, so both get the stronger word. */
static void reconcile_verdict(OuroDecision *decision) {
    if (decision->move == OURO_NO_MOVE)
        return;
    OuroVerdict *chosen = &decision->moves[decision->move];
    if (decision->safety >= OURO_SAFE && decision->safety > chosen->safety)
        chosen->safety = decision->safety;
}

/* A solo strategy takes its rivals for walls. They move, so it can claim nothing. */
static void decide_among_rivals(OuroEngine *engine, const Position *position,
                                const Settings *settings, Budget *budget, OuroDecision *decision) {
    Position alone = *position;
    memcpy(engine->solid, position->solid, (size_t)position->grid->area + 1);
    int count = position->walls.count;
    for (int i = 0; i < count; i++)
        engine->walls[i] = position->walls.items[i];
    for (int i = 0; i < position->rival_count; i++) {
        const Snake *rival = &position->rivals[i];
        for (int segment = 0; segment < rival->length; segment++) {
            engine->solid[rival->cells[segment]] = 1;
            engine->walls[count++] = rival->cells[segment];
        }
    }
    alone.solid = engine->solid;
    alone.walls = (Cells){engine->walls, count};
    alone.rules.arena = false;
    alone.rival_count = 0;
    alone.food.items = engine->walls + count;
    alone.food.count = 0;
    for (int i = 0; i < position->food.count; i++)
        if (!engine->solid[position->food.items[i]])
            engine->walls[count + alone.food.count++] = position->food.items[i];

    decision->move = position_straight_on(position);
    decision->reason = OURO_REASON_SURVIVE;
    if (!position_is_won(&alone) && has_legal_move(&alone))
        solo_decide(engine->solo, &alone, &settings->recipe, false, budget, decision);
    decision->safety = OURO_RISKY;
}

static bool decide_arena(OuroEngine *engine, const Position *position, const Settings *settings,
                         Budget *budget, OuroDecision *decision, OuroError *error) {
    if (settings->method == METHOD_AUTO || settings->method == METHOD_ARENA) {
        decision->strategy = "arena";
        arena_decide(engine->arena, position, &settings->arena, settings->want_analysis, budget,
                     decision);
    } else if (settings->method == METHOD_RECIPE && !settings->want_analysis) {
        decide_among_rivals(engine, position, settings, budget, decision);
    } else {
        return FAIL(error, ERROR_BAD_STRATEGY,
                    "strategy %s cannot %s with rivals, health or hazards; use auto or arena",
                    settings->name, settings->want_analysis ? "analyze" : "play");
    }
    keep_path(engine, settings->want_path, decision);
    return true;
}

bool decide(OuroEngine *engine, const Position *position, const Settings *settings, Budget *budget,
            OuroDecision *decision, OuroError *error) {
    *decision = (OuroDecision){.strategy = settings->name};
    if (position->rules.arena) {
        if (!decide_arena(engine, position, settings, budget, decision, error))
            return false;
    } else {
        if (settings->method == METHOD_ARENA)
            return FAIL(error, ERROR_BAD_STRATEGY,
                        "strategy arena needs rivals, health or hazards; use auto");
        bool analysis_cut =
            settings->want_analysis && analyze_solo(engine, position, budget, decision->moves);
        if (!decide_solo(engine, position, settings, budget, decision, error))
            return false;
        keep_path(engine, settings->want_path, decision);
        if (settings->want_analysis)
            reconcile_verdict(decision);
        budget->cut |= analysis_cut;
    }
    decision->cut = budget->cut;
    return true;
}
