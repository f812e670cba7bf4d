/* What the libFuzzer targets share. */
#ifndef OURO_TESTS_FUZZ_H
#define OURO_TESTS_FUZZ_H

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>

#include "wire/reply.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(claim)                                                                             \
    ((claim) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #claim), abort()))

/* A copy with the one readable byte after it that the decoders may count on, and no more. */
static inline Buffer padded(const uint8_t *data, size_t size) {
    char *bytes = or_abort(calloc(size + 1, 1));
    memcpy(bytes, data, size);
    return (Buffer){bytes, size, size + 1};
}

/* The C library judges, as it shares no code with the server's own check. */
static inline bool is_utf8(Buffer text) {
    static iconv_t converter;
    if (!converter)
        converter = iconv_open("UTF-16LE", "UTF-8");
    size_t room = 2 * text.size;
    char *start = or_abort(malloc(room));
    char *converted = start;
    iconv(converter, &text.bytes, &text.size, &converted, &room);
    free(start);
    return text.size == 0;
}

/* Requires one line of UTF-8 with no control character, and frees it. */
static inline void require_reply_line(Buffer *reply) {
    REQUIRE(is_utf8(*reply));
    REQUIRE(reply->bytes[reply->size - 1] == '\n');
    for (size_t i = 0; i + 1 < reply->size; i++)
        REQUIRE((uint8_t)reply->bytes[i] >= ' ');
    cJSON *parsed = cJSON_ParseWithOpts(reply->bytes, NULL, true);
    REQUIRE(cJSON_IsObject(parsed));
    cJSON_Delete(parsed);
    buffer_free(reply);
}

static inline void require_error_line(Text id, const OuroError *error) {
    Buffer reply = {0};
    REQUIRE(error->code && error->message[0]);
    reply_error(&reply, id, error);
    require_reply_line(&reply);
}

#endif
