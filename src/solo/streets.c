#include "solo/streets.h"

#include <string.h>

enum { LONGEST_INNER_RING = 8 };

typedef struct {
    int left, top, right, bottom;
} Block;

static void connect(Streets *streets, Cell from, RingKind kind, Cell to) {
    streets->at[from].next[0][kind] = (uint16_t)to;
    streets->at[to].next[1][kind] = (uint16_t)from;
}

static void connect_both(Streets *streets, Cell from, Cell to) {
    connect(streets, from, BLOCK, to);
    connect(streets, from, FACE, to);
}

/* Joins two blocks where their rims run side by side, by swapping two exits. */
static void add_junction(Streets *streets, Cell a, Cell b) {
    streets->junction_count++;
    connect(streets, a, FACE, streets->at[b].next[0][BLOCK]);
    connect(streets, b, FACE, streets->at[a].next[0][BLOCK]);
}

static bool is_all_wall(const Position *position, Block block) {
    for (int y = block.top; y <= block.bottom; y++)
        for (int x = block.left; x <= block.right; x++)
            if (!position->solid[grid_cell(position->grid, x, y)])
                return false;
    return true;
}

/* Sends the rim round clockwise, and joins it to the blocks on its left and above. */
static void lay_block(Streets *streets, const Grid *grid, Block block) {
    for (int x = block.left; x < block.right; x++) {
        connect_both(streets, grid_cell(grid, x, block.top), grid_cell(grid, x + 1, block.top));
        connect_both(streets, grid_cell(grid, x + 1, block.bottom),
                     grid_cell(grid, x, block.bottom));
    }
    for (int y = block.top; y < block.bottom; y++) {
        connect_both(streets, grid_cell(grid, block.right, y), grid_cell(grid, block.right, y + 1));
        connect_both(streets, grid_cell(grid, block.left, y + 1), grid_cell(grid, block.left, y));
    }
    Cell first = grid_cell(grid, block.left, block.top);
    if (block.left > 0 && !streets->solid[first - 1])
        add_junction(streets, first - 1, first + grid->width);
    if (block.top > 0 && !streets->solid[first - grid->width])
        add_junction(streets, first - grid->width + 1, first);
    if (block.right - block.left == 2 && block.bottom - block.top == 2) {
        streets->corner = grid_cell(grid, block.right, block.bottom);
        streets->twin = streets->corner - grid->width - 1;
    }
}

/* With an odd side, the last block takes three cells. */
static int block_end(int start, int side) { return side - start == 3 ? start + 2 : start + 1; }

static Block block_at(int x, int y, int width, int height) {
    int left = min_int(x, width - 2) & ~1, top = min_int(y, height - 2) & ~1;
    return (Block){left, top, block_end(left, width), block_end(top, height)};
}

static bool walls_are_whole_blocks(const Position *position) {
    const Grid *grid = position->grid;
    for (int i = 0; i < position->walls.count; i++) {
        Cell wall = position->walls.items[i];
        if (!is_all_wall(position,
                         block_at(grid->x[wall], grid->y[wall], grid->width, grid->height)))
            return false;
    }
    return true;
}

static void lay_blocks(Streets *streets, const Grid *grid, int width) {
    for (int top = 0; top < grid->height - 1; top += 2)
        for (int left = 0; left < width - 1; left += 2)
            if (!streets->solid[grid_cell(grid, left, top)])
                lay_block(streets, grid, block_at(left, top, width, grid->height));
}

/* Joined edges give an odd board a full cycle: the last column, run upwards through the seam,
 * becomes a detour of the block beside its top. */
static void splice_last_column(Streets *streets, const Grid *grid) {
    Cell cell = grid->width - 1;
    connect_both(streets, cell - 1, cell);
    for (int i = 1; i < grid->height; i++, cell = grid->next[cell][OURO_UP])
        connect_both(streets, cell, grid->next[cell][OURO_UP]);
    connect_both(streets, cell, cell - 1);
}

static bool is_street(const Streets *streets, Cell cell) {
    return !streets->solid[cell] && cell != streets->twin;
}

static void number_rings(Streets *streets, int area) {
    streets->place_count = area + 1;
    for (Cell start = 0; start < area; start++) {
        for (RingKind kind = BLOCK; kind <= FACE; kind++) {
            if (streets->at[start].ring[kind] || !is_street(streets, start))
                continue;
            int ring = streets->place_count++;
            int length = 0;
            for (Cell cell = start; !streets->at[cell].ring[kind]; length++) {
                streets->at[cell].ring[kind] = ring;
                cell = streets->at[cell].next[0][kind];
            }
            streets->ring_is_long[ring] = length > LONGEST_INNER_RING;
        }
    }
}

bool streets_lay(Streets *streets, const Position *position) {
    const Grid *grid = position->grid;
    size_t area = (size_t)grid->area;
    if (streets->shape == grid->shape && streets->wall_count == position->walls.count &&
        (streets->wall_count == 0 || memcmp(streets->solid, position->solid, area) == 0))
        return streets->usable;
    streets->shape = grid->shape;
    streets->wall_count = position->walls.count;
    memcpy(streets->solid, position->solid, area);
    streets->usable = walls_are_whole_blocks(position);
    if (!streets->usable)
        return false;

    memset(streets->at, 0, area * sizeof(Crossing));
    streets->corner = streets->twin = NO_CELL;
    streets->junction_count = 0;
    bool splices = grid->wrap && grid->area % 2 == 1 && streets->wall_count == 0;
    lay_blocks(streets, grid, grid->width - splices);
    if (splices)
        splice_last_column(streets, grid);
    streets->cell_count = position_free_cells(position) - (streets->twin != NO_CELL);
    number_rings(streets, grid->area);
    /* By Euler's formula, each separate piece has two more rings than junctions. */
    streets->usable = streets->place_count - (grid->area + 1) - streets->junction_count == 2;
    return streets->usable;
}
