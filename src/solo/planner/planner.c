#include "solo/planner/planner.h"

#include <string.h>

#include "solo/planner/beam.h"
#include "solo/planner/claim.h"
#include "solo/planner/completion.h"
#include "solo/planner/dash.h"

static const Effort efforts[MAX_EFFORT + 1] = {
    [1] = {.width = 32, .per_cell = 1, .slack = 4, .plans = 2},
    [2] = {.width = 96, .per_cell = 1, .slack = 12, .plans = 8},
    [3] = {.width = 256, .per_cell = 1, .slack = 32, .plans = 24},
    [4] = {.width = 512, .per_cell = 2, .slack = 40, .plans = 40},
    [5] = {.width = 512, .per_cell = 4, .slack = 48, .plans = 64},
};

static const Effort steering_effort = {.width = 64, .per_cell = 2, .slack = 8, .plans = 1};

struct Planner {
    const WeightTable *weights;
    Streets streets;
    Scene scene;
    Drive start;
    int32_t stamps[MAX_PLACES];
    Proof proof;
    Completion completion;
    Beam beam;
    Route route;
    Cell moved_body[MAX_CELLS];
    uint8_t path[MAX_ROUTE];
};

Planner *planner_new(void) {
    Planner *planner = calloc(1, sizeof *planner);
    if (planner)
        planner->weights = &tuned_weights;
    return planner;
}

void planner_free(Planner *planner) { free(planner); }

void planner_set_weights(Planner *planner, const WeightTable *table) { planner->weights = table; }

float planner_luck(Planner *planner) {
    return reach_luck(&planner->beam.reach, &planner->scene, &planner->start);
}

static void set_scene(Planner *planner, const Position *position) {
    planner->start = scene_set(&planner->scene, &planner->streets, position, planner->stamps);
}

static void search(Planner *planner, Effort effort, Budget *budget) {
    const Scene *scene = &planner->scene;
    Weights weights = weights_blend(planner->weights, scene->streets->cell_count, scene->length);
    beam_search(&planner->beam, scene, &planner->start, &weights, effort, budget);
}

static void take_route(Planner *planner, const Route *route, int length) {
    planner->route.length = length;
    memcpy(planner->route.cells, route->cells, (size_t)length * sizeof(Cell));
}

static void follow_completion(Planner *planner) {
    const Scene *scene = &planner->scene;
    Route *route = &planner->route;
    completion_build(&planner->completion, scene);
    /* Growth may fill the board before any meal. */
    int room = scene->streets->cell_count - scene->length;
    int most = scene->growing >= room && room > 0 ? room : scene->streets->cell_count;
    most = scene->food_count == 0 ? 1 : min_int(most, MAX_ROUTE);
    Cell cell = planner->start.head;
    route->length = 0;
    do {
        cell = completion_next(&planner->completion, scene, cell);
        route->cells[route->length++] = cell;
    } while (route->length < most && !scene->has_food[cell]);
}

/* Replaces the sure route with the best plan that the proof can vouch for. */
static void improve_route(Planner *planner, Mark mark, Effort effort, Budget *budget) {
    Scene *scene = &planner->scene;
    const Drive *start = &planner->start;
    if (budget_spent(budget, scene->streets->cell_count))
        return;
    RingKind other = !drive_kind_towards(scene, start, planner->route.cells[0]);
    bool forced = !streets_fork(scene->streets, scene->way, start->head);
    if (!forced && !proof_allows(&planner->proof, scene, start, other, mark, budget)) {
        scene->barred = drive_exit(scene, start, other);
        forced = true;
    }
    if (forced && effort.first_move_only)
        return;
    search(planner, effort, budget);
    for (int plan = 0; plan < planner->beam.plan_count && !budget->cut; plan++) {
        const Route *route = beam_route(&planner->beam, plan);
        if (proof_covers(&planner->proof, scene, start, route, NO_MARK, budget) == route->length) {
            take_route(planner, route, route->length);
            return;
        }
    }
    if (planner->beam.plan_count == 0 || budget->cut)
        return;
    /* A path that stops short of the meal must keep within the mark, as the first move does. */
    const Route *best = beam_route(&planner->beam, 0);
    Mark limit = mark == NO_MARK ? mark - 1 : mark;
    take_route(planner, best,
               max_int(1, proof_covers(&planner->proof, scene, start, best, limit, budget)));
}

/* The streets know only the corner. Its twin stands in for it when that holds food. */
static void choose_twin(Planner *planner, const Position *position) {
    const Streets *streets = &planner->streets;
    Cell *last = &planner->route.cells[planner->route.length - 1];
    if (*last == streets->corner && cells_contain(position->food, streets->twin))
        *last = streets->twin;
}

