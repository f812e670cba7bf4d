#include "server/http/port.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/macros.h"
#include "server/http/origin.h"
#include "server/http/page.h"
#include "server/http/peers.h"
#include "server/log.h"
#include "server/system.h"
#include "wire/limits.h"

enum {
    IDLE_SECONDS = 120,
    QUIET_NS = 200 * NS_PER_MS,
    /* Room to accept newcomers while the connections that make way for them are closing. */
    ARRIVALS_AT_ONCE = 16,
    /* Of a refused body, so much is read so that the client can finish and see the refusal. */
    DISCARD_BYTES = 64 * MIB,
};

static const char *header(const Peer *peer, const char *name) {
    return MHD_lookup_connection_value(peer->connection, MHD_HEADER_KIND, name);
}

static unsigned status_of(const char *code) {
    if (!code)
        return MHD_HTTP_OK;
    return strcmp(code, ERROR_OVERLOADED) == 0  ? MHD_HTTP_SERVICE_UNAVAILABLE
           : strcmp(code, ERROR_FORBIDDEN) == 0 ? MHD_HTTP_FORBIDDEN
           : strcmp(code, ERROR_NOT_FOUND) == 0 ? MHD_HTTP_NOT_FOUND
                                                : MHD_HTTP_BAD_REQUEST;
}

static bool has_allowed_origin(const Peer *peer) {
    const char *origin = header(peer, MHD_HTTP_HEADER_ORIGIN);
    return origin && origin_is_allowed(origin, header(peer, MHD_HTTP_HEADER_HOST),
                                       peer->http->service->config->allowed_origins);
}

/* Pipelined requests wait unseen inside libmicrohttpd, so only a count of bytes shows them. */
static bool is_last_reply(Peer *peer) {
    if (!peer->http->draining)
        return false;
    if (peer->owed_bytes == 0)
        peer->owed_bytes = system_bytes_received(peer->socket);
    return peer->taken_bytes >= peer->owed_bytes;
}

static void add_headers(Peer *peer, struct MHD_Response *response, unsigned status) {
    const Caller *caller = &peer->call.caller;
    if (caller->out.size > 0)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE,
                                caller->error ? "application/json" : peer->call.route.content_type);
    if (!caller->error && page_find(peer->call.route.path))
        MHD_add_response_header(response, "Content-Security-Policy", PAGE_POLICY);
    if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, peer->call.route.method);
    if (is_last_reply(peer))
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONNECTION, "close");
    if (!has_allowed_origin(peer))
        return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin",
                            header(peer, MHD_HTTP_HEADER_ORIGIN));
    MHD_add_response_header(response, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ORIGIN);
    if (status == MHD_HTTP_NO_CONTENT) {
        MHD_add_response_header(response, "Access-Control-Allow-Methods", peer->call.route.method);
        MHD_add_response_header(response, "Access-Control-Allow-Headers", "Content-Type");
        MHD_add_response_header(response, "Access-Control-Allow-Private-Network", "true");
        MHD_add_response_header(response, "Access-Control-Max-Age", "7200");
    }
}

