#include "solo/planner/beam.h"

#include <math.h>
#include <string.h>

/* Costs are whole numbers, in parts of a move. */
enum { UNIT = 64, JUST_LEFT_MOVES = 4 };

/* A search that finds no meal is repeated with more slack. */
enum { MAX_TRIES = 5 };

/* Copying this many stamps costs about as much as undoing and redoing one move of a way. */
enum { PLACES_COPIED_PER_MOVE = 30 };

/* Bounds the cells swept in weighing plans, so that large boards weigh few. */
enum { MAX_WEIGHING = 1 << 16 };

typedef struct {
    Beam *beam;
    const Scene *scene;
    const Drive *start;
    Effort effort;
    int costs[WEIGHT_COUNT];
    int free_age; /* neighbours this old are plain free cells */
    int deadline;
    int live[MAX_BEAM_WIDTH], live_count; /* copies that stand on the beam's ways */
    Branch branches[2 * MAX_BEAM_WIDTH];
    int branch_count;
} BeamSearch;

static void price_neighbours(BeamSearch *search) {
    static const float knots[AGE_KNOTS] = {0, 0.1F, 0.25F, 0.5F, 0.75F, 0.9F, 1};
    const int *costs = search->costs;
    int32_t *table = search->beam->neighbour_costs;
    int length = search->scene->length;
    for (int knot = 0, age = 0; knot < AGE_KNOTS - 1; knot++) {
        float from = knots[knot] * (float)length;
        float to = knots[knot + 1] * (float)length;
        float slope =
            (float)(costs[WEIGHT_AGE + knot + 1] - costs[WEIGHT_AGE + knot]) / (to - from);
        for (; (float)age < to; age++)
            table[age] = costs[WEIGHT_AGE + knot] + (int)(slope * ((float)age - from));
    }
    search->free_age = length + JUST_LEFT_MOVES;
    for (int age = length; age < search->free_age; age++)
        table[age] = costs[WEIGHT_JUST_LEFT];
    table[search->free_age] = costs[WEIGHT_FREE];
    table[3] += costs[WEIGHT_U_TURN];
    table[1] = 0;
}

static int32_t *copy_stamps(const BeamSearch *search, int copy) {
    return search->beam->stamps + (size_t)copy * search->scene->streets->place_count;
}

static void fill_copy(BeamSearch *search, int copy, const int32_t *stamps, int node) {
    Beam *beam = search->beam;
    memcpy(copy_stamps(search, copy), stamps,
           (size_t)search->scene->streets->place_count * sizeof *stamps);
    beam->copy_node[copy] = node;
    beam->copy_count = max_int(beam->copy_count, copy + 1);
}

static void move_copy(BeamSearch *search, int copy, int target) {
    Beam *beam = search->beam;
    const Streets *streets = search->scene->streets;
    const Node *nodes = beam->nodes;
    int32_t *stamps = copy_stamps(search, copy);
    int from = beam->copy_node[copy];
    int end = nodes[target].time;
    beam->copy_node[copy] = target;
    /* Nodes are numbered in order of time, so the higher one is never above the fork. */
    while (from != target) {
        if (from > target) {
            undo_move(streets, stamps, &nodes[from].undo);
            from = nodes[from].parent;
        } else {
            beam->route.cells[nodes[target].time - 1] = nodes[target].undo.cell;
            target = nodes[target].parent;
        }
    }
    for (int time = nodes[from].time; time < end; time++)
        stamp_cell(streets, stamps, beam->route.cells[time], search->scene->length + time + 1);
}

static void match_copy(BeamSearch *search, int copy, int model) {
    const Beam *beam = search->beam;
    int node = beam->copy_node[model];
    if (copy < beam->copy_count &&
        beam->nodes[node].time * PLACES_COPIED_PER_MOVE < search->scene->streets->place_count)
        move_copy(search, copy, node);
    else
        fill_copy(search, copy, copy_stamps(search, model), node);
}

static inline int shape_cost(const BeamSearch *search, const Drive *drive, const Node *node,
                             RingKind kind, Cell to) {
    const Scene *scene = search->scene;
    const Position *position = scene->position;
    const int *costs = search->costs;
    int stamp = scene->length + drive->time + 1;
    int gone = scene_gone(scene, drive->time);
    int cost = costs[WEIGHT_MOVE];
    for (int move = 0; move < 4; move++) {
        Cell neighbour = position->grid->next[to][move];
        int since = drive->stamps[neighbour];
        int age = since > 0 ? min_int(stamp - since, search->free_age) : search->free_age;
        cost +=
            position->solid[neighbour] ? costs[WEIGHT_SOLID] : search->beam->neighbour_costs[age];
    }
    if (drive->stamps[scene->streets->at[to].ring[!kind]] <= gone)
        cost += costs[WEIGHT_FRESH_RING];
    if (entry_stain(scene, drive->stamps, kind, to) > gone)
        cost += costs[WEIGHT_STAIN];
    Cell before = drive->time > 0 ? search->beam->nodes[node->parent].undo.cell : scene->neck;
    if (to - drive->head != drive->head - before)
        cost += costs[WEIGHT_TURN];
    return cost;
}

