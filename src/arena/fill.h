/* The territory fill. All heads spread a step at a time while the tails recede. A snake may wait
 * for a cell to open, but only for as many steps as it has cells to spend them on.
 *
 * The including file defines WORDS, and FEATURES_OF as the name of the function to be made. */
#include "arena/bits.h"
#include "arena/features.h"

enum {
    IS_SMALL = sizeof(Bits) == SMALL_WORDS * sizeof(uint64_t),
    /* The fill runs past the usual steps only while some snake has yet to find a tail. */
    USUAL_STEPS = IS_SMALL ? 14 : 24,
    MOST_STEPS = 40,
    HUNGER_MARGIN = 24,
    SQUEEZE_MARGIN = 12,
    CLOSE_HEADS = 6,
    CLEAR_LEAD = 4,
    LARGEST_FEATURE = 4096,
};

typedef struct {
    const Runner *snake;
    Standing *standing;
    Bits owned;                 /* with the head */
    int food_steps, exit_steps; /* counted up until the first is found */
    int last_step;              /* MOST_STEPS, or the step at which it ran out of room */
} Spread;

INLINE int clamp(int value, int limit) { return max_int(-limit, min_int(value, limit)); }

/* Notes the cells that a snake's tail leaves in the steps from `first` to `last`. */
INLINE void note_vacated(const Terrain *terrain, const Runner *snake, int first, int last,
                         Bits *vacated) {
    int wait = snake->growing + 1;
    last = min_int(last, wait + (int)(snake->head - snake->tail) - 1);
    for (int step = max_int(first, wait); step <= last; step++)
        bits_add(&vacated[step], terrain->spots[snake->tail[step - wait]]);
}

/* One step for every snake. They are sorted by length, and equals share the cells that they tie. */
INLINE Bits spread_once(const Terrain *terrain, Spread *spreads, int count, Bits open, int step,
                        bool classic) {
    Bits offered = open;
#pragma GCC unroll 2
    for (int i = 0; i < count; i++) {
        Spread *spread = &spreads[i];
        if (i > 0 && spread->snake->length < spreads[i - 1].snake->length)
            offered = open;
        if (spread->last_step < step)
            continue;
        Bits gained = bits_and(bits_beside(spread->owned, terrain, classic), offered);
        spread->owned = bits_or(spread->owned, gained);
        open = bits_less(open, gained);
        if (bits_count(spread->owned) <= step)
            spread->last_step = step;
    }
    return open;
}

/* Returns whether some snake that can still move has yet to find a tail. */
INLINE bool take_stock(Spread *spreads, int count, Bits food, Bits trails, int step) {
    bool searching = false;
#pragma GCC unroll 2
    for (int i = 0; i < count; i++) {
        Spread *spread = &spreads[i];
        bool enclosed = !bits_any(bits_and(spread->owned, trails));
        spread->food_steps += !bits_any(bits_and(spread->owned, food));
        spread->exit_steps += enclosed;
        searching |= enclosed & (spread->last_step > step);
        if (step <= 8 && (step & (step - 1)) == 0)
            spread->standing->within[__builtin_ctz((unsigned)step)] =
                (int16_t)bits_count(spread->owned);
    }
    return searching;
}

INLINE void fill(const Board *board, Spread *spreads, int count, Bits bodies, bool classic) {
    const Terrain *terrain = board->terrain;
    Bits food = bits_of(&board->food), heads = {{0}}, vacated[MOST_STEPS + 1];
    int receding = classic || !terrain->rules.constrictor ? count : 0;
#pragma GCC unroll 16
    for (int step = 1; step <= USUAL_STEPS; step++)
        vacated[step] = (Bits){{0}};
#pragma GCC unroll 2
    for (int i = 0; i < receding; i++)
        note_vacated(terrain, spreads[i].snake, 1, USUAL_STEPS, vacated);
#pragma GCC unroll 2
    for (int i = 0; i < count; i++)
        heads = bits_or(heads, spreads[i].owned);
    Bits open = bits_less(bits_or(bits_of(&terrain->floor), food), bodies);
    Bits trails = bits_less(bodies, heads);
    bool searching = true;
    int step = 1;
    for (; step <= USUAL_STEPS; step++) {
        open = spread_once(terrain, spreads, count, bits_or(open, vacated[step]), step, classic);
        searching = take_stock(spreads, count, food, trails, step);
    }
    for (; searching && step <= MOST_STEPS; step++) {
        vacated[step] = (Bits){{0}};
#pragma GCC unroll 2
        for (int i = 0; i < receding; i++)
            note_vacated(terrain, spreads[i].snake, step, step, vacated);
        open = spread_once(terrain, spreads, count, bits_or(open, vacated[step]), step, classic);
        searching = take_stock(spreads, count, food, trails, step);
    }
}

