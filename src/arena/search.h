/* Alpha-beta over simultaneous moves. It is cautious: we commit first, and the rivals reply. */
#ifndef OURO_ARENA_SEARCH_H
#define OURO_ARENA_SEARCH_H

#include "arena/evaluate.h"
#include "arena/table.h"
#include "base/budget.h"

enum { MAX_DEPTH = 64, HISTORY_CELLS = 1024, ROOT_KEY = 0x5eed };

/* A snake's moves onto free cells, the likeliest first. With none, moves[0] is a fatal one. */
typedef struct {
    int count;
    uint8_t moves[4];
} MoveList;

/* Two bits for each snake. */
typedef uint32_t JointMove;

static inline JointMove joint_with(JointMove joint, unsigned snake, unsigned move) {
    return (joint & ~(3U << 2 * snake)) | move << 2 * snake;
}

static inline unsigned joint_part(JointMove joint, unsigned snake) {
    return joint >> 2 * snake & 3;
}

/* A turn whose tails are lifted. */
typedef struct {
    uint64_t key;
    Snakes lifted;
    MoveList choices[OURO_MAX_SNAKES];
    JointMove likeliest;
} Turn;

/* One thread's search. */
typedef struct {
    const Networks *networks;
    Table *table;
    Budget *budget;
    uint64_t nodes, node_limit;
    int work_per_node;
    bool stopped; /* scores mean nothing from then on */
    int ply;
    int helper;           /* 0 on the thread that decides */
    atomic_bool recalled; /* tells a helper to stop */
    /* How well each move from a cell did, for us and for rivals. */
    int16_t history[HISTORY_CELLS][2][4];
    Board board;
} Searcher;

typedef struct {
    OuroMove move;
    int score, depth;
} Choice;

/* Counts a node, and returns whether the search must stop. */
static inline bool searcher_spend(Searcher *searcher) {
    if (searcher->helper > 0)
        searcher->stopped |=
            atomic_load_explicit(&searcher->recalled, memory_order_relaxed) ||
            searcher->helper >=
                atomic_load_explicit(&searcher->budget->share->cores, memory_order_relaxed);
    searcher->stopped |= searcher->nodes >= searcher->node_limit ||
                         budget_spent(searcher->budget, searcher->work_per_node);
    searcher->nodes += !searcher->stopped;
    return searcher->stopped;
}

static inline void joint_targets(const Board *board, JointMove joint, Cell *targets) {
    targets[US] = board->grid->next[*board->snakes[US].head][joint_part(joint, US)];
    FOR_EACH_SNAKE(i, board_rivals(board)) {
        targets[i] = board->grid->next[*board->snakes[i].head][joint_part(joint, i)];
    }
}

/* Readies a searcher whose networks, table and budget are set. */
void searcher_load(Searcher *searcher, const Terrain *terrain, const Position *position);

void turn_begin(Searcher *searcher, Turn *turn, uint64_t key);

static inline void turn_end(Searcher *searcher, const Turn *turn) {
    board_drop_tails(&searcher->board, turn->lifted);
}

/* The score of one joint move, looking `depth` turns ahead with this one. */
int search_joint(Searcher *searcher, const Turn *turn, JointMove joint, int depth, int alpha,
                 int beta);

/* Searches our moves to `depth`, and improves `best` as far as the budget allows. */
void search_root(Searcher *searcher, Turn *root, int depth, Choice *best);

#endif
