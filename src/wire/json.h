/* cJSON, made quick and strict. */
#ifndef OURO_WIRE_JSON_H
#define OURO_WIRE_JSON_H

#include <cJSON.h>

#include "ouro/ouro.h"
#include "wire/buffer.h"

/* Holds one document's tree and whatever is decoded from it. Starts zeroed; one for each thread. */
typedef struct {
    char *bytes;
    size_t used, capacity;
} Scratch;

/* Parses one JSON object, and forgets the one before. The byte after `text` must be readable.
 * Never pass the tree to cJSON_Delete. */
const cJSON *json_parse(Scratch *scratch, Text text, OuroError *error);

/* Memory that lasts as long as the tree. Returns NULL for a document that needs too much. */
void *scratch_take(Scratch *scratch, size_t size);

/* Gives back the memory of a large document, and keeps that of a small one. */
void scratch_trim(Scratch *scratch);
void scratch_free(Scratch *scratch);

/* Refuses what cJSON would silently misread: NULs, other control bytes and broken escapes. */
bool json_check_text(Text text, OuroError *error);

/* The bytes of the top-level `id`, if they are a sound string or number; else empty. The text may
 * be broken or cut short. cJSON would round long numbers. */
Text json_find_id(Text text);

/* Looks only at the start, for a request that is turned away unread. */
Text json_find_early_id(Text text);

/* For a body whose strings are only compared: cJSON refuses half a surrogate pair, which a rival
 * could put in its name. This moves every escaped surrogate to the private use area. */
void json_defuse_surrogates(Buffer *text);

/* Adds a quoted string, with '?' for each byte that is not UTF-8. */
void json_add_string(Buffer *buffer, const char *string);

#endif
