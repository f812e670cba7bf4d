#include <stdlib.h>

#include "base/error.h"
#include "game/grid.h"
#include "wire/fields.h"
#include "wire/step.h"

enum { MAX_TURNS = 100000, WORD_DIGITS = 16 };

enum { REQUEST, SEED, DICE, WATCH, FOODS, MOVE, TURNS, FIELD_COUNT };

static const char *const field_names[FIELD_COUNT] = {"request", "seed", "dice", "watch",
                                                     "foods",   "move", "turns"};

/* 64-bit words travel as hexadecimal, because JavaScript would round them as numbers. */
static bool read_words(const Field *field, uint64_t *words, size_t count, OuroError *error) {
    const char *text = NULL;
    if (!field_string(field, &text, error))
        return false;
    if (!text)
        return true;
    if (strlen(text) != count * WORD_DIGITS || text[strspn(text, "0123456789abcdef")])
        return field_fail(field, error, "must be as the last reply gave it");
    for (size_t i = 0; i < count; i++) {
        char digits[WORD_DIGITS + 1] = "";
        memcpy(digits, text + i * WORD_DIGITS, WORD_DIGITS);
        words[i] = strtoull(digits, NULL, 16);
    }
    return true;
}

static bool read_request(GameStep *step, const Field *field, Scratch *scratch,
                         double default_budget_ms, OuroError *error) {
    if (!field_require(field, error))
        return false;
    if (!cJSON_IsObject(field->json) || cJSON_HasObjectItem(field->json, "id"))
        return field_fail(field, error, "must be a line-protocol request with no id");
    if (!query_read(&step->query, scratch, field->json, default_budget_ms, error))
        return false;
    const OuroRequest *request = &step->query.request;
    if (!query_has_board(&step->query) || request->arena || request->ruleset ||
        request->origin_bottom_left)
        return field_fail(field, error, "must be a solo board with its origin at the top left");
    if (step->starts && (request->snake.body.count > 0 || request->food.count > 0))
        return field_fail(field, error, "must have \"snake\":[] and \"food\":[] to start a game");
    return true;
}

static bool read_chance(GameStep *step, const Field *fields, OuroError *error) {
    step->starts = fields[SEED].json;
    if (step->starts == (fields[DICE].json != NULL) || (step->starts && fields[WATCH].json))
        return FAIL(error, ERROR_BAD_FIELD,
                    "send either seed, to start a game, or the last reply's dice and watch");
    int seed = 0;
    if (!field_whole(&fields[SEED], 0, INT32_MAX, &seed, error))
        return false;
    step->dice = (uint64_t)seed;
    return read_words(&fields[DICE], &step->dice, 1, error) &&
           read_words(&fields[WATCH], step->watch, WATCH_WORDS, error);
}

static bool read_moves(GameStep *step, const Field *fields, OuroError *error) {
    if (!field_move(&fields[MOVE], &step->first_move, error))
        return false;
    step->turns = step->first_move != OURO_NO_MOVE;
    return field_whole(&fields[TURNS], step->turns, MAX_TURNS, &step->turns, error);
}

bool step_decode(GameStep *step, Scratch *scratch, Text text, double default_budget_ms,
                 OuroError *error) {
    *step = (GameStep){.food_count = 1, .first_move = OURO_NO_MOVE};
    Field root = {.json = json_check_text(text, error) ? json_parse(scratch, text, error) : NULL};
    Field fields[FIELD_COUNT];
    return root.json && field_members(&root, field_names, FIELD_COUNT, fields, error) &&
           read_chance(step, fields, error) && read_moves(step, fields, error) &&
           field_whole(&fields[FOODS], 1, STEP_MAX_FOODS, &step->food_count, error) &&
           read_request(step, &fields[REQUEST], scratch, default_budget_ms, error);
}
