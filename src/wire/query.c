#include "wire/query.h"

#include <math.h>
#include <stdlib.h>

#include "game/load.h"
#include "game/ruleset.h"
#include "wire/fields.h"
#include "wire/limits.h"

enum { MAX_OPTIONS = 32 };

typedef enum {
    ID,
    OP,
    WIDTH,
    HEIGHT,
    SNAKE,
    HEADING,
    FOOD,
    GROWTH,
    FOOD_SPAWN,
    WALLS,
    ORIGIN,
    TAIL_ENTRY,
    WRAP,
    RIVALS,
    HEALTH,
    HAZARDS,
    HAZARD_DAMAGE,
    RULESET,
    STRATEGY,
    OPTIONS,
    BUDGET_MS,
    PATH,
    FIELD_COUNT,
} FieldName;

static const char *const field_names[FIELD_COUNT] = {
    "id",       "op",      "width",      "height",  "snake",         "heading",
    "food",     "growth",  "food_spawn", "walls",   "origin",        "tail_entry",
    "wrap",     "rivals",  "health",     "hazards", "hazard_damage", "ruleset",
    "strategy", "options", "budget_ms",  "path",
};

typedef struct {
    Scratch *scratch;
    OuroRequest *request;
    OuroError *error;
    bool wrap; /* by the field or by the ruleset */
} Reader;

/* Past a stated limit is too_large rather than bad_field. Returns false. */
static bool note_limit(const Field *field, double limit, OuroError *error) {
    if (cJSON_IsNumber(field->json) && field->json->valuedouble > limit)
        error->code = ERROR_TOO_LARGE;
    return false;
}

static bool read_side(const Field *field, int *side, OuroError *error) {
    return field_require(field, error) &&
           (field_whole(field, OURO_MIN_SIDE, OURO_MAX_SIDE, side, error) ||
            note_limit(field, OURO_MAX_SIDE, error));
}

static bool read_budget(const Field *field, double *budget_ms, OuroError *error) {
    if (!field->json)
        return true;
    *budget_ms = cJSON_GetNumberValue(field->json);
    if (*budget_ms >= 0 && *budget_ms <= OURO_MAX_BUDGET_MS)
        return true;
    field_fail(field, error, "must be a number from 0 to %d%s", OURO_MAX_BUDGET_MS,
               cJSON_IsString(field->json) ? ", not a string" : "");
    return note_limit(field, OURO_MAX_BUDGET_MS, error);
}

static inline int step_along(int from, int step, int side, bool wrap) {
    int to = from + step;
    return !wrap ? to : to < 0 ? side - 1 : to == side ? 0 : to;
}

static bool follow_links(const Reader *reader, const Field *links, OuroPoint head,
                         OuroPoints *body) {
    static const int8_t across[256] = {['L'] = -1, ['l'] = -1, ['R'] = 1, ['r'] = 1};
    static const int8_t down[256] = {['U'] = -1, ['u'] = -1, ['D'] = 1, ['d'] = 1};
    const OuroRequest *request = reader->request;
    const char *letters = "";
    if (!field_string(links, &letters, reader->error))
        return false;
    int count = (int)strlen(letters);
    if (count >= request->width * request->height) {
        field_fail(links, reader->error, "has %d letters, too many for the board", count);
        reader->error->code = ERROR_BAD_BOARD;
        return false;
    }
    OuroPoint *points = scratch_take(reader->scratch, (size_t)(count + 1) * sizeof *points);
    if (!points) {
        error_too_many_values(reader->error);
        return false;
    }
    points[0] = head;
    /* position_load refuses a head that is off the board, so no step is taken from one. */
    if (!request_contains(request, head))
        count = 0;
    int downward = request->origin_bottom_left ? -1 : 1;
    for (int i = 0; i < count; i++) {
        uint8_t letter = (uint8_t)letters[i];
        if (!(across[letter] | down[letter]))
            return field_fail(links, reader->error, "letter %d must be U, D, L or R", i + 1);
        head.x = step_along(head.x, across[letter], request->width, reader->wrap);
        head.y = step_along(head.y, down[letter] * downward, request->height, reader->wrap);
        points[i + 1] = head;
    }
    *body = (OuroPoints){points, count + 1};
    return true;
}

static bool read_snake(const Reader *reader, const Field *field, OuroSnake *snake) {
    static const char *const names[] = {"head", "links", "grow"};
    OuroError *error = reader->error;
    if (!field_require(field, error))
        return false;
    if (!cJSON_IsObject(field->json))
        return field_cells(field, reader->scratch, &snake->body, error);
    Field parts[COUNT_OF(names)];
    OuroPoint head;
    return field_members(field, names, COUNT_OF(names), parts, error) &&
           field_require(&parts[0], error) && field_cell(&parts[0], &head, error) &&
           follow_links(reader, &parts[1], head, &snake->body) &&
           field_whole(&parts[2], 0, MAX_CELLS, &snake->grow, error);
}

