/* What stays fixed during a search, and the window of the board that bitboards cover. The rules
 * hold everywhere; only the evaluation is blind outside the window. */
#ifndef OURO_ARENA_TERRAIN_H
#define OURO_ARENA_TERRAIN_H

#include "game/position.h"

/* A spot is a bit's index: y * width + x within the window. Cells outside share one spare spot. */
enum { WINDOW_SIDE = 32, OUTSIDE = WINDOW_SIDE * WINDOW_SIDE, MASK_WORDS = OUTSIDE / 64 + 1 };

typedef struct {
    uint64_t words[MASK_WORDS];
} Mask;

static inline void mask_flip(Mask *mask, unsigned spot) {
    mask->words[spot / 64] ^= UINT64_C(1) << spot % 64;
}

typedef struct {
    int left, right, top, bottom;
} Box;

static inline int box_distance(Box box, OuroPoint point) {
    return max_int(0, max_int(box.left - point.x, point.x - box.right)) +
           max_int(0, max_int(box.top - point.y, point.y - box.bottom));
}

typedef struct {
    const Grid *grid;
    Rules rules;
    bool has_rivals;
    bool has_deadly_hazard; /* one that kills even at full health */
    bool is_classic; /* 11x11 with edges, hunger, food and at most one layer of mild hazard */
    Cell goal;       /* the food nearest to our head, or NO_CELL */
    Box refuge;      /* the least that holds every cell without hazard */
    int hazard_cells;
    int length; /* ours, as the search begins */

    int width, height; /* of the window */
    bool wraps_across, wraps_down;
    Mask floor; /* neither a wall nor a hazard that kills outright */
    Mask hazards, rim, core, brink, dark, first_column, last_column;

    uint16_t spots[MAX_SLOTS];
    uint8_t layers[MAX_SLOTS];
} Terrain;

enum { CLASSIC_SIDE = 11 };

void terrain_load(Terrain *terrain, const Position *position);

#endif
