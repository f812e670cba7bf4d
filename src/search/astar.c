#include "search/astar.h"

enum { WORK_PER_CELL = 8 };

/* Of equal estimates, the one nearer the goal goes first: on open ground that walks straight. */
static bool precedes(Lead a, Lead b) {
    return a.estimate < b.estimate ||
           (a.estimate == b.estimate && a.distance_left < b.distance_left);
}

static void heap_push(AStar *astar, Lead lead) {
    int slot = astar->lead_count++;
    for (; slot > 0 && precedes(lead, astar->leads[(slot - 1) / 2]); slot = (slot - 1) / 2)
        astar->leads[slot] = astar->leads[(slot - 1) / 2];
    astar->leads[slot] = lead;
}

static Lead heap_pop(AStar *astar) {
    Lead *leads = astar->leads;
    Lead first = leads[0];
    int count = --astar->lead_count;
    int slot = 0;
    for (int child = 1; child < count; slot = child, child = 2 * child + 1) {
        child += precedes(leads[child + 1], leads[child]);
        if (!precedes(leads[child], leads[count]))
            break;
        leads[slot] = leads[child];
    }
    leads[slot] = leads[count];
    return first;
}

/* Returns the new count of visits. */
static int expand(AStar *astar, Search *search, Cell goal, int visit, int count) {
    const Trail *trail = &search->trail;
    Cell from = search->visits[visit].cell;
    const BestWay *here = &astar->ways[from];
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        Cell cell = trail->next[from][move];
        if (visit == 0 ? !trail_allows(trail, move) : !trail_is_empty(trail, cell) && cell != goal)
            continue;
        BestWay *way = &astar->ways[cell];
        double cost = here->cost + 1 + astar->toll[cell];
        if (way->round == astar->round && (way->settled || way->cost <= cost))
            continue;
        *way = (BestWay){astar->round, cost, here->steps + 1, false};
        int distance = grid_distance(trail->grid, cell, goal);
        search->visits[count] = (Visit){cell, visit * 4 + (int)move};
        heap_push(astar, (Lead){cost + astar->weight * distance, distance, count++});
    }
    return count;
}

bool astar_to_cell(AStar *astar, Search *search, Cell goal, Path *path) {
    Cell head = trail_head(&search->trail);
    astar->lead_count = 0;
    astar->ways[head] = (BestWay){.round = ++astar->round, .settled = true};
    search->visits[0] = (Visit){head, 0};
    int count = expand(astar, search, goal, 0, 1);
    while (astar->lead_count > 0 && !search_spend(search, WORK_PER_CELL)) {
        int visit = heap_pop(astar).visit;
        Cell cell = search->visits[visit].cell;
        BestWay *way = &astar->ways[cell];
        if (cell == goal) {
            search_trace(search, visit, way->steps, path);
            return true;
        }
        if (!way->settled) {
            way->settled = true;
            count = expand(astar, search, goal, visit, count);
        }
    }
    return false;
}
