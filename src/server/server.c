#include "server/server.h"

#include <signal.h>
#include <stdio.h>

#include "base/macros.h"
#include "server/cores.h"
#include "server/http/port.h"
#include "server/line/port.h"
#include "server/log.h"
#include "server/system.h"
#include "wire/limits.h"

enum {
    /* Both fit in the ten seconds that Docker waits before it kills. */
    HURRY_AFTER_MS = 5000,
    ABANDON_AFTER_MS = 8000,
    DRAIN_TICK_MS = 20,
    /* An HTTP connection costs far more memory than a line connection, so it gets this part. */
    HTTP_CONNECTION_SHARE = 4,
};

typedef struct {
    uv_loop_t loop;
    uv_signal_t terminate, interrupt;
    uv_timer_t drain_timer;
    int drained_ms;
    Service service;
    Lines *lines; /* NULL if the port is off */
    Http *http;   /* likewise */
} Server;

static void on_drain_tick(uv_timer_t *timer) {
    Server *server = timer->data;
    server->drained_ms += DRAIN_TICK_MS;
    bool out_of_time = server->drained_ms >= ABANDON_AFTER_MS;
    if (server->drained_ms >= HURRY_AFTER_MS)
        pool_hurry(server->service.pool);
    if (out_of_time && server->lines)
        lines_abandon(server->lines);
    if ((!server->lines || lines_are_done(server->lines)) &&
        (!server->http || http_is_done(server->http) || out_of_time))
        uv_stop(&server->loop);
}

static void on_signal(uv_signal_t *handle, int number) {
    Server *server = handle->data;
    if (uv_is_active((uv_handle_t *)&server->drain_timer)) {
        log_event(LOG_INFO, "stopping now");
        server->drained_ms = ABANDON_AFTER_MS;
        return;
    }
    if (server->lines)
        lines_drain(server->lines);
    if (server->http)
        http_drain(server->http);
    log_event(LOG_INFO, "%s: finishing the requests in hand",
              number == SIGINT ? "SIGINT" : "SIGTERM");
    uv_timer_start(&server->drain_timer, on_drain_tick, DRAIN_TICK_MS, DRAIN_TICK_MS);
}

static void log_address(const char *what, Address address) {
    bool six = strchr(address.host, ':') != NULL;
    log_event(LOG_INFO, "%s%s%s%s:%d", what, six ? "[" : "", address.host, six ? "]" : "",
              address.port);
}

static void announce(const Info *info, Address line, Address http) {
    log_event(LOG_INFO, "ouro " OURO_VERSION ": %d threads, up to %d connections", info->threads,
              info->connections);
    if (line.port != PORT_OFF) {
        log_address("line protocol on ", line);
        log_event(LOG_INFO,
                  "try: echo '{\"width\":10,\"height\":10,\"snake\":[[4,4],[3,4],[2,4]],"
                  "\"food\":[[7,4]]}' | nc -w1 %s %d",
                  strcmp(line.host, "0.0.0.0") == 0 ? "127.0.0.1" : line.host, line.port);
    }
    if (http.port != PORT_OFF)
        log_address("HTTP on http://", http);
    log_event(LOG_INFO, "ready");
}

static bool open_ports(Server *server) {
    Service *service = &server->service;
    char hosts[PORT_COUNT][ADDRESS_TEXT_SIZE];
    Address line = service->config->line;
    Address http = service->config->http;
    bool has_line = line.port != PORT_OFF;
    bool has_http = http.port != PORT_OFF;
    int line_socket = has_line ? system_listen(&line, "--port", hosts[PORT_LINE]) : 0;
    int http_socket = has_http ? system_listen(&http, "--http-port", hosts[PORT_HTTP]) : 0;
    if (line_socket < 0 || http_socket < 0)
        return false;

    service->info.line_port = has_line ? line.port : 0;
    int connections = service->info.connections;
    int for_http = !has_http  ? 0
                   : has_line ? max_int(connections / HTTP_CONNECTION_SHARE, 1)
                              : connections;
    size_t bytes = (size_t)service->info.memory_mib * MIB / (has_line && has_http ? 2 : 1);
    if (has_http) {
        server->http = http_start(service, http_socket, for_http, bytes);
        if (!server->http)
            return false;
    }
    if (has_line)
        server->lines =
            lines_start(&server->loop, service, line_socket, connections - for_http, bytes);
    announce(&service->info, line, http);
    return true;
}

static void watch_signals(Server *server) {
    signal(SIGPIPE, SIG_IGN);
    server->terminate.data = server->interrupt.data = server->drain_timer.data = server;
    uv_timer_init(&server->loop, &server->drain_timer);
    uv_signal_init(&server->loop, &server->terminate);
    uv_signal_init(&server->loop, &server->interrupt);
    uv_signal_start(&server->terminate, on_signal, SIGTERM);
    uv_signal_start(&server->interrupt, on_signal, SIGINT);
}

static void shut_down(Server *server) {
    pool_hurry(server->service.pool);
    if (server->http)
        http_stop(server->http);
    pool_free(server->service.pool);
    if (server->lines)
        lines_stop(server->lines);
    uv_close((uv_handle_t *)&server->drain_timer, NULL);
    uv_close((uv_handle_t *)&server->terminate, NULL);
    uv_close((uv_handle_t *)&server->interrupt, NULL);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    uv_loop_close(&server->loop);
}

bool server_run(const Config *config) {
    Server server = {
        .service = {.config = config,
                    .info = {.default_budget_ms = config->budget_ms,
                             .threads = config->threads,
                             .connections = system_fit_connections(config->max_connections),
                             .memory_mib = config->memory_mib}}};
    system_return_memory();
    int status = uv_loop_init(&server.loop);
    server.service.pool = status == 0 ? pool_new(config->threads) : NULL;
    if (!server.service.pool) {
        log_event(LOG_ERROR, "cannot start: %s",
                  status == 0 ? "too many threads; lower --threads" : uv_strerror(status));
        return false;
    }
    cores_favour_latency();
    watch_signals(&server);
    bool started = open_ports(&server);
    if (started) {
        uv_run(&server.loop, UV_RUN_DEFAULT);
        log_event(LOG_INFO, "stopped");
    }
    shut_down(&server);
    return started;
}
