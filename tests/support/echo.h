/* A bare libuv echo in a process of its own: what the machine and the client cost by themselves. */
#ifndef OURO_TESTS_ECHO_H
#define OURO_TESTS_ECHO_H

#include <sys/types.h>

typedef struct {
    pid_t process;
    int port;
} Echo;

/* It ends by itself after a minute. */
Echo echo_start(void);
void echo_stop(Echo echo);

#endif
