/* What the server asks of the operating system. */
#ifndef OURO_SERVER_SYSTEM_H
#define OURO_SERVER_SYSTEM_H

#include "server/config.h"

enum { ADDRESS_TEXT_SIZE = 80 };

/* The cores that this process may use, by affinity and by a container's quota. */
int system_cores(void);

/* Asks that this thread, and those that it starts, get a core as soon as they wake, even while
 * searches fill every core. It gains no larger share. */
void system_favour_latency(void);

/* Makes the allocator give large buffers back to the system as they are freed. */
void system_return_memory(void);

/* Raises the limit on open files as far as needed and allowed. Returns how many connections fit. */
int system_fit_connections(int wanted);

/* Returns a listening socket, or logs the cause and returns -1. Fills in the numeric host and the
 * port that were bound. `flag` is the option that changes the port. */
int system_listen(Address *address, const char *flag, char host[ADDRESS_TEXT_SIZE]);

#endif
