#include "decide/engine.h"

OuroEngine *ouro_engine_new(void) { return calloc(1, sizeof(OuroEngine)); }

void ouro_engine_free(OuroEngine *engine) { free(engine); }
