#include "solo/tour/detours.h"

enum { MAX_DETOUR_HOLES = 48, MAX_TRIES_PER_HOLE = 64 };

typedef struct {
    Cell holes[MAX_DETOUR_HOLES];
    int count;
} Chain;

typedef struct {
    Track *track;
    const Cover *cover;
    const int32_t *place;
    int max_skipped;
    int tries;
    Chain chain;

    Chain best;
    Cell from, to;
    int skipped;
    bool backwards; /* the best chain is entered at its last hole */
} Scout;

static bool is_unclaimed_hole(const Scout *scout, Cell cell) {
    return scout->cover->in_region[cell] && scout->place[cell] == OFF_CYCLE &&
           scout->track->detour_of[cell] == NO_DETOUR;
}

/* More holes come first, since one that is left out may get no detour at all. */
static void consider(Scout *scout, Cell from, Cell to, bool backwards) {
    int skipped = scout->place[to] - scout->place[from] - 1;
    if (skipped < 0)
        skipped += scout->track->length;
    if (skipped > scout->max_skipped || scout->chain.count < scout->best.count ||
        (scout->chain.count == scout->best.count && skipped >= scout->skipped))
        return;
    scout->best = scout->chain;
    scout->from = from;
    scout->to = to;
    scout->skipped = skipped;
    scout->backwards = backwards;
}

static void consider_ends(Scout *scout, Cell end) {
    const Cell *starts = scout->cover->link[scout->chain.holes[0]];
    for (int move = 0; move < 4; move++) {
        if (scout->place[starts[move]] != OFF_CYCLE && starts[move] != end) {
            consider(scout, starts[move], end, false);
            consider(scout, end, starts[move], true);
        }
    }
}

static void extend(Scout *scout, Cell hole) {
    Chain *chain = &scout->chain;
    if (chain->count == MAX_DETOUR_HOLES || scout->tries == MAX_TRIES_PER_HOLE)
        return;
    scout->tries++;
    chain->holes[chain->count++] = hole;
    scout->track->detour_of[hole] = scout->track->detour_count;
    for (int move = 0; move < 4; move++) {
        Cell to = scout->cover->link[hole][move];
        if (scout->place[to] != OFF_CYCLE)
            consider_ends(scout, to);
        else if (is_unclaimed_hole(scout, to))
            extend(scout, to);
    }
    scout->track->detour_of[hole] = NO_DETOUR;
    chain->count--;
}

static void lay_best(const Scout *scout) {
    Track *track = scout->track;
    const Chain *best = &scout->best;
    Cell ahead = scout->to;
    for (int i = 0; i < best->count; i++) {
        Cell hole = best->holes[scout->backwards ? i : best->count - 1 - i];
        track->next[hole] = ahead;
        track->detour_of[hole] = track->detour_count;
        ahead = hole;
    }
    track->detours[track->detour_count++] =
        (Detour){scout->from, ahead, best->count, scout->skipped};
}

static bool touches_cycle(const Scout *scout, Cell cell) {
    for (int move = 0; move < 4; move++)
        if (scout->place[scout->cover->link[cell][move]] != OFF_CYCLE)
            return true;
    return false;
}

void detours_find(Track *track, Cover *cover, const int32_t *place, int max_skipped) {
    Scout scout = {.track = track, .cover = cover, .place = place, .max_skipped = max_skipped};
    track->detour_count = 0;
    for (Cell cell = 0; cell <= cover->area; cell++)
        track->detour_of[cell] = NO_DETOUR;
    for (Cell cell = 0; cell < cover->area; cell++) {
        if (!is_unclaimed_hole(&scout, cell) || !touches_cycle(&scout, cell))
            continue;
        scout.tries = scout.best.count = 0;
        extend(&scout, cell);
        cover->work += 4 * scout.tries;
        if (scout.best.count > 0)
            lay_best(&scout);
    }
}
