#include "server/cores.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <uv.h>

#include "base/macros.h"

static void read_first_line(const char *path, char *line, int size) {
    FILE *file = fopen(path, "r");
    if (!file || !fgets(line, size, file))
        line[0] = '\0';
    if (file)
        fclose(file);
}

/* libuv before 1.49 does not know of quotas. No quota reads as "max" or -1. */
int cores_available(void) {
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
void cores_favour_latency(void) {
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

int cores_current(void) {
#ifdef __linux__
    return sched_getcpu();
#else
    return NO_CORE;
#endif
}

/* The thread is bound only while it moves, so the system can still move it later. */
void cores_avoid(const int *taken, int count) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    cpu_set_t others = allowed;
    for (int i = 0; i < count; i++)
        CPU_CLR(taken[i], &others);
    if (sched_setaffinity(0, sizeof others, &others) == 0)
        sched_setaffinity(0, sizeof allowed, &allowed);
#else
    (void)taken, (void)count;
#endif
}
