/* Cuts a stream of bytes into requests. */
#ifndef OURO_WIRE_FRAMER_H
#define OURO_WIRE_FRAMER_H

#include <stdbool.h>

#include "wire/buffer.h"

typedef enum {
    FRAME_NONE,     /* more bytes are needed */
    FRAME_REQUEST,  /* starts at its first byte that is not blank */
    FRAME_TOO_LONG, /* the text is the start of the request */
} FrameKind;

typedef struct {
    FrameKind kind;
    Text text;
} Frame;

/* Starts zeroed. */
typedef struct {
    bool multiline; /* for files: a request goes on until its brackets close */
    bool ended;     /* no more bytes will come, so the last request needs no newline */
    bool skipping;  /* through the rest of a request that was refused */
    bool whole;     /* the first request ends at `scanned` */
    Buffer input;
    size_t start, scanned;
    size_t indent; /* blank bytes seen at `start` */
    struct {
        int64_t depth;
        bool quoted, escaped, line_start, has_value, pretty;
    } nesting; /* at `scanned`, with `multiline` */
} Framer;

/* Moves the bytes that earlier frames point at. */
void framer_feed(Framer *framer, Text bytes);

/* The first request, which stays until framer_pop. */
Frame framer_peek(Framer *framer);

/* Drops the first request, and the rest of it as it comes if it is not all there yet. */
void framer_pop(Framer *framer);

/* The bytes that are not yet popped. */
Text framer_pending(const Framer *framer);

/* Gives back the memory of popped requests. */
void framer_trim(Framer *framer);
void framer_free(Framer *framer);

#endif
