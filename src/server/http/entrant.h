/* The routes that make Ouro a Battlesnake entrant. */
#ifndef OURO_SERVER_HTTP_ENTRANT_H
#define OURO_SERVER_HTTP_ENTRANT_H

#include "server/http/routes.h"

bool entrant_describe(Call *call, Desk *desk, Attempt attempt);
bool entrant_start_or_end(Call *call, Desk *desk, Attempt attempt);
bool entrant_move(Call *call, Desk *desk, Attempt attempt);

#endif