static int add_node(BeamSearch *search, const Branch *branch, int copy) {
    Beam *beam = search->beam;
    beam->nodes[beam->node_count] =
        (Node){undo_at(search->scene->streets, copy_stamps(search, copy), branch->cell),
               branch->parent, beam->nodes[branch->parent].time + 1, branch->stain, branch->cost};
    return beam->node_count++;
}

static void insert_plan(Plan *plans, int index, Plan plan) {
    for (; index > 0 && plans[index - 1].cost > plan.cost; index--)
        plans[index] = plans[index - 1];
    plans[index] = plan;
}

static void add_plan(BeamSearch *search, const Branch *branch) {
    Beam *beam = search->beam;
    if (beam->plan_count == search->effort.plans) {
        if (branch->cost >= beam->plans[beam->plan_count - 1].cost)
            return;
        beam->plan_count--;
    }
    insert_plan(beam->plans, beam->plan_count++,
                (Plan){add_node(search, branch, branch->copy), branch->cost});
}

/* A full cell gives up its least promising branch for a better one. */
static inline void add_branch(BeamSearch *search, const Branch *branch) {
    Berths *berths = &search->beam->berths[branch->cell];
    if (berths->count < search->effort.per_cell) {
        berths->branches[berths->count++] = (uint16_t)search->branch_count;
        search->branches[search->branch_count++] = *branch;
        return;
    }
    Branch *worst = &search->branches[berths->branches[0]];
    for (int i = 1; i < berths->count; i++)
        if (search->branches[berths->branches[i]].promise > worst->promise)
            worst = &search->branches[berths->branches[i]];
    if (branch->promise < worst->promise)
        *worst = *branch;
}

static void branch_out(BeamSearch *search, int copy) {
    const Scene *scene = search->scene;
    int parent = search->beam->copy_node[copy];
    const Node *node = &search->beam->nodes[parent];
    Drive drive = {copy_stamps(search, copy), node->undo.cell, node->time, node->stain};
    int time = drive.time + 1;
    RingKind last = streets_fork(scene->streets, scene->way, drive.head) ? FACE : BLOCK;
    for (RingKind kind = BLOCK; kind <= last; kind++) {
        Cell to = drive_exit(scene, &drive, kind);
        int stain = drive_stain_after(scene, &drive, kind);
        int arrival = max_int(time + search->beam->reach.to_go[to], scene_ready(scene, stain));
        if (arrival > search->deadline || !drive_may_enter(scene, &drive, to, stain))
            continue;
        int cost = node->cost + shape_cost(search, &drive, node, kind, to);
        Branch branch = {to,    parent, copy,
                         stain, cost,   cost + arrival * search->costs[WEIGHT_TO_GO]};
        if (scene->has_food[to]) {
            add_plan(search, &branch);
            search->deadline = min_int(search->deadline, time + search->effort.slack);
        } else {
            add_branch(search, &branch);
        }
    }
}

static int count_within(const BeamSearch *search, int promise) {
    int count = 0;
    for (int i = 0; i < search->branch_count; i++)
        count += search->branches[i].promise <= promise;
    return count;
}

/* Keeps the most promising branches, by bisecting for the promise at which the beam is full. */
static void narrow(BeamSearch *search) {
    int low = INT32_MAX, high = INT32_MIN;
    for (int i = 0; i < search->branch_count; i++) {
        low = min_int(low, search->branches[i].promise);
        high = max_int(high, search->branches[i].promise);
    }
    for (low--; high - low > 1;) {
        int middle = low + (high - low) / 2;
        *(count_within(search, middle) < search->effort.width ? &low : &high) = middle;
    }
    int ties = search->effort.width - count_within(search, low), kept = 0;
    for (int i = 0; i < search->branch_count; i++) {
        int promise = search->branches[i].promise;
        if (promise < high || (promise == high && ties-- > 0))
            search->branches[kept++] = search->branches[i];
    }
    search->branch_count = kept;
}

