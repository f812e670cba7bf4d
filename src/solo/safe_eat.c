/* The steps of safe-eat. */
#include "search/bfs.h"
#include "solo/decider.h"

/* Work for the foods beyond the nearest, in passes over the board. */
enum { OTHER_FOOD_PASSES = 32 };

enum { MEAL_WORK = 1 << 14, SMALL_BOARD_MEAL_WORK = 1 << 18 };

/* What a stalling move gains by each step from the tail or the food, and at most by chance. Without
 * chance, a snake with no memory soon goes round the same loop for ever. */
enum { DISTANCE_MERIT = 40, CHANCE_MERIT = 100 };

static bool choose_safe_trail(Solo *solo, OuroReason reason) {
    return solo_choose_trail(solo, reason) && solo_claim(solo, OURO_SAFE);
}

static bool way_is_safe(Solo *solo) {
    Trail *trail = &solo->search.trail;
    if (trail_follow(trail, &solo->way) && escape_is_near(&solo->search))
        return choose_safe_trail(solo, OURO_REASON_EAT);
    trail_rewind(trail, trail->start);
    return false;
}

bool eat_safely(Solo *solo) {
    Search *search = &solo->search;
    search->trail.wary = true;
    int64_t last_work = search->work + OTHER_FOOD_PASSES * search->trail.grid->area;
    for (int skip = 0; skip < solo->position->food.count && search->work < last_work; skip++) {
        for (int order = 0; order < BFS_ORDERS; order += skip == 0 ? 1 : BFS_ORDERS - 1) {
            if (!bfs_to_food_in_time(search, skip, order, &solo->way))
                return false;
            if (way_is_safe(solo))
                return true;
        }
    }
    return false;
}

/* A meal that new food could spoil is taken only when no surer one is to be had, and then only
 * where much is at stake: on a small board, or under rules that make every late meal a gamble. */
bool search_for_meal(Solo *solo) {
    Trail *trail = &solo->search.trail;
    bool is_small = trail->free_cells <= EXACT_CELLS;
    if (!is_small && trail_empty_cells(trail) > FEW_EMPTY_CELLS)
        return false;
    solo->no_meal = solo_food_is_hopeless(solo);
    if (solo->no_meal)
        return false;
    trail->wary = true;
    MealResult result = meal_search(&solo->meal_search, &solo->search, MEAL_WORK, &solo->way);
    if (is_small ? result != MEAL_FOUND : result == MEAL_NONE && !trail_needs_no_slack(trail)) {
        trail->wary = false;
        result = meal_search(&solo->meal_search, &solo->search,
                             is_small ? SMALL_BOARD_MEAL_WORK : MEAL_WORK, &solo->way);
    }
    solo->no_meal = result == MEAL_NONE && !search_is_cut(&solo->search);
    return result == MEAL_FOUND && trail_follow(trail, &solo->way) &&
           choose_safe_trail(solo, OURO_REASON_EAT);
}

bool chase_tail(Solo *solo) {
    Trail *trail = &solo->search.trail;
    trail->wary = true;
    Random random = solo_random(solo);
    Choices choices = {0};
    int keys[4];
    FOR_LEGAL_MOVES(trail, move) {
        Cell to = trail_ahead(trail, move);
        int distance =
            grid_distance(trail->grid, to, trail_tail(trail)) + solo_food_distance(solo, to);
        choices_add(&choices, keys, move,
                    -DISTANCE_MERIT * distance - random_below(&random, CHANCE_MERIT));
    }
    while (choices.count > 0) {
        trail_push(trail, choices.moves[--choices.count]);
        if (escape_is_near(&solo->search))
            return choose_safe_trail(solo, OURO_REASON_CHASE_TAIL);
        trail_pop(trail);
    }
    return false;
}

bool keep_to_lanes(Solo *solo) {
    Trail *trail = &solo->search.trail;
    return lanes_enter(&solo->lanes, solo->position, trail) &&
           (eat_safely(solo) || (lanes_pay_to_wait_on(trail) && chase_tail(solo)));
}
