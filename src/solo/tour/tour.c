#include "solo/tour/tour.h"

#include "base/error.h"
#include "solo/tour/guide.h"
#include "solo/tour/survey.h"

/* A server may be asked about several maps by turns. */
enum { KEPT_SURVEYS = 4 };

/* Where nothing can be proved, a snake this short is quicker without a track. */
enum { SHORT_SNAKE_SHARE = 16 };

/* Planning a path takes time that grows with the square of its length. */
enum { MAX_GUIDED_PATH = 512 };

struct Tour {
    Survey surveys[KEPT_SURVEYS];
    uint64_t last_used[KEPT_SURVEYS], uses;
    Track open_track;
    int open_shape;
    bool open_has_cycle;
    Guide guide;
    uint8_t path[MAX_CELLS];
};

/* One request. */
typedef struct {
    Tour *tour;
    Solo *solo;
    const Position *position;
    bool want_path;
    Budget *budget;
    OuroDecision *decision;
} Asking;

Tour *tour_new(void) { return calloc(1, sizeof(Tour)); }

void tour_free(Tour *tour) { free(tour); }

static Survey *survey_of(Tour *tour, const Position *position) {
    int slot = 0, stalest = 0;
    for (; slot < KEPT_SURVEYS && !survey_is_of(&tour->surveys[slot], position); slot++)
        if (tour->last_used[slot] < tour->last_used[stalest])
            stalest = slot;
    if (slot == KEPT_SURVEYS) {
        slot = stalest;
        survey_start(&tour->surveys[slot], position);
    }
    tour->last_used[slot] = ++tour->uses;
    survey_glance(&tour->surveys[slot], position);
    return &tour->surveys[slot];
}

static void play_safe_eat(const Asking *asking) {
    solo_decide(asking->solo, asking->position, &safe_eat_recipe, asking->want_path, asking->budget,
                asking->decision);
}

/* Without the track the answer may differ, so it counts as cut. */
static void play_unsurveyed(const Asking *asking) {
    play_safe_eat(asking);
    asking->budget->cut = true;
}

static OuroMove move_to(const Rider *rider, Cell to) {
    return grid_move_between(rider->position->grid, rider->pose.head, to);
}

static void answer(const Asking *asking, Cell to, OuroSafety safety, OuroReason reason) {
    asking->decision->move = move_to(&asking->tour->guide.rider, to);
    asking->decision->safety = safety;
    asking->decision->reason = reason;
}

/* The moves of a clean body through its next meal. */
static void plan_path(const Asking *asking, Cell to, int limit) {
    Guide *guide = &asking->tour->guide;
    if (!asking->want_path || guide->goal_count == 0)
        return;
    int length = 0;
    while (to != NO_CELL && length < limit) {
        asking->tour->path[length++] = (uint8_t)move_to(&guide->rider, to);
        if (guide->rider.has_food[to] || budget_spent(asking->budget, 2))
            break;
        rider_move(&guide->rider, to);
        to = guide_next(guide, asking->budget);
        if (asking->budget->cut)
            break;
    }
    asking->decision->path = asking->tour->path;
    asking->decision->path_length = length;
}

static bool has_food_under_body(const Rider *rider) {
    const Snake *snake = &rider->position->snake;
    for (int i = 0; i < snake->length; i++)
        if (rider->has_food[snake->cells[i]])
            return true;
    return false;
}

static bool is_full(const Track *track, const Position *position) {
    return track->length == position_free_cells(position);
}

static bool misses_one_twin(const Track *track, const Position *position) {
    return track->length == position_free_cells(position) - 1 && track->detour_count == 1 &&
           track->detours[0].skipped == 1;
}

/* Whether a clean body wins wherever food appears. With a twin the snake has to fill the cycle
 * exactly, and then circle to the last food with its head at its tail. */
static bool track_wins(const Rider *rider) {
    const Position *position = rider->position;
    return is_full(rider->track, position) ||
           (misses_one_twin(rider->track, position) && position->rules.tail_entry &&
            position->rules.growth == 1 && position->snake.growing == 0 &&
            !has_food_under_body(rider));
}

static bool play_to_win(const Asking *asking, bool certain, OuroReason reason, int path_limit) {
    Guide *guide = &asking->tour->guide;
    guide_aim(guide, 0);
    bool clean = rider_is_clean(&guide->rider);
    Budget unlimited = budget_unlimited();
    Cell to = clean ? guide_next(guide, certain ? &unlimited : asking->budget)
                    : guide_steer(guide, asking->budget);
    if (to == NO_CELL)
        return false;
    answer(asking, to, clean && certain ? OURO_PROVEN : OURO_SAFE,
           clean ? reason : OURO_REASON_STEER);
    if (clean)
        plan_path(asking, to, path_limit);
    return true;
}

/* Of the detours that the body is on. */
static int present_loss(const Rider *rider) {
    int loss = 0;
    for (int i = 0; i < rider->track->detour_count; i++) {
        const Detour *detour = &rider->track->detours[i];
        if (rider_stepped(rider, detour->from, detour->first))
            loss += detour_loss(detour);
    }
    return loss;
}

