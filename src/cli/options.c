#include "cli/options.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void usage_exit(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("ouro: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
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
