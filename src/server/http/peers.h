/* The HTTP port's connections, and its limits on their number and memory. All of this runs on
 * libmicrohttpd's thread. */
#ifndef OURO_SERVER_HTTP_PEERS_H
#define OURO_SERVER_HTTP_PEERS_H

#include <microhttpd.h>

#include "server/http/port.h"
#include "server/http/routes.h"
#include "server/ledger.h"

typedef enum {
    IDLE,
    RECEIVING,
    WORKING, /* a worker owns the call, or is about to */
    SENDING,
    DROPPED, /* hung up on; libmicrohttpd has yet to notice */
} PeerState;

typedef struct Peer {
    Job job; /* first, so that a job is its peer */
    Http *http;
    struct MHD_Connection *connection;
    int socket;
    PeerState state;
    Call call;
    bool handed_over;     /* to a worker, with the connection suspended */
    bool rerouted;        /* by a worker, to another lane */
    atomic_bool answered; /* by a worker, which thereby hands the call back */
    Account account;
    size_t discarded_bytes;
    uint64_t taken_bytes; /* of all its requests so far */
    uint64_t owed_bytes;  /* once the server drains: how many had come by then */
    TAILQ_ENTRY(Peer) link;
} Peer;

struct Http {
    Service *service;
    struct MHD_Daemon *daemon;
    int listener;
    Games *games;
    TAILQ_HEAD(, Peer) peers; /* all but the dropped, least recently heard from first */
    int count, max_connections;
    Ledger ledger;
    Desk desk;
    /* Shared with the thread that stops the server. */
    atomic_int calls, jobs;
    atomic_bool draining, stopping;
    _Atomic uint64_t busy_ns; /* when the drain began, or a call last ended since */
};

/* Call whenever the peer's buffers have changed, or go to a worker. */
void peer_count_held(Peer *peer);

/* From now on the peer counts towards no limit. */
void peer_unlist(Peer *peer);

/* Answers a request whose body is still coming. */
void peer_refuse_body(Peer *peer, Limit limit);

void peers_shed_memory(Http *http);
void peers_make_room(Http *http);

#endif
