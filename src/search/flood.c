#include "search/flood.h"

#include <string.h>

static const uint64_t EVEN_BITS = 0x5555555555555555U;

/* Filling one word takes about as long as visiting this many cells. */
enum { WORK_PER_WORD = 3, WORDS_COPIED_PER_WORK = 16 };

static int word_count(const Trail *trail) { return trail->grid->height * trail->row_words; }

/* The runs of `open` that hold a seed. A carry fills upwards, and doubling fills downwards. */
static uint64_t fill_runs(uint64_t seeds, uint64_t open) {
    uint64_t runs = (((open + seeds) ^ open) & open) | seeds;
    for (int shift = 1; shift < WORD_BITS; shift *= 2) {
        runs |= runs >> shift & open;
        open &= open >> shift;
    }
    return runs;
}

static void seed(Flood *flood, int word, uint64_t bits) {
    bits &= flood->open[word];
    if (bits && !flood->seeds[word])
        flood->waiting[flood->waiting_count++] = word;
    flood->seeds[word] |= bits;
}

static void seed_cell(Search *search, Cell cell) {
    seed(&search->flood, trail_word(&search->trail, cell), trail_bit(&search->trail, cell));
}

static void seed_around(Search *search, int word, int y, uint64_t bits) {
    const Grid *grid = search->trail.grid;
    Flood *flood = &search->flood;
    int row_words = search->trail.row_words;
    int words = word_count(&search->trail);
    if (y > 0 || grid->wrap)
        seed(flood, (y > 0 ? word : word + words) - row_words, bits);
    if (y < grid->height - 1 || grid->wrap)
        seed(flood, (y < grid->height - 1 ? word : word - words) + row_words, bits);
    if (row_words == 1 && !grid->wrap)
        return;
    int left = (word - y * row_words) * WORD_BITS;
    int right = min_int(left + WORD_BITS, grid->width) - 1;
    if (bits & 1 && (left > 0 || grid->wrap))
        seed_cell(search, grid->next[grid_cell(grid, left, y)][OURO_LEFT]);
    if (bits >> (right - left) & 1 && (right < grid->width - 1 || grid->wrap))
        seed_cell(search, grid->next[grid_cell(grid, right, y)][OURO_RIGHT]);
}

/* The most moves that fit in the cells reached. */
static int longest_stay(const Search *search) {
    const int *reached = search->flood.reached;
    if (!grid_is_chequered(search->trail.grid))
        return reached[0] + reached[1];
    return min_int(2 * reached[1], 2 * reached[0] + 1);
}

/* Spreads from the seeds until there is room for `enough` moves. */
static void spread(Search *search, int enough) {
    Flood *flood = &search->flood;
    const Trail *trail = &search->trail;
    OuroPoint head = grid_point(trail->grid, trail_head(trail));
    while (flood->waiting_count > 0) {
        int word = flood->waiting[--flood->waiting_count];
        uint64_t bits = fill_runs(flood->seeds[word], flood->open[word]);
        flood->seeds[word] = 0;
        flood->open[word] &= ~bits;
        int y = word / trail->row_words;
        int colour = (head.x + head.y + y) & 1;
        flood->reached[colour] += __builtin_popcountll(bits & EVEN_BITS);
        flood->reached[!colour] += __builtin_popcountll(bits & ~EVEN_BITS);
        if (!search_spend(search, WORK_PER_WORD) && longest_stay(search) < enough)
            seed_around(search, word, y, bits);
    }
}

static void flood_empty_cells(Search *search, int enough) {
    Flood *flood = &search->flood;
    Trail *trail = &search->trail;
    trail_keep_bits(trail);
    memcpy(flood->open, trail->empty, (size_t)word_count(trail) * sizeof(uint64_t));
    search_spend(search, word_count(trail) / WORDS_COPIED_PER_WORK);
    flood->reached[0] = flood->reached[1] = 0;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        if (trail_allows(trail, move))
            seed_cell(search, trail_ahead(trail, move));
    spread(search, enough);
}

/* Cells with stamps below `opened` were open to the flood. */
static bool was_reached(const Search *search, Cell cell, int opened) {
    const Trail *trail = &search->trail;
    return trail->stamp[cell] < opened &&
           !(search->flood.open[trail_word(trail, cell)] & trail_bit(trail, cell));
}

static bool touches_reached(const Search *search, Cell cell, int opened) {
    for (int move = 0; move < 4; move++)
        if (was_reached(search, search->trail.grid->next[cell][move], opened))
            return true;
    return false;
}

static bool can_enter_tail(const Trail *trail) {
    OuroMove move = grid_move_between(trail->grid, trail_head(trail), trail_tail(trail));
    return move != OURO_NO_MOVE && trail_allows(trail, move);
}

/* Opens the body from number `from` up to `end`. The opened part is in one piece, so one seed
 * will fill it. */
static void open_body(Search *search, int from, int end) {
    const Trail *trail = &search->trail;
    bool seeded = false;
    for (int number = from; number < end && !search_spend(search, 1); number++) {
        Cell cell = trail->cells[number];
        search->flood.open[trail_word(trail, cell)] |= trail_bit(trail, cell);
        if (!seeded && (touches_reached(search, cell, number) ||
                        (number == trail->tail && can_enter_tail(trail)))) {
            seed_cell(search, cell);
            seeded = true;
        }
    }
}

/* Opens the body from the tail on, for as long as the head has cells to spend the time in. */
static void flood_in_time(Search *search, int enough) {
    const Trail *trail = &search->trail;
    flood_empty_cells(search, enough);
    for (int opened = trail->tail; !search_is_cut(search);) {
        int stay = longest_stay(search);
        int end = min_int(trail_open_below(trail, stay + 1), trail->head);
        if (stay >= enough || end <= opened)
            break;
        open_body(search, opened, end);
        spread(search, enough);
        opened = end;
    }
}

int flood_region(Search *search) {
    flood_empty_cells(search, LIFETIME_ENDLESS);
    return search->flood.reached[0] + search->flood.reached[1];
}

bool flood_holds(const Search *search, Cell cell) {
    return was_reached(search, cell, search->trail.tail);
}

bool flood_touches(const Search *search, Cell cell) {
    return touches_reached(search, cell, search->trail.tail);
}

int flood_room(Search *search) {
    flood_in_time(search, LIFETIME_ENDLESS);
    int count = 0;
    for (int word = 0; word < word_count(&search->trail); word++)
        count += __builtin_popcountll(search->trail.empty[word] & ~search->flood.open[word]);
    return count;
}

int flood_lifetime(Search *search) {
    const Trail *trail = &search->trail;
    /* Until the head's own cell opens, no cell can be used twice. */
    int enough = trail_length(trail) + trail_delay(trail) - 1;
    flood_in_time(search, enough);
    int stay = longest_stay(search);
    /* With enough new food the tail would never have moved, so the whole trail counts. */
    bool may_win = stay >= trail->free_cells - trail->prints[trail->head].distinct;
    return stay >= enough || may_win || search_is_cut(search) ? LIFETIME_ENDLESS : stay;
}
