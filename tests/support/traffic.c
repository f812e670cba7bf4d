#include "support/traffic.h"

#include <arpa/inet.h>
#include <err.h>
#include <errno.h>
#include <math.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "server/cores.h"

enum { READ_BYTES = 64 * 1024, PATIENCE_S = 30, TICK_NS = NS_PER_MS / 4 };

/* A Buffer that is used from the front. */
typedef struct {
    Buffer buffer;
    size_t start;
} Queue;

typedef struct {
    Queue out, in, due_ns;
    int in_flight;
} Link;

typedef struct {
    Traffic *traffic;
    Link *links;
    struct pollfd *sockets;
    int count;
    bool http;
    int sent;
    Buffer move_ms, refusal_ms;
} Run;

static Text queue_text(const Queue *queue) {
    return (Text){buffer_text(&queue->buffer).bytes + queue->start,
                  queue->buffer.size - queue->start};
}

static void queue_drop(Queue *queue, size_t size) {
    queue->start += size;
    if (queue->start == queue->buffer.size)
        queue->start = queue->buffer.size = 0;
}

static int dial(int port) {
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (connect(descriptor, (struct sockaddr *)&address, sizeof address) != 0)
        err(1, "cannot connect to port %d", port);
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return descriptor;
}

static void enqueue(Run *run, Link *link, uint64_t due_ns) {
    const Requests *requests = run->traffic->requests;
    buffer_add(&link->out.buffer, buffer_text(&requests->items[run->sent++ % requests->count]));
    buffer_add(&link->due_ns.buffer, (Text){(const char *)&due_ns, sizeof due_ns});
    link->in_flight++;
}

static bool holds(Text text, const char *word) {
    return memmem(text.bytes, text.size, word, strlen(word)) != NULL;
}

/* Takes the first whole reply. HTTP replies here have a body of one line. */
static bool take_reply(Run *run, Link *link, uint64_t now_ns) {
    Text text = queue_text(&link->in);
    const char *start = run->http ? memmem(text.bytes, text.size, "\r\n\r\n", 4) : text.bytes;
    start += start && run->http ? 4 : 0;
    const char *end = start ? memchr(start, '\n', text.size - (size_t)(start - text.bytes)) : NULL;
    if (!end)
        return false;
    if (link->in_flight-- == 0)
        errx(1, "a reply came that was not asked for");
    Text reply = {start, (size_t)(end - start)};
    uint64_t due_ns;
    memcpy(&due_ns, queue_text(&link->due_ns).bytes, sizeof due_ns);
    float ms = (float)(now_ns - due_ns) / NS_PER_MS;
    bool moved = run->traffic->any_reply || strncmp(start, "{\"move\":\"", 9) == 0;
    if (!moved && !holds(reply, "\"overloaded\""))
        errx(1, "unexpected reply: %.*s", (int)reply.size, reply.bytes);
    buffer_add(moved ? &run->move_ms : &run->refusal_ms, (Text){(const char *)&ms, sizeof ms});
    run->traffic->cut += holds(reply, "\"cut\"");
    run->traffic->replies++;
    queue_drop(&link->due_ns, sizeof due_ns);
    queue_drop(&link->in, (size_t)(end + 1 - text.bytes));
    return true;
}

static void receive(Run *run, int index) {
    char bytes[READ_BYTES];
    ssize_t size = recv(run->sockets[index].fd, bytes, sizeof bytes, 0);
    if (size <= 0)
        errx(1, "the connection was lost");
    buffer_add(&run->links[index].in.buffer, (Text){bytes, (size_t)size});
    uint64_t now_ns = clock_now_ns();
    while (take_reply(run, &run->links[index], now_ns))
        continue;
}

static void transmit(Run *run, int index) {
    Queue *out = &run->links[index].out;
    Text text = queue_text(out);
    ssize_t size =
        text.size ? send(run->sockets[index].fd, text.bytes, text.size, MSG_DONTWAIT) : 0;
    if (size < 0 && errno != EAGAIN)
        err(1, "cannot send");
    queue_drop(out, size > 0 ? (size_t)size : 0);
    run->sockets[index].events = POLLIN | (queue_text(out).size > 0 ? POLLOUT : 0);
}

#ifdef __APPLE__
/* It has no ppoll, so there requests leave up to a millisecond late. */
#define ppoll(sockets, count, wait, signals)                                                       \
    poll(sockets, count,                                                                           \
         (int)((wait)->tv_sec * 1000 + ((wait)->tv_nsec + NS_PER_MS - 1) / NS_PER_MS))
#endif

