#include "solo/planner/trail.h"

#include <string.h>

static void measure_distances(Scene *scene) {
    const Position *position = scene->position;
    const Streets *streets = scene->streets;
    size_t slots = (size_t)position->grid->area + 1;
    memset(scene->has_food, 0, slots);
    memset(scene->distance, -1, slots * sizeof *scene->distance);
    int count = 0;
    for (int i = 0; i < position->food.count; i++) {
        Cell cell = streets_cell(streets, position->food.items[i]);
        if (!scene->has_food[cell])
            scene->by_distance[count++] = cell;
        scene->has_food[cell] = 1;
        scene->distance[cell] = 0;
    }
    scene->food_count = count;
    for (int i = 0; i < count; i++) {
        Cell cell = scene->by_distance[i];
        for (RingKind kind = BLOCK; kind <= FACE; kind++) {
            Cell before = streets->at[cell].next[!scene->way][kind];
            if (scene->distance[before] < 0) {
                scene->distance[before] = scene->distance[cell] + 1;
                scene->by_distance[count++] = before;
            }
        }
    }
}

/* Replays the body from its tail. A step off the streets stains the cell that it left. */
static void stamp_body(const Scene *scene, Trail *trail) {
    const Streets *streets = scene->streets;
    const Cell *body = scene->position->snake.cells;
    memset(trail->stamps, 0, (size_t)streets->place_count * sizeof *trail->stamps);
    trail->time = trail->stain = 0;
    for (int stamp = 1; stamp <= scene->length; stamp++) {
        Cell cell = streets_cell(streets, body[scene->length - stamp]);
        if (stamp > 1 && streets_lead(streets, scene->way, trail->head, cell))
            trail->stain = trail_stain_after(scene, trail, trail_kind_towards(scene, trail, cell));
        else
            trail->stain = stamp - 1;
        /* Nonzero only when the body holds both twins. */
        trail->stain = max_int(trail->stain, trail->stamps[cell]);
        stamp_cell(streets, trail->stamps, cell, stamp);
        trail->head = cell;
    }
}

void scene_set(Scene *scene, const Streets *streets, const Position *position, int way,
               Trail *trail) {
    const Snake *snake = &position->snake;
    scene->position = position;
    scene->streets = streets;
    scene->way = way;
    scene->length = snake->length;
    scene->growing = snake->growing;
    scene->tail_entry = position->rules.tail_entry;
    scene->neck = streets_cell(streets, position_neck(position));
    scene->barred = NO_CELL;
    stamp_body(scene, trail);
    scene->stay_clean = position->rules.food_any_time && trail->stain == 0;
    measure_distances(scene);
}
