#include "solo/tour/survey.h"

#include <limits.h>
#include <string.h>

#include "solo/tour/detours.h"

/* Work is counted in cells visited, each 5 to 10 ns. */
enum {
    GLANCE_WORK = 100000,
    FIRST_COVER_WORK = 60000000,
    IMPROVING_WORK_PER_CELL = 8000,
    MAX_IMPROVING_WORK = 2400000,
    GLANCE_POLISHING_WORK_PER_CELL = 500,
    POLISHING_WORK_PER_CELL = 2000,
    MAX_POLISHING_WORK = 600000,
    SLOWEST_STEP_NS_PER_CELL = 64,
};

enum { MIN_TEAR = 2, MAX_TEAR = 24, MAX_POLISHING_TEAR = 12, UPHILL_ONE_IN = 16 };

/* A longer detour would cost too many junctions. */
enum { MAX_SKIPPED = 64 };

bool survey_is_of(const Survey *survey, const Position *position) {
    const Grid *grid = position->grid;
    return survey->shape == grid->shape &&
           memcmp(survey->solid, position->solid, (size_t)grid->area) == 0 &&
           (survey->stage == SURVEY_NEW || survey->cover.in_region[snake_head(&position->snake)]);
}

void survey_start(Survey *survey, const Position *position) {
    const Grid *grid = position->grid;
    survey->shape = grid->shape;
    memcpy(survey->solid, position->solid, (size_t)grid->area);
    survey->stage = SURVEY_NEW;
    survey->certain = false;
    survey->track.length = 0;
    survey->kept.cost = survey->best.cost = INT64_MAX;
    survey->work_limit = FIRST_COVER_WORK;
}

static void trace_longest(Survey *survey, int max_skipped) {
    survey->track.length = cover_merge(&survey->cover, survey->order);
    for (Cell cell = 0; cell <= survey->cover.area; cell++)
        survey->place[cell] = OFF_CYCLE;
    for (int i = 0; i < survey->track.length; i++)
        survey->place[survey->order[i]] = i;
    detours_find(&survey->track, &survey->cover, survey->place, max_skipped);
    survey->cover.work += 2 * (int64_t)survey->cover.area;
}

static int hole_count(const Survey *survey) {
    return survey->cover.region_size - survey->track.length;
}

/* The number of last meals during which food in this hole would end the game. */
static int hole_loss(const Survey *survey, Cell hole) {
    int detour = survey->track.detour_of[hole];
    return detour == NO_DETOUR ? survey->cover.region_size
                               : detour_loss(&survey->track.detours[detour]);
}

/* Twice the cells that a game is expected to leave empty. */
static int64_t cost_of_holes(const Survey *survey) {
    const Track *track = &survey->track;
    int64_t cost = 2 * (int64_t)hole_count(survey), unreached = hole_count(survey);
    for (int i = 0; i < track->detour_count; i++) {
        cost += (int64_t)track->detours[i].holes * detour_loss(&track->detours[i]);
        unreached -= track->detours[i].holes;
    }
    return cost + unreached * survey->cover.region_size;
}

static void list_flaws(Survey *survey) {
    const Cover *cover = &survey->cover;
    bool too_many = hole_count(survey) > cover->fewest_holes;
    survey->flaw_count = 0;
    for (int i = 0; i < survey->track.length; i++) {
        for (int move = 0; move < 4; move++) {
            Cell cell = cover->link[survey->order[i]][move];
            if (cell != cover->area && survey->place[cell] == OFF_CYCLE &&
                survey->flaw_count < cover->area && (too_many || hole_loss(survey, cell) > 0))
                survey->flaws[survey->flaw_count++] = cell;
        }
    }
    survey->cover.work += survey->track.length;
}

static void save(Draft *draft, const Cover *cover, int64_t cost) {
    memcpy(draft->edges, cover->edges, (size_t)cover->area);
    draft->cost = cost;
}

static void restore(Cover *cover, const Draft *draft) {
    memcpy(cover->edges, draft->edges, (size_t)cover->area);
}

/* Round a flaw, or anywhere if there is none. */
static void tear(Survey *survey, int max_size) {
    Cover *cover = &survey->cover;
    Cell centre = survey->flaw_count > 0
                      ? survey->flaws[random_below(&cover->random, survey->flaw_count)]
                      : random_below(&cover->random, cover->area);
    while (!cover->in_region[centre])
        centre = (centre + 1) % cover->area;
    cover_tear(cover, centre, MIN_TEAR + random_below(&cover->random, max_size - MIN_TEAR));
}

static void allow_work(Survey *survey, int per_cell, int most) {
    survey->work_limit = survey->cover.work + min_int(per_cell * survey->cover.region_size, most);
}

static void start_polishing(Survey *survey) {
    cover_abandon_mending(&survey->cover);
    restore(&survey->cover, &survey->best);
    survey->flaw_count = 0;
    survey->best_junctions = -1;
    allow_work(survey, POLISHING_WORK_PER_CELL, MAX_POLISHING_WORK);
    /* The few rounds that a large board could afford would change little. */
    survey->stage = survey->cover.area > MAX_PROVABLE_AREA ? SURVEY_FOUND : SURVEY_POLISHING;
}