static bool read_rivals(const Reader *reader, const Field *field) {
    static const char *const names[] = {"snake", "health"};
    OuroError *error = reader->error;
    if (!field->json)
        return true;
    if (!cJSON_IsArray(field->json))
        return field_fail(field, error, "must be a list of {\"snake\":...,\"health\":...}");
    int count = cJSON_GetArraySize(field->json);
    if (count >= OURO_MAX_SNAKES)
        return FAIL(error, ERROR_TOO_LARGE, "rivals lists %d snakes; the limit is %d with ours",
                    count, OURO_MAX_SNAKES);
    OuroSnake *rivals = field_room(field, reader->scratch, sizeof *rivals, error);
    if (!rivals)
        return false;
    FOR_EACH_ITEM(item, field) {
        Field parts[COUNT_OF(names)];
        OuroSnake *rival = &rivals[item.index];
        *rival = (OuroSnake){0};
        if (!field_members(&item, names, COUNT_OF(names), parts, error) ||
            !read_snake(reader, &parts[0], rival) ||
            !field_whole(&parts[1], 1, MAX_HEALTH, &rival->health, error))
            return false;
    }
    reader->request->rivals = rivals;
    reader->request->rival_count = count;
    return true;
}

static bool read_costs(const Reader *reader, const Field *field, OuroOption *option) {
    OuroError *error = reader->error;
    OuroCost *costs = field_room(field, reader->scratch, sizeof *costs, error);
    if (!costs)
        return false;
    option->costs = costs;
    FOR_EACH_ITEM(item, field) {
        OuroCost *cost = &costs[option->cost_count++];
        if (!json_read_cost(item.json, cost) || !request_contains(reader->request, cost->at))
            return field_fail(&item, error, "must be [x,y,cost], for a cell of the board");
    }
    return true;
}

/* Which options exist, and of what type, is for settings_load to say. */
static bool read_option(const Reader *reader, const Field *field, OuroOption *option) {
    const cJSON *json = field->json;
    *option = (OuroOption){.name = field->name,
                           .number = json->valuedouble,
                           .flag = cJSON_IsTrue(json),
                           .word = json->valuestring};
    if (cJSON_IsNumber(json))
        option->type = OURO_OPTION_NUMBER;
    else if (cJSON_IsBool(json))
        option->type = OURO_OPTION_FLAG;
    else if (cJSON_IsString(json))
        option->type = OURO_OPTION_WORD;
    else if (cJSON_IsArray(json))
        option->type = OURO_OPTION_COSTS;
    else
        return field_fail(field, reader->error, "must not be an object");
    return option->type != OURO_OPTION_COSTS || read_costs(reader, field, option);
}

static bool read_options(const Reader *reader, const Field *field) {
    if (!field->json)
        return true;
    if (!cJSON_IsObject(field->json) || cJSON_GetArraySize(field->json) > MAX_OPTIONS)
        return field_fail(field, reader->error, "must be an object of at most %d options",
                          MAX_OPTIONS);
    OuroOption *options = field_room(field, reader->scratch, sizeof *options, reader->error);
    if (!options)
        return false;
    reader->request->options = options;
    for (const cJSON *json = field->json->child; json; json = json->next) {
        Field option = {json, field, json->string, 0};
        if (cJSON_GetObjectItem(field->json, json->string) != json)
            return field_fail(&option, reader->error, "is repeated");
        if (!cJSON_IsNull(json) &&
            !read_option(reader, &option, &options[reader->request->option_count++]))
            return false;
    }
    return true;
}

