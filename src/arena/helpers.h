/* Threads on the cores that the server lends. They search ahead of the thread that decides, and
 * help it only through the hash table. */
#ifndef OURO_ARENA_HELPERS_H
#define OURO_ARENA_HELPERS_H

#include <pthread.h>

#include "arena/search.h"

enum { MOST_HELPERS = 7 };

typedef struct {
    pthread_t thread;
    Budget budget;
    Choice best;
    Searcher searcher;
} Helper;

/* Starts zeroed. */
typedef struct {
    Helper *helpers[MOST_HELPERS]; /* each made when first needed */
    int started;
} Crew;

/* Starts a helper for each lent core that has none. Failing to is no error. */
void crew_grow(Crew *crew, const Searcher *leader, const Position *position, Choice best);

/* Stops them all, and returns how many nodes they searched. Takes over a result as deep. */
uint64_t crew_recall(Crew *crew, Choice *best);

void crew_free(Crew *crew);

#endif
