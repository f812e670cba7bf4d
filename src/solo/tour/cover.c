#include "solo/tour/cover.h"

#include <string.h>

#include "search/sets.h"

enum { FIRST_REACH = 2, FORCED_HOLE_ONE_IN = 4 };
typedef enum { MENDED, OUT_OF_REACH, IMPOSSIBLE } Mending;

static bool has_edge(const Cover *cover, Cell cell, int move) {
    return cover->edges[cell] >> move & 1;
}

static bool has_two_edges(const Cover *cover, Cell cell) {
    return cover->edges[cell] & (cover->edges[cell] - 1);
}

static void toggle_edge(Cover *cover, Cell cell, int move) {
    cover->edges[cell] ^= 1 << move;
    cover->edges[cover->link[cell][move]] ^= 1 << move_opposite(move);
}

static void loosen(Cover *cover, Cell cell) { cover->loose[cover->loose_count++] = cell; }

static void link_cells(Cover *cover, const Position *position) {
    const Grid *grid = position->grid;
    for (Cell cell = 0; cell <= grid->area; cell++) {
        for (int move = 0; move < 4; move++) {
            Cell to = grid->next[cell][move];
            /* A side of two that wraps would link the same cells twice. */
            bool repeats = to == grid->next[cell][move_opposite(move)] && (to > cell) != (move & 1);
            cover->link[cell][move] = position->solid[to] || repeats ? grid->area : to;
        }
    }
}

/* Puts the `limit` cells nearest to `start`, or all that it reaches, in the queue. */
static int gather(Cover *cover, Cell start, int limit) {
    uint32_t stamp = ++cover->stamp;
    cover->seen[start] = cover->seen[cover->area] = stamp;
    cover->queue[0] = start;
    int count = 1;
    for (int i = 0; i < count && count < limit; i++) {
        for (int move = 0; move < 4; move++) {
            Cell to = cover->link[cover->queue[i]][move];
            if (cover->seen[to] != stamp) {
                cover->seen[to] = stamp;
                cover->queue[count++] = to;
            }
        }
    }
    return count;
}

static void find_region(Cover *cover, const Position *position) {
    const Grid *grid = position->grid;
    cover->region_size = gather(cover, snake_head(&position->snake), grid->area);
    memset(cover->in_region, 0, (size_t)grid->area + 1);
    int imbalance = 0;
    for (int i = 0; i < cover->region_size; i++) {
        Cell cell = cover->queue[i];
        cover->in_region[cell] = 1;
        imbalance += grid_colour(grid, cell) ? 1 : -1;
    }
    cover->fewest_holes = grid_is_chequered(grid) ? abs(imbalance) : 0;
}

static int alignment_of(const Grid *grid, Cell cell) {
    return grid->x[cell] % 2 + 2 * (grid->y[cell] % 2);
}

static bool starts_block(const Cover *cover, Cell cell) {
    Cell right = cover->link[cell][OURO_RIGHT];
    return cover->in_region[cell] && cover->link[cell][OURO_DOWN] != cover->area &&
           cover->link[right][OURO_DOWN] != cover->area;
}

static int best_alignment(const Cover *cover, const Grid *grid) {
    int blocks[4] = {0};
    for (Cell cell = 0; cell < cover->area; cell++)
        blocks[alignment_of(grid, cell)] += starts_block(cover, cell);
    int best = 0;
    for (int alignment = 1; alignment < 4; alignment++)
        if (blocks[alignment] > blocks[best])
            best = alignment;
    return best;
}

/* Blocks leave the most places where two edges run side by side, and each is a choice of route. */
static void lay_blocks(Cover *cover, const Grid *grid) {
    int alignment = best_alignment(cover, grid);
    for (Cell cell = 0; cell < cover->area; cell++) {
        int offset = alignment_of(grid, cell) ^ alignment;
        Cell right = cover->link[cell][OURO_RIGHT], down = cover->link[cell][OURO_DOWN];
        if (!cover->in_region[cell])
            continue;
        if (!(offset & 1) && right != cover->area && right > cell)
            toggle_edge(cover, cell, OURO_RIGHT);
        if (!(offset & 2) && down != cover->area && down > cell)
            toggle_edge(cover, cell, OURO_DOWN);
        if (!has_two_edges(cover, cell))
            loosen(cover, cell);
    }
}

void cover_seed(Cover *cover, const Position *position) {
    size_t slots = (size_t)position->grid->area + 1;
    cover->area = position->grid->area;
    cover_abandon_mending(cover);
    cover->reach = FIRST_REACH;
    cover->random = random_seeded(0);
    cover->work = 4 * (int64_t)cover->area;
    cover->stamp = 0;
    memset(cover->seen, 0, slots * sizeof *cover->seen);
    memset(cover->edges, 0, slots);
    memset(cover->dropped, 0, slots);
    link_cells(cover, position);
    find_region(cover, position);
    lay_blocks(cover, position->grid);
}

static void strip(Cover *cover, Cell cell) {
    for (int move = 0; move < 4; move++) {
        if (!has_edge(cover, cell, move))
            continue;
        Cell other = cover->link[cell][move];
        if (has_two_edges(cover, other))
            loosen(cover, other);
        toggle_edge(cover, cell, move);
    }
}

