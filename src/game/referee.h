/* The one referee of all local games: it sets up, moves, feeds and calls the result. */
#ifndef OURO_GAME_REFEREE_H
#define OURO_GAME_REFEREE_H

#include "base/random.h"
#include "game/position.h"

typedef enum {
    GAME_PLAYING,
    GAME_WON,
    GAME_DIED,
    GAME_LOOPED,  /* a position came round again, so a player without memory circles for ever */
    GAME_STALLED, /* no repeat was seen, but no meal either for STALL_LAPS times the area */
} GameOutcome;

enum { STALL_LAPS = 64 };

typedef struct {
    int width, height;
    bool wrap;
    Rules rules;
    Cells walls;      /* copied by game_new */
    int start_length; /* the snake starts on one random cell, with the rest still to grow */
    int food_count;   /* topped up after every meal */
} GameSetup;

/* A snake that moves. Its cells slide down a buffer, so that they can be read in place. */
typedef struct {
    Snake snake;
    OuroMove heading;
    Cell *buffer;
    int capacity;
} Player;

typedef struct {
    GameSetup setup;
    Grid grid;
    Random random;
    GameOutcome outcome;
    int64_t turn;
    int meals;
    Player players[OURO_MAX_SNAKES];
    int player_count;

    uint8_t solid[MAX_SLOTS];
    uint8_t occupied[MAX_SLOTS];
    uint8_t has_food[MAX_SLOTS];
    Cell walls[MAX_CELLS];
    Cell food[MAX_CELLS];
    int food_count;

    int64_t last_meal_turn;
    Cell landmark_head; /* with landmark_hash, a past position that the loop check watches for */
    uint64_t landmark_hash;
} Game;

/* An open board, the protocol's default rules, length 1 and one food. */
GameSetup game_setup(int width, int height);

/* The setup must leave a free cell. Returns NULL when memory runs out. */
Game *game_new(const GameSetup *setup);
void game_free(Game *game);

/* Starts afresh. The same seed and the same moves give the same game. */
void game_start(Game *game, uint64_t seed);

/* Starts from a position on this game's board. New food follows from the seed. */
void game_resume(Game *game, const Position *position, uint64_t seed);

/* Replaces all food. */
void game_place_food(Game *game, Cells food);

/* The game as one player sees it, valid until the next step. */
Position game_position(const Game *game, int player);

/* Plays one turn, with a move for each player. */
GameOutcome game_step(Game *game, const OuroMove *moves);

#endif
