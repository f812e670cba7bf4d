#include "arena/terrain.h"

#include <string.h>

#include "game/load.h"

enum { MILD_DAMAGE_LEAST = 10, MILD_DAMAGE_MOST = 20, CORE_SIDE = 5 };

/* The first row or column of a window that is centred on the head as far as the edges allow. */
static int window_start(int head, int side, bool wrap) {
    int start = head - WINDOW_SIDE / 2;
    if (side <= WINDOW_SIDE)
        return 0;
    return wrap ? (start + side) % side : max_int(0, min_int(start, side - WINDOW_SIDE));
}

static void mark_if(bool holds, Mask *mask, unsigned spot) {
    mask->words[spot / 64] |= (uint64_t)holds << spot % 64;
}

/* Some arenas play royale under another name, so any hazard is taken for one that closes in. */
static bool may_turn_hazard(const Terrain *terrain, const Position *position, OuroPoint at) {
    Box box = terrain->refuge;
    return (position->rules.royale || position->hazards.count > 0) && box_distance(box, at) == 0 &&
           (at.x == box.left || at.x == box.right || at.y == box.top || at.y == box.bottom);
}

static Box find_refuge(const Terrain *terrain, const Position *position) {
    const Grid *grid = position->grid;
    Box whole = {0, grid->width - 1, 0, grid->height - 1},
        box = {whole.right, -1, whole.bottom, -1};
    for (Cell cell = 0; cell < grid->area && position->hazards.count > 0; cell++) {
        OuroPoint at = grid_point(grid, cell);
        if (terrain->layers[cell] == 0)
            box = (Box){min_int(box.left, at.x), max_int(box.right, at.x), min_int(box.top, at.y),
                        max_int(box.bottom, at.y)};
    }
    return box.right < 0 ? whole : box;
}

static void mark_spot(Terrain *terrain, const Position *position, Cell cell, int x, int y) {
    const Grid *grid = position->grid;
    unsigned spot = (unsigned)(y * terrain->width + x);
    int damage = terrain->layers[cell] * position->rules.hazard_damage;
    const Cell *next = grid->next[cell];
    terrain->spots[cell] = (uint16_t)spot;
    terrain->hazard_cells += damage > 0;
    mark_if(!position->solid[cell] && damage < MAX_HEALTH - 1, &terrain->floor, spot);
    mark_if(damage > 0, &terrain->hazards, spot);
    mark_if(max_int(max_int(next[0], next[1]), max_int(next[2], next[3])) == grid->area,
            &terrain->rim, spot);
    mark_if(max_int(abs(2 * x + 1 - terrain->width), abs(2 * y + 1 - terrain->height)) <= CORE_SIDE,
            &terrain->core, spot);
    mark_if(may_turn_hazard(terrain, position, grid_point(grid, cell)), &terrain->brink, spot);
    mark_if((x + y) % 2, &terrain->dark, spot);
    mark_if(x == 0, &terrain->first_column, spot);
    mark_if(x == terrain->width - 1, &terrain->last_column, spot);
}

static void open_window(Terrain *terrain, const Position *position) {
    const Grid *grid = position->grid;
    OuroPoint head = grid_point(grid, snake_head(&position->snake));
    int left = window_start(head.x, grid->width, grid->wrap);
    int top = window_start(head.y, grid->height, grid->wrap);
    terrain->width = min_int(grid->width, WINDOW_SIDE);
    terrain->height = min_int(grid->height, WINDOW_SIDE);
    terrain->wraps_across = grid->wrap && terrain->width == grid->width;
    terrain->wraps_down = grid->wrap && terrain->height == grid->height;
    terrain->floor = terrain->hazards = terrain->rim = terrain->core = terrain->brink =
        terrain->dark = terrain->first_column = terrain->last_column = (Mask){{0}};
    terrain->hazard_cells = 0;
    for (Cell cell = 0; cell <= grid->area; cell++)
        terrain->spots[cell] = OUTSIDE;
    for (int y = 0; y < terrain->height; y++) {
        Cell cell = grid_cell(grid, left, (top + y) % grid->height);
        for (int x = 0; x < terrain->width; x++, cell = grid->next[cell][OURO_RIGHT])
            mark_spot(terrain, position, cell, x, y);
    }
}

static bool is_classic(const Terrain *terrain, const Position *position) {
    const Grid *grid = position->grid;
    int damage = position->rules.hazard_damage;
    bool mild = damage >= MILD_DAMAGE_LEAST && damage <= MILD_DAMAGE_MOST &&
                terrain->hazard_cells == position->hazards.count;
    return grid->width == CLASSIC_SIDE && grid->height == CLASSIC_SIDE && !grid->wrap &&
           !position->rules.constrictor && position->walls.count == 0 &&
           (position->hazards.count == 0 || mild);
}

void terrain_load(Terrain *terrain, const Position *position) {
    terrain->grid = position->grid;
    terrain->rules = position->rules;
    terrain->has_rivals = position->rival_count > 0;
    terrain->length = position->snake.length + position->snake.growing;
    memset(terrain->layers, 0, (size_t)position->grid->area + 1);
    terrain->has_deadly_hazard = false;
    for (int i = 0; i < position->hazards.count; i++) {
        uint8_t *layers = &terrain->layers[position->hazards.items[i]];
        *layers += *layers < UINT8_MAX;
        terrain->has_deadly_hazard |= *layers * position->rules.hazard_damage >= MAX_HEALTH;
    }
    terrain->refuge = find_refuge(terrain, position);
    open_window(terrain, position);
    terrain->goal = position_nearest_food(position, snake_head(&position->snake));
    terrain->is_classic = is_classic(terrain, position);
}
