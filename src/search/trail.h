/* The virtual snake: a lone snake that moves and takes moves back in constant time.
 *
 * Every cell that it has lain on is numbered in order, from 1 at the real snake's tail. The body is
 * the numbers from `tail` to `head`, so a cell's stamp tells when the cell opens. */
#ifndef OURO_SEARCH_TRAIL_H
#define OURO_SEARCH_TRAIL_H

#include "game/position.h"

enum { MAX_TRAIL = 4 * MAX_CELLS };

/* While it runs, a search adds STAMP_TAKEN to the cells that it has used. One comparison then tells
 * whether a cell is a wall, body or used. */
enum { STAMP_SOLID = 1 << 29, STAMP_TAKEN = 1 << 30 };

/* A wary snake leaves room on its loop for this many new foods. */
enum { SPARE_MEALS = 2 };

/* As a bitset, each row of the board starts on a word of its own. */
enum { WORD_BITS = 64, MAX_WORDS = MAX_CELLS / WORD_BITS };

typedef struct {
    int length;
    uint8_t moves[MAX_TRAIL];
} Path;

/* The snake on reaching one number, with what it takes to step back. */
typedef struct {
    int32_t old_stamp;
    int32_t growing;
    int32_t distinct; /* how far back the trail goes without repeating a cell */
    uint8_t move;
    bool ate;
} Footprint;

typedef struct {
    const Grid *grid;
    const Cell (*next)[4]; /* the moves on offer: grid->next, or one-way lanes */
    Rules rules;
    int free_cells;
    int head, tail;
    int start; /* the real head's number */
    int meals; /* eaten since `start` */
    bool wary; /* trail_closes() allows for new food too */
    bool has_buried_food;
    bool has_bits;
    int row_words;

    int32_t stamp[MAX_SLOTS]; /* a cell's latest number; 0 if it has none */
    uint8_t food[MAX_SLOTS];
    uint64_t empty[MAX_WORDS];      /* kept only once trail_keep_bits() has asked */
    int32_t buried_from[MAX_SLOTS]; /* food under the real body, from a number to the head */
    Cell cells[MAX_TRAIL];
    Footprint prints[MAX_TRAIL];
} Trail;

void trail_load(Trail *trail, const Position *position);
void trail_keep_bits(Trail *trail);

/* Plays as much of the path as is legal, and says whether that was all of it. */
bool trail_follow(Trail *trail, const Path *path);

/* Takes moves back until the head has this number. */
void trail_rewind(Trail *trail, int head);

/* The moves made since the real position. */
void trail_moves(const Trail *trail, Path *path);

/* Whether the snake lives for ever on a loop: its own trail from number `from` to the head, then
 * `steps` moves over empty cells, which hold `meals` foods, back to `from`. */
bool trail_closes(const Trail *trail, int from, int steps, int meals);

static inline Cell trail_head(const Trail *trail) { return trail->cells[trail->head]; }
static inline Cell trail_tail(const Trail *trail) { return trail->cells[trail->tail]; }
static inline int trail_length(const Trail *trail) { return trail->head - trail->tail + 1; }
static inline int trail_growing(const Trail *trail) { return trail->prints[trail->head].growing; }
static inline int trail_empty_cells(const Trail *trail) {
    return trail->free_cells - trail_length(trail);
}
static inline bool trail_is_won(const Trail *trail) { return trail_empty_cells(trail) == 0; }
static inline bool trail_is_full(const Trail *trail) { return trail->head == MAX_TRAIL - 1; }

static inline bool trail_is_empty(const Trail *trail, Cell cell) {
    return trail->stamp[cell] < trail->tail;
}

static inline Cell trail_ahead(const Trail *trail, OuroMove move) {
    return trail->next[trail_head(trail)][move];
}

/* How many moves pass before the first on which the tail's cell can be entered. */
static inline int trail_delay(const Trail *trail) {
    return trail_growing(trail) + !trail->rules.tail_entry;
}

/* Food appears only on empty cells. So when each food gives one segment and the head may touch the
 * tail, a loop that holds the whole body has room for all the food that can ever appear on it. */
static inline bool trail_needs_no_slack(const Trail *trail) {
    return trail->rules.growth == 1 && trail_delay(trail) == 0;
}

static inline bool trail_is_in_lanes(const Trail *trail) {
    return trail->next != trail->grid->next;
}

/* Stamps below this can be entered on the `step`th move from now, if nothing is eaten. */
static inline int trail_open_below(const Trail *trail, int step) {
    return trail->tail + max_int(step - trail_delay(trail), 0);
}

static inline bool trail_allows(const Trail *trail, OuroMove move) {
    Cell to = trail_ahead(trail, move);
    if (trail->head == trail->tail)
        return trail_is_empty(trail, to) && move != move_opposite(trail->prints[trail->head].move);
    if (trail->stamp[to] != trail->tail)
        return trail_is_empty(trail, to);
    return trail_delay(trail) == 0 && !trail->food[to] && trail_length(trail) > 2;
}

static inline int trail_empty_neighbours(const Trail *trail, Cell cell) {
    int count = 0;
    for (int move = 0; move < 4; move++)
        count += trail_is_empty(trail, trail->grid->next[cell][move]);
    return count;
}

static inline int trail_word(const Trail *trail, Cell cell) {
    return trail->grid->y[cell] * trail->row_words + trail->grid->x[cell] / WORD_BITS;
}

static inline uint64_t trail_bit(const Trail *trail, Cell cell) {
    return (uint64_t)1 << (trail->grid->x[cell] % WORD_BITS);
}

static inline void trail_flip_bit(Trail *trail, Cell cell) {
    if (trail->has_bits)
        trail->empty[trail_word(trail, cell)] ^= trail_bit(trail, cell);
}

/* The move must be legal, and the trail not full. */
static inline void trail_push(Trail *trail, OuroMove move) {
    Cell to = trail_ahead(trail, move);
    const Footprint *last = &trail->prints[trail->head];
    bool eats = trail->food[to];
    int growing = min_int(last->growing + (eats ? trail->rules.growth : 0), MAX_CELLS);
    int head = ++trail->head;
    trail->prints[head] = (Footprint){
        .old_stamp = trail->stamp[to],
        .growing = max_int(growing - 1, 0),
        .distinct = min_int(last->distinct + 1, head - trail->stamp[to]),
        .move = (uint8_t)move,
        .ate = eats,
    };
    trail->cells[head] = to;
    trail->stamp[to] = head;
    trail->food[to] = 0;
    trail->meals += eats;
    trail_flip_bit(trail, to);
    if (growing == 0)
        trail_flip_bit(trail, trail->cells[trail->tail++]);
}

static inline void trail_pop(Trail *trail) {
    Cell from = trail_head(trail);
    const Footprint *print = &trail->prints[trail->head--];
    trail->stamp[from] = print->old_stamp;
    trail->food[from] = print->ate;
    trail->meals -= print->ate;
    trail_flip_bit(trail, from);
    if (!print->ate && trail_growing(trail) == 0)
        trail_flip_bit(trail, trail->cells[--trail->tail]);
}

#endif
