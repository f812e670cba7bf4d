#include "solo/decider.h"

enum { CELLS_LOADED_PER_WORK = 8 };

Solo *solo_new(void) { return calloc(1, sizeof(Solo)); }

void solo_free(Solo *solo) { free(solo); }

void solo_load(Solo *solo, const Position *position, Budget *budget) {
    solo->position = position;
    solo->search.budget = budget;
    solo->search.work = 0;
    for (int move = 0; move < 4; move++)
        solo->fates[move] = FATE_UNKNOWN;
    trail_load(&solo->search.trail, position);
    search_spend(&solo->search, position->grid->area / CELLS_LOADED_PER_WORK);
}

bool solo_choose_move(Solo *solo, OuroMove move, OuroReason reason) {
    solo->plan.moves[0] = (uint8_t)move;
    solo->plan.length = 1;
    solo->reason = reason;
    return true;
}

bool solo_choose_trail(Solo *solo, OuroReason reason) {
    trail_moves(&solo->search.trail, &solo->plan);
    solo->reason = reason;
    return true;
}

bool solo_claim(Solo *solo, OuroSafety safety) {
    solo->safety = safety;
    solo->judged = true;
    return true;
}

Random solo_random(const Solo *solo) {
    const Snake *snake = &solo->position->snake;
    /* A plain sum, which vectorises; the mixing comes once, at the end. */
    uint32_t body = 0;
    for (int i = 0; i < snake->length; i++)
        body += (uint32_t)snake->cells[i] * (uint32_t)i;
    uint64_t state =
        (uint64_t)body << 32 | (uint64_t)snake_head(snake) << 3 | solo->position->heading;
    return random_seeded(state ^ hash_mix(solo->recipe->options.seed));
}

int solo_food_distance(const Solo *solo, Cell cell) {
    Cell food = position_nearest_food(solo->position, cell);
    return food == NO_CELL ? MAX_CELLS : grid_distance(solo->position->grid, cell, food);
}

static void reset_snake(Trail *trail) {
    trail_rewind(trail, trail->start);
    trail->next = trail->grid->next;
    trail->wary = false;
}

static void set_tolls(Solo *solo, bool charged) {
    const RecipeOptions *options = &solo->recipe->options;
    for (int i = 0; i < options->cost_count; i++) {
        OuroCost cost = options->costs[i];
        if (grid_contains(solo->position->grid, cost.at))
            solo->astar.toll[grid_cell(solo->position->grid, cost.at.x, cost.at.y)] =
                charged ? cost.cost - 1 : 0;
    }
}

static void run_steps(Solo *solo) {
    for (Step *const *step = solo->recipe->steps; !search_is_cut(&solo->search); step++) {
        if ((*step)(solo))
            return;
        reset_snake(&solo->search.trail);
    }
    hurry(solo);
}

/* The rarer colour limits every loop. */
static int longest_loop(const Position *position) {
    const Grid *grid = position->grid;
    int free_cells = position_free_cells(position);
    if (!grid_is_chequered(grid))
        return free_cells;
    int odd = grid->area / 2;
    for (int i = 0; i < position->walls.count; i++)
        odd -= grid_colour(grid, position->walls.items[i]);
    return 2 * min_int(odd, free_cells - odd);
}

bool solo_food_is_hopeless(Solo *solo) {
    const Position *position = solo->position;
    if (position->food.count == 0 || solo->no_meal)
        return true;
    int64_t length = position->snake.length + position->snake.growing;
    int64_t growth = position->rules.growth;
    /* A snake that is about to fill the board needs no way back. */
    if (length + position->food.count * growth >= position_free_cells(position))
        return false;
    return length + growth + !position->rules.tail_entry > longest_loop(position) ||
           (position->walls.count > 0 && dead_ends_hold_all_food(&solo->dead_ends, &solo->search));
}

/* Says why a plan that is not after food was chosen. */
static OuroReason final_reason(Solo *solo) {
    if (solo->search.trail.food[trail_ahead(&solo->search.trail, solo->plan.moves[0])] &&
        solo->reason == OURO_REASON_CHASE_TAIL)
        return OURO_REASON_EAT;
    bool waits = solo->reason == OURO_REASON_CHASE_TAIL ||
                 (solo->reason == OURO_REASON_SURVIVE && solo->safety == OURO_SAFE);
    return waits && solo_food_is_hopeless(solo) ? OURO_REASON_NO_SAFE_FOOD : solo->reason;
}

void solo_decide(Solo *solo, const Position *position, const Recipe *recipe, bool want_path,
                 Budget *budget, OuroDecision *decision) {
    solo_load(solo, position, budget);
    solo->recipe = recipe;
    solo->want_path = want_path;
    solo->judged = solo->no_meal = false;
    solo->astar.weight = recipe->options.weight;
    set_tolls(solo, true);
    run_steps(solo);
    set_tolls(solo, false);

    decision->move = solo->plan.moves[0];
    if (!solo->judged || solo->reason != OURO_REASON_EAT) {
        reset_snake(&solo->search.trail);
        if (!solo->judged)
            solo->safety = solo_judge_choice(solo, decision->move);
        solo->reason = final_reason(solo);
    }
    decision->safety = solo->safety;
    decision->reason = solo->reason;
    decision->path = solo->plan.moves;
    decision->path_length = want_path ? solo->plan.length : 0;
}

OuroSafety solo_move_safety(Solo *solo, const Position *position, OuroMove move, Budget *budget) {
    solo_load(solo, position, budget);
    return solo_judge_move(solo, move);
}
