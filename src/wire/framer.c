#include "wire/framer.h"

#include <ctype.h>

#include "wire/limits.h"

void framer_feed(Framer *framer, Text bytes) {
    framer_trim(framer);
    buffer_add(&framer->input, bytes);
}

Text framer_pending(const Framer *framer) {
    size_t size = framer->input.size - framer->start;
    return (Text){size > 0 ? framer->input.bytes + framer->start : "", size};
}

void framer_trim(Framer *framer) {
    if (framer->start == 0)
        return;
    Buffer rest = {0};
    buffer_add(&rest, framer_pending(framer));
    buffer_free(&framer->input);
    framer->input = rest;
    framer->scanned -= framer->start;
    framer->start = 0;
}

void framer_free(Framer *framer) {
    buffer_free(&framer->input);
    *framer = (Framer){.ended = true};
}

static bool scan_line(Framer *framer) {
    const Buffer *input = &framer->input;
    const char *end = memchr(input->bytes + framer->scanned, '\n', input->size - framer->scanned);
    framer->scanned = end ? (size_t)(end - input->bytes) + 1 : input->size;
    return end != NULL;
}

/* So that a broken line cannot swallow those after it, a brace in the first column starts a new
 * request, unless this one began with a brace alone on its line. */
static bool scan_document(Framer *framer) {
    __typeof__(framer->nesting) *at = &framer->nesting;
    while (framer->scanned < framer->input.size) {
        char byte = framer->input.bytes[framer->scanned];
        if (byte == '{' && at->line_start && !at->pretty)
            return true;
        framer->scanned++;
        at->line_start = byte == '\n';
        if (byte == '\n') {
            if (at->depth <= 0 || (at->quoted && !at->pretty))
                return true;
            at->pretty |= !at->has_value;
            at->quoted = at->escaped = false;
        } else if (at->quoted) {
            at->quoted = at->escaped || byte != '"';
            at->escaped = !at->escaped && byte == '\\';
        } else {
            at->has_value |= at->depth > 0 && !isspace((unsigned char)byte);
            at->depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
            at->quoted = byte == '"';
        }
    }
    return false;
}

/* Leaves out the line ending, or as much of it as has come. */
static Text first_request(const Framer *framer) {
    Text text = {framer->input.bytes + framer->start, framer->scanned - framer->start};
    text.size -= text.size > 0 && text.bytes[text.size - 1] == '\n';
    text.size -= text.size > 0 && text.bytes[text.size - 1] == '\r';
    return text;
}

/* Goes on from where it last stopped, so that megabytes of blanks never hold up the event loop. */
static void pass_indent(Framer *framer, Text text) {
    if (framer->indent == 0)
        framer->indent = text_mark_size(text);
    while (framer->indent < text.size && isspace((unsigned char)text.bytes[framer->indent]))
        framer->indent++;
}

Frame framer_peek(Framer *framer) {
    while (framer->start < framer->input.size) {
        if (!framer->whole)
            framer->whole = framer->multiline ? scan_document(framer) : scan_line(framer);
        if (!framer->skipping) {
            Text text = first_request(framer);
            if (text.size > MAX_REQUEST_BYTES)
                return (Frame){FRAME_TOO_LONG, text};
            pass_indent(framer, text);
            if (!framer->whole && !framer->ended)
                break;
            if (framer->indent < text.size)
                return (Frame){FRAME_REQUEST,
                               {text.bytes + framer->indent, text.size - framer->indent}};
        }
        framer_pop(framer);
    }
    return (Frame){FRAME_NONE, {0}};
}

void framer_pop(Framer *framer) {
    framer->start = framer->scanned;
    framer->indent = 0;
    framer->skipping = !framer->whole;
    if (framer->whole)
        memset(&framer->nesting, 0, sizeof framer->nesting);
    framer->whole = false;
}
