#include "arena/search.h"

enum {
    /* Dying along with the last rival, or with one of several. Either is taken only when the game
     * is all but lost, since most rivals can be outplayed. */
    SCORE_DRAW = -5 * SCORE_PER_LOGIT / 2,
    SCORE_TRADE = -4 * SCORE_PER_LOGIT,

    WORK_PER_WORD = 6,
    LEAST_REDUCED_DEPTH = 3,

    HISTORY_LIMIT = 512,
    RANK_PER_EXIT = 24,
    RANK_FOR_FOOD = 48,
    RANK_DEAD_END = -1024,
};

void searcher_load(Searcher *searcher, const Terrain *terrain, const Position *position) {
    board_load(&searcher->board, terrain, position);
    size_t cells = (size_t)min_int(position->grid->area, HISTORY_CELLS);
    memset(searcher->history, 0, cells * sizeof searcher->history[0]);
    searcher->work_per_node = WORK_PER_WORD * window_words(terrain) * (position->rival_count + 1);
    searcher->nodes = 0;
    searcher->node_limit = UINT64_MAX;
    searcher->stopped = false;
}

static int16_t *history_of(Searcher *searcher, unsigned snake) {
    return searcher
        ->history[(unsigned)*searcher->board.snakes[snake].head % HISTORY_CELLS][snake != US];
}

static void reward(Searcher *searcher, unsigned snake, unsigned move, int depth) {
    int16_t *history = history_of(searcher, snake);
    int bonus = min_int(8 * depth * depth, HISTORY_LIMIT / 2);
    for (unsigned other = 0; other < 4; other++)
        history[other] += (other == move ? bonus : -bonus) - history[other] * bonus / HISTORY_LIMIT;
}

static int rank_of(const Board *board, Cell to) {
    const Cell *next = board->grid->next[to];
    int exits = 0;
    for (int move = 0; move < 4; move++)
        exits += !board->blocked[next[move]];
    return RANK_PER_EXIT * exits + RANK_FOR_FOOD * board->has_food[to] + RANK_DEAD_END * !exits;
}

static void order_pair(int *ranks, int first, int second) {
    int higher = max_int(ranks[first], ranks[second]);
    ranks[second] = min_int(ranks[first], ranks[second]);
    ranks[first] = higher;
}

/* Without branches, which would be guessed wrong half the time. */
static MoveList moves_of(Searcher *searcher, unsigned snake) {
    const Board *board = &searcher->board;
    const Cell *next = board->grid->next[*board->snakes[snake].head];
    const int16_t *history = history_of(searcher, snake);
    MoveList choices = {0};
    int ranks[4];
    for (int move = 0; move < 4; move++) {
        bool allowed = board_allows(board, snake, next[move]);
        int rank = 4 * HISTORY_LIMIT + history[move] + rank_of(board, next[move]);
        ranks[move] = allowed * rank * 4 + move;
        choices.count += allowed;
    }
    order_pair(ranks, 0, 1), order_pair(ranks, 2, 3);
    order_pair(ranks, 0, 2), order_pair(ranks, 1, 3), order_pair(ranks, 1, 2);
    for (int i = 0; i < 4; i++)
        choices.moves[i] = (uint8_t)(ranks[i] & 3);
    return choices;
}

static void put_first(MoveList *choices, unsigned move) {
    for (int i = choices->count - 1; i > 0; i--) {
        if (choices->moves[i] == move) {
            choices->moves[i] = choices->moves[i - 1];
            choices->moves[i - 1] = (uint8_t)move;
        }
    }
}

void turn_begin(Searcher *searcher, Turn *turn, uint64_t key) {
    turn->key = key;
    turn->lifted = board_lift_tails(&searcher->board);
    turn->likeliest = 0;
    FOR_EACH_SNAKE(i, searcher->board.alive) {
        turn->choices[i] = moves_of(searcher, i);
        turn->likeliest = joint_with(turn->likeliest, i, turn->choices[i].moves[0]);
    }
}

