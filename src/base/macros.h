/* Small things that C lacks. */
#ifndef OURO_BASE_MACROS_H
#define OURO_BASE_MACROS_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }

#endif
