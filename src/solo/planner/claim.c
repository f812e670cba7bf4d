#include "solo/planner/claim.h"

static bool has_food_under_body(const Scene *scene, const Drive *start) {
    const Position *position = scene->position;
    Cells body = {position->snake.cells, scene->length};
    for (int i = 0; i < position->food.count; i++) {
        Cell food = position->food.items[i];
        if (start->stamps[streets_cell(scene->streets, food)] > 0 && cells_contain(body, food))
            return true;
    }
    return false;
}

/* Otherwise food that keeps landing just ahead could carry the growth along to the very end. */
static bool grown_before_meal(const Scene *scene, const Drive *start) {
    if (scene->growing == 0)
        return true;
    return !scene->position->rules.food_any_time && scene->distance[start->head] > scene->growing &&
           scene->length + scene->growing <= scene->streets->cell_count;
}

OuroSafety claim_on_streets(const Scene *scene, const Drive *start) {
    const Position *position = scene->position;
    if (scene->streets->twin == NO_CELL)
        return OURO_PROVEN;
    /* The last lap runs head to tail, which any growth on the way would break. */
    if (scene->tail_entry && position->rules.growth == 1 && grown_before_meal(scene, start) &&
        !has_food_under_body(scene, start))
        return OURO_PROVEN;
    int64_t fed_length =
        scene->length + scene->growing + (int64_t)position->rules.growth * position->food.count;
    return fed_length + !scene->tail_entry <= scene->streets->cell_count ? OURO_SAFE : OURO_RISKY;
}