void cover_tear(Cover *cover, Cell centre, int count) {
    memset(cover->dropped, 0, (size_t)cover->area);
    cover->reach = FIRST_REACH;
    count = gather(cover, centre, count);
    for (int i = 0; i < count; i++) {
        strip(cover, cover->queue[i]);
        loosen(cover, cover->queue[i]);
    }
    /* Mending covers all that it can, but one long cycle may need more holes than several. */
    if (random_below(&cover->random, FORCED_HOLE_ONE_IN) == 0)
        cover->dropped[cover->queue[random_below(&cover->random, count)]] = 1;
    /* Whichever cells are mended last become the holes. */
    for (int i = cover->loose_count - 1; i > 0; i--) {
        int other = random_below(&cover->random, i + 1);
        Cell cell = cover->loose[i];
        cover->loose[i] = cover->loose[other];
        cover->loose[other] = cell;
    }
}

static void flip_path(Cover *cover, Cell start, Cell end) {
    while (end != start) {
        int back = move_opposite(cover->came_by[end]);
        toggle_edge(cover, end, back);
        end = cover->link[end][back];
    }
}

static bool visit(Cover *cover, Cell cell, int move) {
    if (cover->seen[cell] == cover->stamp)
        return false;
    cover->seen[cell] = cover->stamp;
    cover->came_by[cell] = (uint8_t)move;
    return true;
}

/* An augmenting path, as in a matching: it adds and removes edges by turns until it reaches
 * another cell that lacks one. An older hole will do, and is then loose itself. */
static Mending augment(Cover *cover, Cell start) {
    cover->seen[start] = ++cover->stamp;
    cover->queue[0] = start;
    int first_move = random_below(&cover->random, 4);
    for (int i = 0, count = 1; i < count; i++) {
        if (i == cover->reach)
            return OUT_OF_REACH;
        Cell from = cover->queue[i];
        cover->work += 2;
        for (int turn = 0; turn < 4; turn++) {
            int move = turn ^ first_move;
            Cell to = cover->link[from][move];
            if (to == cover->area || to == start || has_edge(cover, from, move) ||
                cover->dropped[to])
                continue;
            if (!has_two_edges(cover, to)) {
                if (cover->edges[to] == 0)
                    loosen(cover, to);
                toggle_edge(cover, from, move);
                flip_path(cover, start, from);
                return MENDED;
            }
            if (!visit(cover, to, move))
                continue;
            for (int edge = 0; edge < 4; edge++)
                if (has_edge(cover, to, edge) && visit(cover, cover->link[to][edge], edge))
                    cover->queue[count++] = cover->link[to][edge];
        }
    }
    return IMPOSSIBLE;
}

/* Short paths go first, since each spoils the blocks that it crosses. */
void cover_mend_one(Cover *cover) {
    Cell cell = cover->loose[--cover->loose_count];
    Mending mending = MENDED;
    while (mending == MENDED && !has_two_edges(cover, cell) && !cover->dropped[cell])
        mending = augment(cover, cell);
    if (mending == OUT_OF_REACH) {
        cover->put_off[cover->put_off_count++] = cell;
    } else if (mending == IMPOSSIBLE) {
        cover->dropped[cell] = 1;
        strip(cover, cell);
    }
    if (cover->loose_count == 0) {
        cover->reach = min_int(2 * cover->reach, MAX_CELLS);
        while (cover->put_off_count > 0)
            loosen(cover, cover->put_off[--cover->put_off_count]);
    }
}

static int trace_cycle(const Cover *cover, Cell start, Cell *order) {
    int length = 0;
    int edges = cover->edges[start];
    Cell cell = start;
    do {
        int move = __builtin_ctz((unsigned)edges);
        order[length++] = cell;
        cell = cover->link[cell][move];
        edges = cover->edges[cell] & ~(1 << move_opposite(move));
    } while (cell != start);
    return length;
}

/* Returns the number of cycles. Each hole is a set of its own. */
static int label_cycles(Cover *cover) {
    int cycles = 0;
    sets_reset(cover->cycle_of, cover->area);
    for (Cell cell = 0; cell < cover->area; cell++) {
        if (cover->edges[cell] == 0 || cover->cycle_of[cell] >= 0)
            continue;
        int length = trace_cycle(cover, cell, cover->queue);
        for (int i = 1; i < length; i++)
            cover->cycle_of[cover->queue[i]] = cell;
        cover->cycle_of[cell] = -length;
        cycles++;
    }
    return cycles;
}

/* Turns the two `along` sides of a square into its two `across` sides, if that joins two cycles. */
static bool splice(Cover *cover, Cell corner, OuroMove along, OuroMove across) {
    Cell beside = cover->link[corner][across];
    if (!has_edge(cover, corner, along) || !has_edge(cover, beside, along) ||
        !sets_join(cover->cycle_of, corner, beside))
        return false;
    toggle_edge(cover, corner, along);
    toggle_edge(cover, beside, along);
    toggle_edge(cover, corner, across);
    toggle_edge(cover, cover->link[corner][along], across);
    return true;
}

int cover_merge(Cover *cover, Cell *order) {
    int cycles = label_cycles(cover);
    if (cycles == 0)
        return 0;
    for (int before = cycles + 1; cycles > 1 && cycles < before;) {
        before = cycles;
        for (Cell cell = 0; cell < cover->area; cell++)
            cycles -= splice(cover, cell, OURO_RIGHT, OURO_DOWN) ||
                      splice(cover, cell, OURO_DOWN, OURO_RIGHT);
        cover->work += cover->area;
    }
    Cell longest = 0;
    for (Cell cell = 1; cell < cover->area; cell++)
        if (cover->cycle_of[cell] < cover->cycle_of[longest])
            longest = cell;
    cover->work += 2 * (int64_t)cover->area;
    return trace_cycle(cover, longest, order);
}
