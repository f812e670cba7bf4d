/* Exhaustive search of a lone snake's moves, with no new food. It prunes nothing and shares no code
 * with src/search, so it can judge every strategy. Meant for boards up to 6x6. */
#ifndef OURO_TESTS_ORACLE_H
#define OURO_TESTS_ORACLE_H

#include "game/position.h"

enum { ORACLE_MAX_CELLS = 64, ORACLE_FOR_EVER = INT32_MAX };

typedef struct {
    /* The most moves that can be made, starting with each move: 0 for an illegal one, and
     * ORACLE_FOR_EVER if the snake can circle for ever or fill the board. */
    int lifetime[4];
    int best;
} Truth;

Truth oracle_judge(const Position *position);

/* What is wrong with a decision's move and word, or NULL. `proven` is only held to be livable. */
const char *oracle_fault(const Truth *truth, const OuroDecision *decision);

/* Likewise for the four verdicts of an analysis. */
const char *oracle_analysis_fault(const Truth *truth, const OuroVerdict verdicts[4]);

#endif
