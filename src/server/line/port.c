#include "server/line/port.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/ioctl.h>

#include "base/macros.h"
#include "server/ledger.h"
#include "server/line/rally.h"
#include "server/line/session.h"
#include "server/log.h"
#include "wire/limits.h"

enum {
    READ_BYTES = 64 * KIB,
    /* In each turn the loop answers lines itself for this long, and leaves the rest to workers.
     * While it thinks, nobody feeds them. */
    TURN_NS = 100 * NS_PER_US,
    /* A worker answers one connection's lines for this long before it sends the replies. */
    SLICE_NS = NS_PER_MS,
    LINGER_TICK_MS = 100,
    LINGER_TICKS = 20,
    /* So many connections past the limit may linger while they are told why. */
    REFUSALS_AT_ONCE = 16,
    KEEPALIVE_SECONDS = 120,
};

/* Input is read only while READING, which is all the back-pressure there is: a connection holds
 * one read's worth of requests or one long line, and one batch of replies. */
typedef enum {
    READING,
    WORKING,   /* a worker owns the session */
    WRITING,   /* the socket has not taken all the replies yet */
    LINGERING, /* all is said; input is discarded, as closing on it would reset the last replies */
    CLOSING,
} ConnectionState;

typedef struct Connection {
    Job job; /* first, so that a job is its connection */
    uv_tcp_t socket;
    union {
        uv_write_t write;
        uv_shutdown_t shutdown;
    };
    Lines *lines;
    Session session;
    ConnectionState state;
    Account account;
    size_t unread_bytes; /* what it may still read: no limit until the server drains */
    uint64_t read_turn;
    int linger_ticks;
    bool heard;                       /* since the last linger tick */
    struct Connection *next_finished; /* in Lines.finished */
    LIST_ENTRY(Connection) link;
} Connection;

struct Lines {
    Service *service;
    uv_tcp_t listener;
    uv_prepare_t turn_start;
    uv_timer_t linger_timer;
    uv_async_t wake;
    Rally rally;
    pthread_mutex_t finished_lock;
    Connection *finished; /* back from the workers, newest first */
    LIST_HEAD(, Connection) connections, lingering;
    int count, max_connections, open_handles;
    Ledger ledger;
    uint64_t turn, turn_spent_ns;
    bool abandoned;
    Desk desk;
    char incoming[READ_BYTES];
};

static void advance(Connection *connection);

static uv_stream_t *stream_of(Connection *connection) { return (uv_stream_t *)&connection->socket; }

static bool is_busy(const Connection *connection) {
    return connection->state == WORKING || connection->state == WRITING;
}

static void set_held(Connection *connection, size_t bytes) {
    ledger_enter(&connection->lines->ledger, &connection->account, bytes,
                 connection->state == WORKING);
}

static void on_closed(uv_handle_t *socket) {
    Connection *connection = socket->data;
    Lines *lines = connection->lines;
    LIST_REMOVE(connection, link);
    counter_set(&lines->service->metrics.connections[PORT_LINE], (uint64_t)--lines->count);
    session_free(&connection->session);
    free(connection);
}

/* Never while WORKING. */
static void close_now(Connection *connection) {
    if (connection->state == CLOSING)
        return;
    connection->state = CLOSING;
    set_held(connection, 0);
    uv_close((uv_handle_t *)&connection->socket, on_closed);
}

/* Reading is stopped only when input comes at a bad time, which spares two system calls for each
 * trip to a worker. An empty buffer also ends libuv's run of reads, so that others get a turn. */
static void on_allocate(uv_handle_t *socket, size_t suggested, uv_buf_t *buffer) {
    (void)suggested;
    Connection *connection = socket->data;
    Lines *lines = connection->lines;
    size_t size = ledger_is_over(&lines->ledger) ? MODEST_BYTES / 4 : READ_BYTES;
    if (connection->state == READING && connection->unread_bytes < size)
        size = connection->unread_bytes;
    if (is_busy(connection) || connection->read_turn == lines->turn)
        size = 0;
    connection->read_turn = lines->turn;
    *buffer = uv_buf_init(lines->incoming, (unsigned)size);
}

static void shed_memory(Lines *lines) {
    for (Connection *debtor; (debtor = ledger_debtor(&lines->ledger));) {
        if (debtor->state == READING) {
            session_refuse(&debtor->session, LIMIT_MEMORY);
            advance(debtor);
        } else {
            counter_add(&lines->service->metrics.limits[LIMIT_MEMORY], 1);
            log_event(LOG_DEBUG, "dropped a client that does not read, to free memory");
            close_now(debtor);
        }
    }
}

