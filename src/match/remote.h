/* A Battlesnake that is reached over HTTP. */
#ifndef OURO_MATCH_REMOTE_H
#define OURO_MATCH_REMOTE_H

#include "game/referee.h"

typedef struct Remote Remote;

typedef enum {
    REPLY_GOOD,
    REPLY_LATE,
    REPLY_INVALID, /* it came in time, but not as status 200 with a move */
    REPLY_NONE,    /* the connection failed, as it does after a crash */
    REPLY_KINDS,
} Reply;

/* Greets the snake as an arena does. Returns NULL, with the cause, unless it answers. */
Remote *remote_open(const char *url, int timeout_ms, OuroError *error);
void remote_close(Remote *remote);

/* Posts the game to "start" or "end". */
void remote_tell(Remote *remote, const char *route, const Game *game, int player, const char *id);

/* Leaves `move` as it is unless the reply is good. */
Reply remote_ask(Remote *remote, const Game *game, int player, const char *id, OuroMove *move);

#endif
