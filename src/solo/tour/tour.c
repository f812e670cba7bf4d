#include "solo/tour/tour.h"

#include "base/error.h"

struct Tour {
    Cell next[MAX_CELLS];
};

Tour *tour_new(void) { return calloc(1, sizeof(Tour)); }

void tour_free(Tour *tour) { free(tour); }

bool tour_decide(Tour *tour, Solo *solo, const Position *position, bool want_path, Budget *budget,
                 OuroDecision *decision) {
    (void)tour, (void)solo, (void)position, (void)want_path, (void)budget, (void)decision;
    return false;
}

bool tour_follow(Tour *tour, Solo *solo, const Position *position, bool want_path, Budget *budget,
                 OuroDecision *decision, OuroError *error) {
    return tour_decide(tour, solo, position, want_path, budget, decision) ||
           FAIL(error, ERROR_BAD_STRATEGY, "cycle found no cycle through every free cell");
}
