#include "solo/planner/proof.h"

typedef enum {
    HABIT_DIRECT,  /* the clean move nearer the food */
    HABIT_BOLD,    /* the same, counting a stain as clean if it will be gone on arrival */
    HABIT_PATIENT, /* away from the food until the body is clean, then direct */
    HABIT_COUNT,
} Habit;

enum { BARRED = INT32_MAX, STAINING = 1 << 24 };

/* The lower, the more the habit likes this exit. */
static inline int dislike(const Scene *scene, const Trail *trail, Habit habit, RingKind kind,
                          int *stain) {
    Cell to = trail_exit(scene, trail, kind);
    int entry = entry_stain(scene, trail->stamps, kind, to);
    *stain = max_int(trail->stain, entry);
    if (!trail_may_enter(scene, trail, to, *stain))
        return BARRED;
    int distance = scene->distance[to];
    int gone = scene_gone(scene, trail->time);
    int harmless = gone;
    if (habit == HABIT_BOLD)
        harmless = max_int(trail->stain, scene_gone(scene, trail->time + distance));
    if (entry > harmless)
        return STAINING + entry;
    return habit == HABIT_PATIENT && trail->stain > gone ? -distance : distance;
}

/* NO_CELL when the habit is stuck. */
static inline Cell habit_choice(const Scene *scene, const Trail *trail, Habit habit, int *stain) {
    int face_stain;
    int block = dislike(scene, trail, habit, BLOCK, stain);
    int face = dislike(scene, trail, habit, FACE, &face_stain);
    if (face < block)
        *stain = face_stain;
    return min_int(block, face) == BARRED ? NO_CELL
                                          : trail_exit(scene, trail, face < block ? FACE : BLOCK);
}

static inline Mark mark_at(const Scene *scene, Cell cell, int stamp) {
    return (Mark)scene->distance[cell] << 32 | stamp;
}

typedef struct {
    Mark mark; /* of the cells entered; NO_MARK if the habit failed */
    int moves;
} Outcome;

/* Leaves the stamps as it found them, and the cells entered in habit_prints. */
static Outcome play_habit(Proof *proof, const Scene *scene, Trail trail, Habit habit, Mark limit) {
    int most = min_int(MAX_ROUTE, 2 * scene->streets->cell_count + scene->length);
    Outcome outcome = {NO_MARK, 0};
    Mark highest = 0;
    while (outcome.moves < most) {
        int stain;
        Cell to = habit_choice(scene, &trail, habit, &stain);
        if (to == NO_CELL)
            break;
        proof->habit_prints[outcome.moves++] = trail_move(scene, &trail, to, stain);
        Mark mark = mark_at(scene, to, trail.stamps[to]);
        highest = mark > highest ? mark : highest;
        if (highest > limit)
            break;
        if (scene->has_food[to]) {
            outcome.mark = highest;
            break;
        }
    }
    for (int i = outcome.moves - 1; i >= 0; i--)
        footprint_erase(scene->streets, trail.stamps, &proof->habit_prints[i]);
    return outcome;
}

static Mark body_mark(const Scene *scene) {
    const Cell *body = scene->position->snake.cells;
    Mark highest = 0;
    for (int i = 0; i < scene->length; i++) {
        Mark mark = mark_at(scene, streets_cell(scene->streets, body[i]), scene->length - i);
        highest = mark > highest ? mark : highest;
    }
    return highest;
}

Mark proof_find(Proof *proof, const Scene *scene, const Trail *start, Route *route) {
    Mark floor = body_mark(scene);
    Mark best = NO_MARK;
    for (Habit habit = 0; habit < HABIT_COUNT && best > floor; habit++) {
        Outcome outcome = play_habit(proof, scene, *start, habit, best - 1);
        if (outcome.mark == NO_MARK)
            continue;
        best = outcome.mark > floor ? outcome.mark : floor;
        route->length = outcome.moves;
        for (int i = 0; i < outcome.moves; i++)
            route->cells[i] = proof->habit_prints[i].cell;
    }
    return best;
}

static Habit find_habit(Proof *proof, const Scene *scene, const Trail *trail, Mark mark,
                        Budget *budget) {
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        Outcome outcome = play_habit(proof, scene, *trail, habit, mark);
        if (budget_spent(budget, outcome.moves))
            break;
        if (outcome.mark != NO_MARK)
            return habit;
    }
    return HABIT_COUNT;
}

bool proof_allows(Proof *proof, const Scene *scene, const Trail *start, RingKind kind, Mark mark,
                  Budget *budget) {
    Trail trail = *start;
    Cell to = trail_exit(scene, &trail, kind);
    int stain = trail_stain_after(scene, &trail, kind);
    if (!trail_may_enter(scene, &trail, to, stain))
        return false;
    if (scene->has_food[to])
        return true;
    Footprint print = trail_move(scene, &trail, to, stain);
    bool allowed = mark_at(scene, to, trail.stamps[to]) <= mark &&
                   find_habit(proof, scene, &trail, mark, budget) != HABIT_COUNT;
    footprint_erase(scene->streets, trail.stamps, &print);
    return allowed;
}

int proof_covers(Proof *proof, const Scene *scene, const Trail *start, const Route *route,
                 Mark mark, Budget *budget) {
    Trail trail = *start;
    Habit habit = HABIT_COUNT;
    int covered = 0;
    for (; covered < route->length; covered++) {
        Cell to = route->cells[covered];
        int stain;
        /* A habit that worked a move ago still does, if this was its own move. */
        if (habit != HABIT_COUNT && habit_choice(scene, &trail, habit, &stain) != to)
            habit = HABIT_COUNT;
        stain = trail_stain_after(scene, &trail, trail_kind_towards(scene, &trail, to));
        proof->route_prints[covered] = trail_move(scene, &trail, to, stain);
        if (mark_at(scene, to, trail.stamps[to]) > mark)
            break;
        bool clean = stain <= scene_gone(scene, trail.time);
        if (habit != HABIT_COUNT || scene->has_food[to] || (clean && mark == NO_MARK))
            continue;
        habit = find_habit(proof, scene, &trail, mark, budget);
        if (habit == HABIT_COUNT)
            break;
    }
    for (int i = trail.time - 1; i >= 0; i--)
        footprint_erase(scene->streets, trail.stamps, &proof->route_prints[i]);
    return covered;
}
