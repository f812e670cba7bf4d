#include "wire/reply.h"

#include "base/clock.h"
#include "decide/settings.h"
#include "wire/limits.h"

static void open_reply(Buffer *out, Text id) {
    buffer_add_string(out, "{");
    if (id.size > 0) {
        buffer_add_string(out, "\"id\":");
        buffer_add(out, id);
        buffer_add_string(out, ",");
    }
}

/* `word` is one of our own, and needs no escapes. */
static inline void add_word(Buffer *out, const char *before, const char *word) {
    buffer_add_string(out, before);
    buffer_add_string(out, "\"");
    buffer_add_string(out, word);
    buffer_add_string(out, "\"");
}

/* A count below zero means that there is none. */
static inline void add_count(Buffer *out, const char *before, int64_t count) {
    buffer_add_string(out, before);
    if (count < 0)
        buffer_add_string(out, "null");
    else
        buffer_add_number(out, (uint64_t)count);
}

static void add_path(Buffer *out, const OuroDecision *decision) {
    buffer_add_string(out, ",\"path\":\"");
    char *letters = buffer_extend(out, (size_t)decision->path_length);
    for (int i = 0; i < decision->path_length; i++)
        letters[i] = "UDLR"[decision->path[i]];
    buffer_add_string(out, "\"");
}

static void add_verdicts(Buffer *out, const OuroVerdict *verdicts) {
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        const OuroVerdict *verdict = &verdicts[move];
        add_word(out, move == OURO_UP ? ",\"moves\":{" : "},", ouro_move_name(move));
        buffer_add_string(out, verdict->legal ? ":{\"legal\":true" : ":{\"legal\":false");
        add_word(out, ",\"safety\":", ouro_safety_name(verdict->safety));
        add_count(out, ",\"room\":", verdict->room);
        add_count(out, ",\"food_distance\":", verdict->food_distance);
        add_count(out, ",\"tail_distance\":", verdict->tail_distance);
    }
    buffer_add_string(out, "}}");
}

void reply_decision(Buffer *out, const Query *query, const OuroDecision *decision,
                    uint64_t elapsed_ns) {
    open_reply(out, query->id);
    if (decision->move == OURO_NO_MOVE)
        buffer_add_string(out, "\"move\":null");
    else
        add_word(out, "\"move\":", ouro_move_name(decision->move));
    add_word(out, ",\"safety\":", ouro_safety_name(decision->safety));
    add_word(out, ",\"reason\":", ouro_reason_name(decision->reason));
    add_word(out, ",\"strategy\":", decision->strategy);
    if (query->request.want_path)
        add_path(out, decision);
    if (query->request.want_analysis)
        add_verdicts(out, decision->moves);
    if (decision->nodes > 0) {
        add_count(out, ",\"depth\":", decision->depth);
        add_count(out, ",\"nodes\":", (int64_t)decision->nodes);
    }
    if (decision->cut)
        buffer_add_string(out, ",\"cut\":true");
    add_count(out, ",\"elapsed_us\":", (int64_t)(elapsed_ns / NS_PER_US));
    buffer_add_string(out, "}\n");
}

static void add_info(Buffer *out, const Info *info) {
    add_word(out, "\"version\":", OURO_VERSION);
    for (int i = 0; strategy_name_at(i); i++)
        add_word(out, i == 0 ? ",\"strategies\":[" : ",", strategy_name_at(i));
    buffer_format(out,
                  "],\"default_budget_ms\":%g,\"threads\":%d,\"limits\":{\"request_bytes\":%d,"
                  "\"side\":%d,\"snakes\":%d,\"budget_ms\":%d",
                  info->default_budget_ms, info->threads, MAX_REQUEST_BYTES, OURO_MAX_SIDE,
                  OURO_MAX_SNAKES, OURO_MAX_BUDGET_MS);
    if (info->connections > 0) {
        add_count(out, ",\"connections\":", info->connections);
        add_count(out, ",\"memory_bytes\":", (int64_t)info->memory_mib * MIB);
    }
    buffer_add_string(out, "}");
    if (info->line_port > 0)
        add_count(out, ",\"line_port\":", info->line_port);
}

void reply_without_board(Buffer *out, const Query *query, const Info *info) {
    open_reply(out, query->id);
    if (query->op == OP_INFO)
        add_info(out, info);
    else
        buffer_add_string(out, "\"pong\":true");
    buffer_add_string(out, "}\n");
}

void reply_error(Buffer *out, Text id, const OuroError *error) {
    open_reply(out, id);
    add_word(out, "\"error\":{\"code\":", error->code);
    buffer_add_string(out, ",\"message\":");
    json_add_string(out, error->message);
    buffer_add_string(out, "}}\n");
}
