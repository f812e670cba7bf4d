/* What `ouro serve` was told. */
#ifndef OURO_SERVER_CONFIG_H
#define OURO_SERVER_CONFIG_H

enum {
    PORT_OFF = -1,
    DEFAULT_LINE_PORT = 7878,
    DEFAULT_HTTP_PORT = 8000,
    DEFAULT_MAX_CONNECTIONS = 16384,
    DEFAULT_MEMORY_MIB = 256,
};

typedef struct {
    const char *host;
    int port; /* 0 for any free one, or PORT_OFF */
} Address;

typedef struct {
    Address line, http;
    int threads;
    double budget_ms;
    int max_connections;                /* both ports together */
    int memory_mib;                     /* for the buffers of all connections, half to each port */
    const char *const *allowed_origins; /* ends with NULL; may be NULL */

    double think_ms; /* Battlesnake's think time, or 0 to follow the game's timeout */
    const char *name, *author, *color, *head, *tail;
} Config;

#endif
