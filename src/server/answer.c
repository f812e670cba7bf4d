#include "server/answer.h"

#include "decide/decide.h"
#include "server/log.h"
#include "wire/limits.h"
#include "wire/step.h"

enum {
    /* A trip to a worker and back takes up to 60 microseconds, so work up to a few times that is
     * better done on the spot. */
    BRIEF_NS = 250 * NS_PER_US,
    NEXT_NS = NS_PER_MS,
    /* A lone caller keeps nobody waiting. But a failed attempt is lost time, so it gets the longer
     * one only if its budgets are this long. */
    AMPLE_NS = 10 * NEXT_NS,
    BRIEF_BYTES = 4 * KIB,
    /* On larger boards, even setting up a search that is cut at once takes too long. */
    BRIEF_CELLS = 128 * 128,
    /* Just over the longest snake in the short form. */
    BULK_BYTES = 72 * KIB,
    /* A search that takes longer is kept out of the quick lane. */
    QUICK_NS = 5 * NS_PER_MS,
    /* The search leaves this part of the budget, up to a point, for the way back. */
    RETURN_SHARE = 10,
    RETURN_MOST_NS = 3 * NS_PER_MS,
    LATE_BY_NS = 2 * NS_PER_MS,
};

static uint64_t think_ns(double budget_ms) {
    uint64_t budget_ns = (uint64_t)(budget_ms * NS_PER_MS);
    uint64_t return_ns = budget_ns / RETURN_SHARE;
    return budget_ns - (return_ns < RETURN_MOST_NS ? return_ns : RETURN_MOST_NS);
}

static uint64_t patience_ns(const Caller *caller, Attempt attempt) {
    bool at_ease = caller->alone && caller->think_ns >= AMPLE_NS;
    return attempt == ATTEMPT_BRIEF && !at_ease ? BRIEF_NS : NEXT_NS;
}

Caller caller_new(Service *service, Via via) { return (Caller){.service = service, .via = via}; }

bool caller_may_parse(Caller *caller, Text text, Attempt attempt) {
    size_t most_bytes = attempt == ATTEMPT_BRIEF ? BRIEF_BYTES : BULK_BYTES;
    if (attempt == ATTEMPT_FULL ||
        (text.size <= most_bytes && caller->last_ns <= patience_ns(caller, attempt)))
        return true;
    caller->lane = text.size > BULK_BYTES || caller->last_ns > QUICK_NS ? LANE_BULK : LANE_QUICK;
    return false;
}

/* An arena has no use for a refusal, so its requests always get in. */
bool caller_may_queue(Caller *caller, Text text) {
    if (!caller->timed)
        caller->think_ns =
            think_ns(query_guess_budget_ms(text, caller->service->config->budget_ms));
    return caller->via == VIA_BATTLESNAKE ||
           pool_admits(caller->service->pool, caller->lane, caller_deadline_ns(caller));
}

bool caller_may_search(Caller *caller, const Desk *desk, LaneName lane, Attempt attempt) {
    if (attempt == ATTEMPT_FULL && (desk->lane == lane || desk->lane == LANE_BULK))
        return true;
    caller->lane = lane;
    return false;
}

Budget caller_budget(const Caller *caller, const Desk *desk) {
    Budget budget = budget_until(caller_deadline_ns(caller));
    budget.share = desk->share;
    return budget;
}

void caller_count_reply(Caller *caller) {
    caller->error = NULL;
    caller->timed = false;
    counter_add(&caller->service->metrics.requests[caller->via], 1);
}

void answer_error(Caller *caller, Text id, const OuroError *error) {
    reply_error(&caller->out, id, error);
    caller_count_reply(caller);
    caller->error = error->code;
    metrics_count_error(&caller->service->metrics, error->code);
    log_event(LOG_DEBUG, "refused a request: %s: %s", error->code, error->message);
}

