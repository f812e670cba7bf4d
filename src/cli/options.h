/* Command-line options, read by popt. */
#ifndef OURO_CLI_OPTIONS_H
#define OURO_CLI_OPTIONS_H

#include <popt.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { EXIT_USAGE = 2 };

/* Fills the table's variables, or exits with a message. With `operand`, one plain argument is
 * allowed and stored there. Strings live until the program ends. */
void options_parse(int argc, const char **argv, const struct poptOption *table, const char *usage,
                   const char **operand);

/* Take numbers as POPT_ARG_STRING and read them with these, which exit with a message that names
 * the option: popt itself reads 010 as eight and checks no range. A NULL text gives `fallback`. */
int64_t option_whole(const char *name, const char *text, int64_t least, int64_t most,
                     int64_t fallback);
double option_number(const char *name, const char *text, double least, double most,
                     double fallback);

/* A time for decisions, in milliseconds. */
double option_budget(const char *name, const char *text);

/* Reads 20x10, or 20 for a square. A NULL text leaves the sides as they are. */
void option_size(const char *name, const char *text, int *width, int *height);

/* Whether the whole text is one finite decimal number. */
bool text_to_number(const char *text, double *number);

/* Zeroed memory, and a copy of a text, that live until the program ends. */
void *options_allocate(size_t size);
char *options_copy(const char *text);

/* Prints "ouro: ..." on standard error and exits with EXIT_USAGE. */
__attribute__((format(printf, 1, 2), noreturn)) void usage_exit(const char *format, ...);

#endif