static void on_read(uv_stream_t *socket, ssize_t size, const uv_buf_t *buffer) {
    Connection *connection = socket->data;
    Session *session = &connection->session;
    if (is_busy(connection)) {
        /* libuv reports a reset without asking for a buffer. The next write will meet it again. */
        uv_read_stop(socket);
    } else if (size == UV_ENOBUFS) {
        return;
    } else if (size < 0 && (size != UV_EOF || connection->state == LINGERING)) {
        close_now(connection);
    } else if (connection->state == LINGERING) {
        connection->heard = true;
    } else if (size != 0) {
        session->caller.start_ns = clock_now_ns();
        session->caller.alone =
            rally_hear(&connection->lines->rally, connection, session->caller.start_ns);
        session->framer.ended = size == UV_EOF;
        if (size > 0) {
            framer_feed(&session->framer, (Text){buffer->base, (size_t)size});
            connection->unread_bytes -= (size_t)size;
        }
        advance(connection);
        shed_memory(connection->lines);
    }
}

static void on_linger_tick(uv_timer_t *timer) {
    Lines *lines = timer->data;
    Connection *connection;
    LIST_FOREACH(connection, &lines->lingering, link) {
        if (!connection->heard || ++connection->linger_ticks > LINGER_TICKS)
            close_now(connection);
        connection->heard = false;
    }
    if (LIST_EMPTY(&lines->lingering))
        uv_timer_stop(timer);
}

static void linger(Connection *connection) {
    Lines *lines = connection->lines;
    connection->state = LINGERING;
    connection->heard = true;
    session_free(&connection->session);
    set_held(connection, 0);
    LIST_REMOVE(connection, link);
    LIST_INSERT_HEAD(&lines->lingering, connection, link);
    uv_shutdown(&connection->shutdown, stream_of(connection), NULL);
    uv_read_start(stream_of(connection), on_allocate, on_read);
    if (!uv_is_active((uv_handle_t *)&lines->linger_timer))
        uv_timer_start(&lines->linger_timer, on_linger_tick, LINGER_TICK_MS, LINGER_TICK_MS);
}

static void on_written(uv_write_t *write, int status) {
    Connection *connection = write->handle->data;
    if (status < 0 || connection->state == CLOSING) {
        close_now(connection);
        return;
    }
    buffer_free(&connection->session.caller.out);
    connection->session.caller.start_ns = clock_now_ns();
    advance(connection);
}

/* Sends the replies in one write. False if the connection must wait, or is lost. */
static bool flush(Connection *connection) {
    Buffer *out = &connection->session.caller.out;
    uv_buf_t rest = uv_buf_init(out->bytes, (unsigned)out->size);
    int sent = out->size > 0 ? uv_try_write(stream_of(connection), &rest, 1) : 0;
    if (sent == (int)out->size) {
        buffer_free(out);
        return true;
    }
    sent = sent == UV_EAGAIN ? 0 : sent;
    rest = uv_buf_init(out->bytes + max_int(sent, 0), (unsigned)(out->size - max_int(sent, 0)));
    if (sent < 0 || uv_write(&connection->write, stream_of(connection), &rest, 1, on_written) < 0) {
        close_now(connection);
        return false;
    }
    connection->state = WRITING;
    counter_add(&connection->lines->service->metrics.limits[LIMIT_UNREAD_REPLIES], 1);
    set_held(connection, connection->session.framer.input.capacity + out->capacity);
    return false;
}

/* With the replies so far in hand: sends them, and moves on to whatever comes next. */
static void proceed(Connection *connection) {
    Session *session = &connection->session;
    Caller *caller = &session->caller;
    bool needs_worker = session_needs_worker(session);
    if (!flush(connection))
        return;
    if (needs_worker) {
        connection->state = WORKING;
        set_held(connection, session->framer.input.capacity);
        connection->job.deadline_ns = caller_deadline_ns(caller);
        pool_submit(caller->service->pool, caller->lane, &connection->job);
    } else if (session->foreign || connection->unread_bytes == 0) {
        linger(connection);
    } else if (session->framer.ended) {
        close_now(connection);
    } else {
        connection->state = READING;
        framer_trim(&session->framer);
        set_held(connection, session->framer.input.capacity);
        uv_read_start(stream_of(connection), on_allocate, on_read);
        /* On one core, polling would only hold up the client. */
        if (caller->service->info.threads > 1)
            rally_await(&connection->lines->rally, connection);
    }
}

static void advance(Connection *connection) {
    Lines *lines = connection->lines;
    if (lines->turn_spent_ns < TURN_NS) {
        uint64_t began_ns = clock_now_ns();
        session_answer(&connection->session, &lines->desk, ATTEMPT_BRIEF,
                       began_ns + TURN_NS - lines->turn_spent_ns);
        lines->turn_spent_ns += clock_now_ns() - began_ns;
    }
    proceed(connection);
}

/* On a worker. */
static void run_slice(Job *job, Desk *desk) {
    Connection *connection = (Connection *)job;
    if (job->overdue)
        session_refuse(&connection->session, LIMIT_QUEUE);
    else
        session_answer(&connection->session, desk, ATTEMPT_FULL, clock_now_ns() + SLICE_NS);
}

/* On a worker. */
static void finish_slice(Job *job) {
    Connection *connection = (Connection *)job;
    Lines *lines = connection->lines;
    pthread_mutex_lock(&lines->finished_lock);
    connection->next_finished = lines->finished;
    lines->finished = connection;
    pthread_mutex_unlock(&lines->finished_lock);
    uv_async_send(&lines->wake);
}