static enum MHD_Result respond(Peer *peer, unsigned status) {
    Buffer *out = &peer->call.caller.out;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(out->size, out->bytes, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    add_headers(peer, response, status);
    enum MHD_Result result = MHD_queue_response(peer->connection, status, response);
    MHD_destroy_response(response);
    peer->state = SENDING;
    buffer_free(&peer->call.body);
    peer_count_held(peer);
    peers_shed_memory(peer->http);
    return result;
}

static void submit(Peer *peer) {
    Caller *caller = &peer->call.caller;
    peer->job.deadline_ns = caller_deadline_ns(caller);
    peer->job.refusable = caller->via != VIA_BATTLESNAKE;
    pool_submit(caller->service->pool, caller->lane, &peer->job);
}

static bool refuse_if_overloaded(Call *call) {
    if (caller_may_queue(&call->caller, buffer_text(&call->body)))
        return false;
    answer_limit(&call->caller, buffer_text(&call->body), LIMIT_QUEUE);
    return true;
}

/* On a worker. */
static void run_call(Job *job, Desk *desk) {
    Peer *peer = (Peer *)job;
    Call *call = &peer->call;
    peer->rerouted = false;
    if (job->overdue)
        answer_limit(&call->caller, buffer_text(&call->body), LIMIT_QUEUE);
    else
        peer->rerouted =
            !call->route.handle(call, desk, ATTEMPT_FULL) && !refuse_if_overloaded(call);
}

/* On a worker. */
static void finish_call(Job *job) {
    Peer *peer = (Peer *)job;
    Http *http = peer->http;
    struct MHD_Connection *connection = peer->connection;
    if (peer->rerouted) {
        submit(peer);
        return;
    }
    peer->answered = true;
    MHD_resume_connection(connection);
    http->jobs--;
}

static enum MHD_Result dispatch(Peer *peer) {
    Http *http = peer->http;
    Call *call = &peer->call;
    call->caller.via = peer->call.route.via;
    call->caller.start_ns = clock_now_ns();
    call->caller.alone = http->count == 1;
    if (peer->call.route.handle(call, &http->desk, ATTEMPT_BRIEF) || refuse_if_overloaded(call))
        return respond(peer, status_of(call->caller.error));
    /* A connection that is suspended now reads first when it resumes, and if the client has
     * half-closed by then, libmicrohttpd drops the reply. So it is left to call us once more. */
    peer->state = WORKING;
    peer->handed_over = false;
    peer_count_held(peer);
    return MHD_YES;
}

static enum MHD_Result hand_over(Peer *peer) {
    Http *http = peer->http;
    /* Counted before the check, so that http_stop either sees this job or prevents it. */
    http->jobs++;
    if (http->stopping) {
        http->jobs--;
        return MHD_NO;
    }
    peer->handed_over = true;
    peer->answered = false;
    MHD_suspend_connection(peer->connection);
    submit(peer);
    return MHD_YES;
}

static enum MHD_Result route_call(Peer *peer, const char *path, const char *method) {
    const char *origin = header(peer, MHD_HTTP_HEADER_ORIGIN);
    bool reads = strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
    OuroError error;
    unsigned status = 0;
    if (origin && !reads && !has_allowed_origin(peer)) {
        error_set(&error, ERROR_FORBIDDEN, "pages from %.100s need --allow-origin", origin);
    } else if (!route_find(path, &peer->call.route)) {
        error_set(&error, ERROR_NOT_FOUND, "nothing is at %.100s; moves are at /v1/move", path);
    } else if (strcmp(method, "OPTIONS") == 0) {
        return respond(peer, MHD_HTTP_NO_CONTENT);
    } else if (strcmp(reads ? "GET" : method, peer->call.route.method) != 0) {
        error_set(&error, ERROR_BAD_HTTP, "%s takes %s", path, peer->call.route.method);
        status = MHD_HTTP_METHOD_NOT_ALLOWED;
    } else {
        return dispatch(peer);
    }
    answer_error(&peer->call.caller, (Text){0}, &error);
    return respond(peer, status ? status : status_of(error.code));
}

static enum MHD_Result count_length_headers(void *count, enum MHD_ValueKind kind, const char *name,
                                            const char *value) {
    (void)kind, (void)value;
    *(int *)count += strcasecmp(name, MHD_HTTP_HEADER_CONTENT_LENGTH) == 0 ||
                     strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) == 0;
    return MHD_YES;
}

