/* The classics' ways to wait, and their last resorts. */
#include "search/widen.h"
#include "solo/decider.h"

enum { RANDOM_WALKS = 16, WORK_PER_MOVE = 4, UNFIT = INT32_MIN };

/* Higher is better. */
typedef int Merit(Solo *solo, OuroMove move);

static bool choose_best(Solo *solo, Merit *merit_of, OuroReason reason) {
    int best = UNFIT;
    FOR_LEGAL_MOVES(&solo->search.trail, move) {
        int merit = merit_of(solo, move);
        if (merit > best) {
            best = merit;
            solo_choose_move(solo, move, reason);
        }
    }
    return best != UNFIT;
}

bool shortest_to_tail(Solo *solo) {
    return solo->recipe->options.tail_chase && solo_find_tail(solo) > 0 &&
           solo_choose_move(solo, solo->way.moves[0], OURO_REASON_CHASE_TAIL);
}

bool longest_to_tail(Solo *solo) {
    if (solo_find_tail(solo) <= 0)
        return false;
    widen(&solo->search, MAX_CELLS, &solo->way);
    return solo_choose_move(solo, solo->way.moves[0], OURO_REASON_CHASE_TAIL);
}

static int way_to_tail_after(Solo *solo, OuroMove move) {
    trail_push(&solo->search.trail, move);
    int moves = solo_find_tail(solo);
    trail_pop(&solo->search.trail);
    return moves < 0 ? UNFIT : moves;
}

bool farthest_from_tail(Solo *solo) {
    return choose_best(solo, way_to_tail_after, OURO_REASON_CHASE_TAIL);
}

static int nearness_to_tail(Solo *solo, OuroMove move) {
    const Trail *trail = &solo->search.trail;
    return -grid_distance(trail->grid, trail_ahead(trail, move), trail_tail(trail));
}

bool nearest_tail_if_food_in_reach(Solo *solo) {
    return solo_nearest_food(solo) != NO_CELL &&
           choose_best(solo, nearness_to_tail, OURO_REASON_CHASE_TAIL);
}

static int empty_neighbours(Solo *solo, OuroMove move) {
    const Trail *trail = &solo->search.trail;
    return trail_empty_neighbours(trail, trail_ahead(trail, move));
}

bool roomiest_neighbour(Solo *solo) {
    return choose_best(solo, empty_neighbours, OURO_REASON_SURVIVE);
}

static int goes_straight(Solo *solo, OuroMove move) { return move == solo->position->heading; }

bool any_move(Solo *solo) { return choose_best(solo, goes_straight, OURO_REASON_SURVIVE); }

static OuroMove random_legal_move(const Trail *trail, Random *random) {
    OuroMove legal[4];
    int count = 0;
    FOR_LEGAL_MOVES(trail, move) { legal[count++] = move; }
    return count > 0 ? legal[random_below(random, count)] : OURO_NO_MOVE;
}

bool random_move(Solo *solo) {
    Random random = solo_random(solo);
    OuroMove move = random_legal_move(&solo->search.trail, &random);
    return solo_choose_move(solo, move, OURO_REASON_SURVIVE);
}

/* Leaves the virtual snake where the walk ends, and returns its moves. */
static int wander(Search *search, Random *random, int enough) {
    Trail *trail = &search->trail;
    int moves = 0;
    for (; moves < enough && !trail_is_won(trail); moves++) {
        OuroMove move = random_legal_move(trail, random);
        if (move == OURO_NO_MOVE)
            break;
        trail_push(trail, move);
    }
    search_spend(search, WORK_PER_MOVE * moves);
    return moves;
}

/* A walk that outlasts the present body has met no dead end. Failing that, the longest wins. */
bool random_walk(Solo *solo) {
    Trail *trail = &solo->search.trail;
    Random random = solo_random(solo);
    int enough = trail_length(trail) + 1;
    for (int walk = 0, best = 0; walk < RANDOM_WALKS && best < enough; walk++) {
        int moves = wander(&solo->search, &random, enough);
        if (moves > best) {
            best = moves;
            solo_choose_move(solo, trail->prints[trail->start + 1].move, OURO_REASON_SURVIVE);
        }
        trail_rewind(trail, trail->start);
        if (search_is_cut(&solo->search))
            break;
    }
    return true;
}
