/* What a clean body is worth under the rules that were sent. */
#ifndef OURO_SOLO_PLANNER_CLAIM_H
#define OURO_SOLO_PLANNER_CLAIM_H

#include "solo/planner/drive.h"

/* Proven where the cycle covers the board. Where it leaves out a twin: proven if the snake can
 * circle to that last cell, safe while it cannot outgrow the cycle, and otherwise risky. */
OuroSafety claim_on_streets(const Scene *scene, const Drive *start);

#endif
