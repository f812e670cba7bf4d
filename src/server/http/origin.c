#include "server/http/origin.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* People paste an origin with the slash that the address bar adds. */
static bool is_listed(const char *origin, const char *const *allowed) {
    size_t size = strlen(origin);
    for (; allowed && *allowed; allowed++) {
        if (strcmp(*allowed, "*") == 0 ||
            (strncasecmp(*allowed, origin, size) == 0 &&
             (strcmp(*allowed + size, "") == 0 || strcmp(*allowed + size, "/") == 0)))
            return true;
    }
    return false;
}

static bool is_localhost(const char *name) {
    const char *dot = strrchr(name, '.');
    return strcasecmp(dot ? dot + 1 : name, "localhost") == 0;
}

/* The server's own page is trusted only at a numeric address: any site can point its name at this
 * machine, and its Origin would then match the Host. */
bool origin_is_allowed(const char *origin, const char *host, const char *const *allowed) {
    if (is_listed(origin, allowed))
        return true;
    const char *authority = strstr(origin, "://");
    if (!authority)
        return false;
    authority += strlen("://");
    bool own_page = host && strcasecmp(authority, host) == 0;
    char name[256];
    if (sscanf(authority, "[%255[^]]", name) == 1) {
        struct in6_addr six;
        return inet_pton(AF_INET6, name, &six) == 1 && (own_page || IN6_IS_ADDR_LOOPBACK(&six));
    }
    if (strlen(authority) >= sizeof name || sscanf(authority, "%255[^:]", name) != 1)
        return false;
    struct in_addr four;
    if (inet_pton(AF_INET, name, &four) == 1)
        return own_page || ntohl(four.s_addr) >> 24 == IN_LOOPBACKNET;
    return is_localhost(name);
}