/* Local search: keep the mended cover if it is no worse, and now and then if it is. */
static void judge_holes(Survey *survey) {
    Cover *cover = &survey->cover;
    trace_longest(survey, cover->area);
    int64_t cost = cost_of_holes(survey);
    if (survey->best.cost == INT64_MAX)
        allow_work(survey, IMPROVING_WORK_PER_CELL, MAX_IMPROVING_WORK);
    if (cost < survey->best.cost)
        save(&survey->best, cover, cost);
    if (cost == 2 * (int64_t)cover->fewest_holes) {
        start_polishing(survey);
        return;
    }
    if (cost <= survey->kept.cost || random_below(&cover->random, UPHILL_ONE_IN) == 0) {
        save(&survey->kept, cover, cost);
        list_flaws(survey);
    } else {
        restore(cover, &survey->kept);
    }
    tear(survey, MAX_TEAR);
}

static void link_cycle(Survey *survey) {
    Track *track = &survey->track;
    for (int i = 0; i < track->length; i++)
        track->next[survey->order[i]] = survey->order[i + 1 < track->length ? i + 1 : 0];
}

static int count_junctions(Survey *survey, const Grid *grid) {
    link_cycle(survey);
    track_add_junctions(&survey->track, grid, survey->order, survey->cover.queue);
    survey->cover.work += 5 * (int64_t)survey->cover.area;
    return survey->track.junction_count;
}

static void judge_junctions(Survey *survey, const Grid *grid) {
    trace_longest(survey, survey->cover.area);
    int64_t cost = cost_of_holes(survey);
    int junctions = cost > survey->best.cost ? INT_MIN : count_junctions(survey, grid);
    if (cost < survey->best.cost || junctions >= survey->best_junctions) {
        save(&survey->best, &survey->cover, cost);
        survey->best_junctions = junctions;
    } else {
        restore(&survey->cover, &survey->best);
    }
    tear(survey, MAX_POLISHING_TEAR);
}

static void end_stage(Survey *survey) {
    if (survey->best.cost == INT64_MAX)
        survey->stage = SURVEY_DONE;
    else if (survey->stage == SURVEY_SEARCHING)
        start_polishing(survey);
    else
        survey->stage = SURVEY_FOUND;
}

static void search(Survey *survey, const Grid *grid) {
    Cover *cover = &survey->cover;
    if (cover->work > survey->work_limit) {
        end_stage(survey);
    } else if (cover->loose_count > 0) {
        int64_t pause = cover->work + cover->area;
        while (cover->loose_count > 0 && cover->work < pause)
            cover_mend_one(cover);
    } else if (survey->stage == SURVEY_SEARCHING) {
        judge_holes(survey);
    } else {
        judge_junctions(survey, grid);
    }
}

static void lay_best(Survey *survey) {
    restore(&survey->cover, &survey->best);
    for (Cell cell = 0; cell <= survey->cover.area; cell++)
        survey->track.next[cell] = NO_CELL;
    trace_longest(survey, MAX_SKIPPED);
    link_cycle(survey);
}

/* Takes time in proportion to the area. */
static void step(Survey *survey, const Position *position) {
    if (survey->stage == SURVEY_NEW) {
        cover_seed(&survey->cover, position);
        survey->stage = SURVEY_SEARCHING;
    } else if (survey->stage == SURVEY_FOUND) {
        lay_best(survey);
        survey->stage = SURVEY_LAID;
    } else if (survey->stage == SURVEY_LAID) {
        track_add_junctions(&survey->track, position->grid, survey->order, survey->cover.queue);
        survey->stage = SURVEY_DONE;
    } else {
        search(survey, position->grid);
    }
}

void survey_glance(Survey *survey, const Position *position) {
    const Cover *cover = &survey->cover;
    if (survey->stage != SURVEY_NEW || position->grid->area > MAX_PROVABLE_AREA)
        return;
    step(survey, position);
    if (cover->fewest_holes > 1 || cover->region_size < position_free_cells(position))
        return;
    while (survey->stage == SURVEY_SEARCHING && cover->work < GLANCE_WORK)
        step(survey, position);
    if (survey->stage == SURVEY_SEARCHING || survey->best.cost > 2)
        return;
    survey->certain = true;
    allow_work(survey, GLANCE_POLISHING_WORK_PER_CELL, GLANCE_WORK / 2 - (int)cover->work);
    while (survey->stage != SURVEY_DONE)
        step(survey, position);
}

bool survey_continue(Survey *survey, const Position *position, const Budget *budget) {
    if (survey->stage == SURVEY_DONE)
        return true;
    int area = position->grid->area;
    Budget half = budget_first_half(budget);
    half.deadline_ns -= (uint64_t)area * SLOWEST_STEP_NS_PER_CELL;
    while (survey->stage != SURVEY_DONE && !budget_spent(&half, 4 * area))
        step(survey, position);
    return survey->stage == SURVEY_DONE;
}
