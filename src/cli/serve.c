/* `ouro serve`: its options. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "ouro/ouro.h"
#include "server/cores.h"
#include "server/log.h"
#include "server/pool.h"
#include "server/server.h"

enum { MAX_PORT = 65535, MOST_CONNECTIONS = 1000000 };
enum { LEAST_MEMORY_MIB = 16, MOST_MEMORY_MIB = 1 << 20 };

static struct {
    const char *host, *port, *http_host, *http_port;
    const char *threads, *budget_ms, *max_connections, *memory_mib, *log_level;
    const char **origins;
    const char *think_ms, *name, *author, *color, *head, *tail;
} given;

static struct poptOption battlesnake_table[] = {
    {"name", 0, POPT_ARG_STRING, &given.name, 0, "the snake's name (default Ouro)", "TEXT"},
    {"author", 0, POPT_ARG_STRING, &given.author, 0, "your user name at the arena", "TEXT"},
    {"color", 0, POPT_ARG_STRING, &given.color, 0, "its colour (default #2fbf71)", "#RRGGBB"},
    {"head", 0, POPT_ARG_STRING, &given.head, 0, "its head, by the arena's name", "NAME"},
    {"tail", 0, POPT_ARG_STRING, &given.tail, 0, "its tail, likewise", "NAME"},
    {"think-ms", 0, POPT_ARG_STRING, &given.think_ms, 0,
     "think this long on each move (default: the game's timeout less a margin)", "MS"},
    POPT_TABLEEND,
};

static const struct poptOption table[] = {
    {"host", 0, POPT_ARG_STRING, &given.host, 0, "the address of both ports (default 127.0.0.1)",
     "HOST"},
    {"port", 0, POPT_ARG_STRING, &given.port, 0,
     "the line protocol's port, 0 for any, or off (default 7878)", "PORT"},
    {"http-host", 0, POPT_ARG_STRING, &given.http_host, 0, "the address of HTTP alone", "HOST"},
    {"http-port", 0, POPT_ARG_STRING, &given.http_port, 0,
     "the HTTP port, 0 for any, or off (default $PORT, or 8000)", "PORT"},
    {"threads", 0, POPT_ARG_STRING, &given.threads, 0, "cores to think on (default: all)", "N"},
    {"budget-ms", 0, POPT_ARG_STRING, &given.budget_ms, 0,
     "time for a request that names none (default 50)", "MS"},
    {"allow-origin", 0, POPT_ARG_ARGV, &given.origins, 0,
     "let pages from this site call; repeat it, or give * for all", "URL"},
    {"max-connections", 0, POPT_ARG_STRING, &given.max_connections, 0,
     "on both ports together (default 16384)", "N"},
    {"max-memory-mib", 0, POPT_ARG_STRING, &given.memory_mib, 0,
     "for the buffers of all connections (default 256)", "N"},
    {"log-level", 0, POPT_ARG_STRING, &given.log_level, 0,
     "error, warn, info (default) or debug, which logs every request", "LEVEL"},
    {NULL, 0, POPT_ARG_INCLUDE_TABLE, battlesnake_table, 0, "As a Battlesnake:", NULL},
    POPT_AUTOHELP POPT_TABLEEND,
};

static const char *or_default(const char *text, const char *fallback) {
    return text && *text ? text : fallback;
}

static int read_port(const char *name, const char *text, int fallback) {
    if (text && strcasecmp(text, "off") == 0)
        return PORT_OFF;
    return (int)option_whole(name, text, 0, MAX_PORT, fallback);
}

/* Shells take # for a comment, so it may be left out. */
static const char *read_color(const char *text) {
    static char color[] = "#rrggbb";
    const char *digits = text + (text[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        usage_exit("--color must be six hex digits, such as '#2fbf71', not '%s'", text);
    memcpy(color + 1, digits, 7);
    return color;
}

static const char *const *read_origins(void) {
    for (const char **origin = given.origins; origin && *origin; origin++) {
        const char *authority = strstr(*origin, "://");
        const char *path = authority ? strchr(authority + 3, '/') : NULL;
        bool special = strcmp(*origin, "*") == 0 || strcmp(*origin, "null") == 0;
        if (!special && (!authority || (path && path[1]) || strpbrk(*origin, "*, ")))
            usage_exit("--allow-origin takes one scheme and host, such as https://example.com, "
                       "not '%s'",
                       *origin);
    }
    return given.origins;
}

int command_serve(int argc, const char **argv) {
    options_parse(argc, argv, table, "ouro serve [OPTION...]", NULL);
    if (given.log_level && !log_set_level(given.log_level))
        usage_exit("--log-level must be error, warn, info or debug, not '%s'", given.log_level);
    const char *host = or_default(given.host, "127.0.0.1");
    Config config = {
        .line = {host, read_port("--port", given.port, DEFAULT_LINE_PORT)},
        .http = {or_default(given.http_host, host),
                 given.http_port
                     ? read_port("--http-port", given.http_port, 0)
                     : read_port("$PORT", or_default(getenv("PORT"), NULL), DEFAULT_HTTP_PORT)},
        .threads = (int)option_whole("--threads", given.threads, 1, MAX_THREADS, cores_available()),
        .budget_ms = option_budget("--budget-ms", given.budget_ms),
        .max_connections = (int)option_whole("--max-connections", given.max_connections, 2,
                                             MOST_CONNECTIONS, DEFAULT_MAX_CONNECTIONS),
        .memory_mib = (int)option_whole("--max-memory-mib", given.memory_mib, LEAST_MEMORY_MIB,
                                        MOST_MEMORY_MIB, DEFAULT_MEMORY_MIB),
        .allowed_origins = read_origins(),
        .think_ms = option_number("--think-ms", given.think_ms, 0.1, OURO_MAX_BUDGET_MS, 0),
        .name = or_default(given.name, "Ouro"),
        .author = given.author,
        .color = read_color(or_default(given.color, "#2fbf71")),
        .head = or_default(given.head, "default"),
        .tail = or_default(given.tail, "default"),
    };
    if (config.line.port == PORT_OFF && config.http.port == PORT_OFF)
        usage_exit("both ports are off, so there is nothing to serve");
    return server_run(&config) ? EXIT_SUCCESS : EXIT_FAILURE;
}
