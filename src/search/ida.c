#include "search/ida.h"

enum { WORK_PER_CELL = 4, NO_BOUND = INT32_MAX };

typedef struct {
    Cell goal;
    int bound, next_bound;
    int64_t last_work;
} Round;

/* The moves from `cell` that stay within the bound, nearest the goal first. */
static Choices children(const Trail *trail, Round *round, Cell cell, int depth) {
    Choices choices = {0};
    int keys[4];
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        Cell child = trail->next[cell][move];
        if (depth == 0 ? !trail_allows(trail, move) : !trail_is_empty(trail, child))
            continue;
        int estimate = depth + 1 + grid_distance(trail->grid, child, round->goal);
        if (estimate <= round->bound)
            choices_add(&choices, keys, move, estimate);
        else
            round->next_bound = min_int(round->next_bound, estimate);
    }
    return choices;
}

static Cell step_back(Trail *trail, Cell cell, Path *path) {
    trail->stamp[cell] &= ~STAMP_TAKEN;
    return trail->grid->next[cell][move_opposite(path->moves[--path->length])];
}

static bool search_within_bound(Search *search, Round *round, Path *path) {
    Trail *trail = &search->trail;
    Cell cell = trail_head(trail);
    path->length = 0;
    search->choices[0] = children(trail, round, cell, 0);
    while (cell != round->goal) {
        Choices *choices = &search->choices[path->length];
        if (choices->count > 0 && search->work < round->last_work &&
            !search_spend(search, WORK_PER_CELL)) {
            OuroMove move = choices->moves[--choices->count];
            path->moves[path->length++] = (uint8_t)move;
            cell = trail->next[cell][move];
            trail->stamp[cell] |= STAMP_TAKEN;
            search->choices[path->length] = children(trail, round, cell, path->length);
        } else if (path->length > 0) {
            cell = step_back(trail, cell, path);
        } else {
            return false;
        }
    }
    int length = path->length;
    while (path->length > 0)
        cell = step_back(trail, cell, path);
    path->length = length;
    return true;
}

bool ida_to_cell(Search *search, Cell goal, Path *path) {
    Round round = {goal, .next_bound = 1, .last_work = search->work + IDA_WORK};
    while (round.next_bound != NO_BOUND && search->work < round.last_work &&
           !search_is_cut(search)) {
        round.bound = round.next_bound;
        round.next_bound = NO_BOUND;
        if (search_within_bound(search, &round, path))
            return true;
    }
    return false;
}