static int final_score(const Searcher *searcher, const Cell *targets, Snakes before) {
    const Board *board = &searcher->board;
    if (board->alive & snake_bit(US))
        return SCORE_WIN - searcher->ply;
    if (!board->alive && board->terrain->has_rivals)
        return SCORE_DRAW;
    FOR_EACH_SNAKE(i, before & ~board->alive & ~snake_bit(US)) {
        if (targets[i] == targets[US] && !board->blocked[targets[US]])
            return SCORE_TRADE +
                   evaluate_offset(board, searcher->networks, __builtin_popcount(before));
    }
    return searcher->ply - SCORE_WIN;
}

static int search_turn(Searcher *searcher, uint64_t key, int depth, int alpha, int beta);

int search_joint(Searcher *searcher, const Turn *turn, JointMove joint, int depth, int alpha,
                 int beta) {
    if (searcher_spend(searcher))
        return 0;
    Board *board = &searcher->board;
    Cell targets[OURO_MAX_SNAKES];
    HeadsUndo undo;
    joint_targets(board, joint, targets);
    board_place_heads(board, targets, &undo);
    searcher->ply++;
    int score;
    if (board_is_over(board))
        score = final_score(searcher, targets, undo.alive);
    else if (depth <= 1 || searcher->ply >= MAX_PLY)
        score = evaluate(board, searcher->networks);
    else
        score = search_turn(searcher, key_after(turn->key, joint), depth - 1, alpha, beta);
    searcher->ply--;
    board_take_back(board, targets, &undo);
    return score;
}

static bool may_reduce(const Searcher *searcher, int depth) {
    return depth >= LEAST_REDUCED_DEPTH && searcher->ply > 0;
}

/* A later reply is first given cheaper searches, which only ask whether it is any better. The
 * first of them stops a turn short, which earns about 60 Elo. */
static int search_later_reply(Searcher *searcher, const Turn *turn, JointMove joint, int depth,
                              int alpha, int beta) {
    if (may_reduce(searcher, depth)) {
        int score = search_joint(searcher, turn, joint, depth - 1, beta - 1, beta);
        if (score >= beta)
            return score;
    }
    if (depth > 1 && beta - alpha > 1) {
        int score = search_joint(searcher, turn, joint, depth, beta - 1, beta);
        if (score >= beta)
            return score;
    }
    return search_joint(searcher, turn, joint, depth, alpha, beta);
}

static uint64_t replies_key(const Turn *turn, unsigned move) { return key_after(~turn->key, move); }

static JointMove first_reply(const Searcher *searcher, const Turn *turn, Entry entry) {
    const Board *board = &searcher->board;
    JointMove joint = turn->likeliest;
    FOR_EACH_SNAKE(i, entry.bounds ? board_rivals(board) & 0x1f : 0) {
        unsigned move = joint_part((JointMove)entry.moves << 2, i);
        if (board_allows(board, i, board->grid->next[*board->snakes[i].head][move]))
            joint = joint_with(joint, i, move);
    }
    return joint;
}

/* The nearest rival always has a say; another only if it can come near us in the turns left. */
static bool has_say(const Searcher *searcher, unsigned rival, int depth) {
    const Board *board = &searcher->board;
    return !(board_rivals(board) & (snake_bit(rival) - 1)) ||
           board_head_distance(board, rival) <= 2 * depth;
}

/* Each rival in turn picks its best reply, given what the others have picked so far. In a
 * crowd that finds most pincers for the sum of their choices, not the product. */
static int search_replies(Searcher *searcher, const Turn *turn, unsigned move, int depth, int alpha,
                          int beta) {
    uint64_t key = replies_key(turn, move);
    Entry entry = table_find(searcher->table, key);
    if (entry_settles(entry, depth, alpha, beta))
        return entry.score;
    JointMove best = joint_with(first_reply(searcher, turn, entry), US, move);
    int least = search_joint(searcher, turn, best, depth, alpha, beta);
    FOR_EACH_SNAKE(rival, board_rivals(&searcher->board)) {
        const MoveList *choices = &turn->choices[rival];
        unsigned tried = joint_part(best, rival);
        if (least > alpha && !has_say(searcher, rival, depth))
            continue;
        for (int i = 0; i < choices->count && least > alpha; i++) {
            if (choices->moves[i] == tried)
                continue;
            JointMove joint = joint_with(best, rival, choices->moves[i]);
            int score =
                search_later_reply(searcher, turn, joint, depth, alpha, min_int(beta, least));
            if (score < least) {
                least = score;
                best = joint;
            }
        }
        if (least < beta && choices->count > 1)
            reward(searcher, rival, joint_part(best, rival), depth);
        if (least <= alpha)
            break;
    }
    if (!searcher->stopped)
        table_store(searcher->table, key, depth, least, alpha, beta, best >> 2);
    return least;
}

