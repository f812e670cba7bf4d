/* The parts that recipes are made of. */
#ifndef OURO_SOLO_STEPS_H
#define OURO_SOLO_STEPS_H

#include "solo/recipe.h"

/* meals.c: the classics' ways to the food. */
Step eat_nearest;         /* by the recipe's finder, if its test passes after the meal */
Step eat_until_half_full; /* likewise */
Step eat_step_by_step;    /* testing after each move instead */
Step eat_best;            /* of all foods after which the tail is in reach */
Step snatch;              /* with the option of that name */
Step look_ahead;          /* likewise */
MealTest tail_in_reach;
MealTest tail_is_far;

/* stalls.c: the classics' ways to wait, and their last resorts. */
Step shortest_to_tail;
Step longest_to_tail;
Step farthest_from_tail;
Step nearest_tail_if_food_in_reach;
Step roomiest_neighbour;
Step random_move;
Step random_walk;
Step any_move;

/* safe_eat.c: each of these replays an escape before it chooses. */
Step keep_to_lanes;
Step eat_safely;
Step search_for_meal;
Step chase_tail;

/* survive.c */
Step survive; /* a living move if one can be found, else the one that lives longest */
Step hurry;   /* ends any recipe that has run out of time */

#endif
