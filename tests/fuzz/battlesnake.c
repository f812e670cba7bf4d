/* Any body is either a turn that loads, or earns one clean line of error. */
#include "wire/battlesnake.h"
#include "fuzz.h"

static bool loads(BattlesnakeTurn *turn, OuroError *error) {
    static PositionStore store;
    REQUIRE(turn->timeout_ms > 0 && turn->timeout_ms <= OURO_MAX_BUDGET_MS);
    /* Memory of the game can only take rivals away. */
    int rivals = turn->request.rival_count;
    BattlesnakeMemory memory = {0};
    battlesnake_drop_dead(turn, &memory);
    battlesnake_drop_dead(turn, &memory);
    REQUIRE(turn->request.rival_count <= rivals);
    Position position;
    return position_load(&store, &turn->request, &position, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Scratch scratch;
    Buffer text = padded(data, size);
    OuroError error;
    BattlesnakeTurn turn;
    json_defuse_surrogates(&text);
    const cJSON *body = json_parse(&scratch, buffer_text(&text), &error);
    if (!body || !battlesnake_decode(body, &turn, &error) || !loads(&turn, &error))
        require_error_line((Text){0}, &error);
    if (body)
        battlesnake_release(&turn);
    buffer_free(&text);
    return 0;
}
