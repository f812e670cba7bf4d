/* A line-protocol request, decoded. */
#ifndef OURO_WIRE_QUERY_H
#define OURO_WIRE_QUERY_H

#include "wire/json.h"

typedef enum { OP_MOVE, OP_ANALYZE, OP_INFO, OP_PING } Op;

/* Points into the text and the scratch memory that it was decoded from. */
typedef struct {
    Text id; /* as the client wrote it; empty if there is none */
    Op op;
    OuroRequest request; /* for move and analyze */
} Query;

/* Sets query->id even on failure. The byte after `text` must be readable. */
bool query_decode(Query *query, Scratch *scratch, Text text, double default_budget_ms,
                  OuroError *error);

/* For a request inside another document. Leaves query->id as it is. */
bool query_read(Query *query, Scratch *scratch, const cJSON *object, double default_budget_ms,
                OuroError *error);

/* The budget that a request seems to name, at a glance that is good enough to queue it by. */
double query_guess_budget_ms(Text text, double default_budget_ms);

static inline bool query_has_board(const Query *query) { return query->op <= OP_ANALYZE; }

#endif
