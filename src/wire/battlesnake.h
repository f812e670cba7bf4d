/* The JSON body that Battlesnake posts to /start, /move and /end. */
#ifndef OURO_WIRE_BATTLESNAKE_H
#define OURO_WIRE_BATTLESNAKE_H

#include <cJSON.h>

#include "game/referee.h"

enum { BATTLESNAKE_DEFAULT_TIMEOUT_MS = 500, BATTLESNAKE_NO_LATENCY = -1 };

typedef struct {
    OuroSnake snake;
    uint64_t fingerprint; /* of its id, health and body */
    bool dead;
} ListedSnake;

/* It points into itself, so it must not be copied or moved. */
typedef struct {
    OuroRequest request; /* with the living rivals only; the origin is bottom left */
    uint64_t game_key;   /* a hash of the game's id and ours: one game may seat Ouro twice */
    int turn;
    int timeout_ms;
    double latency_ms; /* of our last reply as the arena saw it, or BATTLESNAKE_NO_LATENCY */

    ListedSnake listed[OURO_MAX_SNAKES]; /* everyone but us */
    int listed_count;
    OuroSnake rivals[OURO_MAX_SNAKES];
    OuroPoint *points;
    int point_count;
    uint8_t *taken; /* scratch, a byte for each cell */
} BattlesnakeTurn;

/* What one turn of a game leaves for the next. Starts zeroed, and owns nothing. */
typedef struct {
    int turn, count;
    uint64_t fingerprints[OURO_MAX_SNAKES];
    bool dead[OURO_MAX_SNAKES];
} BattlesnakeMemory;

/* Keeps no pointer into `body`. Call battlesnake_release() afterwards, whatever the result. */
bool battlesnake_decode(const cJSON *body, BattlesnakeTurn *turn, OuroError *error);
void battlesnake_release(BattlesnakeTurn *turn);

/* Some arenas go on listing the dead. Decoding drops those that cannot be alive; this also drops
 * those that have not moved since the remembered turn, and remembers this one. */
void battlesnake_drop_dead(BattlesnakeTurn *turn, BattlesnakeMemory *memory);

/* The body that `player` is sent, or NULL when memory runs out. Free it with cJSON_free(). */
char *battlesnake_encode(const Game *game, int player, const char *game_id, int timeout_ms,
                         int latency_ms);

#endif