static void on_wake(uv_async_t *wake) {
    Lines *lines = wake->data;
    pthread_mutex_lock(&lines->finished_lock);
    Connection *next = lines->finished;
    lines->finished = NULL;
    pthread_mutex_unlock(&lines->finished_lock);
    while (next) {
        Connection *connection = next;
        next = connection->next_finished;
        if (lines->abandoned)
            framer_free(&connection->session.framer);
        proceed(connection);
    }
    shed_memory(lines);
}

static void on_connection(uv_stream_t *listener, int status) {
    Lines *lines = listener->data;
    Metrics *metrics = &lines->service->metrics;
    if (status < 0) {
        counter_add(&metrics->limits[LIMIT_CONNECTIONS], 1);
        return;
    }
    Connection *connection = or_abort(malloc(sizeof *connection));
    *connection = (Connection){.job = {.run = run_slice, .finish = finish_slice, .refusable = true},
                               .socket.data = connection,
                               .account.owner = connection,
                               .lines = lines,
                               .session.caller = caller_new(lines->service, VIA_LINE),
                               .unread_bytes = SIZE_MAX};
    uv_tcp_init(listener->loop, &connection->socket);
    LIST_INSERT_HEAD(&lines->connections, connection, link);
    counter_add(&metrics->accepted[PORT_LINE], 1);
    counter_set(&metrics->connections[PORT_LINE], (uint64_t)++lines->count);
    if (uv_accept(listener, stream_of(connection)) < 0) {
        close_now(connection);
        return;
    }
    uv_tcp_nodelay(&connection->socket, 1);
    uv_tcp_keepalive(&connection->socket, 1, KEEPALIVE_SECONDS);
    if (lines->count > lines->max_connections) {
        session_refuse(&connection->session, LIMIT_CONNECTIONS);
        connection->unread_bytes = 0;
    }
    proceed(connection);
    if (lines->count > lines->max_connections + REFUSALS_AT_ONCE)
        close_now(connection);
}

static void on_turn_start(uv_prepare_t *turn_start) {
    Lines *lines = turn_start->data;
    lines->turn++;
    lines->turn_spent_ns = 0;
    clock_offer_core(clock_now_ns());
}

Lines *lines_start(uv_loop_t *loop, Service *service, int listener, int max_connections,
                   size_t max_bytes) {
    Lines *lines = or_abort(calloc(1, sizeof *lines));
    lines->service = service;
    lines->max_connections = max_connections;
    lines->ledger =
        (Ledger){.max_bytes = max_bytes, .gauge = &service->metrics.held_bytes[PORT_LINE]};
    lines->listener.data = lines->turn_start.data = lines;
    lines->linger_timer.data = lines->wake.data = lines;
    pthread_mutex_init(&lines->finished_lock, NULL);
    uv_async_init(loop, &lines->wake, on_wake);
    uv_timer_init(loop, &lines->linger_timer);
    rally_init(&lines->rally, loop);
    uv_prepare_init(loop, &lines->turn_start);
    uv_prepare_start(&lines->turn_start, on_turn_start);
    uv_tcp_init(loop, &lines->listener);
    uv_tcp_open(&lines->listener, listener);
    uv_listen((uv_stream_t *)&lines->listener, SOMAXCONN, on_connection);
    return lines;
}

void lines_drain(Lines *lines) {
    uv_close((uv_handle_t *)&lines->listener, NULL);
    for (Connection *next = LIST_FIRST(&lines->connections); next;) {
        Connection *connection = next;
        next = LIST_NEXT(connection, link);
        uv_os_fd_t descriptor;
        int arrived = 0;
        if (uv_fileno((uv_handle_t *)&connection->socket, &descriptor) == 0)
            ioctl(descriptor, FIONREAD, &arrived);
        connection->unread_bytes = (size_t)arrived;
        if (connection->state == READING)
            proceed(connection);
    }
}

void lines_abandon(Lines *lines) {
    lines->abandoned = true;
    Connection *connection;
    LIST_FOREACH(connection, &lines->connections, link) {
        if (connection->state != WORKING)
            close_now(connection);
    }
    LIST_FOREACH(connection, &lines->lingering, link) close_now(connection);
}

bool lines_are_done(const Lines *lines) { return lines->count == 0; }

static void on_handle_closed(uv_handle_t *handle) {
    Lines *lines = handle->data;
    if (--lines->open_handles > 0)
        return;
    desk_free(&lines->desk);
    free(lines);
}

void lines_stop(Lines *lines) {
    uv_handle_t *handles[] = {(uv_handle_t *)&lines->turn_start, (uv_handle_t *)&lines->wake,
                              (uv_handle_t *)&lines->linger_timer,
                              (uv_handle_t *)&lines->rally.poll};
    lines->rally.poll.data = lines;
    lines->open_handles = COUNT_OF(handles);
    for (int i = 0; i < COUNT_OF(handles); i++)
        uv_close(handles[i], on_handle_closed);
}
