#include "decide/engine.h"

OuroEngine *ouro_engine_new(void) {
    OuroEngine *engine = calloc(1, sizeof *engine);
    if (!engine)
        return NULL;
    engine->solo = solo_new();
    engine->planner = planner_new();
    engine->tour = tour_new();
    engine->arena = arena_new();
    if (engine->solo && engine->planner && engine->tour && engine->arena)
        return engine;
    ouro_engine_free(engine);
    return NULL;
}

void ouro_engine_free(OuroEngine *engine) {
    if (!engine)
        return;
    solo_free(engine->solo);
    planner_free(engine->planner);
    tour_free(engine->tour);
    arena_free(engine->arena);
    free(engine);
}
