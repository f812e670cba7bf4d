/* The one referee of all local games: it sets up, moves, feeds and calls the result. */
#ifndef OURO_GAME_REFEREE_H
#define OURO_GAME_REFEREE_H

#include "base/random.h"
#include "game/load.h"

/* With rivals a game goes on until at most one snake lives, and is won if that is player 0. */
typedef enum {
    GAME_PLAYING,
    GAME_WON,
    GAME_DIED,
    GAME_LOOPED,  /* a position came round again, so a player without memory circles for ever */
    GAME_STALLED, /* no repeat was seen, but no meal either for STALL_LAPS times the area */
} GameOutcome;

enum { STALL_LAPS = 64, NO_PLAYER = -1 };

/* Told apart only under Battlesnake's rules. */
typedef enum {
    DEATH_NONE,
    DEATH_HAZARD,
    DEATH_HUNGER,
    DEATH_WALL,
    DEATH_OWN_BODY,
    DEATH_RIVAL_BODY,
    DEATH_HEAD_ON,
} Death;

typedef struct {
    int width, height;
    bool wrap;
    Rules rules;
    Cells walls;      /* copied by game_new */
    int start_length; /* the snake starts on one random cell, with the rest still to grow */
    int food_count;   /* topped up after every meal */

    /* These apply only with rules.arena. */
    int snake_count;
    int food_percent; /* the chance of one more food on a turn when none is missing */
    int shrink_turns; /* with rules.royale, the hazard closes in this often */
} GameSetup;

/* A snake that moves. Its cells slide down a buffer, so that they can be read in place. */
typedef struct {
    Snake snake;
    OuroMove heading;
    Cell *buffer;
    int capacity;
    Death death; /* a dead snake keeps its last body, whose head may be off the board */
    int killer;  /* the player that it ran into, or NO_PLAYER */
} Player;

typedef struct {
    GameSetup setup;
    Grid grid;
    Random random;
    GameOutcome outcome;
    int64_t turn;
    int meals; /* player 0's */
    Player players[OURO_MAX_SNAKES];
    int player_count;

    uint8_t solid[MAX_SLOTS];
    uint8_t occupied[MAX_SLOTS]; /* 1 + the living player there, or 0 */
    uint8_t has_food[MAX_SLOTS];
    Cell walls[MAX_CELLS];
    Cell food[MAX_CELLS];
    int food_count;

    int hazard_layers[MAX_SLOTS];
    Cell hazards[MAX_HAZARDS];
    int hazard_count;
    int safe_edges[4]; /* royale: the outermost safe row or column on each side, by OuroMove */

    int64_t last_meal_turn;
    Cell landmark_head; /* with landmark_hash, a past position that the loop check watches for */
    uint64_t landmark_hash;
} Game;

/* An open board, the protocol's default rules, length 1 and one food. */
GameSetup game_setup(int width, int height);

/* Battlesnake's defaults, under the standard ruleset. ruleset_apply() selects another. */
GameSetup game_setup_arena(int width, int height, int snake_count);

/* The setup must leave a free cell for each snake. Returns NULL when memory runs out. */
Game *game_new(const GameSetup *setup);
void game_free(Game *game);

/* Starts afresh. The same seed and the same moves give the same game. */
void game_start(Game *game, uint64_t seed);

/* Starts from a position on this game's board, which has room for its rivals. New food follows
 * from the seed. */
void game_resume(Game *game, const Position *position, uint64_t seed);

/* Replaces all food. */
void game_place_food(Game *game, Cells food);

/* The game as one living player sees it, valid until the next step. */
Position game_position(const Game *game, int player);

/* Plays one turn, with a move for each player. Those of the dead are not read. */
GameOutcome game_step(Game *game, const OuroMove *moves);

static inline bool game_is_alive(const Game *game, int player) {
    return game->players[player].death == DEATH_NONE;
}

/* The only snake left alive, or NO_PLAYER. */
int game_survivor(const Game *game);

/* Battlesnake's word for a death, such as "head-collision"; "" for DEATH_NONE. */
const char *death_name(Death death);

#endif
