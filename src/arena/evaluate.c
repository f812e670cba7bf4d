/* The networks know the classic board. Weights set by hand serve on every other, and play the
 * first games that the networks learn from. */
#include "arena/evaluate.h"

enum {
    MOST_FITTED_SNAKES = 4,
    MOST_FITTED_LENGTH = 64,
    MOST_FITTED_FOOD = 30,

    PER_CELL = 8,
    PER_HAZARD_CELL = -5,
    PER_RIM_CELL = -2,
    PER_BODY_CELL = 10,
    PER_FOOD = 12,
    PER_FOOD_STEP = -5,
    PER_HEALTH = 1,
    PER_HUNGER = -16,
    PER_SQUEEZE = -10,
    PER_SHUT_IN = -24,
    PER_SEGMENT = 40,
    PER_LEAD = 70,
    PER_OTHER_RIVAL = -300,
    PER_GOAL_STEP = -4,
};

static int worth_of(const Standing *standing) {
    return PER_CELL * standing->room + PER_HAZARD_CELL * standing->hazards +
           PER_RIM_CELL * standing->rim +
           PER_BODY_CELL * (standing->own_body + standing->other_body) + PER_FOOD * standing->food +
           PER_FOOD_STEP * standing->food_steps + PER_HEALTH * standing->health +
           PER_HUNGER * standing->hunger + PER_SQUEEZE * standing->squeeze +
           PER_SHUT_IN * standing->shut_in;
}

/* Draws us to food that is further than the fill looks. */
static int goal_pull(const Board *board, const Standing *us) {
    Cell goal = board->terrain->goal;
    if (goal == NO_CELL || !board->has_food[goal] || us->food > 0)
        return 0;
    return PER_GOAL_STEP * grid_distance(board->grid, *board->snakes[US].head, goal);
}

/* Alone the aim is to last, so a snake that can starve eats no sooner than it must. */
static int score_alone(const Board *board, const Standing *us) {
    int safety = PER_HUNGER * us->hunger + PER_SQUEEZE * us->squeeze + PER_SHUT_IN * us->shut_in +
                 PER_FOOD_STEP * us->food_steps + goal_pull(board, us);
    if (board->terrain->rules.constrictor)
        return safety + PER_CELL * (us->room - us->imbalance);
    int per_segment = board->snakes[US].health > 0 ? -PER_SEGMENT : PER_SEGMENT + PER_LEAD;
    return safety + per_segment * (us->length - board->terrain->length);
}

static int score_by_hand(const Board *board, const Features *features) {
    const Standing *us = &features->us, *rival = &features->rival;
    if (!board_rivals(board))
        return score_alone(board, us);
    int ours = worth_of(us) + PER_SEGMENT * (us->length - rival->length) + goal_pull(board, us);
    if (features->others == 0)
        return ours + PER_LEAD * features->lead - worth_of(rival);
    return ours + PER_LEAD * features->lead_on_longest + PER_OTHER_RIVAL * features->others -
           worth_of(rival) / (1 + features->others);
}

static const Network *network_for(const Board *board, const Networks *networks, int snakes) {
    const Network *network = snakes > 2 ? &networks->crowd : &networks->duel;
    bool known =
        network->fitted && board->terrain->is_classic && snakes > 1 && snakes <= MOST_FITTED_SNAKES;
    return known ? network : NULL;
}

int evaluate_offset(const Board *board, const Networks *networks, int snakes) {
    return network_for(board, networks, snakes) ? 0 : PER_OTHER_RIVAL * (snakes - 2);
}

int evaluate(const Board *board, const Networks *networks) {
    Features features;
    features_of(board, &features);
    const Network *network =
        network_for(board, networks, board_rivals(board) ? features.others + 2 : 1);
    bool known = network && features.food <= MOST_FITTED_FOOD &&
                 max_int(features.us.length, features.rival.length) <= MOST_FITTED_LENGTH;
    int score = known ? network_score(network, &features) : score_by_hand(board, &features);
    return max_int(1 - SCORE_DECIDED, min_int(score, SCORE_DECIDED - 1));
}
