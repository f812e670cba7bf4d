#include "search/meal.h"

#include "base/random.h"
#include "search/escape.h"

enum { FIRST_DEPTH = 16, WORK_PER_MOVE = 4 };

/* One depth-first search to a fixed depth. */
typedef struct {
    MealSearch *memory;
    Search *search;
    int64_t last_work;
    int depth_limit;  /* falls with each meal found */
    bool went_deeper; /* some line met the limit */
    bool in_doubt;    /* some meal was neither lived nor refuted */
    Path *best;
} Hunt;

static void add_link(MealSearch *memory, const Trail *trail, int number) {
    uint64_t link = (uint64_t)trail->cells[number] << 32 | (uint64_t)trail->cells[number - 1];
    memory->sums[number] = memory->sums[number - 1] + hash_mix(link + 1);
}

/* Whether this round has been here before in as few moves. A position that has lost its slot is
 * simply searched again. */
static bool seen_sooner(Hunt *hunt, int depth) {
    MealSearch *memory = hunt->memory;
    const Trail *trail = &hunt->search->trail;
    OuroMove heading = trail_length(trail) == 1 ? trail->prints[trail->head].move : OURO_UP;
    uint64_t rest =
        (uint64_t)trail_growing(trail) << 32 | (uint64_t)trail_head(trail) << 3 | heading;
    uint64_t key = hash_mix(memory->sums[trail->head] - memory->sums[trail->tail] + rest);
    Sighting *sighting = &memory->seen[key % SIGHTINGS];
    key += memory->round;
    if (sighting->key == key && sighting->depth <= depth)
        return true;
    *sighting = (Sighting){key, depth};
    return false;
}

/* To spare the table, lines are compared only where they fork, or where the head's cell is lower
 * than the cells before and after it. Every loop has such a cell. */
static bool is_landmark(const Trail *trail, Choices choices) {
    if (choices.count != 1)
        return choices.count > 1;
    Cell head = trail_head(trail);
    return trail->head > trail->start && head < trail->cells[trail->head - 1] &&
           head < trail_ahead(trail, choices.moves[0]);
}

static void judge_meal(Hunt *hunt, int depth) {
    Search *search = hunt->search;
    Fate fate = FATE_DIES;
    if (!search->trail.wary)
        fate = escape_search(search, (int)(hunt->last_work - search->work));
    else if (escape_is_near(search))
        fate = FATE_LIVES;
    hunt->in_doubt |= fate == FATE_UNKNOWN;
    if (fate == FATE_LIVES) {
        trail_moves(&search->trail, hunt->best);
        hunt->depth_limit = depth - 1;
    }
}

/* Judges the position that the hunt has come to, and lists the moves to try from it. */
static Choices arrive(Hunt *hunt) {
    const Trail *trail = &hunt->search->trail;
    int depth = trail->head - trail->start;
    Choices choices = {0};
    if (trail->meals > 0 || trail_is_won(trail)) {
        judge_meal(hunt, depth);
        return choices;
    }
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        if (trail_allows(trail, move))
            choices.moves[choices.count++] = (uint8_t)move;
    if (is_landmark(trail, choices) && seen_sooner(hunt, depth))
        choices.count = 0;
    return choices;
}

/* False when work or time ran out. */
static bool hunt_to_limit(Hunt *hunt) {
    Search *search = hunt->search;
    Trail *trail = &search->trail;
    hunt->memory->round++;
    search->choices[trail->head] = arrive(hunt);
    for (;;) {
        Choices *choices = &search->choices[trail->head];
        if (choices->count == 0 || trail->head - trail->start >= hunt->depth_limit) {
            hunt->went_deeper |= choices->count > 0;
            if (trail->head == trail->start)
                return true;
            trail_pop(trail);
        } else if (search_spend(search, WORK_PER_MOVE) || search->work > hunt->last_work ||
                   trail_is_full(trail)) {
            trail_rewind(trail, trail->start);
            return false;
        } else {
            trail_push(trail, choices->moves[--choices->count]);
            add_link(hunt->memory, trail, trail->head);
            search->choices[trail->head] = arrive(hunt);
        }
    }
}

MealResult meal_search(MealSearch *memory, Search *search, int work, Path *path) {
    const Trail *trail = &search->trail;
    int64_t last_work = search->work + work;
    for (int number = trail->tail + 1; number <= trail->head; number++)
        add_link(memory, trail, number);
    search_spend(search, trail_length(trail));
    path->length = 0;
    for (int depth = FIRST_DEPTH;; depth *= 2) {
        Hunt hunt = {memory, search, last_work, depth, .best = path};
        bool finished = hunt_to_limit(&hunt);
        if (path->length > 0)
            return MEAL_FOUND;
        if (!finished || hunt.in_doubt)
            return MEAL_UNKNOWN;
        if (!hunt.went_deeper)
            return MEAL_NONE;
    }
}
