/* What is remembered of Battlesnake games: the last turn, and the time that replies spend in
 * transit. The table has a fixed size, and a game that is not in it is played well all the same.
 * Any thread may call. */
#ifndef OURO_SERVER_HTTP_GAMES_H
#define OURO_SERVER_HTTP_GAMES_H

#include "wire/battlesnake.h"

enum { GAMES_REMEMBERED = 4096 };

typedef struct Games Games;

Games *games_new(void);
void games_free(Games *games);

/* The timeout, less a margin that follows the reported latency. Call once for each move.
 * `was_late` says that the last reply left in time but did not arrive in time. */
double games_think_ms(Games *games, const BattlesnakeTurn *turn, bool *was_late);

void games_drop_dead(Games *games, BattlesnakeTurn *turn);
void games_note_reply(Games *games, const BattlesnakeTurn *turn, double elapsed_ms);
void games_forget(Games *games, const BattlesnakeTurn *turn);

#endif
