/* The hash table of one search, shared by its threads. A body records the way it came, so
 * positions hardly ever transpose, and the key is simply a hash of the moves from the root. */
#ifndef OURO_ARENA_TABLE_H
#define OURO_ARENA_TABLE_H

#include <stdatomic.h>
#include <string.h>

#include "base/random.h"

enum { TABLE_LEAST_SLOTS = 1 << 8, TABLE_MOST_SLOTS = 1 << 20, NODES_PER_SLOT = 2 };

enum { BOUND_LOWER = 1, BOUND_UPPER = 2 };

typedef struct {
    uint32_t check : 30;
    uint32_t bounds : 2; /* 0 in an empty entry */
    int16_t score;
    uint8_t depth;
    uint8_t moves; /* our best move, or the best replies of the four nearest rivals */
} Entry;

/* One word, so that no thread can read half an entry. */
typedef union {
    Entry entry;
    uint64_t word;
} PackedEntry;

typedef struct {
    uint64_t mask;
    _Atomic uint64_t slots[TABLE_MOST_SLOTS];
} Table;

/* A short search uses a small part, which is quick to clear and stays in the cache. */
static inline void table_clear(Table *table, uint64_t nodes) {
    uint64_t size = TABLE_LEAST_SLOTS;
    while (size < TABLE_MOST_SLOTS && size * NODES_PER_SLOT < nodes)
        size *= 2;
    table->mask = size - 1;
    memset((void *)table->slots, 0, size * sizeof table->slots[0]);
}

static inline uint64_t key_after(uint64_t key, uint64_t moves) { return hash_mix(key + moves + 1); }

static inline Entry table_find(const Table *table, uint64_t key) {
    PackedEntry slot = {
        .word = atomic_load_explicit(&table->slots[key & table->mask], memory_order_relaxed)};
    return slot.entry.check == key >> 34 ? slot.entry : (Entry){0};
}

static inline bool entry_settles(Entry entry, int depth, int alpha, int beta) {
    int needed = entry.score >= beta    ? BOUND_LOWER
                 : entry.score <= alpha ? BOUND_UPPER
                                        : BOUND_LOWER | BOUND_UPPER;
    return entry.depth >= depth && (entry.bounds & needed) == needed;
}

/* The deeper of two entries stays, as it saves more work. */
static inline void table_store(Table *table, uint64_t key, int depth, int score, int alpha,
                               int beta, unsigned moves) {
    _Atomic uint64_t *place = &table->slots[key & table->mask];
    Entry old = (PackedEntry){.word = atomic_load_explicit(place, memory_order_relaxed)}.entry;
    if (old.depth > depth)
        return;
    unsigned bounds = (score > alpha ? BOUND_LOWER : 0) | (score < beta ? BOUND_UPPER : 0);
    PackedEntry slot = {
        {(uint32_t)(key >> 34), bounds, (int16_t)score, (uint8_t)depth, (uint8_t)moves}};
    atomic_store_explicit(place, slot.word, memory_order_relaxed);
}

#endif