INLINE void describe_head(const Board *board, const Runner *snake, Standing *standing) {
    const Grid *grid = board->grid;
    OuroPoint head = grid_point(grid, *snake->head);
    int across = min_int(head.x, grid->width - 1 - head.x);
    int down = min_int(head.y, grid->height - 1 - head.y);
    standing->length = (int16_t)min_int(snake->length, LARGEST_FEATURE);
    standing->health = (int16_t)(snake->health > 0 ? snake->health : MAX_HEALTH);
    standing->growing = snake->growing > 0;
    standing->edge_near = (int16_t)min_int(across, down);
    standing->edge_far = (int16_t)max_int(across, down);
    standing->tail_distance = (int16_t)grid_distance(grid, *snake->head, *snake->tail);
    standing->in_hazard = board->terrain->layers[*snake->head] > 0;
    standing->refuge_steps = (int16_t)box_distance(board->terrain->refuge, head);
}

INLINE void describe(const Board *board, const Spread *spread, Bits bodies, bool classic) {
    const Terrain *terrain = board->terrain;
    Standing *standing = spread->standing;
    describe_head(board, spread->snake, standing);
    Bits room = bits_less(spread->owned, bodies);
    Bits pairs = bits_and(room, bits_lowered(bits_less(room, bits_of(&terrain->first_column)), 1));
    int cells = bits_count(room), exit_steps = spread->exit_steps;
    int own_body = bits_count(bits_and(spread->owned, bits_of(&spread->snake->body)));
    Bits meals = bits_and(spread->owned, bits_of(&board->food));
    int food = bits_count(meals);
    int food_steps = food > 0 ? min_int(spread->food_steps, USUAL_STEPS) : USUAL_STEPS + 2;
    bool shut_in = spread->last_step < MOST_STEPS;
    standing->room = (int16_t)cells;
    standing->own_body = (int16_t)own_body;
    standing->other_body = (int16_t)(bits_count(spread->owned) - cells - own_body);
    standing->rim = (int16_t)bits_count(bits_and(room, bits_of(&terrain->rim)));
    standing->core = (int16_t)bits_count(bits_and(room, bits_of(&terrain->core)));
    standing->brink = (int16_t)bits_count(bits_and(room, bits_of(&terrain->brink)));
    standing->side =
        (int16_t)__builtin_sqrtf(__builtin_fabsf(16 * (float)bits_count(spread->owned)));
    standing->rim_food = (int16_t)bits_count(bits_and(meals, bits_of(&terrain->rim)));
    standing->hazard_food = (int16_t)bits_count(bits_and(meals, bits_of(&terrain->hazards)));
    standing->hazards = (int16_t)bits_count(bits_and(room, bits_of(&terrain->hazards)));
    standing->squares = (int16_t)bits_count(
        bits_and(pairs, bits_lowered(pairs, classic ? CLASSIC_SIDE : terrain->width)));
    standing->imbalance =
        (int16_t)abs(cells - 2 * bits_count(bits_and(room, bits_of(&terrain->dark))));
    standing->food = (int16_t)food;
    standing->food_steps = (int16_t)food_steps;
    standing->hunger = (int16_t)max_int(0, HUNGER_MARGIN + food_steps - standing->health);
    standing->exit_steps = (int16_t)(shut_in ? 0 : exit_steps);
    standing->squeeze =
        (int16_t)(shut_in ? SQUEEZE_MARGIN : max_int(0, SQUEEZE_MARGIN + exit_steps - cells));
    standing->shut_in = (int16_t)(MOST_STEPS - spread->last_step);
}

INLINE void compare_with_rival(const Board *board, unsigned rival, Features *features) {
    const Grid *grid = board->grid;
    const Runner *us = &board->snakes[US], *other = &board->snakes[rival];
    int distance = board_head_distance(board, rival);
    features->longer = (int16_t)clamp(us->length - other->length, 1);
    features->lead = (int16_t)clamp(us->length - other->length, CLEAR_LEAD);
    features->distance = (int16_t)distance;
    features->closeness = (int16_t)max_int(0, CLOSE_HEADS - distance);
    features->skew = (int16_t)abs(distance - 2 * abs(grid->x[*us->head] - grid->x[*other->head]));
    features->food = (int16_t)bits_count(bits_of(&board->food));
    features->hazards = (int16_t)board->terrain->hazard_cells;
}

