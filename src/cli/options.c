#include "cli/options.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ouro/ouro.h"

enum { MESSAGE_SIZE = 1024 };

void usage_exit(const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    /* Messages quote what was typed, which must not drive the terminal. */
    for (char *at = message; *at; at++)
        if (iscntrl((unsigned char)*at))
            *at = '?';
    fprintf(stderr, "ouro: %s\n", message);
    exit(EXIT_USAGE);
}

void options_parse(int argc, const char **argv, const struct poptOption *table, const char *usage,
                   const char **operand) {
    /* Never freed: it owns the operand. */
    static poptContext context;
    context = poptGetContext("ouro", argc - 1, argv + 1, table, POPT_CONTEXT_KEEP_FIRST);
    poptSetOtherOptionHelp(context, usage);
    int status = poptGetNextOpt(context);
    if (status < -1)
        usage_exit("%s: %s (see ouro %s --help)", poptBadOption(context, 0), poptStrerror(status),
                   argv[0]);
    if (operand)
        *operand = poptGetArg(context);
    if (poptPeekArg(context))
        usage_exit("unexpected argument %s (see ouro %s --help)", poptPeekArg(context), argv[0]);
}

/* Returns what follows the number, or NULL. A number that overflows lies outside every range. */
static const char *read_whole(const char *text, int64_t least, int64_t most, int64_t *value) {
    char *end;
    *value = strtoll(text, &end, 10);
    bool valid = end > text && *value >= least && *value <= most && *value != INT64_MAX;
    return valid ? end + strspn(end, " ") : NULL;
}

int64_t option_whole(const char *name, const char *text, int64_t least, int64_t most,
                     int64_t fallback) {
    if (!text)
        return fallback;
    int64_t value;
    const char *rest = read_whole(text, least, most, &value);
    if (!rest || *rest)
        usage_exit("%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                   least, most, text);
    return value;
}

bool text_to_number(const char *text, double *number) {
    char *end;
    *number = strtod(text, &end);
    return end > text && !*end && isfinite(*number) && !strpbrk(text, "xX");
}

double option_number(const char *name, const char *text, double least, double most,
                     double fallback) {
    if (!text)
        return fallback;
    double value;
    if (!text_to_number(text, &value) || value < least || value > most)
        usage_exit("%s must be a number from %.10g to %.10g, not '%s'", name, least, most, text);
    return value;
}

double option_budget(const char *name, const char *text) {
    return option_number(name, text, 0, OURO_MAX_BUDGET_MS, OURO_DEFAULT_BUDGET_MS);
}

void option_size(const char *name, const char *text, int *width, int *height) {
    if (!text)
        return;
    int64_t across;
    const char *rest = read_whole(text, OURO_MIN_SIDE, OURO_MAX_SIDE, &across);
    int64_t down = across;
    if (rest && (*rest == 'x' || *rest == 'X'))
        rest = read_whole(rest + 1, OURO_MIN_SIDE, OURO_MAX_SIDE, &down);
    if (!rest || *rest)
        usage_exit("%s must be WIDTHxHEIGHT, such as 20x20, with sides from %d to %d, not '%s'",
                   name, OURO_MIN_SIDE, OURO_MAX_SIDE, text);
    *width = (int)across;
    *height = (int)down;
}

void *options_allocate(size_t size) {
    /* Chained, so that a leak checker sees that the blocks are kept on purpose. */
    static struct Block {
        struct Block *previous;
        max_align_t data[];
    } *volatile last;
    struct Block *block = calloc(1, sizeof *block + size);
    if (!block)
        usage_exit("out of memory");
    block->previous = last;
    last = block;
    return block->data;
}

char *options_copy(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(options_allocate(size), text, size);
}
