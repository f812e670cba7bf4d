#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

#include "base/clock.h"
#include "base/macros.h"

static const char *const level_names[] = {"error", "warn", "info", "debug"};
static LogLevel threshold = LOG_INFO;

bool log_set_level(const char *name) {
    for (int level = 0; level < COUNT_OF(level_names); level++) {
        if (strcasecmp(name, level_names[level]) == 0) {
            threshold = (LogLevel)level;
            return true;
        }
    }
    return false;
}

bool log_wants(LogLevel level) { return level <= threshold; }

void log_event(LogLevel level, const char *format, ...) {
    if (!log_wants(level))
        return;
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (char *byte = message; *byte; byte++)
        if (*byte < ' ' || *byte > '~')
            *byte = '?';

    uint64_t now_ns = clock_read_ns(CLOCK_REALTIME);
    time_t seconds = (time_t)(now_ns / NS_PER_S);
    struct tm calendar;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&seconds, &calendar));
    fprintf(stderr, "%s.%03dZ %s %s\n", stamp, (int)(now_ns % NS_PER_S / NS_PER_MS),
            level_names[level], message);
}
