/* Every strategy of the decider. To add one, write its recipe here and name it in settings.c. */
#include "solo/steps.h"

const Recipe safe_eat_recipe = {
    .steps = {keep_to_lanes, eat_safely, search_for_meal, chase_tail, survive},
};

const Recipe greedy_recipe = {
    .steps = {eat_nearest, any_move},
    .finder = FIND_ASTAR,
    .options = {.weight = 1},
};

const Recipe shadow_recipe = {
    .steps = {eat_nearest, shortest_to_tail, roomiest_neighbour},
    .finder = FIND_BFS,
    .is_safe = tail_is_far,
    .options = {.safe_ratio = 0.5, .tail_chase = true},
};

const Recipe ida_recipe = {
    .steps = {eat_step_by_step, nearest_tail_if_food_in_reach, random_move},
    .finder = FIND_IDA,
    .is_safe = tail_in_reach,
};

const Recipe escape_recipe = {
    .steps = {snatch, look_ahead, eat_best, shortest_to_tail, any_move},
    .finder = FIND_ASTAR,
    .options = {.weight = 1, .lookahead = 1, .tail_chase = true},
};

const Recipe farthest_recipe = {
    .steps = {eat_until_half_full, farthest_from_tail, any_move},
    .finder = FIND_BFS,
    .searches_each_step = true,
    .is_safe = tail_in_reach,
};

const Recipe longest_recipe = {
    .steps = {eat_nearest, longest_to_tail, random_walk},
    .finder = FIND_ASTAR,
    .searches_each_step = true,
    .is_safe = tail_in_reach,
    .options = {.weight = 1},
};
