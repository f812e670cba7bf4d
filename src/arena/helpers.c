#include "arena/helpers.h"

static void *help(void *argument) {
    Helper *helper = argument;
    Searcher *searcher = &helper->searcher;
    Turn root;
    turn_begin(searcher, &root, ROOT_KEY);
    /* Threads that begin with different moves do less of the same work. */
    const MoveList *choices = &root.choices[US];
    for (int depth = helper->best.depth + 1; depth <= MAX_DEPTH; depth++) {
        Choice found = {.move = choices->moves[searcher->helper % choices->count]};
        search_root(searcher, &root, depth, &found);
        if (searcher->stopped || found.score <= -SCORE_DECIDED)
            break;
        helper->best = found;
    }
    return NULL;
}

static bool start(Helper *helper, int number, const Searcher *leader, const Position *position) {
    Searcher *searcher = &helper->searcher;
    helper->budget = *leader->budget;
    searcher->networks = leader->networks;
    searcher->table = leader->table;
    searcher->budget = &helper->budget;
    searcher->helper = number;
    atomic_store(&searcher->recalled, false);
    searcher_load(searcher, leader->board.terrain, position);
    return pthread_create(&helper->thread, NULL, help, helper) == 0;
}

void crew_grow(Crew *crew, const Searcher *leader, const Position *position, Choice best) {
    const Share *share = leader->budget->share;
    int wanted = share ? min_int(atomic_load(&share->cores) - 1, MOST_HELPERS) : 0;
    for (; crew->started < wanted; crew->started++) {
        Helper **helper = &crew->helpers[crew->started];
        if (!*helper && !(*helper = calloc(1, sizeof **helper)))
            return;
        (*helper)->best = best;
        if (!start(*helper, crew->started + 1, leader, position))
            return;
    }
}

uint64_t crew_recall(Crew *crew, Choice *best) {
    uint64_t nodes = 0;
    for (int i = 0; i < crew->started; i++)
        atomic_store(&crew->helpers[i]->searcher.recalled, true);
    for (int i = 0; i < crew->started; i++) {
        Helper *helper = crew->helpers[i];
        pthread_join(helper->thread, NULL);
        nodes += helper->searcher.nodes;
        if (helper->best.depth >= best->depth && abs(best->score) < SCORE_DECIDED)
            *best = helper->best;
    }
    crew->started = 0;
    return nodes;
}

void crew_free(Crew *crew) {
    for (int i = 0; i < MOST_HELPERS; i++)
        free(crew->helpers[i]);
}
