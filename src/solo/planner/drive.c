#include "solo/planner/drive.h"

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

Drive drive_of_body(const Streets *streets, int way, Cells body, int32_t *stamps) {
    memset(stamps, 0, (size_t)streets->place_count * sizeof *stamps);
    Drive drive = {.stamps = stamps};
    for (int stamp = 1; stamp <= body.count; stamp++) {
        Cell cell = streets_cell(streets, body.items[body.count - stamp]);
        if (stamp > 1 && streets_lead(streets, way, drive.head, cell)) {
            RingKind kind = streets->at[drive.head].next[way][BLOCK] == cell ? BLOCK : FACE;
            drive.stain =
                max_int(drive.stain, crossing_stain(&streets->at[cell], way, stamps, kind));
        } else {
            /* A step off the streets stains the cell that it left. */
            drive.stain = stamp - 1;
        }
        /* Nonzero only when the body holds both twins. */
        drive.stain = max_int(drive.stain, stamps[cell]);
        stamp_cell(streets, stamps, cell, stamp);
        drive.head = cell;
    }
    return drive;
}

Drive scene_set(Scene *scene, const Streets *streets, const Position *position, int32_t *stamps) {
    const Snake *snake = &position->snake;
    scene->position = position;
    scene->streets = streets;
    scene->neck = position_neck(position);
    scene->way = streets_way(streets, snake_head(snake), scene->neck);
    scene->length = snake->length;
    scene->growing = snake->growing;
    scene->tail_entry = position->rules.tail_entry;
    scene->barred = NO_CELL;
    Drive drive = drive_of_body(streets, scene->way, (Cells){snake->cells, snake->length}, stamps);
    scene->stay_clean = position->rules.food_any_time && drive.stain == 0;
    measure_distances(scene);
    return drive;
}
