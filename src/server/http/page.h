/* The files of the page at /play, built into the program from src/page. */
#ifndef OURO_SERVER_HTTP_PAGE_H
#define OURO_SERVER_HTTP_PAGE_H

#include <stddef.h>

/* For the Content-Security-Policy header: nothing comes from elsewhere, or goes there. */
#define PAGE_POLICY                                                                                \
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

typedef struct {
    const char *path, *type;
    const unsigned char *bytes;
    size_t size;
} PageFile;

/* NULL for a path that is no part of the page. */
const PageFile *page_find(const char *path);

#endif
