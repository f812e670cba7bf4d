/* The HTTP port, on libmicrohttpd's own thread. Call these from one other thread. */
#ifndef OURO_SERVER_HTTP_PORT_H
#define OURO_SERVER_HTTP_PORT_H

#include "server/answer.h"

typedef struct Http Http;

/* Takes over a listening socket. Logs the cause and returns NULL on failure. */
Http *http_start(Service *service, int listener, int max_connections, size_t max_bytes);

/* Accepts no more connections, and closes each once what had reached it is answered. */
void http_drain(Http *http);

/* After http_drain: whether the requests have ceased. */
bool http_is_done(Http *http);

/* Waits for the jobs that workers hold, and closes everything. */
void http_stop(Http *http);

#endif
