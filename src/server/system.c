#include "server/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <uv.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/macros.h"
#include "server/log.h"

/* For the standard streams, the listeners, the loops and connections that are being refused. */
enum { SPARE_DESCRIPTORS = 56, FEWEST_CONNECTIONS = 2 };

static void read_first_line(const char *path, char *line, int size) {
    FILE *file = fopen(path, "r");
    if (!file || !fgets(line, size, file))
        line[0] = '\0';
    if (file)
        fclose(file);
}

/* libuv before 1.49 does not know of quotas. No quota reads as "max" or -1. */
int system_cores(void) {
    char line[64];
    char *rest;
    read_first_line("/sys/fs/cgroup/cpu.max", line, sizeof line);
    long quota = strtol(line, &rest, 10);
    long period = strtol(rest, NULL, 10);
    if (!line[0]) {
        read_first_line("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", line, sizeof line);
        quota = strtol(line, NULL, 10);
        read_first_line("/sys/fs/cgroup/cpu/cpu.cfs_period_us", line, sizeof line);
        period = strtol(line, NULL, 10);
    }
    int cores = (int)uv_available_parallelism();
    /* Rounded down: a process that overdraws its quota is frozen for the rest of the period. */
    return quota > 0 && period > 0 ? min_int(cores, max_int((int)(quota / period), 1)) : cores;
}

/* From Linux 6.12 the thread with the shorter slice goes first; older kernels ignore the slice. The
 * C library has no wrapper for these calls. */
void system_favour_latency(void) {
#ifdef __linux__
    enum { SHORTEST_SLICE_NS = 100000 };
    struct {
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice;
        uint32_t priority;
        uint64_t runtime_ns, deadline_ns, period_ns;
    } attributes;
    if (syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0) == 0) {
        attributes.runtime_ns = SHORTEST_SLICE_NS;
        syscall(SYS_sched_setattr, 0, &attributes, 0);
    }
#endif
}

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
