/* `ouro move`: the line protocol on a file or standard input. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "decide/decide.h"
#include "wire/framer.h"
#include "wire/limits.h"
#include "wire/reply.h"

/* Replies wait for company no longer than this, so that a slow file shows its progress. */
enum { FLUSH_AFTER_NS = NS_PER_MS };

typedef struct {
    OuroEngine *engine;
    Scratch scratch;
    Info info;
    Buffer replies;
    uint64_t flushed_ns;
    bool any_request, any_error;
} Mover;

static bool answer_query(Mover *mover, const Query *query, uint64_t start_ns, OuroError *error) {
    if (!query_has_board(query)) {
        reply_without_board(&mover->replies, query, &mover->info);
        return true;
    }
    Budget budget = budget_until(start_ns + (uint64_t)(query->request.budget_ms * NS_PER_MS));
    OuroDecision decision;
    if (!decide_request(mover->engine, &query->request, &budget, &decision, error))
        return false;
    reply_decision(&mover->replies, query, &decision, clock_now_ns() - start_ns);
    return true;
}

static void answer_frame(Mover *mover, Frame frame) {
    uint64_t start_ns = clock_now_ns();
    OuroError error;
    Query query;
    mover->any_request = true;
    if (frame.kind == FRAME_TOO_LONG) {
        error_too_long(&error);
        reply_error(&mover->replies, json_find_early_id(frame.text), &error);
        mover->any_error = true;
    } else if (!query_decode(&query, &mover->scratch, frame.text, mover->info.default_budget_ms,
                             &error) ||
               !answer_query(mover, &query, start_ns, &error)) {
        reply_error(&mover->replies, query.id, &error);
        mover->any_error = true;
    }
}

static void flush_replies(Mover *mover) {
    Buffer *replies = &mover->replies;
    if (replies->size > 0 &&
        (fwrite(replies->bytes, replies->size, 1, stdout) != 1 || fflush(stdout)))
        usage_exit("cannot write the replies: %s", strerror(errno));
    replies->size = 0;
    mover->flushed_ns = clock_now_ns();
}

/* read() returns what has come so far, so a bot can talk to us through a pair of pipes. */
static void answer_all(Mover *mover, int input, const char *name) {
    Framer framer = {.multiline = true};
    while (!framer.ended) {
        char bytes[64 * KIB];
        ssize_t size = read(input, bytes, sizeof bytes);
        if (size < 0)
            usage_exit("cannot read %s: %s", name, strerror(errno));
        framer_feed(&framer, (Text){bytes, (size_t)size});
        framer.ended = size == 0;
        for (Frame frame; (frame = framer_peek(&framer)).kind != FRAME_NONE; framer_pop(&framer)) {
            answer_frame(mover, frame);
            if (clock_now_ns() - mover->flushed_ns > FLUSH_AFTER_NS)
                flush_replies(mover);
        }
        flush_replies(mover);
    }
    framer_free(&framer);
}

int command_move(int argc, const char **argv) {
    const char *path = NULL;
    static const char *budget;
    const struct poptOption table[] = {
        {"budget-ms", 0, POPT_ARG_STRING, (void *)&budget, 0,
         "time for a request that names none (default 50)", "MS"},
        POPT_AUTOHELP POPT_TABLEEND,
    };
    options_parse(argc, argv, table, "ouro move [OPTION...] [FILE]", &path);
    Info info = {.threads = 1, .default_budget_ms = option_budget("--budget-ms", budget)};
    bool from_file = path && strcmp(path, "-") != 0;
    int input = from_file ? open(path, O_RDONLY) : STDIN_FILENO;
    if (input < 0)
        usage_exit("cannot open %s: %s", path, strerror(errno));
    Mover mover = {.engine = or_abort(ouro_engine_new()), .info = info};

    const char *name = from_file ? path : "standard input";
    answer_all(&mover, input, name);
    ouro_engine_free(mover.engine);
    scratch_free(&mover.scratch);
    buffer_free(&mover.replies);
    if (!mover.any_request)
        fprintf(stderr, "ouro: %s holds no request\n", name);
    return mover.any_error;
}
