/* Reading JSON values strictly. A failure names the value by its place in the request. */
#ifndef OURO_WIRE_FIELDS_H
#define OURO_WIRE_FIELDS_H

#include "wire/json.h"

/* A value and the way to it, which is spelled out only for an error. */
typedef struct Field {
    const cJSON *json; /* NULL when absent or null */
    const struct Field *parent;
    const char *name; /* NULL for an item of a list */
    int index;
} Field;

/* Starts a message with the field's place, such as "rivals[1].snake ". Returns false. */
__attribute__((format(printf, 3, 4))) bool field_fail(const Field *field, OuroError *error,
                                                      const char *format, ...);

/* Fills one field for each name, in any letter case. Refuses unknown and repeated names. */
bool field_members(const Field *object, const char *const *names, int count, Field *members,
                   OuroError *error);

bool field_require(const Field *field, OuroError *error);

/* These leave the result as it is when the field is absent. */
bool field_whole(const Field *field, int least, int most, int *result, OuroError *error);
bool field_flag(const Field *field, bool *result, OuroError *error);
bool field_string(const Field *field, const char **result, OuroError *error);
bool field_choice(const Field *field, const char *const *words, int count, int *result,
                  OuroError *error);
bool field_move(const Field *field, OuroMove *result, OuroError *error);
bool field_cell(const Field *field, OuroPoint *result, OuroError *error);
bool field_cells(const Field *field, Scratch *scratch, OuroPoints *result, OuroError *error);

/* Whether the value is [x,y,cost], with whole x and y. */
bool json_read_cost(const cJSON *json, OuroCost *cost);

/* Room for one result of this size for each item of a list or member of an object, or NULL. */
void *field_room(const Field *field, Scratch *scratch, size_t size, OuroError *error);

/* Runs over the items of a list. */
#define FOR_EACH_ITEM(item, list)                                                                  \
    for (Field item = {(list)->json->child, (list), NULL, 0}; (item).json;                         \
         (item).json = (item).json->next, (item).index++)

#endif
