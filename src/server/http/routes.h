/* What each HTTP path does, apart from the sockets. */
#ifndef OURO_SERVER_HTTP_ROUTES_H
#define OURO_SERVER_HTTP_ROUTES_H

#include "server/answer.h"
#include "server/http/games.h"

typedef struct Call Call;

typedef struct {
    const char *method, *path;
    /* Puts the reply in caller.out; or sets caller.lane and returns false. */
    bool (*handle)(Call *call, Desk *desk, Attempt attempt);
    Via via;
    const char *content_type;
} HttpRoute;

/* One HTTP request, with its whole body. */
struct Call {
    Caller caller; /* lasts as long as the connection */
    Games *games;
    HttpRoute route;
    Buffer body;
};

/* False if nothing is at this path. */
bool route_find(const char *path, HttpRoute *route);

#endif
