/* Wins open boards, with proof, in few moves. docs/planner.md has the method and the argument. */
#ifndef OURO_SOLO_PLANNER_PLANNER_H
#define OURO_SOLO_PLANNER_PLANNER_H

#include "base/budget.h"
#include "game/position.h"
#include "solo/planner/weights.h"

enum { MIN_EFFORT = 1, DEFAULT_EFFORT = 3, MAX_EFFORT = 5 };

typedef struct Planner Planner;

Planner *planner_new(void);
void planner_free(Planner *planner);

/* Sets move, safety, reason and path, for a position with a legal move. Returns false, whatever the
 * budget, when the board has no streets or the snake no sure way along them. */
bool planner_decide(Planner *planner, const Position *position, int effort, bool want_path,
                    Budget *budget, OuroDecision *decision);

/* After planner_decide failed: looks for a way onto the streets. It replaces another strategy's
 * `decision` only with one that is at least as safe, and returns whether it did. */
bool planner_steer(Planner *planner, const Position *position, Budget *budget,
                   OuroDecision *decision);

/* For the tuner. The table must outlive the planner. */
void planner_set_weights(Planner *planner, const WeightTable *table);

/* For the tuner, after a decision: how much nearer the first food is than the mean free cell. */
float planner_luck(Planner *planner);

#endif