void answer_limit(Caller *caller, Text text, Limit limit) {
    OuroError error;
    if (limit == LIMIT_REQUEST_BYTES)
        error_too_long(&error);
    else if (limit == LIMIT_CONNECTIONS)
        error_set(&error, ERROR_OVERLOADED, "the server has too many connections");
    else if (limit == LIMIT_MEMORY)
        error_set(&error, ERROR_OVERLOADED, "the server has no memory free for so long a request");
    else
        error_set(&error, ERROR_OVERLOADED, "too much work is waiting to answer within budget_ms");
    counter_add(&caller->service->metrics.limits[limit], 1);
    answer_error(caller, json_find_early_id(text), &error);
}

static void answer_decision(Caller *caller, const Query *query, const OuroDecision *decision,
                            uint64_t now_ns) {
    uint64_t elapsed_ns = now_ns - caller->start_ns;
    reply_decision(&caller->out, query, decision, elapsed_ns);
    caller_count_reply(caller);
    metrics_count_decision(&caller->service->metrics, elapsed_ns, decision->cut,
                           (double)elapsed_ns > query->request.budget_ms * NS_PER_MS + LATE_BY_NS);
    if (log_wants(LOG_DEBUG))
        log_event(LOG_DEBUG, "decided %dx%d with %s in %.3f ms%s", query->request.width,
                  query->request.height, decision->strategy, (double)elapsed_ns / NS_PER_MS,
                  decision->cut ? ", cut" : "");
}

static bool answer_board(Caller *caller, Desk *desk, const Query *query, Attempt attempt) {
    const OuroRequest *request = &query->request;
    caller->think_ns = think_ns(request->budget_ms);
    caller->timed = true;
    LaneName lane = request->arena && caller->think_ns > QUICK_NS ? LANE_DEEP : LANE_QUICK;
    bool may_be_brief = !request->arena && request->width * request->height <= BRIEF_CELLS;
    bool on_trial = !caller_may_search(caller, desk, lane, attempt);
    if (on_trial && !may_be_brief)
        return false;

    uint64_t began_ns = clock_now_ns();
    Budget budget = caller_budget(caller, desk);
    uint64_t trial_end_ns = began_ns + patience_ns(caller, attempt);
    on_trial &= trial_end_ns < budget.deadline_ns;
    if (on_trial)
        budget.deadline_ns = trial_end_ns;
    OuroDecision decision;
    OuroError error;
    if (!decide_request(desk_engine(desk), request, &budget, &decision, &error)) {
        answer_error(caller, query->id, &error);
        return true;
    }
    if (on_trial && decision.cut)
        return false;
    uint64_t now_ns = clock_now_ns();
    if (!request->arena)
        caller->last_ns = decision.cut ? caller->think_ns : now_ns - began_ns;
    answer_decision(caller, query, &decision, now_ns);
    return true;
}

bool answer_request(Caller *caller, Desk *desk, Text text, Attempt attempt) {
    if (!caller_may_parse(caller, text, attempt))
        return false;
    caller->last_ns = 0;
    const Info *info = &caller->service->info;
    Query query;
    OuroError error;
    if (!query_decode(&query, &desk->scratch, text, info->default_budget_ms, &error)) {
        answer_error(caller, query.id, &error);
        return true;
    }
    if (query_has_board(&query))
        return answer_board(caller, desk, &query, attempt);
    reply_without_board(&caller->out, &query, info);
    caller_count_reply(caller);
    return true;
}

bool answer_step(Caller *caller, Desk *desk, Text text, Attempt attempt) {
    if (!caller_may_parse(caller, text, attempt))
        return false;
    GameStep step;
    OuroError error;
    if (step_decode(&step, &desk->scratch, text, caller->service->info.default_budget_ms, &error)) {
        caller->think_ns = think_ns(step.query.request.budget_ms);
        caller->timed = true;
        if (!caller_may_search(caller, desk, LANE_QUICK, attempt))
            return false;
        Budget budget = caller_budget(caller, desk);
        if (step_answer(&caller->out, desk_engine(desk), &step, &budget, &error)) {
            caller_count_reply(caller);
            return true;
        }
    }
    answer_error(caller, (Text){0}, &error);
    return true;
}
