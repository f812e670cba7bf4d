/* The line protocol's port, on the event loop. */
#ifndef OURO_SERVER_LINE_PORT_H
#define OURO_SERVER_LINE_PORT_H

#include <uv.h>

#include "server/answer.h"

typedef struct Lines Lines;

/* Takes over a listening socket. */
Lines *lines_start(uv_loop_t *loop, Service *service, int listener, int max_connections,
                   size_t max_bytes);

/* Accepts no more. Each connection closes once the lines that had reached it are answered. */
void lines_drain(Lines *lines);

/* Closes every connection, answered or not. */
void lines_abandon(Lines *lines);

bool lines_are_done(const Lines *lines);

/* Call when they are done and the pool is gone. The memory is freed as the loop runs on. */
void lines_stop(Lines *lines);

#endif
