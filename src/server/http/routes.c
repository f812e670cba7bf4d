#include "server/http/routes.h"

#include "base/macros.h"
#include "server/http/entrant.h"
#include "server/http/page.h"

#define JSON "application/json"

static bool handle_move(Call *call, Desk *desk, Attempt attempt) {
    return answer_request(&call->caller, desk, buffer_text(&call->body), attempt);
}

static bool handle_step(Call *call, Desk *desk, Attempt attempt) {
    return answer_step(&call->caller, desk, buffer_text(&call->body), attempt);
}

static bool handle_health(Call *call, Desk *desk, Attempt attempt) {
    (void)desk, (void)attempt;
    buffer_add_string(&call->caller.out, "ok\n");
    return true;
}

static bool handle_metrics(Call *call, Desk *desk, Attempt attempt) {
    (void)desk, (void)attempt;
    Service *service = call->caller.service;
    metrics_write(&service->metrics, service->pool, &call->caller.out);
    return true;
}

static bool handle_page(Call *call, Desk *desk, Attempt attempt) {
    (void)desk, (void)attempt;
    const PageFile *file = page_find(call->route.path);
    buffer_add(&call->caller.out, (Text){(const char *)file->bytes, file->size});
    return true;
}

static const HttpRoute routes[] = {
    {"POST", "/v1/move", handle_move, VIA_HTTP, JSON},
    {"POST", "/v1/step", handle_step, VIA_HTTP, JSON},
    {"POST", "/move", entrant_move, VIA_BATTLESNAKE, JSON},
    {"POST", "/start", entrant_start_or_end, VIA_BATTLESNAKE, JSON},
    {"POST", "/end", entrant_start_or_end, VIA_BATTLESNAKE, JSON},
    {"GET", "/", entrant_describe, VIA_BATTLESNAKE, JSON},
    {"GET", "/healthz", handle_health, VIA_HTTP, "text/plain; charset=utf-8"},
    {"GET", "/metrics", handle_metrics, VIA_HTTP, "text/plain; version=0.0.4; charset=utf-8"},
};

bool route_find(const char *path, HttpRoute *route) {
    /* An arena may append /move to a base URL that ends in a slash. */
    path += path[0] == '/' && path[1] == '/';
    for (int i = 0; i < COUNT_OF(routes); i++) {
        if (strcmp(path, routes[i].path) == 0) {
            *route = routes[i];
            return true;
        }
    }
    const PageFile *file = page_find(path);
    if (file)
        *route = (HttpRoute){"GET", file->path, handle_page, VIA_HTTP, file->type};
    return file != NULL;
}
