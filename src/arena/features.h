/* What the evaluation knows of a position: small whole numbers, mostly from the territory fill. */
#ifndef OURO_ARENA_FEATURES_H
#define OURO_ARENA_FEATURES_H

#include <stddef.h>

#include "arena/board.h"

/* A snake's territory is the cells that it reaches before any other, or as soon and is longer. */
typedef struct {
    int16_t length, health, growing;
    int16_t room;                 /* cells of its territory that are free now */
    int16_t own_body, other_body; /* and those that a tail has yet to leave */
    int16_t within[4];            /* territory after 1, 2, 4 and 8 steps */
    int16_t rim, core, hazards;   /* room on the board's edge, at its centre, and in hazards */
    int16_t side;                 /* grows as the square root of the territory */
    int16_t squares;              /* blocks of 2x2 in its room, which corridors lack */
    int16_t imbalance;            /* between the room's dark and light cells */
    int16_t food, food_steps;     /* food in its territory, and how far the first is */
    int16_t rim_food, hazard_food;
    int16_t hunger;              /* how narrowly its health lasts to that food */
    int16_t exit_steps;          /* until it can follow some tail */
    int16_t squeeze;             /* how narrowly its room lasts until then */
    int16_t shut_in;             /* 0, or the larger the sooner it runs out of room */
    int16_t edge_near, edge_far; /* from its head to the nearest edge on either axis */
    int16_t tail_distance;
    int16_t in_hazard;
    int16_t brink;        /* room that royale's next shrinking may take */
    int16_t refuge_steps; /* from its head to the rectangle that holds the cells without hazard */
} Standing;

typedef struct {
    Standing us, rival;   /* the nearest rival */
    int16_t longer, lead; /* our length less that rival's, held within 1 and within 4 */
    int16_t distance, closeness, skew; /* between the heads */
    int16_t food, hazards;
    int16_t others; /* further rivals */
    int16_t others_room, most_room, least_room, others_shut_in, others_food, least_health;
    int16_t lead_on_longest, longer_rivals;
    int16_t second_distance, second_closeness, second_longer;
} Features;

enum {
    DUEL_FEATURES = offsetof(Features, others) / sizeof(int16_t),
    ALL_FEATURES = sizeof(Features) / sizeof(int16_t),
};

/* One source, fill.h, compiled for sides of 11, 19 and 25, and for the whole window. */
void features_of_small(const Board *board, Features *features);
void features_of_medium(const Board *board, Features *features);
void features_of_large(const Board *board, Features *features);
void features_of_huge(const Board *board, Features *features);

enum { SMALL_WORDS = 2, MEDIUM_WORDS = 6, LARGE_WORDS = 10, HUGE_WORDS = 16 };

static inline int window_words(const Terrain *terrain) {
    int cells = terrain->width * terrain->height;
    return cells <= 64 * SMALL_WORDS    ? SMALL_WORDS
           : cells <= 64 * MEDIUM_WORDS ? MEDIUM_WORDS
           : cells <= 64 * LARGE_WORDS  ? LARGE_WORDS
                                        : HUGE_WORDS;
}

static inline void features_of(const Board *board, Features *features) {
    int words = window_words(board->terrain);
    if (words == SMALL_WORDS)
        features_of_small(board, features);
    else if (words == MEDIUM_WORDS)
        features_of_medium(board, features);
    else if (words == LARGE_WORDS)
        features_of_large(board, features);
    else
        features_of_huge(board, features);
}

#endif
