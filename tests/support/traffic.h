/* Sends requests to a loopback port for a fixed time, and times every reply. A reply that is lost,
 * or is neither a move nor `overloaded`, ends the program. */
#ifndef OURO_TESTS_TRAFFIC_H
#define OURO_TESTS_TRAFFIC_H

#include <pthread.h>

#include "support/requests.h"

typedef struct {
    int port;
    int socket;               /* if `port` is 0: one that is already open, and stays so */
    const Requests *requests; /* sent in turn, again and again */
    int connections;          /* 0 means 1 */
    int depth;                /* requests kept in flight on each connection; 0 means 1 */
    double rate; /* if set, requests fall due this often a second, whatever is in flight */
    double seconds;
    int most;       /* if set, it stops after this many requests */
    bool any_reply; /* for an echo */

    /* Results. Times run from when each request was due. */
    int replies, refused, cut;
    double per_second;
    float *move_ms, *refusal_ms; /* sorted */
    pthread_t thread;
} Traffic;

void traffic_run(Traffic *traffic);

/* The same, beside the caller. */
void traffic_start(Traffic *traffic);
void traffic_wait(Traffic *traffic);

/* The time within which this share of the moves came. */
double traffic_percentile_ms(const Traffic *traffic, double share);

/* The share of all requests that got a move within this time. */
double traffic_share_within(const Traffic *traffic, double ms);

void traffic_free(Traffic *traffic);

#endif
