/* One decision: what can be claimed of each move, and then the search for the best. */
#include "arena/arena.h"

#include "arena/gamble.h"
#include "arena/helpers.h"
#include "arena/safety.h"
#include "arena/verdict.h"

enum {
    NS_PER_NODE = 200,        /* roughly; it only sizes the table and the proofs' share */
    PROOF_SHARE = 48,         /* the claims get one node in this many, */
    ANALYSIS_PROOF_SHARE = 4, /* or in this many when they are what was asked for */
    LEAST_PROOF_NODES = 64,   /* a few microseconds, which even a budget of 0 can spare */
    MOST_PROOF_NODES = 1 << 17,
    NODES_WORTH_A_THREAD = 1 << 13,
    /* A search with no limit of either kind would never end. */
    MOST_NODES_WITHOUT_DEADLINE = 1 << 12,
};

struct Arena {
    Terrain terrain;
    Searcher searcher;
    Crew crew;
    Choice best;
    VerdictWalk walk;
    Table table;
};

Arena *arena_new(void) { return calloc(1, sizeof(Arena)); }

void arena_free(Arena *arena) {
    if (arena)
        crew_free(&arena->crew);
    free(arena);
}

bool arena_last_score(const Arena *arena, int *score) {
    *score = arena->best.score;
    return arena->best.depth > 0;
}

static uint64_t nodes_in(const Budget *budget) {
    uint64_t now = clock_now_ns();
    return budget->deadline_ns > now ? (budget->deadline_ns - now) / NS_PER_NODE : 0;
}

static bool is_better(Claim claim, Claim other) {
    if (claim.safety != other.safety)
        return claim.safety > other.safety;
    return claim.depth != other.depth ? claim.depth > other.depth : claim.possible > other.possible;
}

/* The move to make if there is no time for more. With nothing to choose it goes straight on. */
static OuroMove surest_move(const Position *position, const Turn *root, const Claim *claims) {
    const MoveList *choices = &root->choices[US];
    OuroMove best = position_straight_on(position);
    if (choices->count > 0)
        best = choices->moves[0];
    for (int i = 0; i < 4; i++)
        if (is_better(claims[choices->moves[i]], claims[best]))
            best = choices->moves[i];
    return best;
}

static void deepen(Arena *arena, const Position *position, Turn *root, bool may_borrow) {
    Searcher *searcher = &arena->searcher;
    Choice *best = &arena->best;
    int depth = 1;
    for (; depth <= MAX_DEPTH && !searcher->stopped && abs(best->score) < SCORE_DECIDED; depth++) {
        if (may_borrow && searcher->nodes > NODES_WORTH_A_THREAD)
            crew_grow(&arena->crew, searcher, position, *best);
        search_root(searcher, root, depth, best);
    }
    searcher->nodes += crew_recall(&arena->crew, best);
    if (best->score > -SCORE_DECIDED || position->rival_count == 0)
        return;
    for (depth--; depth <= MAX_DEPTH && !searcher->stopped; depth++)
        gamble(searcher, root, depth, best);
}

static void measure_moves(Arena *arena, const Position *position, const Claim *claims,
                          OuroVerdict *verdicts) {
    for (int move = 0; move < 4; move++) {
        const Board *board = &arena->searcher.board;
        Cell to = position->grid->next[snake_head(&position->snake)][move];
        verdicts[move] = (OuroVerdict){board_allows(board, US, to), claims[move].safety, 0, -1, -1};
        if (verdicts[move].legal)
            verdict_measure(&arena->walk, board, to, snake_tail(&position->snake),
                            arena->searcher.budget, &verdicts[move]);
    }
}

static void judge_moves(Searcher *searcher, const Turn *root, uint64_t nodes, Claim *claims) {
    searcher->node_limit = nodes < MOST_PROOF_NODES ? nodes : MOST_PROOF_NODES;
    safety_judge(searcher, root, claims);
    searcher->stopped = searcher->budget->cut;
}

static void report(const Arena *arena, const Turn *root, const Claim *claims,
                   OuroDecision *decision) {
    const Choice *best = &arena->best;
    Claim claim = claims[best->move];
    bool loses = best->score <= -SCORE_DECIDED;
    decision->move = best->move;
    decision->safety = loses && claim.safety == OURO_SAFE ? OURO_RISKY : claim.safety;
    decision->reason = root->choices[US].count > 0 ? OURO_REASON_SEARCH : OURO_REASON_TRAPPED;
    decision->depth = claim.depth;
    decision->nodes = arena->searcher.nodes;
    for (int move = 0; move < 4; move++)
        if (loses && decision->moves[move].safety == OURO_SAFE)
            decision->moves[move].safety = OURO_RISKY;
}

void arena_decide(Arena *arena, const Position *position, const ArenaOptions *options,
                  bool want_analysis, Budget *budget, OuroDecision *decision) {
    uint64_t limit = options->nodes;
    if (limit == 0 && budget->deadline_ns == UINT64_MAX)
        limit = MOST_NODES_WITHOUT_DEADLINE;
    uint64_t nodes = limit > 0 ? limit : nodes_in(budget);
    Searcher *searcher = &arena->searcher;
    searcher->networks = options->networks ? options->networks : &fitted_networks;
    searcher->table = &arena->table;
    searcher->budget = budget;
    terrain_load(&arena->terrain, position);
    searcher_load(searcher, &arena->terrain, position);

    Turn root;
    Claim claims[4];
    turn_begin(searcher, &root, ROOT_KEY);
    uint64_t proof_nodes = nodes / (want_analysis ? ANALYSIS_PROOF_SHARE : PROOF_SHARE);
    if (limit == 0 && proof_nodes < LEAST_PROOF_NODES)
        proof_nodes = LEAST_PROOF_NODES;
    judge_moves(searcher, &root, proof_nodes, claims);
    if (want_analysis)
        measure_moves(arena, position, claims, decision->moves);
    arena->best = (Choice){.move = surest_move(position, &root, claims)};
    if (root.choices[US].count > 1) {
        table_clear(&arena->table, nodes);
        searcher->node_limit = limit > 0 ? limit : UINT64_MAX;
        deepen(arena, position, &root, limit == 0);
    }
    report(arena, &root, claims, decision);
}