/* When neither the track nor a search of the last empty cells leads to food, waiting is idle. */
static bool leave_track(const Asking *asking) {
    OuroDecision *decision = asking->decision;
    decision->strategy = "safe-eat";
    play_safe_eat(asking);
    int empty = position_free_cells(asking->position) - asking->position->snake.length;
    if (decision->reason == OURO_REASON_CHASE_TAIL && empty <= FEW_EMPTY_CELLS &&
        !asking->budget->cut)
        decision->reason = OURO_REASON_NO_SAFE_FOOD;
    return true;
}

/* Eats what the cycle has room for. Other food is left to safe-eat, which may still find a way. */
static bool play_to_fill(const Asking *asking) {
    const Position *position = asking->position;
    Guide *guide = &asking->tour->guide;
    int growth = position->rules.growth;
    int room = guide->rider.track->length - position->snake.length - position->snake.growing -
               !position->rules.tail_entry;
    guide_aim(guide, room - growth);
    if (position->food.count > 0 && (room < growth || guide->goal_count == 0))
        return leave_track(asking);
    room -= present_loss(&guide->rider);
    guide_aim(guide, room - growth);

    bool clean = rider_is_clean(&guide->rider);
    Cell to = clean ? guide_next(guide, asking->budget) : guide_steer(guide, asking->budget);
    if (to == NO_CELL)
        return false;
    bool all_food_fits = room - guide->worst_loss >= (int64_t)growth * position->food.count;
    if (!all_food_fits && solo_move_safety(asking->solo, position, move_to(&guide->rider, to),
                                           asking->budget) < OURO_SAFE)
        return false;
    OuroReason reason = guide->goal_count > 0 ? OURO_REASON_EAT : OURO_REASON_CHASE_TAIL;
    answer(asking, to, OURO_SAFE, clean ? reason : OURO_REASON_STEER);
    if (clean && all_food_fits)
        plan_path(asking, to, MAX_GUIDED_PATH);
    return true;
}

bool tour_decide(Tour *tour, Solo *solo, const Position *position, bool want_path, Budget *budget,
                 OuroDecision *decision) {
    const Asking asking = {tour, solo, position, want_path, budget, decision};
    Survey *survey = survey_of(tour, position);
    const Track *track = &survey->track;
    if (!survey->certain &&
        position->snake.length * SHORT_SNAKE_SHARE < position_free_cells(position))
        return false;
    if (!survey_continue(survey, position, budget)) {
        decision->strategy = "safe-eat";
        play_unsurveyed(&asking);
        return true;
    }
    if (track->length == 0)
        return false;
    rider_mount(&tour->guide.rider, track, position, false);
    if (!track_wins(&tour->guide.rider))
        return play_to_fill(&asking);
    OuroReason reason = position->food.count > 0 ? OURO_REASON_EAT : OURO_REASON_CYCLE;
    return play_to_win(&asking, survey->certain, reason, MAX_GUIDED_PATH);
}

static void follow(const Asking *asking, const Track *track, bool certain) {
    rider_mount(&asking->tour->guide.rider, track, asking->position, true);
    if (!play_to_win(asking, certain, OURO_REASON_CYCLE, MAX_CELLS))
        play_safe_eat(asking);
}

static bool follow_open(const Asking *asking, OuroError *error) {
    Tour *tour = asking->tour;
    const Grid *grid = asking->position->grid;
    if (tour->open_shape != grid->shape) {
        tour->open_shape = grid->shape;
        tour->open_has_cycle = track_lay_open(&tour->open_track, grid);
    }
    if (!tour->open_has_cycle)
        return FAIL(error, ERROR_BAD_STRATEGY,
                    "strategy cycle needs a cycle through every cell, and a %dx%d board has none, "
                    "since both sides are odd; use auto",
                    grid->width, grid->height);
    follow(asking, &tour->open_track, true);
    return true;
}

static bool follow_walled(const Asking *asking, OuroError *error) {
    Survey *survey = survey_of(asking->tour, asking->position);
    if (!survey_continue(survey, asking->position, asking->budget)) {
        play_unsurveyed(asking);
        return true;
    }
    if (!is_full(&survey->track, asking->position))
        return FAIL(error, ERROR_BAD_STRATEGY,
                    "strategy cycle needs a cycle through all %d free cells, and the longest found "
                    "has %d; use auto",
                    position_free_cells(asking->position), survey->track.length);
    follow(asking, &survey->track, survey->certain);
    return true;
}

bool tour_follow(Tour *tour, Solo *solo, const Position *position, bool want_path, Budget *budget,
                 OuroDecision *decision, OuroError *error) {
    const Asking asking = {tour, solo, position, want_path, budget, decision};
    return position->walls.count == 0 ? follow_open(&asking, error) : follow_walled(&asking, error);
}
