#include "server/http/entrant.h"

#include "decide/decide.h"
#include "server/log.h"

static void add_member(Buffer *out, const char *name, const char *value) {
    if (value) {
        buffer_format(out, ",\"%s\":", name);
        json_add_string(out, value);
    }
}

bool entrant_describe(Call *call, Desk *desk, Attempt attempt) {
    (void)desk, (void)attempt;
    const Config *config = call->caller.service->config;
    Buffer *out = &call->caller.out;
    buffer_add_string(out, "{\"apiversion\":\"1\"");
    add_member(out, "name", config->name);
    add_member(out, "author", config->author);
    add_member(out, "color", config->color);
    add_member(out, "head", config->head);
    add_member(out, "tail", config->tail);
    add_member(out, "version", OURO_VERSION);
    buffer_add_string(out, "}\n");
    return true;
}

typedef bool TurnHandler(Call *call, Desk *desk, BattlesnakeTurn *turn, Attempt attempt);

static bool with_turn(Call *call, Desk *desk, Attempt attempt, TurnHandler *handle) {
    call->caller.last_ns = 0;
    if (!caller_may_parse(&call->caller, buffer_text(&call->body), attempt))
        return false;
    OuroError error;
    BattlesnakeTurn turn;
    json_defuse_surrogates(&call->body);
    const cJSON *body = json_parse(&desk->scratch, buffer_text(&call->body), &error);
    bool answered = true;
    if (body && battlesnake_decode(body, &turn, &error))
        answered = handle(call, desk, &turn, attempt);
    else
        answer_error(&call->caller, (Text){0}, &error);
    if (body)
        battlesnake_release(&turn);
    return answered;
}

/* The reply stays empty: any body makes the official CLI open a new connection. */
static bool forget_game(Call *call, Desk *desk, BattlesnakeTurn *turn, Attempt attempt) {
    (void)desk, (void)attempt;
    games_forget(call->games, turn);
    caller_count_reply(&call->caller);
    return true;
}

bool entrant_start_or_end(Call *call, Desk *desk, Attempt attempt) {
    return with_turn(call, desk, attempt, forget_game);
}

static void settle_think_time(Call *call, const BattlesnakeTurn *turn) {
    Service *service = call->caller.service;
    bool was_late;
    double think_ms = games_think_ms(call->games, turn, &was_late);
    if (was_late) {
        counter_add(&service->metrics.late, 1);
        log_event(LOG_WARN, "game %016llx: the move of turn %d reached the arena too late",
                  (unsigned long long)turn->game_key, turn->turn - 1);
    }
    if (service->config->think_ms > 0)
        think_ms = service->config->think_ms;
    call->caller.think_ns = (uint64_t)(think_ms * NS_PER_MS);
    call->caller.timed = true;
}

static bool play_turn(Call *call, Desk *desk, BattlesnakeTurn *turn, Attempt attempt) {
    Caller *caller = &call->caller;
    if (!caller->timed)
        settle_think_time(call, turn);
    if (!caller_may_search(caller, desk, LANE_DEEP, attempt))
        return false;
    games_drop_dead(call->games, turn);
    Budget budget = caller_budget(caller, desk);
    OuroDecision decision;
    OuroError error;
    if (!decide_request(desk_engine(desk), &turn->request, &budget, &decision, &error)) {
        answer_error(caller, (Text){0}, &error);
        return true;
    }
    const char *move = ouro_move_name(decision.move);
    buffer_format(&caller->out, "{\"move\":\"%s\"}\n", move);

    uint64_t elapsed_ns = clock_now_ns() - caller->start_ns;
    double elapsed_ms = (double)elapsed_ns / NS_PER_MS;
    games_note_reply(call->games, turn, elapsed_ms);
    caller_count_reply(caller);
    metrics_count_decision(&caller->service->metrics, elapsed_ns, decision.cut,
                           elapsed_ms > turn->timeout_ms);
    log_event(LOG_DEBUG, "game %016llx turn %d: %s, %s, depth %d in %.1f ms",
              (unsigned long long)turn->game_key, turn->turn, move,
              ouro_safety_name(decision.safety), decision.depth, elapsed_ms);
    return true;
}

bool entrant_move(Call *call, Desk *desk, Attempt attempt) {
    return with_turn(call, desk, attempt, play_turn);
}
