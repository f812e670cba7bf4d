#include "server/pool.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/macros.h"
#include "server/cores.h"

enum {
    /* The estimate of a job's least cost follows about this many jobs. */
    OVERRUN_MEMORY = 16,
    /* A wait this short is not worth a refusal, however small the budget. */
    TOLERATED_WAIT_NS = 2 * NS_PER_MS,
};

typedef struct Lane Lane;

typedef struct Worker {
    Lane *lane;
    pthread_t thread;
    pthread_cond_t wake;
    bool asleep;
    _Atomic int core; /* where its job began */
    uint64_t started_ns;
    uint64_t last_overrun_ns;
    Share share;
    Desk desk;
    TAILQ_ENTRY(Worker) link; /* in `running` or `sleeping` */
} Worker;

struct Lane {
    pthread_mutex_t lock; /* guards the rest, and each worker's `asleep` and `started_ns` */
    TAILQ_HEAD(Jobs, Job) by_deadline, by_age;
    TAILQ_HEAD(, Worker) running;  /* longest running first */
    TAILQ_HEAD(, Worker) sleeping; /* warmest cache first */
    Worker *workers;
    int worker_count, running_count, waiting_count;
    int cores_to_lend;
    uint64_t overrun_ns; /* how long a job goes on after it is told to stop */
    bool oldest_next, hurried, closing;
};

struct Pool {
    Lane lanes[LANE_COUNT];
};

OuroEngine *desk_engine(Desk *desk) {
    if (!desk->engine)
        desk->engine = or_abort(ouro_engine_new());
    return desk->engine;
}

void desk_free(Desk *desk) {
    ouro_engine_free(desk->engine);
    scratch_free(&desk->scratch);
}

/* The waiting jobs that no free worker is about to take. */
static int unserved(const Lane *lane) {
    return max_int(lane->waiting_count - (lane->worker_count - lane->running_count), 0);
}

/* How long so many jobs take, even with no time to think. */
static uint64_t wait_ns(const Lane *lane, int jobs) {
    return (uint64_t)(jobs / lane->worker_count) * lane->overrun_ns;
}

/* Tells each running search when to stop and how many cores it may use. */
static void plan(Lane *lane) {
    int needed = unserved(lane);
    uint64_t rounds = 1 + (uint64_t)((needed + lane->worker_count - 1) / lane->worker_count);
    uint64_t due_ns = needed > 0 ? TAILQ_FIRST(&lane->by_deadline)->deadline_ns : 0;
    int cores = lane->cores_to_lend / max_int(lane->running_count + lane->waiting_count, 1);
    Worker *worker;
    TAILQ_FOREACH(worker, &lane->running, link) {
        uint64_t stop_ns = UINT64_MAX;
        if (lane->hurried)
            stop_ns = 0;
        else if (needed-- > 0)
            stop_ns = worker->started_ns +
                      (due_ns > worker->started_ns ? (due_ns - worker->started_ns) / rounds : 0);
        atomic_store_explicit(&worker->share.stop_ns, stop_ns, memory_order_relaxed);
        atomic_store_explicit(&worker->share.cores, max_int(cores, 1), memory_order_relaxed);
    }
}

/* The most urgent and the oldest take turns. By urgency alone, a busy lane would keep a request
 * with a generous budget waiting until that was nearly gone. */
static Job *take_job(Lane *lane) {
    Job *job = TAILQ_FIRST(lane->oldest_next ? &lane->by_age : &lane->by_deadline);
    lane->oldest_next = job != TAILQ_FIRST(&lane->by_age);
    TAILQ_REMOVE(&lane->by_deadline, job, by_deadline);
    TAILQ_REMOVE(&lane->by_age, job, by_age);
    lane->waiting_count--;
    return job;
}

