/* Owned bytes that grow. */
#ifndef OURO_WIRE_BUFFER_H
#define OURO_WIRE_BUFFER_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/text.h"

/* Starts zeroed. Once it holds anything, a NUL follows the last byte. */
typedef struct {
    char *bytes;
    size_t size, capacity;
} Buffer;

static inline Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->bytes ? buffer->bytes : "", buffer->size};
}

/* Without a byte order mark, and without white space at either end. */
Text text_trimmed(Text text);

/* Wraps an allocation, and ends the program if it failed. The server's own limits come first. */
__attribute__((returns_nonnull)) void *or_abort(void *memory);

void buffer_grow(Buffer *buffer, size_t extra);

/* Lengthens the buffer, and returns the new bytes for the caller to fill. */
static inline char *buffer_extend(Buffer *buffer, size_t extra) {
    if (buffer->capacity - buffer->size <= extra)
        buffer_grow(buffer, extra);
    char *added = buffer->bytes + buffer->size;
    buffer->size += extra;
    added[extra] = '\0';
    return added;
}

static inline void buffer_add(Buffer *buffer, Text text) {
    if (text.size > 0)
        memcpy(buffer_extend(buffer, text.size), text.bytes, text.size);
}

static inline void buffer_add_string(Buffer *buffer, const char *string) {
    buffer_add(buffer, text_of(string));
}

void buffer_add_number(Buffer *buffer, uint64_t number);
__attribute__((format(printf, 2, 3))) void buffer_format(Buffer *buffer, const char *format, ...);

/* Leaves the buffer empty and ready for use. */
void buffer_free(Buffer *buffer);

#endif
