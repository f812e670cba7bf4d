/* One line an event, on standard error. Any thread may log. */
#ifndef OURO_SERVER_LOG_H
#define OURO_SERVER_LOG_H

#include <stdbool.h>

typedef enum { LOG_ERROR, LOG_WARN, LOG_INFO, LOG_DEBUG } LogLevel;

/* Call before any thread starts. False if there is no level of this name. */
bool log_set_level(const char *name);
bool log_wants(LogLevel level);

/* A client's text may be passed: it cannot break the line or steer a terminal. */
__attribute__((format(printf, 2, 3))) void log_event(LogLevel level, const char *format, ...);

#endif
