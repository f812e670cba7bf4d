/* The line protocol's own limits and error codes. */
#ifndef OURO_WIRE_LIMITS_H
#define OURO_WIRE_LIMITS_H

#include "base/error.h"

enum { KIB = 1024, MIB = 1024 * KIB, MAX_REQUEST_BYTES = 4 * MIB };

#define ERROR_BAD_JSON "bad_json"
#define ERROR_OVERLOADED "overloaded"
#define ERROR_WRONG_PROTOCOL "wrong_protocol"

static inline void error_too_long(OuroError *error) {
    error_set(error, ERROR_TOO_LARGE, "a request may take %d MiB at most", MAX_REQUEST_BYTES / MIB);
}

static inline void error_too_many_values(OuroError *error) {
    error_set(error, ERROR_TOO_LARGE, "the request holds more values than any board needs");
}

#endif
