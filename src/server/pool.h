/* The worker threads. Each lane has a worker for every core and a queue of its own, so no job
 * waits behind one of a heavier kind. Within a lane, running searches are stopped early enough for
 * every waiting job to get its share of time before the nearest deadline. */
#ifndef OURO_SERVER_POOL_H
#define OURO_SERVER_POOL_H

#include <sys/queue.h>

#include "base/budget.h"
#include "wire/json.h"

typedef enum {
    LANE_QUICK, /* solo decisions, which usually end long before their deadline */
    LANE_DEEP,  /* arena searches, which use all the time they get */
    LANE_BULK,  /* requests that take long to parse, or whose client's last solo search was long */
    LANE_COUNT,
} LaneName;

enum { MAX_THREADS = 256, DESK_STACK_BYTES = 8 << 20 };

/* What one thread needs to answer requests. Starts zeroed. */
typedef struct {
    OuroEngine *engine; /* through desk_engine() */
    Scratch scratch;
    LaneName lane;      /* a worker's */
    const Share *share; /* a worker's; NULL on a thread that serves sockets */
} Desk;

OuroEngine *desk_engine(Desk *desk);
void desk_free(Desk *desk);

typedef struct Job {
    void (*run)(struct Job *job, Desk *desk);
    /* Hands the job back to its owner. It runs on the worker, which by then counts as free. */
    void (*finish)(struct Job *job);
    uint64_t deadline_ns;
    bool refusable;
    bool overdue; /* set for `run`: it is late already and holds others up, so refuse it */
    TAILQ_ENTRY(Job) by_deadline, by_age;
} Job;

typedef struct Pool Pool;

/* Returns NULL if the threads cannot be started. */
Pool *pool_new(int threads);

/* Finishes every job first. */
void pool_free(Pool *pool);

/* False if the jobs ahead would pass this deadline even with no time to think. */
bool pool_admits(Pool *pool, LaneName lane, uint64_t deadline_ns);

void pool_submit(Pool *pool, LaneName lane, Job *job);

/* Running and waiting. */
int pool_jobs(Pool *pool, LaneName lane);

/* From now on every search stops at once. */
void pool_hurry(Pool *pool);

#endif
