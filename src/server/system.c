#include "server/system.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <linux/tcp.h>
#endif

#include "base/macros.h"
#include "server/log.h"

/* For the standard streams, the listeners, the loops and connections that are being refused. */
enum { SPARE_DESCRIPTORS = 56, FEWEST_CONNECTIONS = 2 };

/* Left to itself, glibc raises both thresholds to fit the largest buffer that it has seen. */
void system_return_memory(void) {
#ifdef __GLIBC__
    enum { LARGE_BYTES = 512 * 1024 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * LARGE_BYTES);
#endif
}

int system_fit_connections(int wanted) {
    rlim_t needed = (rlim_t)wanted + SPARE_DESCRIPTORS;
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < needed) {
        limit.rlim_cur = needed < limit.rlim_max ? needed : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
        getrlimit(RLIMIT_NOFILE, &limit);
    }
    if (limit.rlim_cur >= needed)
        return wanted;
    return max_int((int)limit.rlim_cur - SPARE_DESCRIPTORS, FEWEST_CONNECTIONS);
}

uint64_t system_bytes_received(int socket) {
#ifdef __linux__
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_bytes_received;
#else
    (void)socket;
    return 0;
#endif
}

/* Returns -1 with errno set. */
static int open_listener(const struct addrinfo *place) {
    int listener = socket(place->ai_family, SOCK_STREAM, 0);
    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, place->ai_addr, place->ai_addrlen) == 0 &&
        listen(listener, SOMAXCONN) == 0 && fcntl(listener, F_SETFL, O_NONBLOCK) == 0)
        return listener;
    int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}

int system_listen(Address *address, const char *flag, char host[ADDRESS_TEXT_SIZE]) {
    char port[8];
    snprintf(port, sizeof port, "%d", address->port);
    struct addrinfo *places;
    int status =
        getaddrinfo(address->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    if (status != 0) {
        log_event(LOG_ERROR, "cannot find the host %s: %s", address->host, gai_strerror(status));
        return -1;
    }
    /* For a name with both kinds of address, such as localhost, more clients can reach IPv4. */
    const struct addrinfo *place = places;
    while (place->ai_family != AF_INET && place->ai_next)
        place = place->ai_next;
    int listener = open_listener(place);
    if (listener < 0 && errno == EADDRINUSE)
        log_event(LOG_ERROR,
                  "port %s on %s is already in use: stop the other program, or choose another port "
                  "with %s",
                  port, address->host, flag);
    else if (listener < 0)
        log_event(LOG_ERROR, "cannot listen on %s port %s: %s", address->host, port,
                  strerror(errno));
    freeaddrinfo(places);
    if (listener < 0)
        return -1;

    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    getsockname(listener, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, ADDRESS_TEXT_SIZE, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    *address = (Address){host, (int)strtol(port, NULL, 10)};
    return listener;
}
