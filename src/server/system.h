/* The memory, descriptors and sockets that the server asks the operating system for. */
#ifndef OURO_SERVER_SYSTEM_H
#define OURO_SERVER_SYSTEM_H

#include <stdint.h>

#include "server/config.h"

enum { ADDRESS_TEXT_SIZE = 80 };

/* Makes the allocator give large buffers back to the system as they are freed. */
void system_return_memory(void);

/* Raises the limit on open files as far as needed and allowed. Returns how many connections fit. */
int system_fit_connections(int wanted);

/* All that has come in on a TCP socket, read or not; 0 where the system does not tell. */
uint64_t system_bytes_received(int socket);

/* Returns a listening socket, or logs the cause and returns -1. Fills in the numeric host and the
 * port that were bound. `flag` is the option that changes the port. */
int system_listen(Address *address, const char *flag, char host[ADDRESS_TEXT_SIZE]);

#endif
