/* libouro: give it a snake position, get a move and a word on how safe that move is.
 *
 *     OuroEngine *engine = ouro_engine_new();
 *     OuroRequest request = ouro_request(10, 10);
 *     request.snake.body = (OuroPoints){body, 3};
 *     request.food = (OuroPoints){food, 1};
 *     OuroDecision decision;
 *     OuroError error;
 *     if (ouro_decide(engine, &request, &decision, &error))
 *         puts(ouro_move_name(decision.move));
 *     ouro_engine_free(engine);
 *
 * Fields mean what the line protocol's fields of the same name mean. */
#ifndef OURO_OURO_H
#define OURO_OURO_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define OURO_VERSION "0.1.0"

enum {
    OURO_MIN_SIDE = 2,
    OURO_MAX_SIDE = 256,
    OURO_MAX_SNAKES = 16,
    OURO_DEFAULT_BUDGET_MS = 50,
    OURO_MAX_BUDGET_MS = 10000,
};

typedef enum { OURO_UP, OURO_DOWN, OURO_LEFT, OURO_RIGHT, OURO_NO_MOVE } OuroMove;

/* Ordered from worst to best. */
typedef enum {
    OURO_DOOMED, /* death is proved, whatever anyone plays */
    OURO_RISKY,  /* no escape was found */
    OURO_SAFE,   /* an escape was found; with rivals, no forced loss to the depth searched */
    OURO_PROVEN, /* keep following Ouro and the board gets filled */
} OuroSafety;

typedef enum {
    OURO_REASON_EAT,          /* on the way to food */
    OURO_REASON_CHASE_TAIL,   /* stalling until food can be eaten */
    OURO_REASON_NO_SAFE_FOOD, /* no safe way to any food was seen at all */
    OURO_REASON_STEER,        /* moving towards a position that can be proved */
    OURO_REASON_CYCLE,        /* following a cycle through every cell */
    OURO_REASON_SURVIVE,      /* the tail is out of reach: the move that lives longest */
    OURO_REASON_SEARCH,       /* the arena search's best move */
    OURO_REASON_TRAPPED,      /* no legal move */
    OURO_REASON_WON,          /* the board is full */
    OURO_REASON_COUNT,
} OuroReason;

typedef struct {
    int x, y;
} OuroPoint;

typedef struct {
    const OuroPoint *items;
    int count;
} OuroPoints;

typedef struct {
    OuroPoints body; /* head first; repeats of the last cell are growth to come */
    int grow;        /* further growth to come */
    int health;      /* 1 to 100, or 0 for a snake that never starves */
} OuroSnake;

typedef struct {
    OuroPoint at;
    double cost;
} OuroCost;

/* One entry of `options`. Set the field that `type` names. */
typedef struct {
    const char *name;
    enum { OURO_OPTION_NUMBER, OURO_OPTION_FLAG, OURO_OPTION_WORD, OURO_OPTION_COSTS } type;
    double number;
    bool flag;
    const char *word;
    const OuroCost *costs;
    int cost_count;
} OuroOption;

/* Start from ouro_request(). The caller owns every array, which is read only during the call. */
typedef struct {
    int width, height;
    OuroSnake snake;
    OuroMove heading; /* the last move, or OURO_NO_MOVE */
    OuroPoints food, walls;
    int growth;
    bool food_any_time;
    bool origin_bottom_left;
    bool tail_entry;
    bool wrap;

    bool arena; /* Battlesnake's turn order; implied by rivals, hazards or snake.health */
    const OuroSnake *rivals;
    int rival_count;
    OuroPoints hazards; /* a cell appears once for each layer */
    int hazard_damage;
    const char *ruleset; /* NULL for "standard" */

    const char *strategy; /* NULL for "auto" */
    const OuroOption *options;
    int option_count;
    double budget_ms;
    bool want_path;
    bool want_analysis;
} OuroRequest;

/* The verdict on one of the four moves. */
typedef struct {
    bool legal;
    OuroSafety safety;
    int room;          /* cells that the head can reach afterwards */
    int food_distance; /* moves to the nearest food, this one included; -1 if out of reach */
    int tail_distance; /* moves to the tail, likewise */
} OuroVerdict;

typedef struct {
    OuroMove move; /* OURO_NO_MOVE only when the board is full */
    OuroSafety safety;
    OuroReason reason;
    const char *strategy; /* the one that chose the move; a static string */
    bool cut;             /* the budget ended the search early */
    /* With want_path: OuroMove values, starting with `move`. The engine owns them until its
     * next call. */
    const uint8_t *path;
    int path_length;
    OuroVerdict moves[4]; /* with want_analysis: indexed by OuroMove */
    int depth;            /* arena search only: turns that the move was shown to survive */
    uint64_t nodes;       /* arena search only */
} OuroDecision;

typedef struct {
    const char *code; /* a static string, one of the protocol's error codes */
    char message[384];
} OuroError;

/* Scratch memory for decisions, with no game state. Use each engine from one thread at a time. */
typedef struct OuroEngine OuroEngine;

/* Returns NULL when memory runs out. */
OuroEngine *ouro_engine_new(void);
void ouro_engine_free(OuroEngine *engine);

/* A request with every default set, and no snake yet. */
OuroRequest ouro_request(int width, int height);

/* Fills `decision` within request->budget_ms, or fills `error` and returns false. */
bool ouro_decide(OuroEngine *engine, const OuroRequest *request, OuroDecision *decision,
                 OuroError *error);

/* The protocol's words. ouro_move_name(OURO_NO_MOVE) is NULL. */
const char *ouro_move_name(OuroMove move);
const char *ouro_safety_name(OuroSafety safety);
const char *ouro_reason_name(OuroReason reason);

#ifdef __cplusplus
}
#endif

#endif
