/* The server: both ports and the workers behind them. */
#ifndef OURO_SERVER_SERVER_H
#define OURO_SERVER_SERVER_H

#include <stdbool.h>

#include "server/config.h"

/* Serves until SIGTERM or SIGINT, and finishes what was accepted. False if it could not start. */
bool server_run(const Config *config);

#endif
