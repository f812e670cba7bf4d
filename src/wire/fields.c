#include "wire/fields.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

#include "base/macros.h"
#include "wire/limits.h"

static void append_place(const Field *field, OuroError *error) {
    bool nested = field->parent->parent != NULL;
    if (nested)
        append_place(field->parent, error);
    if (field->name)
        error_append(error, "%s%.40s", nested ? "." : "", field->name);
    else
        error_append(error, "[%d]", field->index);
}

bool field_fail(const Field *field, OuroError *error, const char *format, ...) {
    char fault[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    *error = (OuroError){.code = ERROR_BAD_FIELD};
    append_place(field, error);
    error_append(error, " %s", fault);
    return false;
}

static bool fail_expecting(const Field *field, const char *expected, OuroError *error) {
    const cJSON *json = field->json;
    field_fail(field, error, "must be %s, not ", expected);
    if (cJSON_IsNumber(json))
        error_append(error, "%.15g", json->valuedouble);
    else if (cJSON_IsString(json))
        error_append(error, "the string \"%.40s\"", json->valuestring);
    else if (cJSON_IsArray(json))
        error_append(error, "a list of %d", cJSON_GetArraySize(json));
    else if (cJSON_IsBool(json))
        error_append(error, "%s", cJSON_IsTrue(json) ? "true" : "false");
    else
        error_append(error, "%s", cJSON_IsObject(json) ? "an object" : "null");
    return false;
}

/* The index of the word, or `count`. Comparing first letters spares most of the calls. */
static int find_word(const char *word, const char *const *words, int count) {
    int index = 0;
    while (index < count &&
           ((word[0] | ' ') != words[index][0] || strcasecmp(word, words[index]) != 0))
        index++;
    return index;
}

static void append_words(const char *const *words, int count, OuroError *error) {
    for (int i = 0; i < count; i++)
        error_append(error, "%s %s", i > 0 ? "," : "", words[i]);
}

bool field_members(const Field *object, const char *const *names, int count, Field *members,
                   OuroError *error) {
    if (object->json->type != cJSON_Object)
        return fail_expecting(object, "an object", error);
    for (int i = 0; i < count; i++)
        members[i] = (Field){.parent = object, .name = names[i]};
    uint64_t seen = 0;
    for (const cJSON *json = object->json->child; json; json = json->next) {
        int index = find_word(json->string, names, count);
        if (index == count) {
            field_fail(&(Field){json, object, json->string, 0}, error,
                       "is an unknown field; the fields are");
            append_words(names, count, error);
            return false;
        }
        if (seen >> index & 1)
            return field_fail(&members[index], error, "is repeated");
        seen |= (uint64_t)1 << index;
        members[index].json = json->type == cJSON_NULL ? NULL : json;
    }
    return true;
}

bool field_require(const Field *field, OuroError *error) {
    if (!field->json)
        field_fail(field, error, "is missing");
    return field->json != NULL;
}

/* valueint is clamped and truncated, so it equals valuedouble only for a whole number that fits. */
static inline bool is_whole(const cJSON *json) {
    return json->type == cJSON_Number && json->valueint == json->valuedouble;
}

bool field_whole(const Field *field, int least, int most, int *result, OuroError *error) {
    const cJSON *json = field->json;
    if (!json)
        return true;
    if (!is_whole(json) || json->valueint < least || json->valueint > most) {
        char expected[64];
        snprintf(expected, sizeof expected, "a whole number from %d to %d", least, most);
        return fail_expecting(field, expected, error);
    }
    *result = json->valueint;
    return true;
}

bool field_flag(const Field *field, bool *result, OuroError *error) {
    if (!field->json)
        return true;
    *result = cJSON_IsTrue(field->json);
    return cJSON_IsBool(field->json) || fail_expecting(field, "true or false", error);
}

bool field_string(const Field *field, const char **result, OuroError *error) {
    if (!field->json)
        return true;
    if (field->json->type != cJSON_String)
        return fail_expecting(field, "a string", error);
    *result = field->json->valuestring;
    return true;
}

bool field_choice(const Field *field, const char *const *words, int count, int *result,
                  OuroError *error) {
    const cJSON *json = field->json;
    if (!json)
        return true;
    int index = json->type == cJSON_String ? find_word(json->valuestring, words, count) : count;
    if (index == count) {
        OuroError choices = {.message = "one of"};
        append_words(words, count, &choices);
        return fail_expecting(field, choices.message, error);
    }
    *result = index;
    return true;
}

bool field_move(const Field *field, OuroMove *result, OuroError *error) {
    if (!field->json)
        return true;
    const char *words[OURO_NO_MOVE];
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        words[move] = ouro_move_name(move);
    int move = (int)*result;
    bool valid = field_choice(field, words, OURO_NO_MOVE, &move, error);
    *result = (OuroMove)move;
    return valid;
}

/* Whether it lies on the board is for position_load to say. */
static bool read_coordinate(const Field *field, int *result, OuroError *error) {
    if (!field_require(field, error))
        return false;
    *result = field->json->valueint;
    return is_whole(field->json) || fail_expecting(field, "a whole number on the board", error);
}

bool field_cell(const Field *field, OuroPoint *result, OuroError *error) {
    static const char *const names[] = {"x", "y"};
    const cJSON *json = field->json;
    Field axes[2];
    if (!json)
        return true;
    const cJSON *x = json->child;
    if (json->type == cJSON_Array && x && x->next && !x->next->next) {
        axes[0] = (Field){x, field, NULL, 0};
        axes[1] = (Field){x->next, field, NULL, 1};
    } else if (json->type != cJSON_Object) {
        return fail_expecting(field, "a cell, [x,y] or {\"x\":x,\"y\":y}", error);
    } else if (!field_members(field, names, COUNT_OF(names), axes, error)) {
        return false;
    }
    return read_coordinate(&axes[0], &result->x, error) &&
           read_coordinate(&axes[1], &result->y, error);
}

bool json_read_cost(const cJSON *json, OuroCost *cost) {
    if (!cJSON_IsArray(json) || cJSON_GetArraySize(json) != 3)
        return false;
    const cJSON *x = json->child, *y = x->next;
    *cost = (OuroCost){{x->valueint, y->valueint}, cJSON_GetNumberValue(y->next)};
    return is_whole(x) && is_whole(y) && isfinite(cost->cost);
}

void *field_room(const Field *field, Scratch *scratch, size_t size, OuroError *error) {
    void *room = scratch_take(scratch, size * (size_t)cJSON_GetArraySize(field->json));
    if (!room)
        error_too_many_values(error);
    return room;
}

bool field_cells(const Field *field, Scratch *scratch, OuroPoints *result, OuroError *error) {
    if (!field->json)
        return true;
    if (field->json->type != cJSON_Array || cJSON_IsNumber(field->json->child))
        return field_fail(field, error, "must be a list of cells, such as [[7,4]]");
    OuroPoint *points = field_room(field, scratch, sizeof *points, error);
    if (!points)
        return false;
    *result = (OuroPoints){points, 0};
    FOR_EACH_ITEM(item, field) {
        if (!field_cell(&item, &points[result->count++], error))
            return false;
    }
    return true;
}
