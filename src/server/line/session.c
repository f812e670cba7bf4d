#include "server/line/session.h"

#include <strings.h>

#include "wire/limits.h"

enum { BATCH_BYTES = 64 * KIB };

/* A web page can make a browser post to any port, with lines of its choosing in the body. Hanging
 * up at the request line, the Host header or a TLS handshake keeps it from driving the server. */
static bool is_foreign(Text line) {
    static const char version[] = " HTTP/1.1";
    const size_t size = sizeof version - 1;
    if (line.bytes[0] == '{')
        return false;
    if (line.size >= size && memcmp(line.bytes + line.size - size, version, size - 3) == 0)
        return true;
    return line.size >= 5 &&
           (strncasecmp(line.bytes, "Host:", 5) == 0 || memcmp(line.bytes, "\x16\x03", 2) == 0);
}

static void turn_away(Session *session) {
    OuroError error;
    error_set(&error, ERROR_WRONG_PROTOCOL,
              "this port takes one JSON object a line, not HTTP or TLS; "
              "POST the request to /v1/move on the HTTP port instead");
    answer_error(&session->caller, (Text){0}, &error);
    framer_free(&session->framer);
    session->foreign = true;
}

void session_answer(Session *session, Desk *desk, Attempt first, uint64_t until_ns) {
    Caller *caller = &session->caller;
    Attempt later = first == ATTEMPT_FULL ? ATTEMPT_NEXT : first;
    for (Attempt attempt = first;; attempt = later) {
        Frame frame = framer_peek(&session->framer);
        if (frame.kind == FRAME_NONE)
            return;
        if (frame.kind == FRAME_TOO_LONG) {
            answer_limit(caller, frame.text, LIMIT_REQUEST_BYTES);
        } else if (is_foreign(frame.text)) {
            turn_away(session);
            return;
        } else if (!answer_request(caller, desk, frame.text, attempt)) {
            return;
        }
        framer_pop(&session->framer);
        caller->lane = LANE_QUICK;
        caller->start_ns = clock_now_ns();
        clock_offer_core(caller->start_ns);
        if (caller->start_ns >= until_ns || caller->out.size >= BATCH_BYTES ||
            (desk->share && caller->start_ns >= desk->share->stop_ns))
            return;
    }
}

bool session_needs_worker(Session *session) {
    Caller *caller = &session->caller;
    for (Frame frame; (frame = framer_peek(&session->framer)).kind != FRAME_NONE;) {
        if (caller->lane == LANE_QUICK)
            caller_may_parse(caller, frame.text, ATTEMPT_BRIEF);
        if (caller_may_queue(caller, frame.text))
            return true;
        session_refuse(session, LIMIT_QUEUE);
    }
    return false;
}

void session_refuse(Session *session, Limit limit) {
    Frame frame = framer_peek(&session->framer);
    answer_limit(&session->caller,
                 frame.kind == FRAME_NONE ? framer_pending(&session->framer) : frame.text, limit);
    framer_pop(&session->framer);
    session->caller.lane = LANE_QUICK;
    session->caller.start_ns = clock_now_ns();
}

void session_free(Session *session) {
    framer_free(&session->framer);
    buffer_free(&session->caller.out);
}
