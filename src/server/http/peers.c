#include "server/http/peers.h"

void peer_count_held(Peer *peer) {
    size_t bytes = peer->call.body.capacity + peer->call.caller.out.capacity;
    ledger_enter(&peer->http->ledger, &peer->account, peer->state == DROPPED ? 0 : bytes,
                 peer->state == WORKING);
}

void peer_unlist(Peer *peer) {
    Http *http = peer->http;
    if (peer->state == DROPPED)
        return;
    peer->state = DROPPED;
    TAILQ_REMOVE(&http->peers, peer, link);
    counter_set(&http->service->metrics.connections[PORT_HTTP], (uint64_t)--http->count);
    peer_count_held(peer);
}

/* libmicrohttpd cannot reply in the middle of a body, and resets a client that it answers before
 * one. So this refusal goes straight to the socket, and what still comes is discarded. */
void peer_refuse_body(Peer *peer, Limit limit) {
    Call *call = &peer->call;
    answer_limit(&call->caller, buffer_text(&call->body), limit);
    unsigned status =
        limit == LIMIT_REQUEST_BYTES ? MHD_HTTP_CONTENT_TOO_LARGE : MHD_HTTP_SERVICE_UNAVAILABLE;
    Buffer reply = {0};
    buffer_format(&reply,
                  "HTTP/1.1 %u %s\r\nConnection: close\r\nContent-Type: application/json\r\n"
                  "Content-Length: %zu\r\n\r\n%s",
                  status, MHD_get_reason_phrase_for(status), call->caller.out.size,
                  call->caller.out.bytes);
    send(peer->socket, reply.bytes, reply.size, 0);
    shutdown(peer->socket, SHUT_WR);
    buffer_free(&reply);
    buffer_free(&call->caller.out);
    buffer_free(&call->body);
    peer->discarded_bytes = 1;
    peer_count_held(peer);
}

static void drop(Peer *peer, Limit limit) {
    counter_add(&peer->http->service->metrics.limits[limit], 1);
    shutdown(peer->socket, SHUT_RDWR);
    peer_unlist(peer);
}

void peers_shed_memory(Http *http) {
    for (Peer *debtor; (debtor = ledger_debtor(&http->ledger));) {
        if (debtor->state == RECEIVING)
            peer_refuse_body(debtor, LIMIT_MEMORY);
        else
            drop(debtor, LIMIT_MEMORY);
    }
}

/* At the limit the connection that has been quiet longest makes way. Clients expect idle
 * connections to close, and one that trickles a request cannot keep its place. */
void peers_make_room(Http *http) {
    Peer *peer = TAILQ_FIRST(&http->peers);
    while (peer->state == WORKING)
        peer = TAILQ_NEXT(peer, link);
    drop(peer, LIMIT_CONNECTIONS);
}
