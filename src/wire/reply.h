/* Line-protocol replies. Each function adds one line to the buffer. */
#ifndef OURO_WIRE_REPLY_H
#define OURO_WIRE_REPLY_H

#include "wire/query.h"

/* What `info` says of the process that answers. */
typedef struct {
    double default_budget_ms;
    int threads;
    int connections, memory_mib; /* limits; 0 outside a server */
    int line_port;               /* 0 if there is none */
} Info;

void reply_decision(Buffer *out, const Query *query, const OuroDecision *decision,
                    uint64_t elapsed_ns);

/* Answers `info` or `ping`. */
void reply_without_board(Buffer *out, const Query *query, const Info *info);

void reply_error(Buffer *out, Text id, const OuroError *error);

#endif