static enum MHD_Result begin_call(Peer *peer) {
    Http *http = peer->http;
    peer->state = RECEIVING;
    peer->taken_bytes +=
        MHD_get_connection_info(peer->connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
            ->header_size;
    peer->call.caller.via = VIA_HTTP;
    peer->call.caller.error = NULL;
    TAILQ_REMOVE(&http->peers, peer, link);
    TAILQ_INSERT_TAIL(&http->peers, peer, link);
    http->calls++;

    /* A proxy and we might disagree on where such a body ends. Answering early also hangs up. */
    int lengths = 0;
    MHD_get_connection_values(peer->connection, MHD_HEADER_KIND, count_length_headers, &lengths);
    if (lengths > 1) {
        OuroError error;
        error_set(&error, ERROR_BAD_HTTP, "send one Content-Length or one Transfer-Encoding");
        answer_error(&peer->call.caller, (Text){0}, &error);
        return respond(peer, MHD_HTTP_BAD_REQUEST);
    }
    const char *length = header(peer, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (length && strtoull(length, NULL, 10) > MAX_REQUEST_BYTES)
        peer_refuse_body(peer, LIMIT_REQUEST_BYTES);
    return MHD_YES;
}

static enum MHD_Result receive(Peer *peer, Text bytes) {
    if (peer->discarded_bytes > 0) {
        peer->discarded_bytes += bytes.size;
        return peer->discarded_bytes <= DISCARD_BYTES ? MHD_YES : MHD_NO;
    }
    peer->taken_bytes += bytes.size;
    buffer_add(&peer->call.body, bytes);
    if (peer->call.body.size > MAX_REQUEST_BYTES)
        peer_refuse_body(peer, LIMIT_REQUEST_BYTES);
    peer_count_held(peer);
    peers_shed_memory(peer->http);
    return MHD_YES;
}

/* libmicrohttpd misses a hang-up that arrives together with data, as its epoll reports only
 * changes. Shutting the finished half of the socket is such a change. */
static void notice_hang_up(const Peer *peer) {
    if (recv(peer->socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) == 0)
        shutdown(peer->socket, SHUT_RD);
}

static enum MHD_Result on_request(void *http, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **begun) {
    (void)http, (void)version;
    Peer *peer =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    clock_offer_core(clock_now_ns());
    if (peer->state == DROPPED)
        return MHD_NO;
    if (!*begun || *upload_size > 0)
        notice_hang_up(peer);
    if (!*begun) {
        *begun = peer;
        return begin_call(peer);
    }
    if (*upload_size > 0) {
        Text bytes = {upload, *upload_size};
        *upload_size = 0;
        return receive(peer, bytes);
    }
    if (peer->discarded_bytes > 0)
        return MHD_NO;
    if (peer->state == WORKING && !peer->handed_over)
        return hand_over(peer);
    if (peer->state == WORKING)
        return peer->answered ? respond(peer, status_of(peer->call.caller.error)) : MHD_NO;
    return route_call(peer, path, method);
}

static void on_completed(void *context, struct MHD_Connection *connection, void **begun,
                         enum MHD_RequestTerminationCode cause) {
    (void)connection, (void)cause;
    Http *http = context;
    Peer *peer = *begun;
    if (!peer)
        return;
    *begun = NULL;
    /* Reading the flag orders this after the worker's last write, even if no reply was sent. */
    atomic_load(&peer->answered);
    buffer_free(&peer->call.body);
    buffer_free(&peer->call.caller.out);
    peer_count_held(peer);
    if (peer->state != DROPPED)
        peer->state = IDLE;
    if (http->draining)
        http->busy_ns = clock_now_ns();
    http->calls--;
}

static void on_connection(void *context, struct MHD_Connection *connection, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    Http *http = context;
    Metrics *metrics = &http->service->metrics;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        peer_unlist(*slot);
        free(*slot);
        return;
    }
    Peer *peer = *slot = or_abort(malloc(sizeof *peer));
    *peer = (Peer){
        .job = {.run = run_call, .finish = finish_call},
        .http = http,
        .account.owner = peer,
        .connection = connection,
        .socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        .call = {.caller = caller_new(http->service, VIA_HTTP), .games = http->games},
    };
    TAILQ_INSERT_TAIL(&http->peers, peer, link);
    counter_add(&metrics->accepted[PORT_HTTP], 1);
    counter_set(&metrics->connections[PORT_HTTP], (uint64_t)++http->count);
    if (http->count > http->max_connections)
        peers_make_room(http);
}

static void http_free(Http *http) {
    games_free(http->games);
    desk_free(&http->desk);
    free(http);
}

Http *http_start(Service *service, int listener, int max_connections, size_t max_bytes) {
    Http *http = or_abort(malloc(sizeof *http));
    *http = (Http){
        .service = service,
        .games = games_new(),
        .max_connections = max_connections,
        .ledger = {.max_bytes = max_bytes, .gauge = &service->metrics.held_bytes[PORT_HTTP]}};
    TAILQ_INIT(&http->peers);
    /* clang-format off */
    http->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, http,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(max_connections + ARRIVALS_AT_ONCE),
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)DESK_STACK_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, http,
        MHD_OPTION_END);
    /* clang-format on */
    if (http->daemon)
        return http;
    log_event(LOG_ERROR, "cannot start the HTTP server");
    http_free(http);
    return NULL;
}

void http_drain(Http *http) {
    http->draining = true;
    http->busy_ns = clock_now_ns();
    /* The socket may be closed only after the daemon stops, but it can refuse newcomers now. */
    http->listener = MHD_quiesce_daemon(http->daemon);
    shutdown(http->listener, SHUT_RDWR);
}

/* A request may lie unread on an open connection, so its thread gets time to find that. */
bool http_is_done(Http *http) {
    return http->calls == 0 && (http->service->metrics.connections[PORT_HTTP] == 0 ||
                                clock_now_ns() > http->busy_ns + QUIET_NS);
}

/* MHD_stop_daemon aborts if a connection is suspended. */
void http_stop(Http *http) {
    http->stopping = true;
    while (http->jobs > 0)
        usleep(NS_PER_MS / NS_PER_US);
    MHD_stop_daemon(http->daemon);
    if (http->draining)
        close(http->listener);
    http_free(http);
}