static int search_later_move(Searcher *searcher, const Turn *turn, unsigned move, int depth,
                             int alpha, int beta) {
    if (may_reduce(searcher, depth)) {
        int score = search_replies(searcher, turn, move, depth - 1, alpha, alpha + 1);
        if (score <= alpha)
            return score;
    }
    if (depth > 1 && beta - alpha > 1) {
        int score = search_replies(searcher, turn, move, depth, alpha, alpha + 1);
        if (score <= alpha)
            return score;
    }
    return search_replies(searcher, turn, move, depth, alpha, beta);
}

/* The best of our moves whose search was finished; without any, its move is OURO_NO_MOVE. */
static Choice search_moves(Searcher *searcher, const Turn *turn, int depth, int alpha, int beta) {
    const MoveList *choices = &turn->choices[US];
    Choice best = {OURO_NO_MOVE, -SCORE_INFINITE, depth};
    for (int i = 0; i < choices->count && best.score < beta; i++) {
        int score = (i == 0 ? search_replies : search_later_move)(
            searcher, turn, choices->moves[i], depth, max_int(alpha, best.score), beta);
        if (searcher->stopped)
            break;
        if (score > best.score)
            best = (Choice){choices->moves[i], score, depth};
    }
    return best;
}

static bool is_forced(const Searcher *searcher, const Turn *turn) {
    FOR_EACH_SNAKE(i, searcher->board.alive) {
        if (turn->choices[i].count > 1)
            return false;
    }
    return true;
}

static int score_when_trapped(const Searcher *searcher, const Turn *turn) {
    Snakes rivals = board_rivals(&searcher->board);
    FOR_EACH_SNAKE(i, rivals) {
        if (turn->choices[i].count > 0)
            return searcher->ply + 1 - SCORE_WIN;
    }
    return rivals ? SCORE_DRAW : searcher->ply + 1 - SCORE_WIN;
}

static int search_turn(Searcher *searcher, uint64_t key, int depth, int alpha, int beta) {
    Entry entry = table_find(searcher->table, key);
    if (entry_settles(entry, depth, alpha, beta))
        return entry.score;
    Turn turn;
    turn_begin(searcher, &turn, key);
    MoveList *choices = &turn.choices[US];
    if (entry.bounds)
        put_first(choices, entry.moves);
    Choice best =
        choices->count == 0
            ? (Choice){OURO_UP, score_when_trapped(searcher, &turn), depth}
            : search_moves(searcher, &turn, depth + is_forced(searcher, &turn), alpha, beta);
    turn_end(searcher, &turn);
    if (searcher->stopped)
        return 0;
    if (best.score > alpha && choices->count > 1)
        reward(searcher, US, best.move, depth);
    unsigned hint = best.score > alpha ? best.move : choices->moves[0];
    table_store(searcher->table, key, depth, best.score, alpha, beta, hint);
    return best.score;
}

/* Time ran out just after the favourite proved to lose, so a move not yet refuted is better. */
static void sidestep(const Searcher *searcher, const Turn *root, Choice *best) {
    const MoveList *choices = &root->choices[US];
    for (int i = 0; i < choices->count; i++) {
        Entry entry = table_find(searcher->table, replies_key(root, choices->moves[i]));
        if (entry.bounds && entry.score > max_int(best->score, -SCORE_DECIDED))
            *best = (Choice){choices->moves[i], entry.score, entry.depth};
    }
}

void search_root(Searcher *searcher, Turn *root, int depth, Choice *best) {
    put_first(&root->choices[US], best->move);
    Choice found = search_moves(searcher, root, depth, -SCORE_INFINITE, SCORE_INFINITE);
    if (found.move != OURO_NO_MOVE)
        *best = found;
    if (searcher->stopped && best->score <= -SCORE_DECIDED)
        sidestep(searcher, root, best);
}
