#include "search/escape.h"

#include "search/bfs.h"
#include "search/flood.h"
#include "search/widen.h"

enum { WORK_PER_MOVE = 8, NEAR_WORK = 512, CORRIDOR_WORK = 1 << 14 };
enum { SHORT_SNAKE = 4, FIRST_LOOK = 8 };

typedef struct {
    int64_t last_work;
    int worth_trying; /* a doomed branch is searched only if it may last longer than this */
    int longest;
    Fate fate;
} Walk;

static bool escape_by_shortest_way(Search *search) {
    return trail_is_won(&search->trail) || bfs_to_loop(search, &search->escape);
}

static bool can_close_now(const Trail *trail) {
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        int stamp = trail->stamp[trail_ahead(trail, move)];
        if (stamp > 0 && trail_allows(trail, move) && trail_closes(trail, stamp, 1, 0))
            return true;
    }
    return false;
}

static int oldest_in_reach(Search *search) {
    const Trail *trail = &search->trail;
    flood_region(search);
    int number = trail->tail;
    while (number < trail->head && !search_spend(search, 1) &&
           !flood_touches(search, trail->cells[number]))
        number++;
    return number;
}

/* Heads for the oldest body cell in reach, by a way long enough for that cell to have opened. On
 * lanes, a way to the tail widens until it takes in the whole board. */
static bool escape_by_widening(Search *search) {
    Trail *trail = &search->trail;
    Path *path = &search->escape;
    int door = trail_is_in_lanes(trail) ? trail->tail : oldest_in_reach(search);
    if (door == trail->head || !bfs_to_cell(search, trail->cells[door], path))
        return false;
    /* Besides the spare meals, one food may lie on the way already. */
    int growth = trail_delay(trail) + (SPARE_MEALS + 1) * trail->rules.growth;
    widen(search, trail_is_in_lanes(trail) ? MAX_CELLS : door - trail->tail + 1 + growth, path);
    int head = trail->head;
    path->length--;
    bool escapes = trail_follow(trail, path) && can_close_now(trail);
    trail_rewind(trail, head);
    search_spend(search, path->length);
    return escapes;
}

/* Keeping to edges wastes the fewest cells, and turning closes a short snake's loop soonest. */
static int reluctance(const Trail *trail, OuroMove move) {
    return 2 * trail_empty_neighbours(trail, trail_ahead(trail, move)) +
           (move == trail->prints[trail->head].move);
}

static Choices rank_moves(const Trail *trail) {
    Choices choices = {0};
    int keys[4];
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        if (trail_allows(trail, move))
            choices_add(&choices, keys, move, reluctance(trail, move));
    return choices;
}

/* Judges the position that the walk has come to, and lists the moves to try from it. */
static Choices arrive(Search *search, Walk *walk, int depth) {
    const Trail *trail = &search->trail;
    /* Past a narrow place there is often a short way again, so look as the depth doubles. */
    bool looks = depth > walk->longest && depth >= FIRST_LOOK && (depth & (depth - 1)) == 0;
    walk->longest = max_int(walk->longest, depth);
    if (trail_is_won(trail) || can_close_now(trail) || (looks && escape_by_shortest_way(search))) {
        walk->fate = FATE_LIVES;
        return (Choices){0};
    }
    if (trail->prints[trail->head].distinct == trail->free_cells &&
        (trail->meals > 0 || trail->rules.food_any_time))
        walk->fate = FATE_MAY_WIN;
    Choices choices = rank_moves(trail);
    if (choices.count > 1) {
        int lifetime = flood_lifetime(search);
        if (lifetime != LIFETIME_ENDLESS &&
            depth + lifetime <= max_int(walk->worth_trying, walk->longest))
            choices.count = 0;
    }
    return choices;
}

/* Depth first. It needs no table of positions: an endless game closes a loop before it repeats. */
static Walk walk_all_ways(Search *search, int work, int worth_trying) {
    Trail *trail = &search->trail;
    Walk walk = {search->work + work, worth_trying, 0, FATE_DIES};
    int root = trail->head;
    search->choices[root] = arrive(search, &walk, 0);
    while (walk.fate != FATE_LIVES) {
        Choices *choices = &search->choices[trail->head];
        if (choices->count == 0) {
            if (trail->head == root)
                break;
            trail_pop(trail);
        } else if (search_spend(search, WORK_PER_MOVE) || search->work > walk.last_work ||
                   trail_is_full(trail)) {
            walk.fate = FATE_UNKNOWN;
            break;
        } else {
            trail_push(trail, choices->moves[--choices->count]);
            search->choices[trail->head] = arrive(search, &walk, trail->head - root);
        }
    }
    trail_rewind(trail, root);
    return walk;
}

static bool escapes_directly(Search *search) {
    Trail *trail = &search->trail;
    if (trail_length(trail) > 1)
        return escape_by_shortest_way(search) ||
               (!search_is_cut(search) && escape_by_widening(search));
    /* One cell has no body to return to, until it grows. */
    bool escapes = false;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE && !escapes; move++) {
        if (trail_growing(trail) > 0 && trail_allows(trail, move) && !trail_is_full(trail)) {
            trail_push(trail, move);
            escapes = escapes_directly(search);
            trail_pop(trail);
        }
    }
    return escapes;
}

Fate escape_search(Search *search, int work) {
    if (escapes_directly(search))
        return FATE_LIVES;
    if (search_is_cut(search))
        return FATE_UNKNOWN;
    return walk_all_ways(search, work, LIFETIME_ENDLESS).fate;
}

bool escape_is_near(Search *search) {
    const Trail *trail = &search->trail;
    int length = trail_length(trail);
    bool is_simple = trail_needs_no_slack(trail) && length > SHORT_SNAKE;
    if (is_simple ? escape_by_shortest_way(search) : escape_search(search, NEAR_WORK) == FATE_LIVES)
        return true;
    /* From a corridor, the way to the tail may lie through a turn in the next room. */
    return trail->free_cells < trail->grid->area && flood_region(search) > length &&
           walk_all_ways(search, CORRIDOR_WORK, LIFETIME_ENDLESS).fate == FATE_LIVES;
}

int escape_longest_life(Search *search, int work) {
    Walk walk = walk_all_ways(search, work, 0);
    return walk.fate == FATE_LIVES ? LIFETIME_ENDLESS : walk.longest;
}
