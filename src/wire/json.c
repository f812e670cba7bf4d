/* Parsing into scratch memory. */
#include "wire/json.h"

#include <stdlib.h>

#include "base/clock.h"
#include "wire/limits.h"

enum {
    /* A list of one-digit numbers is the densest tree, and open brackets add a node each. */
    SCRATCH_PER_BYTE = 40,
    SCRATCH_BASE = 80 * KIB,
    SCRATCH_KEPT = 4 * MIB,
    /* Holds the largest board several times over, in any spelling. */
    SCRATCH_MOST = 64 * MIB,
    SCRATCH_ALIGN = 8,
    /* Filled in some tens of microseconds. */
    SCRATCH_STRETCH = 32 * KIB,
};

/* cJSON's hooks are process-wide, so outside json_parse they must act as malloc and free. */
static _Thread_local Scratch *parsing;

static void *hook_allocate(size_t size) {
    return parsing ? scratch_take(parsing, size) : malloc(size);
}

static void hook_free(void *memory) {
    if (!parsing)
        free(memory);
}

__attribute__((constructor)) static void install_hooks(void) {
    cJSON_InitHooks(&(cJSON_Hooks){hook_allocate, hook_free});
}

void *scratch_take(Scratch *scratch, size_t size) {
    size_t start = scratch->used;
    scratch->used += (size + SCRATCH_ALIGN - 1) & ~(size_t)(SCRATCH_ALIGN - 1);
    /* cJSON cannot be stopped, and only here does a long parse pass through our code. */
    if (scratch->used / SCRATCH_STRETCH != start / SCRATCH_STRETCH)
        clock_offer_core(clock_now_ns());
    return scratch->used <= scratch->capacity ? scratch->bytes + start : NULL;
}

void scratch_free(Scratch *scratch) {
    free(scratch->bytes);
    *scratch = (Scratch){0};
}

void scratch_trim(Scratch *scratch) {
    if (scratch->capacity > SCRATCH_KEPT)
        scratch_free(scratch);
}

static void scratch_prepare(Scratch *scratch, size_t text_size) {
    size_t needed = SCRATCH_BASE + SCRATCH_PER_BYTE * text_size;
    needed = needed < SCRATCH_MOST ? needed : SCRATCH_MOST;
    if (scratch->capacity < needed) {
        scratch_free(scratch);
        scratch->bytes = or_abort(malloc(needed));
        scratch->capacity = needed;
    }
    scratch->used = 0;
}

/* Names the place, and shows what stands there. */
static void fail_near(Text text, const char *at, const char *fault, OuroError *error) {
    enum { SHOWN = 24 };
    size_t line = 1;
    const char *line_start = text.bytes;
    for (const char *byte = text.bytes; byte < at; byte++) {
        if (*byte == '\n') {
            line++;
            line_start = byte + 1;
        }
    }
    error_set(error, ERROR_BAD_JSON, "%s at ", fault);
    if (line > 1)
        error_append(error, "line %zu, ", line);
    size_t left = text.size - (size_t)(at - text.bytes);
    error_append(error, "column %td, near %.*s", at - line_start + 1,
                 (int)(left < SHOWN ? left : SHOWN), at);
}

static void explain_failure(Text text, const char *at, OuroError *error) {
    long open = 0;
    for (size_t i = 0; i < text.size; i++)
        open += (text.bytes[i] == '{') - (text.bytes[i] == '}');
    if (open > 0) {
        error_set(error, ERROR_BAD_JSON,
                  "the JSON ends before its closing brace: it is cut short, or pretty-printed on "
                  "a socket, which takes each request on one line");
        return;
    }
    fail_near(text, at, "invalid JSON", error);
    Text before = text_trimmed((Text){text.bytes, (size_t)(at - text.bytes)});
    if (!memchr(text.bytes, '"', text.size) && open == 0)
        error_append(error, "; names and words need straight double quotes");
    else if (before.size > 0 && before.bytes[before.size - 1] == ',' && (*at == '}' || *at == ']'))
        error_append(error, "; no comma may follow the last item");
}

const cJSON *json_parse(Scratch *scratch, Text text, OuroError *error) {
    text = text_trimmed(text);
    if (text.size == 0 || text.bytes[0] != '{') {
        error_set(error, ERROR_BAD_JSON,
                  "a request is one JSON object, starting with {; on a socket it takes one line, "
                  "and is not pretty-printed");
        return NULL;
    }
    scratch_prepare(scratch, text.size);
    const char *end = text.bytes;
    parsing = scratch;
    const cJSON *root = cJSON_ParseWithLengthOpts(text.bytes, text.size, &end, false);
    parsing = NULL;
    if (root && end == text.bytes + text.size)
        return root;
    if (root)
        fail_near(text, end, "send one request a line: more text follows the JSON object", error);
    else if (scratch->used > scratch->capacity)
        error_too_many_values(error);
    else
        explain_failure(text, end, error);
    return NULL;
}