static void answer(Planner *planner, const Position *position, OuroSafety safety, OuroReason reason,
                   OuroDecision *decision) {
    Cell from = snake_head(&position->snake);
    for (int i = 0; i < planner->route.length; i++) {
        Cell to = planner->route.cells[i];
        planner->path[i] = (uint8_t)grid_move_between(position->grid, from, to);
        from = to;
    }
    decision->move = planner->path[0];
    decision->path = planner->path;
    decision->path_length = planner->route.length;
    decision->safety = safety;
    decision->reason = reason;
}

/* A habit's route, where the rules let a proof rest on one. */
static Mark find_habit(Planner *planner) {
    const Scene *scene = &planner->scene;
    if (scene->food_count == 0 || (scene->position->rules.food_any_time && !scene->stay_clean))
        return NO_MARK;
    return proof_find(&planner->proof, scene, &planner->start, &planner->route);
}

bool planner_decide(Planner *planner, const Position *position, int effort, bool want_path,
                    Budget *budget, OuroDecision *decision) {
    if (!streets_lay(&planner->streets, position))
        return false;
    set_scene(planner, position);
    const Scene *scene = &planner->scene;
    OuroSafety safety = claim_on_streets(scene, &planner->start);
    if (safety < OURO_SAFE)
        return false;
    /* The beam's stamps are idle. */
    if (dash_find(&planner->streets, position, planner->beam.stamps, &planner->route)) {
        answer(planner, position, safety, OURO_REASON_EAT, decision);
        return true;
    }
    Mark mark = find_habit(planner);
    if (mark == NO_MARK) {
        if (planner->start.stain > 0)
            return false;
        follow_completion(planner);
    }
    Effort chosen = efforts[effort];
    chosen.first_move_only = !want_path;
    if (scene->food_count > 0 && scene->length < scene->streets->cell_count)
        improve_route(planner, mark, chosen, budget);
    choose_twin(planner, position);
    answer(planner, position, safety, scene->food_count > 0 ? OURO_REASON_EAT : OURO_REASON_CYCLE,
           decision);
    return true;
}

/* The position after a move that does not eat. */
static Position moved(Planner *planner, const Position *position, OuroMove move) {
    const Snake *snake = &position->snake;
    Position next = *position;
    next.heading = move;
    next.snake.cells = planner->moved_body;
    next.snake.length += snake->growing > 0;
    next.snake.growing -= snake->growing > 0;
    planner->moved_body[0] = position->grid->next[snake_head(snake)][move];
    memcpy(planner->moved_body + 1, snake->cells, (size_t)(next.snake.length - 1) * sizeof(Cell));
    return next;
}

/* What a move is worth in steering: a word, and then the fewer moves to a clean meal the better. */
typedef struct {
    OuroSafety safety;
    int moves;
} Prospect;

static Prospect prospect_of(Planner *planner, const Position *next, Budget *budget) {
    set_scene(planner, next);
    OuroSafety safety = claim_on_streets(&planner->scene, &planner->start);
    if (safety < OURO_SAFE || planner->start.stain == 0)
        return (Prospect){safety, 0};
    if (find_habit(planner) != NO_MARK)
        return (Prospect){safety, planner->route.length};
    search(planner, steering_effort, budget);
    if (planner->beam.plan_count == 0)
        return (Prospect){OURO_RISKY, 0};
    return (Prospect){OURO_SAFE, planner->start.stain};
}

bool planner_steer(Planner *planner, const Position *position, Budget *budget,
                   OuroDecision *decision) {
    if (!planner->streets.usable || decision->safety == OURO_DOOMED)
        return false;
    Prospect best = {max_int(decision->safety, OURO_SAFE), INT32_MAX};
    OuroMove choice = OURO_NO_MOVE;
    for (OuroMove move = 0; move < OURO_NO_MOVE; move++) {
        Cell to = position->grid->next[snake_head(&position->snake)][move];
        if (!position_allows(position, move) || cells_contain(position->food, to))
            continue;
        if (budget_spent(budget, position->grid->area))
            break;
        Position next = moved(planner, position, move);
        Prospect prospect = prospect_of(planner, &next, budget);
        if (prospect.safety > best.safety ||
            (prospect.safety == best.safety && prospect.moves < best.moves)) {
            best = prospect;
            choice = move;
        }
    }
    if (choice == OURO_NO_MOVE)
        return false;
    decision->move = choice;
    decision->path_length = 0;
    decision->safety = best.safety;
    decision->reason = OURO_REASON_STEER;
    return true;
}
