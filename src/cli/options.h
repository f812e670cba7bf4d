/* Command-line options, read by popt. */
#ifndef OURO_CLI_OPTIONS_H
#define OURO_CLI_OPTIONS_H

#include <popt.h>

enum { EXIT_USAGE = 2 };

/* Fills the table's variables, or exits with a message. With `operand`, one plain argument is
 * allowed and stored there. Strings live until the program ends. */
void options_parse(int argc, const char **argv, const struct poptOption *table, const char *usage,
                   const char **operand);

/* Prints "ouro: ..." on standard error and exits with EXIT_USAGE. */
__attribute__((format(printf, 1, 2), noreturn)) void usage_exit(const char *format, ...);

#endif
