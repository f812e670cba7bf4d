/* What makes `proven` true under any later budget: habits and the high-water mark.
 *
 * A habit picks each move from the position alone, at constant cost. Played out in advance, it
 * either reaches a clean meal or fails. Its mark is the cell farthest from the food, and of those
 * the latest, that the body holds now or will hold on the way. No reply ever raises the mark, so
 * the snake cannot circle. docs/planner.md has the argument. */
#ifndef OURO_SOLO_PLANNER_PROOF_H
#define OURO_SOLO_PLANNER_PROOF_H

#include "base/budget.h"
#include "solo/planner/drive.h"

typedef int64_t Mark;
#define NO_MARK INT64_MAX

typedef struct {
    StampUndo habit_undos[MAX_ROUTE];
    StampUndo route_undos[MAX_ROUTE];
} Proof;

/* The lowest mark of any habit that works from here, with that habit's route; else NO_MARK.
 * No budget cuts this. */
Mark proof_find(Proof *proof, const Scene *scene, const Drive *start, Route *route);

/* Whether this first move leaves a habit that keeps within `mark`. */
bool proof_allows(Proof *proof, const Scene *scene, const Drive *start, RingKind kind, Mark mark,
                  Budget *budget);

/* How many moves of `route` keep within `mark`, each leaving a habit that does so too. With NO_MARK
 * a clean body will do in place of the habit. A move back into an earlier position never counts. */
int proof_covers(Proof *proof, const Scene *scene, const Drive *start, const Route *route,
                 Mark mark, Budget *budget);

#endif
