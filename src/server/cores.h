/* The processor's cores, and which thread gets one. */
#ifndef OURO_SERVER_CORES_H
#define OURO_SERVER_CORES_H

enum { NO_CORE = -1 };

/* The cores that this process may use, by affinity and by a container's quota. */
int cores_available(void);

/* Asks that this thread, and those that it starts, get a core as soon as they wake, even while
 * searches fill every core. It gains no larger share. */
void cores_favour_latency(void);

/* The one that this thread is on, or NO_CORE where the system does not tell. */
int cores_current(void);

/* Moves this thread to a core that is not listed, if it may use one. */
void cores_avoid(const int *taken, int count);

#endif
