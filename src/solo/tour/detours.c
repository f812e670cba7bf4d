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
} Finder;

static bool is_unclaimed_hole(const Finder *finder, Cell cell) {
    return finder->cover->in_region[cell] && finder->place[cell] == OFF_CYCLE &&
           finder->track->detour_of[cell] == NO_DETOUR;
}

/* More holes come first, since one that is left out may get no detour at all. */
static void consider(Finder *finder, Cell from, Cell to, bool backwards) {
    int skipped = finder->place[to] - finder->place[from] - 1;
    if (skipped < 0)
        skipped += finder->track->length;
    if (skipped > finder->max_skipped || finder->chain.count < finder->best.count ||
        (finder->chain.count == finder->best.count && skipped >= finder->skipped))
        return;
    finder->best = finder->chain;
    finder->from = from;
    finder->to = to;
    finder->skipped = skipped;
    finder->backwards = backwards;
}

static void consider_ends(Finder *finder, Cell end) {
    const Cell *starts = finder->cover->link[finder->chain.holes[0]];
    for (int move = 0; move < 4; move++) {
        if (finder->place[starts[move]] != OFF_CYCLE && starts[move] != end) {
            consider(finder, starts[move], end, false);
            consider(finder, end, starts[move], true);
        }
    }
}

static void extend(Finder *finder, Cell hole) {
    Chain *chain = &finder->chain;
    if (chain->count == MAX_DETOUR_HOLES || finder->tries == MAX_TRIES_PER_HOLE)
        return;
    finder->tries++;
    chain->holes[chain->count++] = hole;
    finder->track->detour_of[hole] = finder->track->detour_count;
    for (int move = 0; move < 4; move++) {
        Cell to = finder->cover->link[hole][move];
        if (finder->place[to] != OFF_CYCLE)
            consider_ends(finder, to);
        else if (is_unclaimed_hole(finder, to))
            extend(finder, to);
    }
    finder->track->detour_of[hole] = NO_DETOUR;
    chain->count--;
}

static void lay_best(const Finder *finder) {
    Track *track = finder->track;
    const Chain *best = &finder->best;
    Cell ahead = finder->to;
    for (int i = 0; i < best->count; i++) {
        Cell hole = best->holes[finder->backwards ? i : best->count - 1 - i];
        track->next[hole] = ahead;
        track->detour_of[hole] = track->detour_count;
        ahead = hole;
    }
    track->detours[track->detour_count++] =
        (Detour){finder->from, ahead, best->count, finder->skipped};
}

static bool touches_cycle(const Finder *finder, Cell cell) {
    for (int move = 0; move < 4; move++)
        if (finder->place[finder->cover->link[cell][move]] != OFF_CYCLE)
            return true;
    return false;
}

void detours_find(Track *track, Cover *cover, const int32_t *place, int max_skipped) {
    Finder finder = {.track = track, .cover = cover, .place = place, .max_skipped = max_skipped};
    track->detour_count = 0;
    for (Cell cell = 0; cell <= cover->area; cell++)
        track->detour_of[cell] = NO_DETOUR;
    for (Cell cell = 0; cell < cover->area; cell++) {
        if (!is_unclaimed_hole(&finder, cell) || !touches_cycle(&finder, cell))
            continue;
        finder.tries = finder.best.count = 0;
        extend(&finder, cell);
        cover->work += 4 * finder.tries;
        if (finder.best.count > 0)
            lay_best(&finder);
    }
}
