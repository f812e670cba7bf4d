/* Any body for POST /v1/step earns one clean line: the next position, or an error. */
#include "wire/step.h"
#include "fuzz.h"

enum { BUDGET_MS = 2 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Scratch scratch;
    static OuroEngine *engine;
    if (!engine)
        engine = or_abort(ouro_engine_new());
    Buffer body = padded(data, size);
    Buffer reply = {0};
    Budget budget = budget_of_ms(BUDGET_MS);
    GameStep step;
    OuroError error;
    if (step_decode(&step, &scratch, buffer_text(&body), BUDGET_MS, &error) &&
        step_answer(&reply, engine, &step, &budget, &error))
        require_reply_line(&reply);
    else
        require_error_line((Text){0}, &error);
    buffer_free(&body);
    return 0;
}
