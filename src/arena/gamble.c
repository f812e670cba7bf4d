#include "arena/gamble.h"

#include <math.h>

enum { GUESSING_RIVALS = 2, MOST_REPLIES = 4 * 4, ROUNDS = 128 };

/* The rivals are taken to play at random this often, and otherwise as well as can be. */
static const double blunder_share = 0.2;
/* Every turn before a loss is a chance for them to miss it. */
static const double hope_per_turn = 0.002;

typedef struct {
    int rows, columns;
    double chances[4][MOST_REPLIES];
} Matrix;

/* Close to the logistic curve, in arithmetic that every machine rounds alike. */
static double chance_of(int score) {
    if (score <= -SCORE_DECIDED)
        return hope_per_turn * (score + SCORE_WIN);
    double half_logit = score / (2.0 * SCORE_PER_LOGIT);
    double chance = 0.5 + 0.5 * half_logit / sqrt(1 + half_logit * half_logit);
    return chance + hope_per_turn * MAX_DEPTH / 2;
}

static int list_replies(const Board *board, const Turn *root, JointMove *replies) {
    int count = 1;
    replies[0] = root->likeliest;
    FOR_EACH_SNAKE(rival, board_rivals(board) & (snake_bit(GUESSING_RIVALS + 1) - 1)) {
        const MoveList *choices = &root->choices[rival];
        for (int i = 1, before = count; i < choices->count; i++)
            for (int reply = 0; reply < before; reply++)
                replies[count++] = joint_with(replies[reply], rival, choices->moves[i]);
    }
    return count;
}

static void mix_by_regret(const double *regrets, int count, double *mix) {
    double total = 0;
    for (int i = 0; i < count; i++)
        total += regrets[i];
    for (int i = 0; i < count; i++)
        mix[i] = total > 0 ? regrets[i] / total : 1.0 / count;
}

/* The rivals' side of the equilibrium, by regret matching. */
static void solve(const Matrix *matrix, double *replies) {
    double our_regrets[4] = {0}, their_regrets[MOST_REPLIES] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        double ours[4], theirs[MOST_REPLIES], by_row[4] = {0}, by_column[MOST_REPLIES] = {0};
        double value = 0;
        mix_by_regret(our_regrets, matrix->rows, ours);
        mix_by_regret(their_regrets, matrix->columns, theirs);
        for (int row = 0; row < matrix->rows; row++) {
            for (int column = 0; column < matrix->columns; column++) {
                by_row[row] += matrix->chances[row][column] * theirs[column];
                by_column[column] += matrix->chances[row][column] * ours[row];
            }
            value += by_row[row] * ours[row];
        }
        for (int row = 0; row < matrix->rows; row++)
            our_regrets[row] = fmax(0, our_regrets[row] + by_row[row] - value);
        for (int column = 0; column < matrix->columns; column++) {
            their_regrets[column] = fmax(0, their_regrets[column] + value - by_column[column]);
            replies[column] += theirs[column] / ROUNDS;
        }
    }
}

static int best_row(const Matrix *matrix) {
    double replies[MOST_REPLIES] = {0}, most = -1;
    solve(matrix, replies);
    int best = 0;
    for (int row = 0; row < matrix->rows; row++) {
        double chance = 0;
        for (int column = 0; column < matrix->columns; column++)
            chance += matrix->chances[row][column] *
                      ((1 - blunder_share) * replies[column] + blunder_share / matrix->columns);
        if (chance > most) {
            most = chance;
            best = row;
        }
    }
    return best;
}

void gamble(Searcher *searcher, const Turn *root, int depth, Choice *best) {
    const MoveList *ours = &root->choices[US];
    JointMove replies[MOST_REPLIES];
    Matrix matrix = {ours->count, list_replies(&searcher->board, root, replies), {{0}}};
    int worst[4] = {SCORE_WIN, SCORE_WIN, SCORE_WIN, SCORE_WIN};
    for (int row = 0; row < matrix.rows; row++) {
        for (int column = 0; column < matrix.columns; column++) {
            JointMove joint = joint_with(replies[column], US, ours->moves[row]);
            int score = search_joint(searcher, root, joint, depth, -SCORE_INFINITE, SCORE_INFINITE);
            matrix.chances[row][column] = chance_of(score);
            worst[row] = min_int(worst[row], score);
        }
    }
    if (searcher->stopped)
        return;
    int row = best_row(&matrix);
    *best = (Choice){ours->moves[row], worst[row], depth};
}