static bool read_rules(Reader *reader, const Field *fields) {
    static const char *const origins[] = {"top-left", "bottom-left"};
    static const char *const spawns[] = {"after_meal", "any_time"};
    OuroRequest *request = reader->request;
    OuroError *error = reader->error;
    int origin = 0;
    int spawn = 0;
    if (!field_choice(&fields[ORIGIN], origins, COUNT_OF(origins), &origin, error) ||
        !field_choice(&fields[FOOD_SPAWN], spawns, COUNT_OF(spawns), &spawn, error) ||
        !field_whole(&fields[GROWTH], 1, MAX_CELLS, &request->growth, error) ||
        !field_flag(&fields[TAIL_ENTRY], &request->tail_entry, error) ||
        !field_flag(&fields[WRAP], &request->wrap, error) ||
        !field_whole(&fields[HAZARD_DAMAGE], -MAX_HEALTH, MAX_HEALTH, &request->hazard_damage,
                     error) ||
        !field_string(&fields[RULESET], &request->ruleset, error))
        return false;
    request->origin_bottom_left = origin;
    request->food_any_time = spawn;
    request->arena = fields[RIVALS].json || fields[HEALTH].json || fields[HAZARDS].json;
    if (fields[HAZARD_DAMAGE].json && !request->arena)
        return field_fail(&fields[HAZARD_DAMAGE], error, "goes with rivals, health or hazards");
    reader->wrap = request->wrap;
    return !request->ruleset || ruleset_apply(request->ruleset, &(Rules){0}, &reader->wrap, error);
}

static bool read_board(Reader *reader, const Field *fields) {
    OuroRequest *request = reader->request;
    OuroError *error = reader->error;
    if (!read_side(&fields[WIDTH], &request->width, error) ||
        !read_side(&fields[HEIGHT], &request->height, error) || !read_rules(reader, fields) ||
        !read_snake(reader, &fields[SNAKE], &request->snake) ||
        !field_move(&fields[HEADING], &request->heading, error))
        return false;
    /* Many languages write an empty list as null. */
    if (!fields[FOOD].json && !cJSON_HasObjectItem(fields[FOOD].parent->json, "food"))
        return field_fail(&fields[FOOD], error, "is missing; send [] if there is none");
    return field_cells(&fields[FOOD], reader->scratch, &request->food, error) &&
           field_cells(&fields[WALLS], reader->scratch, &request->walls, error) &&
           field_cells(&fields[HAZARDS], reader->scratch, &request->hazards, error) &&
           field_whole(&fields[HEALTH], 1, MAX_HEALTH, &request->snake.health, error) &&
           read_rivals(reader, &fields[RIVALS]) &&
           field_string(&fields[STRATEGY], &request->strategy, error) &&
           read_options(reader, &fields[OPTIONS]) &&
           field_flag(&fields[PATH], &request->want_path, error);
}

bool query_read(Query *query, Scratch *scratch, const cJSON *object, double default_budget_ms,
                OuroError *error) {
    static const char *const ops[] = {"move", "analyze", "info", "ping"};
    const Field root = {.json = object};
    Field fields[FIELD_COUNT];
    int op = OP_MOVE;
    query->request = ouro_request(0, 0);
    query->request.budget_ms = default_budget_ms;
    if (!field_members(&root, field_names, FIELD_COUNT, fields, error) ||
        !field_choice(&fields[OP], ops, COUNT_OF(ops), &op, error) ||
        !read_budget(&fields[BUDGET_MS], &query->request.budget_ms, error))
        return false;
    if (fields[ID].json && query->id.size == 0)
        return field_fail(&fields[ID], error, "must be a string or a number, as JSON spells them");
    query->op = (Op)op;
    query->request.want_analysis = op == OP_ANALYZE;
    Reader reader = {scratch, &query->request, error, false};
    return !query_has_board(query) || read_board(&reader, fields);
}

bool query_decode(Query *query, Scratch *scratch, Text text, double default_budget_ms,
                  OuroError *error) {
    const cJSON *root = json_check_text(text, error) ? json_parse(scratch, text, error) : NULL;
    /* Most of a long request is its board, so look for an id only where there may be one. */
    query->id = !root || cJSON_HasObjectItem(root, "id") ? json_find_id(text) : (Text){0};
    return root && query_read(query, scratch, root, default_budget_ms, error);
}

double query_guess_budget_ms(Text text, double default_budget_ms) {
    enum { GLANCE_BYTES = 72 * KIB, LONGEST_NUMBER = 31 };
    static const char name[] = "\"budget_ms\":";
    const size_t name_size = sizeof name - 1;
    const char *end = text.bytes + text.size;
    size_t size = text.size < GLANCE_BYTES ? text.size : GLANCE_BYTES;
    const char *found = memmem(text.bytes, size, name, name_size);
    if (!found && size < text.size)
        found = memmem(end - size, size, name, name_size);
    if (!found)
        return default_budget_ms;
    char number[LONGEST_NUMBER + 1] = "";
    size_t left = (size_t)(end - found) - name_size;
    memcpy(number, found + name_size, left < LONGEST_NUMBER ? left : LONGEST_NUMBER);
    char *past;
    double budget_ms = strtod(number, &past);
    return past > number && budget_ms >= 0 ? fmin(budget_ms, OURO_MAX_BUDGET_MS)
                                           : default_budget_ms;
}