static void advance(BeamSearch *search) {
    Beam *beam = search->beam;
    search->branch_count = 0;
    for (int i = 0; i < search->live_count; i++)
        branch_out(search, search->live[i]);
    for (int i = 0; i < search->branch_count; i++)
        beam->berths[search->branches[i].cell].count = 0;
    if (search->branch_count > search->effort.width)
        narrow(search);
    search->live_count = search->branch_count;

    /* A way keeps its copy for its first branch. A second branch takes a dropped way's. */
    bool in_use[MAX_BEAM_WIDTH] = {0};
    for (int i = 0; i < search->live_count; i++) {
        int copy = search->branches[i].copy;
        search->live[i] = in_use[copy] ? -1 : copy;
        in_use[copy] = true;
    }
    for (int i = 0, spare = 0; i < search->live_count; i++) {
        if (search->live[i] >= 0)
            continue;
        while (in_use[spare])
            spare++;
        match_copy(search, spare, search->branches[i].copy);
        search->live[i] = spare++;
    }
    for (int i = 0; i < search->live_count; i++) {
        const Branch *branch = &search->branches[i];
        int node = add_node(search, branch, search->live[i]);
        stamp_cell(search->scene->streets, copy_stamps(search, search->live[i]), branch->cell,
                   search->scene->length + beam->nodes[node].time);
        beam->copy_node[search->live[i]] = node;
    }
}

static void search_until(BeamSearch *search, int deadline, Budget *budget) {
    Beam *beam = search->beam;
    search->deadline = min_int(deadline, MAX_ROUTE);
    reach_back_from_food(&beam->reach, search->scene, search->start, search->deadline, budget);
    beam->nodes[0] = (Node){.undo.cell = search->start->head, .stain = search->start->stain};
    beam->node_count = 1;
    beam->copy_count = 0;
    fill_copy(search, 0, search->start->stamps, 0);
    search->live[0] = 0;
    search->live_count = 1;
    int way_work = 16 + search->scene->streets->place_count / 256;
    while (search->live_count > 0 && beam->node_count + 3 * search->effort.width < MAX_NODES &&
           !budget_spent(budget, way_work * search->live_count))
        advance(search);
}

static const Route *route_to(Beam *beam, int node) {
    beam->route.length = beam->nodes[node].time;
    for (; node > 0; node = beam->nodes[node].parent)
        beam->route.cells[beam->nodes[node].time - 1] = beam->nodes[node].undo.cell;
    return &beam->route;
}

const Route *beam_route(Beam *beam, int plan) { return route_to(beam, beam->plans[plan].node); }

static bool plans_start_alike(Beam *beam) {
    Cell first = beam_route(beam, 0)->cells[0];
    for (int plan = 1; plan < beam->plan_count; plan++)
        if (beam_route(beam, plan)->cells[0] != first)
            return false;
    return true;
}

static void weigh_next_food(BeamSearch *search, Budget *budget) {
    Beam *beam = search->beam;
    float cell_count = (float)search->scene->streets->cell_count;
    Prices prices = {(float)search->costs[WEIGHT_NEXT_FOOD],
                     (float)search->costs[WEIGHT_LONG_WAIT] / cell_count, INFINITY};
    for (int i = 0; i < beam->plan_count && !budget->cut; i++) {
        Plan plan = beam->plans[i];
        const Node *node = &beam->nodes[plan.node];
        move_copy(search, 0, plan.node);
        Drive fed = {copy_stamps(search, 0), node->undo.cell, node->time, 0};
        if (i > 0)
            prices.limit = (float)(beam->plans[0].cost - plan.cost + 1);
        plan.cost += (int)reach_next_food(&beam->reach, search->scene, &fed,
                                          route_to(beam, plan.node)->cells, prices, budget);
        insert_plan(beam->plans, i, plan);
    }
}

void beam_search(Beam *beam, const Scene *scene, const Drive *start, const Weights *weights,
                 Effort effort, Budget *budget) {
    BeamSearch search;
    search.beam = beam;
    search.scene = scene;
    search.start = start;
    search.effort = effort;
    search.effort.width = min_int(effort.width, MAX_BEAM_STAMPS / scene->streets->place_count);
    search.effort.plans = min_int(effort.plans, MAX_WEIGHING / scene->streets->cell_count);
    /* A small board has no use for long detours. */
    search.effort.slack = min_int(effort.slack, 10 + scene->streets->cell_count / 12);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        search.costs[i] = (int)(weights->of[i] * UNIT);
    price_neighbours(&search);
    beam->plan_count = 0;
    int soonest = reach_food(&beam->reach, scene, start, budget);
    int slack = search.effort.slack;
    for (int tries = 0;
         tries < MAX_TRIES && beam->plan_count == 0 && soonest != UNREACHED && !budget->cut;
         tries++) {
        search_until(&search, soonest + slack, budget);
        slack = 2 * slack + 8;
    }
    if (beam->plan_count > 1 && !(effort.first_move_only && plans_start_alike(beam)))
        weigh_next_food(&search, budget);
    if (budget->cut)
        beam->plan_count = 0;
}