static uint64_t min_ns(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* Returns how long the job went on after it should have stopped. Other threads may fairly take
 * half of the core; a longer stall says nothing about the job. */
static uint64_t run_job(Worker *worker, Job *job) {
    uint64_t cpu_ns = clock_thread_cpu_ns();
    job->run(job, &worker->desk);
    uint64_t now_ns = clock_now_ns();
    uint64_t stop_ns = min_ns(job->deadline_ns, atomic_load(&worker->share.stop_ns));
    if (now_ns <= stop_ns)
        return 0;
    return min_ns(now_ns - stop_ns, 2 * (clock_thread_cpu_ns() - cpu_ns));
}

/* One slow job, such as a worker's first, must not get a crowd of quick ones refused. So an overrun
 * counts only as far as the worker's last one bears it out. */
static void note_overrun(Worker *worker, uint64_t overrun_ns) {
    Lane *lane = worker->lane;
    uint64_t repeated_ns = min_ns(overrun_ns, worker->last_overrun_ns);
    worker->last_overrun_ns = overrun_ns;
    lane->overrun_ns = (lane->overrun_ns * (OVERRUN_MEMORY - 1) + repeated_ns) / OVERRUN_MEMORY;
}

/* The system often wakes two workers on one core, and may leave them there for tens of milliseconds
 * while another core idles. Returns how many cores the worker should avoid: 0 if it has its own. */
static int list_crowded_cores(Worker *worker, int taken[MAX_THREADS]) {
    if (worker->desk.lane != LANE_QUICK)
        return 0;
    int count = 0;
    bool shares = false;
    worker->core = cores_current();
    const Worker *other;
    TAILQ_FOREACH(other, &worker->lane->running, link) {
        taken[count++] = other->core;
        shares |= other->core == worker->core;
    }
    return shares ? count : 0;
}

/* Call with the lock held; it is let go while the job runs. */
static void serve_one(Worker *worker) {
    Lane *lane = worker->lane;
    Job *job = take_job(lane);
    worker->started_ns = clock_now_ns();
    job->overdue = job->refusable && worker->started_ns > job->deadline_ns + TOLERATED_WAIT_NS &&
                   wait_ns(lane, lane->waiting_count) > TOLERATED_WAIT_NS;
    int taken[MAX_THREADS];
    int taken_count = list_crowded_cores(worker, taken);
    TAILQ_INSERT_TAIL(&lane->running, worker, link);
    lane->running_count++;
    plan(lane);
    pthread_mutex_unlock(&lane->lock);

    if (taken_count > 0) {
        cores_avoid(taken, taken_count);
        worker->core = cores_current();
    }
    uint64_t overrun_ns = run_job(worker, job);

    pthread_mutex_lock(&lane->lock);
    if (!job->overdue)
        note_overrun(worker, overrun_ns);
    TAILQ_REMOVE(&lane->running, worker, link);
    lane->running_count--;
    plan(lane);
    bool more_to_do = lane->waiting_count > 0;
    pthread_mutex_unlock(&lane->lock);

    job->finish(job);
    /* Unmapping a large parse stalls every thread that allocates, so it waits for a lull. */
    if (!more_to_do)
        scratch_trim(&worker->desk.scratch);
    pthread_mutex_lock(&lane->lock);
}

static void *work(void *argument) {
    Worker *worker = argument;
    Lane *lane = worker->lane;
    if (worker->desk.lane == LANE_QUICK)
        cores_favour_latency();
    pthread_mutex_lock(&lane->lock);
    while (lane->waiting_count > 0 || !lane->closing) {
        if (lane->waiting_count > 0) {
            serve_one(worker);
            continue;
        }
        TAILQ_INSERT_HEAD(&lane->sleeping, worker, link);
        for (worker->asleep = true; worker->asleep;)
            pthread_cond_wait(&worker->wake, &lane->lock);
    }
    pthread_mutex_unlock(&lane->lock);
    return NULL;
}

/* Returns the worker to signal, if one is asleep. */
static Worker *rouse(Lane *lane) {
    Worker *worker = TAILQ_FIRST(&lane->sleeping);
    if (worker) {
        TAILQ_REMOVE(&lane->sleeping, worker, link);
        worker->asleep = false;
    }
    return worker;
}

/* The last waiting job that is due no later than this, and how many jobs follow it. */
static Job *last_due_by(Lane *lane, uint64_t deadline_ns, int *later) {
    Job *job = TAILQ_LAST(&lane->by_deadline, Jobs);
    for (*later = 0; job && job->deadline_ns > deadline_ns; ++*later)
        job = TAILQ_PREV(job, Jobs, by_deadline);
    return job;
}

bool pool_admits(Pool *pool, LaneName name, uint64_t deadline_ns) {
    Lane *lane = &pool->lanes[name];
    int later;
    pthread_mutex_lock(&lane->lock);
    last_due_by(lane, deadline_ns, &later);
    uint64_t ahead_ns = wait_ns(lane, max_int(unserved(lane) - later, 0));
    uint64_t own_ns = lane->overrun_ns;
    pthread_mutex_unlock(&lane->lock);
    return ahead_ns <= TOLERATED_WAIT_NS || clock_now_ns() + ahead_ns + own_ns <= deadline_ns;
}

void pool_submit(Pool *pool, LaneName name, Job *job) {
    Lane *lane = &pool->lanes[name];
    int later;
    pthread_mutex_lock(&lane->lock);
    Job *before = last_due_by(lane, job->deadline_ns, &later);
    if (before)
        TAILQ_INSERT_AFTER(&lane->by_deadline, before, job, by_deadline);
    else
        TAILQ_INSERT_HEAD(&lane->by_deadline, job, by_deadline);
    TAILQ_INSERT_TAIL(&lane->by_age, job, by_age);
    lane->waiting_count++;
    plan(lane);
    Worker *worker = rouse(lane);
    pthread_mutex_unlock(&lane->lock);
    if (worker)
        pthread_cond_signal(&worker->wake);
}

int pool_jobs(Pool *pool, LaneName name) {
    Lane *lane = &pool->lanes[name];
    pthread_mutex_lock(&lane->lock);
    int jobs = lane->running_count + lane->waiting_count;
    pthread_mutex_unlock(&lane->lock);
    return jobs;
}

void pool_hurry(Pool *pool) {
    for (Lane *lane = pool->lanes; lane < pool->lanes + LANE_COUNT; lane++) {
        pthread_mutex_lock(&lane->lock);
        lane->hurried = true;
        plan(lane);
        pthread_mutex_unlock(&lane->lock);
    }
}

static bool start_lane(Lane *lane, LaneName name, int threads) {
    *lane = (Lane){.lock = PTHREAD_MUTEX_INITIALIZER,
                   .workers = or_abort(calloc((size_t)threads, sizeof(Worker))),
                   .cores_to_lend = name == LANE_DEEP ? threads : 1};
    TAILQ_INIT(&lane->by_deadline);
    TAILQ_INIT(&lane->by_age);
    TAILQ_INIT(&lane->running);
    TAILQ_INIT(&lane->sleeping);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, DESK_STACK_BYTES);
    for (; lane->worker_count < threads; lane->worker_count++) {
        Worker *worker = &lane->workers[lane->worker_count];
        *worker = (Worker){.lane = lane,
                           .wake = PTHREAD_COND_INITIALIZER,
                           .desk = {.lane = name, .share = &worker->share}};
        if (pthread_create(&worker->thread, &attributes, work, worker) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    return lane->worker_count == threads;
}

Pool *pool_new(int threads) {
    Pool *pool = or_abort(malloc(sizeof *pool));
    bool started = true;
    for (LaneName name = 0; name < LANE_COUNT; name++)
        started &= start_lane(&pool->lanes[name], name, threads);
    if (started)
        return pool;
    pool_free(pool);
    return NULL;
}

void pool_free(Pool *pool) {
    for (Lane *lane = pool->lanes; lane < pool->lanes + LANE_COUNT; lane++) {
        pthread_mutex_lock(&lane->lock);
        lane->closing = true;
        for (Worker *worker; (worker = rouse(lane));)
            pthread_cond_signal(&worker->wake);
        pthread_mutex_unlock(&lane->lock);
        for (int i = 0; i < lane->worker_count; i++) {
            pthread_join(lane->workers[i].thread, NULL);
            desk_free(&lane->workers[i].desk);
        }
    }
    for (LaneName name = 0; name < LANE_COUNT; name++)
        free(pool->lanes[name].workers);
    free(pool);
}
