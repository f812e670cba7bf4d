#include "bench/series.h"

#include <pthread.h>

#include "base/error.h"

enum { REPORT_EVERY_NS = 200 * NS_PER_MS };

typedef struct {
    const Series *series;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t worker_ended;
    int ended_workers;
    int64_t started;
    Tally *tally;
    OuroError *error;
    bool failed;
} Run;

static bool claim_seed(Run *run, uint64_t *seed) {
    pthread_mutex_lock(&run->lock);
    bool claimed = !run->failed && run->started < run->series->games;
    *seed = run->series->seed + (uint64_t)run->started;
    run->started += claimed;
    pthread_mutex_unlock(&run->lock);
    return claimed;
}

static void record_game(Run *run, const Playout *result, uint64_t seed) {
    pthread_mutex_lock(&run->lock);
    tally_add(run->tally, result, seed);
    pthread_mutex_unlock(&run->lock);
}

static void record_failure(Run *run, const OuroError *error) {
    pthread_mutex_lock(&run->lock);
    run->failed = true;
    *run->error = *error;
    pthread_mutex_unlock(&run->lock);
}

static bool play_games(Run *run, OuroEngine *engine, Game *game, OuroError *error) {
    if (!engine || !game)
        return FAIL(error, ERROR_TOO_LARGE, "out of memory");
    uint64_t seed;
    while (claim_seed(run, &seed)) {
        game_start(game, seed);
        Playout result;
        if (!playout(engine, game, run->series->settings, run->series->budget_ms, &result, error))
            return false;
        record_game(run, &result, seed);
    }
    return true;
}

static void *work(void *argument) {
    Run *run = argument;
    OuroEngine *engine = ouro_engine_new();
    Game *game = game_new(&run->series->setup);
    OuroError error;
    if (!play_games(run, engine, game, &error))
        record_failure(run, &error);
    game_free(game);
    ouro_engine_free(engine);
    pthread_mutex_lock(&run->lock);
    run->ended_workers++;
    pthread_cond_signal(&run->worker_ended);
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

/* By the clock rather than by the game, since one game on a large board takes minutes. */
static void report_progress(Run *run, int workers) {
    pthread_mutex_lock(&run->lock);
    while (run->ended_workers < workers) {
        run->series->progress(run->series->context, run->tally);
        struct timespec wake = clock_timespec(clock_read_ns(CLOCK_REALTIME) + REPORT_EVERY_NS);
        pthread_cond_timedwait(&run->worker_ended, &run->lock, &wake);
    }
    pthread_mutex_unlock(&run->lock);
}

bool series_run(const Series *series, Tally *tally, OuroError *error) {
    *tally = (Tally){0};
    Run run = {series, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, .tally = tally,
               .error = error};
    pthread_t workers[SERIES_MAX_THREADS];
    int wanted = series->threads > 1 || series->progress ? series->threads : 0;
    int count = 0;
    /* A thread that cannot be started only leaves more games to the others. */
    while (count < min_int(wanted, COUNT_OF(workers)) && count < series->games &&
           pthread_create(&workers[count], NULL, work, &run) == 0)
        count++;
    if (count == 0)
        work(&run);
    else if (series->progress)
        report_progress(&run, count);
    while (count > 0)
        pthread_join(workers[--count], NULL);
    return !run.failed;
}