/* Waits until `until_ns`, or for a reply if that is 0. */
static void exchange(Run *run, uint64_t until_ns) {
    for (int i = 0; i < run->count; i++)
        transmit(run, i);
    /* A needless poll would slow the fastest peer most, and so flatter the other. */
    if (run->count == 1 && until_ns == 0 && run->sockets[0].events == POLLIN) {
        receive(run, 0);
        return;
    }
    uint64_t now_ns = clock_now_ns();
    struct timespec wait = {.tv_sec = PATIENCE_S};
    if (until_ns > 0)
        wait = clock_timespec(until_ns > now_ns ? until_ns - now_ns : 0);
    int ready = ppoll(run->sockets, (nfds_t)run->count, &wait, NULL);
    if (ready == 0 && until_ns == 0)
        errx(1, "no reply came");
    for (int i = 0; i < run->count; i++)
        if (run->sockets[i].revents & ~POLLOUT)
            receive(run, i);
}

static bool may_send(const Run *run) {
    return !run->traffic->most || run->sent < run->traffic->most;
}

/* Sends what has fallen due a few times a millisecond at most. Sending each request at once would
 * take a whole core from the server; the wait counts towards the request's time. */
static void send_at_rate(Run *run, uint64_t start_ns, uint64_t end_ns) {
    for (uint64_t due_ns = start_ns; due_ns < end_ns;) {
        uint64_t now_ns = clock_now_ns();
        while (due_ns <= now_ns && due_ns < end_ns) {
            enqueue(run, &run->links[run->sent % run->count], due_ns);
            due_ns = start_ns + (uint64_t)(run->sent / run->traffic->rate * NS_PER_S);
        }
        uint64_t next_ns = due_ns > now_ns + TICK_NS ? due_ns : now_ns + TICK_NS;
        do
            exchange(run, next_ns);
        while (clock_now_ns() < next_ns);
    }
}

static void send_in_step(Run *run, uint64_t end_ns) {
    for (uint64_t now_ns; (now_ns = clock_now_ns()) < end_ns && may_send(run); exchange(run, 0))
        for (Link *link = run->links; link < run->links + run->count; link++)
            while (link->in_flight < max_int(run->traffic->depth, 1) && may_send(run))
                enqueue(run, link, now_ns);
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static float *sorted(Buffer *times) {
    if (times->size > 0)
        qsort(times->bytes, times->size / sizeof(float), sizeof(float), compare_floats);
    return (float *)times->bytes;
}

void traffic_run(Traffic *traffic) {
    /* The client shares the cores, and its own wait for one should not count against the server. */
    if (traffic->rate > 0)
        cores_favour_latency();
    Run run = {.traffic = traffic,
               .count = max_int(traffic->connections, 1),
               .http = traffic->requests->items[0].bytes[0] == 'P'};
    run.links = or_abort(calloc((size_t)run.count, sizeof *run.links));
    run.sockets = or_abort(calloc((size_t)run.count, sizeof *run.sockets));
    for (int i = 0; i < run.count; i++) {
        run.sockets[i].fd = traffic->port ? dial(traffic->port) : dup(traffic->socket);
        setsockopt(run.sockets[i].fd, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){PATIENCE_S, 0},
                   sizeof(struct timeval));
    }
    traffic->replies = traffic->cut = 0;
    uint64_t start_ns = clock_now_ns();
    uint64_t end_ns = start_ns + (uint64_t)(traffic->seconds * NS_PER_S);
    if (traffic->rate > 0)
        send_at_rate(&run, start_ns, end_ns);
    else
        send_in_step(&run, end_ns);
    while (traffic->replies < run.sent)
        exchange(&run, 0);
    traffic->per_second = traffic->replies / ((double)(clock_now_ns() - start_ns) / NS_PER_S);
    traffic->refused = (int)(run.refusal_ms.size / sizeof(float));
    traffic->move_ms = sorted(&run.move_ms);
    traffic->refusal_ms = sorted(&run.refusal_ms);
    for (int i = 0; i < run.count; i++) {
        close(run.sockets[i].fd);
        buffer_free(&run.links[i].in.buffer);
        buffer_free(&run.links[i].out.buffer);
        buffer_free(&run.links[i].due_ns.buffer);
    }
    free(run.links);
    free(run.sockets);
}

static void *run_beside(void *traffic) {
    traffic_run(traffic);
    return NULL;
}

void traffic_start(Traffic *traffic) {
    pthread_create(&traffic->thread, NULL, run_beside, traffic);
}

void traffic_wait(Traffic *traffic) { pthread_join(traffic->thread, NULL); }

double traffic_percentile_ms(const Traffic *traffic, double share) {
    int moves = traffic->replies - traffic->refused;
    return moves > 0 ? traffic->move_ms[max_int((int)ceil(share * moves) - 1, 0)] : NAN;
}

double traffic_share_within(const Traffic *traffic, double ms) {
    int count = traffic->replies - traffic->refused;
    while (count > 0 && traffic->move_ms[count - 1] > ms)
        count--;
    return (double)count / traffic->replies;
}

void traffic_free(Traffic *traffic) {
    free(traffic->move_ms);
    free(traffic->refusal_ms);
}
