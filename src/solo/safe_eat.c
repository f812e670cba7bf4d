/* The steps of safe-eat. */
#include "base/random.h"
#include "search/bfs.h"
#include "solo/decider.h"

enum { SPARE_MEALS = 2, QUICK_WORK = 512 };

static bool escapes(Search *search) {
    const Trail *trail = &search->trail;
    if (trail_delay(trail) == 0 && trail->rules.growth == 1 && trail_length(trail) > 4)
        return escape_is_near(search);
    return escape_search(search, QUICK_WORK) == FATE_LIVES;
}

bool eat_safely(Solo *solo) {
    Search *search = &solo->search;
    Trail *trail = &search->trail;
    trail->spare_meals = SPARE_MEALS;
    for (int order = 0; order < BFS_ORDERS && bfs_to_food_in_time(search, order, &solo->way);
         order++) {
        if (trail_follow(trail, &solo->way) && escapes(search))
            return solo_choose_trail(solo, OURO_REASON_EAT) && solo_claim(solo, OURO_SAFE);
        trail_rewind(trail, trail->start);
    }
    return false;
}

bool chase_tail(Solo *solo) {
    Trail *trail = &solo->search.trail;
    trail->spare_meals = SPARE_MEALS;
    Random random = solo_random(solo);
    Choices choices = {0};
    int keys[4];
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++)
        if (trail_allows(trail, move))
            choices_add(&choices, keys, move, random_below(&random, 1000));
    while (choices.count > 0) {
        trail_push(trail, choices.moves[--choices.count]);
        if (escapes(&solo->search))
            return solo_choose_trail(solo, OURO_REASON_CHASE_TAIL) && solo_claim(solo, OURO_SAFE);
        trail_pop(trail);
    }
    return false;
}

bool drive_on_streets(Solo *solo) {
    return streets_enter(&solo->streets, &solo->search.trail) &&
           (eat_safely(solo) || chase_tail(solo));
}
