#include "solo/tour/track.h"

#include <string.h>

/* Sweeps the lines to and fro, and returns along the first cell of each. */
static void lay_sweeps(Cell *next, int lines, int line_step, int cells, int cell_step) {
    for (int line = 0; line < lines; line++) {
        Cell first = line * line_step;
        int step = line % 2 ? -cell_step : cell_step;
        for (int i = 1; i < cells; i++)
            next[first + i * cell_step] = first + i * cell_step + step;
        Cell end = first + (line % 2 ? 1 : cells - 1) * cell_step;
        /* After an odd number of lines, this step to `first` wraps round the edge. */
        next[end] = line < lines - 1 ? end + line_step : first;
        next[first] = line > 0 ? first - line_step : cell_step;
    }
}

bool track_lay_open(Track *track, const Grid *grid) {
    if (grid->height % 2 == 0 || grid->wrap)
        lay_sweeps(track->next, grid->height, grid->width, grid->width, 1);
    else if (grid->width % 2 == 0)
        lay_sweeps(track->next, grid->width, 1, grid->height, grid->width);
    else
        return false;
    track->length = grid->area;
    track->detour_count = 0;
    return true;
}

static const OuroMove turned[2][4] = {
    {OURO_LEFT, OURO_RIGHT, OURO_DOWN, OURO_UP},
    {OURO_RIGHT, OURO_LEFT, OURO_UP, OURO_DOWN},
};

/* While junctions are being chosen, way_back holds each cell's partner on each side. */
enum { UNPAIRED = -1, BARRED = -2 };

static bool is_unpaired(const Track *track, Cell cell) {
    return track->way_back[0][cell] == UNPAIRED && track->way_back[1][cell] == UNPAIRED;
}

/* A detour must find the stretch that it skips unchanged. */
static void bar_junctions(Track *track, const Grid *grid, const Cell *order) {
    for (Cell cell = 0; cell <= grid->area; cell++) {
        track->way_back[0][cell] = BARRED;
        track->way_back[1][cell] = UNPAIRED;
    }
    for (int i = 0; i < track->length; i++)
        track->way_back[0][order[i]] = UNPAIRED;
    for (int i = 0; i < track->detour_count; i++) {
        Cell cell = track->detours[i].from;
        for (int step = 0; step <= track->detours[i].skipped; step++, cell = track->next[cell])
            track->way_back[0][cell] = BARRED;
    }
}

/* Pairs edges that face each other across a square of one chessboard colour. Such squares share no
 * side, so none of them stands in another's way. */
static int pair_edges(Track *track, const Grid *grid, const Cell *order, int colour) {
    int pairs = 0;
    for (int i = 0; i < track->length; i++) {
        Cell cell = order[i], ahead = track->next[cell];
        OuroMove move = grid_move_between(grid, cell, ahead);
        int side = (grid_colour(grid, cell) + (move <= OURO_DOWN) + colour) % 2;
        Cell partner = grid->next[ahead][turned[side][move]];
        if (is_unpaired(track, cell) && is_unpaired(track, partner) &&
            track->next[partner] == grid->next[cell][turned[side][move]]) {
            track->way_back[side][cell] = partner;
            track->way_back[side][partner] = cell;
            pairs++;
        }
    }
    return pairs;
}

static void unpair(Cell *partners, Cell cell) {
    partners[partners[cell]] = UNPAIRED;
    partners[cell] = UNPAIRED;
}

/* The pairs of one side must nest like brackets. Only on a board that wraps can they fail to. */
static void drop_crossings(Track *track, int side, const Cell *order, Cell *stack) {
    Cell *partners = track->way_back[side];
    int32_t *opened = track->ring[side];
    for (int i = 0; i < track->length; i++)
        opened[order[i]] = false;
    for (int i = 0, depth = 0; i < track->length; i++) {
        Cell cell = order[i];
        if (partners[cell] < 0)
            continue;
        if (opened[partners[cell]]) {
            while (stack[--depth] != partners[cell])
                unpair(partners, stack[depth]);
        } else {
            opened[cell] = true;
            stack[depth++] = cell;
        }
    }
}

static void trace_rings(Track *track, const Cell *order) {
    track->ring_count = 0;
    for (int side = 0; side < 2; side++) {
        int32_t *ring = track->ring[side];
        for (int i = 0; i < track->length; i++) {
            Cell cell = order[i], partner = track->way_back[side][cell];
            track->way[side][cell] = track->next[partner < 0 ? cell : partner];
            ring[cell] = -1;
        }
        for (int i = 0; i < track->length; i++) {
            if (ring[order[i]] >= 0)
                continue;
            for (Cell cell = order[i]; ring[cell] < 0; cell = track->way[side][cell])
                ring[cell] = track->ring_count;
            track->ring_count++;
        }
    }
}

/* Swapping a pair splits the cycle. It is a junction only if a pair on the other side can join the
 * two parts again. */
static void list_junctions(Track *track, const Cell *order) {
    track->junction_count = 0;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < track->length; i++) {
            Cell cell = order[i], partner = track->way_back[side][cell];
            if (partner < cell)
                continue;
            if (track->ring[!side][cell] == track->ring[!side][partner])
                unpair(track->way_back[side], cell);
            else
                track->junctions[track->junction_count++] = (Junction){{cell, partner}};
        }
    }
}

static void choose_pairs(Track *track, const Grid *grid, const Cell *order) {
    bar_junctions(track, grid, order);
    int pairs = pair_edges(track, grid, order, 0);
    bar_junctions(track, grid, order);
    int colour = pair_edges(track, grid, order, 1) > pairs;
    bar_junctions(track, grid, order);
    pair_edges(track, grid, order, colour);
    pair_edges(track, grid, order, !colour);
}

void track_add_junctions(Track *track, const Grid *grid, const Cell *order, Cell *scratch) {
    choose_pairs(track, grid, order);
    for (int side = 0; side < 2; side++) {
        memcpy(track->way[side], track->next, (size_t)grid->area * sizeof(Cell));
        if (grid->wrap)
            drop_crossings(track, side, order, scratch);
    }
    trace_rings(track, order);
    list_junctions(track, order);
    trace_rings(track, order);
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < track->length; i++)
            track->way_back[side][track->way[side][order[i]]] = order[i];
}
