/* The real program as a child of a benchmark. $OURO names it, or else it is build/ouro. */
#ifndef OURO_TESTS_SERVED_H
#define OURO_TESTS_SERVED_H

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    pid_t process;
    FILE *stream; /* a socket that stands in for all three of its standard streams */
    int port, http_port;
} Served;

/* `ouro serve` with its defaults, on free ports. */
Served served_start(void);

/* `ouro move`. */
Served served_start_move(void);

/* Returns the processor time that it took, in seconds. */
double served_stop(Served *served);

#endif
