/* The classics' ways to the food, and their tests of it. All take the body to stand still. */
#include <math.h>

#include "search/bfs.h"
#include "search/flood.h"
#include "search/ida.h"
#include "solo/decider.h"

enum { UNTESTED_LENGTH = 5, SNATCH_MOVES = 2, NO_MEAL = INT32_MAX };

Cell solo_nearest_food(Solo *solo) {
    Search *search = &solo->search;
    Cells food = solo->position->food;
    flood_region(search);
    search_spend(search, food.count);
    Cell nearest = NO_CELL;
    for (int i = 0, least = MAX_CELLS; i < food.count; i++) {
        int distance = grid_distance(search->trail.grid, trail_head(&search->trail), food.items[i]);
        if (distance < least && flood_holds(search, food.items[i])) {
            least = distance;
            nearest = food.items[i];
        }
    }
    return nearest;
}

static bool find_cell(Solo *solo, Cell goal) {
    if (solo->recipe->finder == FIND_ASTAR)
        return astar_to_cell(&solo->astar, &solo->search, goal, &solo->way);
    return bfs_to_cell(&solo->search, goal, &solo->way);
}

static bool find_food(Solo *solo) {
    if (solo->recipe->finder == FIND_BFS)
        return bfs_to_food(&solo->search, &solo->way);
    Cell food = solo_nearest_food(solo);
    if (food == NO_CELL)
        return false;
    if (solo->recipe->finder == FIND_IDA) {
        if (ida_to_cell(&solo->search, food, &solo->way))
            return true;
        /* BFS finds a path of the length that IDA* would have found. */
        solo->ida_cuts++;
    }
    return find_cell(solo, food);
}

int solo_find_tail(Solo *solo) {
    const Trail *trail = &solo->search.trail;
    if (trail_length(trail) == 1 || trail_is_won(trail))
        return 0;
    return find_cell(solo, trail_tail(trail)) ? solo->way.length : -1;
}

bool tail_in_reach(Solo *solo) { return solo_find_tail(solo) >= 0; }

bool tail_is_far(Solo *solo) {
    const RecipeOptions *options = &solo->recipe->options;
    const Trail *trail = &solo->search.trail;
    if (trail_is_won(trail))
        return true;
    int length = trail_length(trail);
    double ratio =
        options->safe_ratio_grows ? 0.25 + 0.5 * length / trail->free_cells : options->safe_ratio;
    return solo_find_tail(solo) >= ceil(length * ratio) &&
           (!options->region_check || flood_region(&solo->search) >= length);
}

static bool walk_to_food(Solo *solo) {
    Trail *trail = &solo->search.trail;
    while (trail->meals == 0) {
        if (!find_food(solo))
            return false;
        if (solo->recipe->searches_each_step)
            solo->way.length = 1;
        if (!trail_follow(trail, &solo->way))
            return false;
    }
    return true;
}

bool eat_nearest(Solo *solo) {
    MealTest *is_safe = solo->recipe->is_safe;
    return walk_to_food(solo) && (!is_safe || is_safe(solo)) &&
           solo_choose_trail(solo, OURO_REASON_EAT);
}

bool eat_until_half_full(Solo *solo) {
    const Trail *trail = &solo->search.trail;
    return 2 * trail_length(trail) < trail->free_cells && eat_nearest(solo);
}

/* The plan is as much of the way as passes the test. */
bool eat_step_by_step(Solo *solo) {
    Trail *trail = &solo->search.trail;
    if (!walk_to_food(solo))
        return false;
    solo_choose_trail(solo, OURO_REASON_EAT);
    if (solo->position->snake.length <= UNTESTED_LENGTH)
        return true;
    trail_rewind(trail, trail->start);
    int moves = solo->want_path ? solo->plan.length : 1;
    for (solo->plan.length = 0; solo->plan.length < moves; solo->plan.length++) {
        trail_push(trail, solo->plan.moves[solo->plan.length]);
        if (!solo->recipe->is_safe(solo))
            break;
    }
    return solo->plan.length > 0;
}

/* For a virtual snake that has just eaten. Lower is better. */
static int meal_score(Solo *solo) {
    int eat = solo->search.trail.head - solo->search.trail.start;
    int escape = solo_find_tail(solo);
    Pick pick = solo->recipe->options.pick;
    if (escape < 0)
        return NO_MEAL;
    return (pick == PICK_ESCAPE ? 0 : eat) + (pick == PICK_EAT ? 0 : escape);
}

/* Makes the virtual snake's trail the plan, if its meal beats the best so far. */
static int consider_meal(Solo *solo, int best) {
    int score = meal_score(solo);
    if (score < best)
        solo_choose_trail(solo, OURO_REASON_EAT);
    return min_int(score, best);
}

static int consider_every_food(Solo *solo, int best) {
    Search *search = &solo->search;
    Trail *trail = &search->trail;
    Cells food = solo->position->food;
    int head = trail->head;
    flood_region(search);
    for (int i = 0; i < food.count && !search_spend(search, 1); i++) {
        if (flood_holds(search, food.items[i]) && find_cell(solo, food.items[i]) &&
            trail_follow(trail, &solo->way))
            best = consider_meal(solo, best);
        trail_rewind(trail, head);
    }
    return best;
}

bool eat_best(Solo *solo) { return consider_every_food(solo, NO_MEAL) != NO_MEAL; }

bool look_ahead(Solo *solo) {
    Trail *trail = &solo->search.trail;
    if (solo->recipe->options.lookahead < 2)
        return false;
    int best = NO_MEAL;
    FOR_LEGAL_MOVES(trail, move) {
        trail_push(trail, move);
        best = trail->meals > 0 ? consider_meal(solo, best) : consider_every_food(solo, best);
        trail_pop(trail);
    }
    return best != NO_MEAL;
}

static bool can_move(const Trail *trail) {
    FOR_LEGAL_MOVES(trail, move) { return true; }
    return trail_is_won(trail);
}

bool snatch(Solo *solo) {
    Trail *trail = &solo->search.trail;
    return solo->recipe->options.snatch && bfs_to_food(&solo->search, &solo->way) &&
           solo->way.length <= SNATCH_MOVES && trail_follow(trail, &solo->way) && can_move(trail) &&
           solo_choose_trail(solo, OURO_REASON_EAT);
}
