#include "arena/safety.h"

enum { MOST_PROOF_DEPTH = 32 };

static bool survives_turn(Searcher *searcher, int depth);

static bool survives_joint(Searcher *searcher, JointMove joint, int depth) {
    if (searcher_spend(searcher))
        return false;
    Board *board = &searcher->board;
    Cell targets[OURO_MAX_SNAKES];
    HeadsUndo undo;
    joint_targets(board, joint, targets);
    board_place_heads(board, targets, &undo);
    bool lives =
        board_is_over(board) ? board->alive & snake_bit(US) : survives_turn(searcher, depth - 1);
    board_take_back(board, targets, &undo);
    return lives;
}

/* On the last turn only a head that can meet ours matters, so each rival is judged alone. */
static bool survives_step(const Board *board, Cell to) {
    const Runner *us = &board->snakes[US];
    FOR_EACH_SNAKE(i, board_rivals(board)) {
        const Runner *rival = &board->snakes[i];
        if (rival->length >= us->length && grid_distance(board->grid, *rival->head, to) == 1 &&
            board_health_at(board, rival->health, to) > 0)
            return false;
    }
    return board_health_at(board, us->health, to) > 0;
}

static bool survives_replies(Searcher *searcher, const Turn *turn, JointMove joint, Snakes rivals,
                             int depth) {
    if (!rivals)
        return survives_joint(searcher, joint, depth);
    unsigned rival = (unsigned)__builtin_ctz(rivals);
    const MoveList *choices = &turn->choices[rival];
    /* In a crowd even a fatal move matters: the body that goes makes way for another rival. */
    int count = at_most_one(board_rivals(&searcher->board)) ? max_int(choices->count, 1) : 4;
    for (int i = 0; i < count; i++)
        if (!survives_replies(searcher, turn, joint_with(joint, rival, choices->moves[i]),
                              rivals & (rivals - 1), depth))
            return false;
    return true;
}

static Cell target_of(const Board *board, unsigned move) {
    return board->grid->next[*board->snakes[US].head][move];
}

static bool survives_move(Searcher *searcher, const Turn *turn, unsigned move, int depth) {
    const Board *board = &searcher->board;
    return survives_step(board, target_of(board, move)) &&
           (depth == 1 || survives_replies(searcher, turn, move, board_rivals(board), depth));
}

static bool survives_turn(Searcher *searcher, int depth) {
    Turn turn;
    turn_begin(searcher, &turn, 0);
    bool lives = false;
    for (int i = 0; i < turn.choices[US].count && !lives; i++)
        lives = survives_move(searcher, &turn, turn.choices[US].moves[i], depth);
    turn_end(searcher, &turn);
    return lives;
}

/* A snake that starves or leaves the board is gone before bodies are met. */
static bool can_vanish(const Board *board, const Runner *rival) {
    for (int move = 0; move < 4; move++) {
        Cell to = board->grid->next[*rival->head][move];
        if (board->blocked[to] == WALL || board_health_at(board, rival->health, to) == 0)
            return true;
    }
    return false;
}

static bool is_possible(const Board *board, unsigned move) {
    Cell to = target_of(board, move);
    unsigned owner = board->blocked[to];
    bool clear = board_allows(board, US, to) ||
                 (owner > US + 1 && owner != WALL && can_vanish(board, &board->snakes[owner - 1]));
    return clear && board_health_at(board, board->snakes[US].health, to) > 0;
}

static bool starves_for_sure(const Board *board) {
    const Terrain *terrain = board->terrain;
    const Runner *us = &board->snakes[US];
    bool may_recover = terrain->rules.food_any_time || terrain->rules.constrictor ||
                       terrain->rules.hazard_damage < 0;
    return us->health > 0 && !may_recover &&
           (terrain->goal == NO_CELL ||
            grid_distance(board->grid, *us->head, terrain->goal) > us->health);
}

/* Rivals could all die and so end the game, and new food could save a hungry snake. So beyond this
 * turn, death is proved only for a lone snake that has no way out even when it is never hungry. */
static bool is_walled_in(Searcher *searcher, const Turn *root, unsigned move, int depth) {
    Board *board = &searcher->board;
    const Terrain *terrain = board->terrain;
    if (terrain->has_rivals || terrain->has_deadly_hazard)
        return false;
    int health = board->snakes[US].health;
    board->snakes[US].health = 0;
    bool lives = survives_move(searcher, root, move, depth);
    board->snakes[US].health = health;
    return !lives && !searcher->stopped;
}

static void deepen_claim(Searcher *searcher, const Turn *root, unsigned move, Claim *claim) {
    if (survives_move(searcher, root, move, claim->depth + 1))
        claim->depth++;
    else if (!searcher->stopped)
        claim->safety =
            is_walled_in(searcher, root, move, claim->depth + 1) ? OURO_DOOMED : OURO_RISKY;
}

void safety_judge(Searcher *searcher, const Turn *root, Claim *claims) {
    const Board *board = &searcher->board;
    for (unsigned move = 0; move < 4; move++) {
        Cell to = target_of(board, move);
        bool possible = is_possible(board, move);
        bool lives = board_allows(board, US, to) && survives_step(board, to);
        claims[move] = (Claim){possible, lives ? OURO_SAFE : OURO_RISKY, lives};
        if (!possible || (!board->terrain->has_rivals && starves_for_sure(board)))
            claims[move].safety = OURO_DOOMED;
    }
    for (int depth = 2; depth <= MOST_PROOF_DEPTH; depth++)
        for (unsigned move = 0; move < 4 && !searcher->stopped; move++)
            if (claims[move].safety == OURO_SAFE)
                deepen_claim(searcher, root, move, &claims[move]);
}
