#include "search/widen.h"

/* The path is kept as a linked list, so that a bend takes constant time. Here a visit's link is
 * four times the index of the visit after it, plus the move that leads there. */

static int add_visit(Search *search, int count, Cell cell, int after, int move) {
    search->visits[count] = (Visit){cell, after * 4 + move};
    search->trail.stamp[cell] |= STAMP_TAKEN;
    return count + 1;
}

static bool is_spare(const Trail *trail, Cell cell) {
    return trail_is_empty(trail, cell) && !trail->food[cell];
}

/* Returns the new count of visits. `first_moves` has a bit for each way that the step may bend. */
static int bend(Search *search, int visit, int first_moves, int count) {
    const Trail *trail = &search->trail;
    Visit *from = &search->visits[visit];
    int move = from->link & 3;
    for (int turn = 2; turn < 4; turn++) {
        int side = move ^ turn;
        Cell out = trail->grid->next[from->cell][side];
        Cell along = trail->grid->next[out][move];
        if (first_moves >> side & 1 && is_spare(trail, out) && is_spare(trail, along)) {
            int after = from->link >> 2;
            from->link = count * 4 + side;
            count = add_visit(search, count, out, count + 1, move);
            return add_visit(search, count, along, after, move_opposite((OuroMove)side));
        }
    }
    return count;
}

static Cell empty_exit(const Trail *trail, Cell cell, OuroMove *move) {
    for (*move = OURO_UP; *move < OURO_NO_MOVE; (*move)++)
        if (trail_is_empty(trail, trail->next[cell][*move]))
            return trail->next[cell][*move];
    return NO_CELL;
}

/* Lanes allow no bend. But they cross in pairs, so a walk that leaves by the other lane at a
 * crossing can end only there, beside the step's second cell. Returns the new count of visits. */
static int go_round(Search *search, int visit, int count) {
    Trail *trail = &search->trail;
    Visit *visits = search->visits;
    OuroMove first, move;
    Cell cell = empty_exit(trail, visits[visit].cell, &first);
    int end = count;
    for (; cell != NO_CELL; cell = empty_exit(trail, cell, &move)) {
        if (end > count)
            visits[end - 1].link = end * 4 + (int)move;
        end = add_visit(search, end, cell, 0, 0);
    }
    search_spend(search, end - count);
    int after = visits[visit].link >> 2;
    for (move = OURO_UP; end > count && move < OURO_NO_MOVE; move++) {
        if (trail->next[visits[end - 1].cell][move] == visits[after].cell) {
            visits[end - 1].link = after * 4 + (int)move;
            visits[visit].link = count * 4 + (int)first;
            break;
        }
    }
    /* A walk that ends elsewhere stays marked, so that it is not walked again. */
    return end;
}

void widen(Search *search, int enough, Path *path) {
    Trail *trail = &search->trail;
    int legal = 0;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        legal |= trail_allows(trail, move) << move;
    int count = 0;
    Cell cell = trail_head(trail);
    for (int i = 0; i < path->length; i++) {
        count = add_visit(search, count, cell, count + 1, path->moves[i]);
        cell = trail->grid->next[cell][path->moves[i]];
    }
    int last = count;
    count = add_visit(search, count, cell, 0, 0);

    for (int visit = 0; visit != last && count - 1 < enough && !search_spend(search, 2);) {
        int before = count;
        count = trail_is_in_lanes(trail) ? go_round(search, visit, count)
                                         : bend(search, visit, visit == 0 ? legal : ~0, count);
        if (count == before)
            visit = search->visits[visit].link >> 2;
    }

    path->length = 0;
    for (int visit = 0; visit != last; visit = search->visits[visit].link >> 2)
        path->moves[path->length++] = (uint8_t)(search->visits[visit].link & 3);
    for (int visit = 0; visit < count; visit++)
        trail->stamp[search->visits[visit].cell] &= ~STAMP_TAKEN;
}
