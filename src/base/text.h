/* Borrowed bytes. */
#ifndef OURO_BASE_TEXT_H
#define OURO_BASE_TEXT_H

#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} Text;

static inline Text text_of(const char *string) { return (Text){string, strlen(string)}; }

/* The size of the byte order mark that the text starts with, or 0. */
static inline size_t text_mark_size(Text text) {
    return text.size >= 3 && memcmp(text.bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

#endif
