#include "support/oracle.h"

#include <string.h>

/* The positions of the line being searched, newest first. */
typedef struct Line {
    uint64_t hash;
    const struct Line *before;
} Line;

static int lifetime_after(Position *position, OuroMove move, const Line *line);

static int best_lifetime(Position *position, const Line *before) {
    if (position_is_won(position))
        return ORACLE_FOR_EVER;
    Line line = {position_hash(position), before};
    for (; before; before = before->before)
        if (before->hash == line.hash)
            return ORACLE_FOR_EVER;
    int best = 0;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE && best != ORACLE_FOR_EVER; move++)
        best = max_int(best, lifetime_after(position, move, &line));
    return best;
}

static int lifetime_after(Position *position, OuroMove move, const Line *line) {
    if (!position_allows(position, move))
        return 0;
    Snake snake = position->snake;
    Cells food = position->food;
    OuroMove heading = position->heading;

    Cell body[ORACLE_MAX_CELLS + 1] = {position->grid->next[snake_head(&snake)][move]};
    memcpy(body + 1, snake.cells, (size_t)snake.length * sizeof(Cell));
    Cell uneaten[ORACLE_MAX_CELLS];
    int count = 0;
    for (int i = 0; i < food.count; i++)
        if (food.items[i] != body[0])
            uneaten[count++] = food.items[i];
    int growing = snake.growing + (food.count - count) * position->rules.growth;
    position->snake = (Snake){body, snake.length + (growing > 0), max_int(growing - 1, 0), 0};
    position->food = (Cells){uneaten, count};
    position->heading = move;
    int rest = best_lifetime(position, line);

    position->snake = snake;
    position->food = food;
    position->heading = heading;
    return rest == ORACLE_FOR_EVER ? rest : rest + 1;
}

Truth oracle_judge(const Position *position) {
    if (position_is_won(position))
        return (Truth){.best = ORACLE_FOR_EVER};
    Truth truth = {0};
    Position copy = *position;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        truth.lifetime[move] = lifetime_after(&copy, move, NULL);
        truth.best = max_int(truth.best, truth.lifetime[move]);
    }
    return truth;
}

const char *oracle_fault(const Truth *truth, const OuroDecision *decision) {
    if (decision->move == OURO_NO_MOVE)
        return truth->best == ORACLE_FOR_EVER ? NULL : "no move on a board that is not full";
    int lifetime = truth->lifetime[decision->move];
    if (lifetime == 0 && truth->best > 0)
        return "an illegal move";
    if (decision->safety >= OURO_SAFE && lifetime != ORACLE_FOR_EVER)
        return "a fatal move called safe or proven";
    if (decision->safety == OURO_DOOMED && truth->best == ORACLE_FOR_EVER)
        return "a livable position called doomed";
    if (decision->safety == OURO_DOOMED && lifetime < truth->best && !decision->cut)
        return "doomed, but another move lives longer";
    return NULL;
}

const char *oracle_analysis_fault(const Truth *truth, const OuroVerdict verdicts[4]) {
    for (int move = 0; move < 4; move++) {
        bool lives = truth->lifetime[move] == ORACLE_FOR_EVER;
        if (verdicts[move].legal != (truth->lifetime[move] > 0))
            return "a wrong verdict on legality";
        if (verdicts[move].safety >= OURO_SAFE && !lives)
            return "a verdict of safe on a fatal move";
        if (verdicts[move].safety == OURO_DOOMED && lives)
            return "a verdict of doomed on a living move";
    }
    return NULL;
}
