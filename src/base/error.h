/* Filling in an OuroError. */
#ifndef OURO_BASE_ERROR_H
#define OURO_BASE_ERROR_H

#include "ouro/ouro.h"

#define ERROR_BAD_BOARD "bad_board"
#define ERROR_BAD_FIELD "bad_field"
#define ERROR_BAD_STRATEGY "bad_strategy"
#define ERROR_TOO_LARGE "too_large"

__attribute__((format(printf, 3, 4))) void error_set(OuroError *error, const char *code,
                                                     const char *format, ...);

/* For `return FAIL(...)`. A macro, so that static analysis can see the false. */
#define FAIL(...) (error_set(__VA_ARGS__), false)

/* Adds to the message of an error that is already set. */
__attribute__((format(printf, 2, 3))) void error_append(OuroError *error, const char *format, ...);

#endif
