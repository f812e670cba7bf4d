/* Answering one request, on whichever thread suits it. Both ports come through here. */
#ifndef OURO_SERVER_ANSWER_H
#define OURO_SERVER_ANSWER_H

#include "server/config.h"
#include "server/metrics.h"
#include "server/pool.h"
#include "wire/reply.h"

/* What all connections share. */
typedef struct {
    const Config *config;
    Info info;
    Pool *pool;
    Metrics metrics;
} Service;

/* One connection's current request, and what its last one suggests about the next. Only one
 * thread at a time uses it. */
typedef struct {
    Service *service;
    Via via;
    uint64_t start_ns; /* the budget counts from here */
    LaneName lane;     /* where an unanswered request must go */
    uint64_t think_ns; /* from start_ns until the search must stop */
    bool timed;        /* think_ns is this request's own, and no guess */
    uint64_t last_ns;  /* the time that the last solo search took, or wanted if it was cut */
    bool alone;        /* nobody else has been asking */
    const char *error; /* the code of the last reply, or NULL */
    Buffer out;
} Caller;

typedef enum {
    /* For a thread that has others waiting. Gives up on what costs more than moving it would. */
    ATTEMPT_BRIEF,
    /* For a worker that holds earlier replies. The same, with more patience. */
    ATTEMPT_NEXT,
    /* For a worker's own job. Gives up only on a request that belongs in another lane. */
    ATTEMPT_FULL,
} Attempt;

Caller caller_new(Service *service, Via via);

static inline uint64_t caller_deadline_ns(const Caller *caller) {
    return caller->start_ns + caller->think_ns;
}

/* Whether this attempt should parse so much text. If not, sets caller->lane. */
bool caller_may_parse(Caller *caller, Text text, Attempt attempt);

/* Whether this attempt is the place for a search that needs `lane`. If not, sets caller->lane. */
bool caller_may_search(Caller *caller, const Desk *desk, LaneName lane, Attempt attempt);

/* Call before a request goes to caller->lane. False if it could not be answered in time there. */
bool caller_may_queue(Caller *caller, Text text);

/* The time left to a search on a worker. */
Budget caller_budget(const Caller *caller, const Desk *desk);

/* Ends the request. */
void caller_count_reply(Caller *caller);

/* Adds the reply to caller->out; or sets caller->lane and returns false. */
bool answer_request(Caller *caller, Desk *desk, Text text, Attempt attempt);

/* Likewise, for the body of POST /v1/step. */
bool answer_step(Caller *caller, Desk *desk, Text text, Attempt attempt);

/* Adds an error reply to caller->out, and counts it. */
void answer_error(Caller *caller, Text id, const OuroError *error);

/* Turns a request away unread. `text` may be only the start of it. */
void answer_limit(Caller *caller, Text text, Limit limit);

#endif
