/* The search for a map's track. Its result depends on the map alone: the budget only decides
 * where it pauses. */
#ifndef OURO_SOLO_TOUR_SURVEY_H
#define OURO_SOLO_TOUR_SURVEY_H

#include "base/budget.h"
#include "solo/tour/cover.h"
#include "solo/tour/track.h"

/* On larger boards all of the work heeds the budget, so nothing can be proved. */
enum { MAX_PROVABLE_AREA = 64 * 64 };

typedef enum {
    SURVEY_NEW,
    SURVEY_SEARCHING, /* for the cycle that lets the snake grow longest */
    SURVEY_POLISHING, /* among those as good, for the one with most junctions */
    SURVEY_FOUND,
    SURVEY_LAID,
    SURVEY_DONE,
} SurveyStage;

typedef struct {
    uint8_t edges[MAX_SLOTS];
    int64_t cost;
} Draft;

typedef struct {
    int shape;
    uint8_t solid[MAX_SLOTS];

    SurveyStage stage;
    bool certain; /* done within the work that no budget cuts, so any process has this track */
    Track track;  /* once done; its length is 0 if no cycle was found */

    Cover cover;
    Draft kept, best;
    int best_junctions;
    int64_t work_limit; /* of this stage */
    Cell order[MAX_CELLS];
    int32_t place[MAX_SLOTS];
    Cell flaws[MAX_CELLS]; /* the holes of `kept` that a better cycle would not have */
    int flaw_count;
} Survey;

bool survey_is_of(const Survey *survey, const Position *position);
void survey_start(Survey *survey, const Position *position);

/* Does the work that no budget cuts, if the map may allow a proof: a millisecond at most. */
void survey_glance(Survey *survey, const Position *position);

/* Goes on for half of the time that is left, so that a fallback has the rest. True once done. */
bool survey_continue(Survey *survey, const Position *position, const Budget *budget);

#endif
