#include "solo/planner/proof.h"

typedef enum {
    HABIT_DIRECT,  /* the clean move nearer the food */
    HABIT_BOLD,    /* the same, counting a stain as clean if it will be gone on arrival */
    HABIT_PATIENT, /* away from the food until the body is clean, then direct */
    HABIT_COUNT,
} Habit;

enum { BARRED = INT32_MAX, STAINING = 1 << 24 };

/* The lower, the more the habit likes this exit. */
static inline int dislike(const Scene *scene, const Drive *drive, Habit habit, RingKind kind,
                          int *stain) {
    Cell to = drive_exit(scene, drive, kind);
    int entry = entry_stain(scene, drive->stamps, kind, to);
    *stain = max_int(drive->stain, entry);
    if (!drive_may_enter(scene, drive, to, *stain))
        return BARRED;
    int distance = scene->distance[to];
    int gone = scene_gone(scene, drive->time);
    int harmless = gone;
    if (habit == HABIT_BOLD)
        harmless = max_int(drive->stain, scene_gone(scene, drive->time + distance));
    if (entry > harmless)
        return STAINING + entry;
    return habit == HABIT_PATIENT && drive->stain > gone ? -distance : distance;
}

/* NO_CELL when the habit is stuck. */
static inline Cell habit_choice(const Scene *scene, const Drive *drive, Habit habit, int *stain) {
    int face_stain;
    int block = dislike(scene, drive, habit, BLOCK, stain);
    int face = dislike(scene, drive, habit, FACE, &face_stain);
    if (face < block)
        *stain = face_stain;
    return min_int(block, face) == BARRED ? NO_CELL
                                          : drive_exit(scene, drive, face < block ? FACE : BLOCK);
}

static inline Mark mark_at(const Scene *scene, Cell cell, int stamp) {
    return (Mark)scene->distance[cell] << 32 | stamp;
}

typedef struct {
    Mark mark; /* of the cells entered; NO_MARK if the habit failed */
    int moves;
} Outcome;

/* Leaves the stamps as it found them, and the cells entered in habit_undos. */
static Outcome play_habit(Proof *proof, const Scene *scene, Drive drive, Habit habit, Mark limit) {
    int most = min_int(MAX_ROUTE, 2 * scene->streets->cell_count + scene->length);
    Outcome outcome = {NO_MARK, 0};
    Mark highest = 0;
    while (outcome.moves < most) {
        int stain;
        Cell to = habit_choice(scene, &drive, habit, &stain);
        if (to == NO_CELL)
            break;
        proof->habit_undos[outcome.moves++] = drive_move(scene, &drive, to, stain);
        Mark mark = mark_at(scene, to, drive.stamps[to]);
        highest = mark > highest ? mark : highest;
        if (highest > limit)
            break;
        if (scene->has_food[to]) {
            outcome.mark = highest;
            break;
        }
    }
    for (int i = outcome.moves - 1; i >= 0; i--)
        undo_move(scene->streets, drive.stamps, &proof->habit_undos[i]);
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

Mark proof_find(Proof *proof, const Scene *scene, const Drive *start, Route *route) {
    Mark floor = body_mark(scene);
    Mark best = NO_MARK;
    for (Habit habit = 0; habit < HABIT_COUNT && best > floor; habit++) {
        Outcome outcome = play_habit(proof, scene, *start, habit, best - 1);
        if (outcome.mark == NO_MARK)
            continue;
        best = outcome.mark > floor ? outcome.mark : floor;
        route->length = outcome.moves;
        for (int i = 0; i < outcome.moves; i++)
            route->cells[i] = proof->habit_undos[i].cell;
    }
    return best;
}

static Habit find_habit(Proof *proof, const Scene *scene, const Drive *drive, Mark mark,
                        Budget *budget) {
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        Outcome outcome = play_habit(proof, scene, *drive, habit, mark);
        if (budget_spent(budget, outcome.moves))
            break;
        if (outcome.mark != NO_MARK)
            return habit;
    }
    return HABIT_COUNT;
}

bool proof_allows(Proof *proof, const Scene *scene, const Drive *start, RingKind kind, Mark mark,
                  Budget *budget) {
    Drive drive = *start;
    Cell to = drive_exit(scene, &drive, kind);
    int stain = drive_stain_after(scene, &drive, kind);
    if (!drive_may_enter(scene, &drive, to, stain))
        return false;
    if (scene->has_food[to])
        return true;
    StampUndo undo = drive_move(scene, &drive, to, stain);
    bool allowed = mark_at(scene, to, drive.stamps[to]) <= mark &&
                   find_habit(proof, scene, &drive, mark, budget) != HABIT_COUNT;
    undo_move(scene->streets, drive.stamps, &undo);
    return allowed;
}

/* Whether the body lay just so on one of the head's earlier visits to its cell. */
static bool has_come_round(const Proof *proof, const Scene *scene, const Route *route, int time) {
    int length = scene->length;
    for (int then = length + time; then > length;) {
        then = proof->route_undos[then - length - 1].cell_stamp;
        /* From the tail, where two bodies differ soonest. */
        int same = 0;
        while (then >= length && same < length &&
               scene_cell(scene, route->cells, then - length + 1 + same) ==
                   scene_cell(scene, route->cells, time + 1 + same))
            same++;
        if (same == length)
            return true;
    }
    return false;
}

int proof_covers(Proof *proof, const Scene *scene, const Drive *start, const Route *route,
                 Mark mark, Budget *budget) {
    Drive drive = *start;
    Habit habit = HABIT_COUNT;
    int covered = 0;
    for (; covered < route->length; covered++) {
        Cell to = route->cells[covered];
        int stain;
        /* A habit that worked a move ago still does, if this was its own move. */
        if (habit != HABIT_COUNT && habit_choice(scene, &drive, habit, &stain) != to)
            habit = HABIT_COUNT;
        stain = drive_stain_after(scene, &drive, drive_kind_towards(scene, &drive, to));
        proof->route_undos[covered] = drive_move(scene, &drive, to, stain);
        if (mark_at(scene, to, drive.stamps[to]) > mark ||
            has_come_round(proof, scene, route, drive.time))
            break;
        bool clean = stain <= scene_gone(scene, drive.time);
        if (habit != HABIT_COUNT || scene->has_food[to] || (clean && mark == NO_MARK))
            continue;
        habit = find_habit(proof, scene, &drive, mark, budget);
        if (habit == HABIT_COUNT)
            break;
    }
    for (int i = drive.time - 1; i >= 0; i--)
        undo_move(scene->streets, drive.stamps, &proof->route_undos[i]);
    return covered;
}
