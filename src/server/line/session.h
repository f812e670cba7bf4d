/* The line protocol on one connection, apart from its socket. One thread at a time works on it. */
#ifndef OURO_SERVER_LINE_SESSION_H
#define OURO_SERVER_LINE_SESSION_H

#include "server/answer.h"
#include "wire/framer.h"

typedef struct {
    Caller caller;
    Framer framer;
    bool foreign; /* the client speaks another protocol, and must be hung up on */
} Session;

/* Answers waiting lines into caller.out until one needs a worker, or time or room runs out.
 * `first` applies to the first line: a longer look at a later one would hold up earlier replies. */
void session_answer(Session *session, Desk *desk, Attempt first, uint64_t until_ns);

/* Refuses the waiting lines that no worker could answer in time. Returns whether one is left; if
 * so, caller.lane says where it should go. */
bool session_needs_worker(Session *session);

/* Refuses the first line, whole or not. */
void session_refuse(Session *session, Limit limit);

void session_free(Session *session);

#endif
