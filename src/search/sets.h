/* Union-find. An entry is its parent or, at a root, minus the size of the set. */
#ifndef OURO_SEARCH_SETS_H
#define OURO_SEARCH_SETS_H

#include <stdbool.h>
#include <stdint.h>

static inline void sets_reset(int32_t *sets, int count) {
    for (int i = 0; i < count; i++)
        sets[i] = -1;
}

static inline int sets_root(const int32_t *sets, int item) {
    while (sets[item] >= 0)
        item = sets[item];
    return item;
}

/* False if the two were in one set already. */
static inline bool sets_join(int32_t *sets, int a, int b) {
    a = sets_root(sets, a);
    b = sets_root(sets, b);
    if (a == b)
        return false;
    int larger = sets[a] <= sets[b] ? a : b;
    int smaller = a + b - larger;
    sets[larger] += sets[smaller];
    sets[smaller] = larger;
    return true;
}

#endif
