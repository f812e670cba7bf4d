/* The safe-eat/tail-chase decider. The classic strategies are recipes for it. */
#ifndef OURO_SOLO_SOLO_H
#define OURO_SOLO_SOLO_H

#include "base/budget.h"
#include "game/position.h"
#include "solo/recipe.h"

/* With no more empty cells than this, safe-eat searches many laps ahead for a meal. */
enum { FEW_EMPTY_CELLS = 16 };

Solo *solo_new(void);
void solo_free(Solo *solo);

/* Sets move, safety, reason and path. The position has a legal move. */
void solo_decide(Solo *solo, const Position *position, const Recipe *recipe, bool want_path,
                 Budget *budget, OuroDecision *decision);

/* What can be shown of the position after one legal move: safe at most. Safe means that the snake
 * can live for ever, or fill the board, on the food that is there now. */
OuroSafety solo_move_safety(Solo *solo, const Position *position, OuroMove move, Budget *budget);

void solo_analyze(Solo *solo, const Position *position, Budget *budget, OuroVerdict verdicts[4]);

#endif
