/* Any line is either a request that loads, or earns one clean line of error. */
#include "decide/settings.h"
#include "fuzz.h"
#include "game/load.h"

static bool loads(const OuroRequest *request, OuroError *error) {
    static PositionStore store;
    Position position;
    Settings settings;
    return position_load(&store, request, &position, error) &&
           settings_load(&settings, request->strategy, request->options, request->option_count,
                         error) &&
           settings_fit_board(&settings, position.grid, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Scratch scratch;
    Buffer line = padded(data, size);
    Query query;
    OuroError error;
    double guess_ms = query_guess_budget_ms(buffer_text(&line), 0);
    REQUIRE(guess_ms >= 0 && guess_ms <= OURO_MAX_BUDGET_MS);
    if (query_decode(&query, &scratch, buffer_text(&line), OURO_DEFAULT_BUDGET_MS, &error) &&
        (!query_has_board(&query) || loads(&query.request, &error))) {
        Buffer reply = {0};
        reply_without_board(&reply, &query, &(Info){0});
        require_reply_line(&reply);
    } else {
        require_error_line(query.id, &error);
    }
    buffer_free(&line);
    return 0;
}