INLINE unsigned nearest_of(const Board *board, Snakes snakes) {
    int nearest = INT32_MAX;
    FOR_EACH_SNAKE(i, snakes) {
        nearest = min_int(nearest, board_head_distance(board, i) * OURO_MAX_SNAKES + (int)i);
    }
    return (unsigned)nearest % OURO_MAX_SNAKES;
}

INLINE void sum_up_others(const Board *board, Snakes others, const Standing *standings,
                          Features *features) {
    int length = features->us.length, longest = features->rival.length;
    features->least_room = LARGEST_FEATURE;
    features->least_health = MAX_HEALTH;
    FOR_EACH_SNAKE(i, others) {
        const Standing *standing = &standings[i];
        longest = max_int(longest, standing->length);
        features->others++;
        features->others_room += standing->room;
        features->others_food += standing->food;
        features->others_shut_in += standing->shut_in;
        features->longer_rivals += standing->length >= length;
        features->most_room = (int16_t)max_int(features->most_room, standing->room);
        features->least_room = (int16_t)min_int(features->least_room, standing->room);
        features->least_health = (int16_t)min_int(features->least_health, standing->health);
    }
    unsigned second = nearest_of(board, others);
    features->lead_on_longest = (int16_t)clamp(length - longest, 2 * CLEAR_LEAD);
    features->second_distance = (int16_t)board_head_distance(board, second);
    features->second_closeness = (int16_t)max_int(0, CLOSE_HEADS - features->second_distance);
    features->second_longer = (int16_t)clamp(standings[second].length - length, 1);
}

INLINE Spread spread_from(const Board *board, unsigned index, Standing *standing) {
    const Runner *snake = &board->snakes[index];
    return (Spread){snake, standing, bits_at(board->terrain->spots[*snake->head]),
                    1,     1,        MOST_STEPS};
}

INLINE void survey(const Board *board, Spread *spreads, int count, bool classic) {
    Bits bodies = {{0}};
#pragma GCC unroll 2
    for (int i = 0; i < count; i++)
        bodies = bits_or(bodies, bits_of(&spreads[i].snake->body));
    fill(board, spreads, count, bodies, classic);
#pragma GCC unroll 2
    for (int i = 0; i < count; i++)
        describe(board, &spreads[i], bodies, classic);
}

INLINE void survey_duel(const Board *board, Features *features) {
    unsigned rival = (unsigned)__builtin_ctz(board_rivals(board));
    bool longer = board->snakes[US].length > board->snakes[rival].length;
    Spread spreads[] = {
        spread_from(board, longer ? US : rival, longer ? &features->us : &features->rival),
        spread_from(board, longer ? rival : US, longer ? &features->rival : &features->us),
    };
    survey(board, spreads, 2, true);
    compare_with_rival(board, rival, features);
}

INLINE void survey_any(const Board *board, Features *features, bool classic) {
    Spread spreads[OURO_MAX_SNAKES];
    Standing standings[OURO_MAX_SNAKES];
    int count = 0;
    *features = (Features){.others = 0};
    FOR_EACH_SNAKE(i, board->alive) {
        int at = count++;
        for (; at > 0 && spreads[at - 1].snake->length < board->snakes[i].length; at--)
            spreads[at] = spreads[at - 1];
        spreads[at] = spread_from(board, i, i == US ? &features->us : &standings[i]);
    }
    survey(board, spreads, count, classic);
    if (!board_rivals(board))
        return;
    unsigned rival = nearest_of(board, board_rivals(board));
    features->rival = standings[rival];
    compare_with_rival(board, rival, features);
    if (count > 2)
        sum_up_others(board, board_rivals(board) & ~snake_bit(rival), standings, features);
}

INLINE void survey_board(const Board *board, Features *features) {
    if (!IS_SMALL || !board->terrain->is_classic)
        survey_any(board, features, false);
    else if (__builtin_popcount(board->alive) != 2)
        survey_any(board, features, true);
    else
        survey_duel(board, features), features->others = 0;
}

FOR_MODERN_CPU static void survey_on_modern_cpu(const Board *board, Features *features) {
    survey_board(board, features);
}

__attribute__((noinline)) static void survey_on_any_cpu(const Board *board, Features *features) {
    survey_board(board, features);
}

void FEATURES_OF(const Board *board, Features *features) {
    (CPU_IS_MODERN ? survey_on_modern_cpu : survey_on_any_cpu)(board, features);
}
