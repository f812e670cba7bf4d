/* What all searches share: the virtual snake, the budget and scratch memory. A search starts from
 * the virtual head and, unless it says otherwise, leaves the snake where it was. */
#ifndef OURO_SEARCH_SEARCH_H
#define OURO_SEARCH_SEARCH_H

#include "base/budget.h"
#include "search/trail.h"

typedef struct {
    Cell cell;
    int32_t link; /* four times the index of the visit before, plus the move from there */
} Visit;

typedef struct {
    uint64_t open[MAX_WORDS];  /* passable and not yet reached */
    uint64_t seeds[MAX_WORDS]; /* all zero between floods */
    int waiting[MAX_WORDS];    /* the words that hold seeds */
    int waiting_count;
    int reached[2]; /* by the colour of a chessboard, the head's first */
} Flood;

/* The moves still to try from one cell of a depth-first search, the last one first. */
typedef struct {
    uint8_t count;
    uint8_t moves[4];
} Choices;

/* Keeps the move with the lowest key last. `keys` holds the keys so far. */
static inline void choices_add(Choices *choices, int keys[4], OuroMove move, int key) {
    int slot = choices->count++;
    for (; slot > 0 && keys[slot - 1] <= key; slot--) {
        keys[slot] = keys[slot - 1];
        choices->moves[slot] = choices->moves[slot - 1];
    }
    keys[slot] = key;
    choices->moves[slot] = (uint8_t)move;
}

/* A cell is entered from four sides at most. */
enum { MAX_VISITS = 4 * MAX_CELLS + 8 };

typedef struct {
    Budget *budget;
    int64_t work; /* limits on work, unlike the deadline, fall in the same place every time */
    Trail trail;
    Flood flood;
    Visit visits[MAX_VISITS];
    Choices choices[MAX_TRAIL];
    Path escape;
} Search;

/* Charges work, counted roughly in cells visited. True once time has run out. */
static inline bool search_spend(Search *search, int work) {
    search->work += work;
    return budget_spent(search->budget, work);
}

static inline bool search_is_cut(const Search *search) { return search->budget->cut; }

/* Reads off the `length` moves that led to a visit. */
static inline void search_trace(const Search *search, int visit, int length, Path *path) {
    path->length = length;
    while (length > 0) {
        int link = search->visits[visit].link;
        path->moves[--length] = (uint8_t)(link & 3);
        visit = link >> 2;
    }
}

#endif
