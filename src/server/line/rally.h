/* A rally is one connection asking again and again while the others are silent, as when a bot
 * plays a game. Waking an idle core can take longer than deciding, so during a fast rally the loop
 * polls for the next request before it sleeps. */
#ifndef OURO_SERVER_LINE_RALLY_H
#define OURO_SERVER_LINE_RALLY_H

#include <stdbool.h>
#include <stdint.h>
#include <uv.h>

typedef struct {
    uv_idle_t poll;      /* the loop does not sleep while this is active; the owner closes it */
    uintptr_t talker;    /* the connection last heard from */
    int streak;          /* its reads since another's */
    uint64_t replied_ns; /* when it was last answered */
    int rest;            /* replies after which not to poll, since polling failed */
    int distrust;        /* sets the next rest: a failure doubles it, and successes wear it down */
} Rally;

void rally_init(Rally *rally, uv_loop_t *loop);

/* Whether the connection, which has just sent something, has had the server to itself of late. */
bool rally_hear(Rally *rally, const void *connection, uint64_t now_ns);

/* The connection has all its replies. */
void rally_await(Rally *rally, const void *connection);

#endif
