#include "wire/buffer.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

Text text_trimmed(Text text) {
    size_t mark = text_mark_size(text);
    text = (Text){text.bytes + mark, text.size - mark};
    while (text.size > 0 && isspace((unsigned char)text.bytes[0]))
        text = (Text){text.bytes + 1, text.size - 1};
    while (text.size > 0 && isspace((unsigned char)text.bytes[text.size - 1]))
        text.size--;
    return text;
}

void *or_abort(void *memory) {
    if (!memory) {
        fputs("ouro: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void buffer_grow(Buffer *buffer, size_t extra) {
    size_t needed = buffer->size + extra + 1;
    size_t roomy = buffer->capacity + buffer->capacity / 2 + FIRST_CAPACITY;
    buffer->capacity = needed > roomy ? needed : roomy;
    buffer->bytes = or_abort(realloc(buffer->bytes, buffer->capacity));
}

/* Every reply holds a number, and printf would double the cost of writing it. */
void buffer_add_number(Buffer *buffer, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    buffer_add(buffer, (Text){digits + first, sizeof digits - first});
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(buffer_extend(buffer, size), size + 1, format, arguments);
    va_end(arguments);
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
