/* A strategy and its options, checked. */
#ifndef OURO_DECIDE_SETTINGS_H
#define OURO_DECIDE_SETTINGS_H

#include "ouro/ouro.h"

typedef struct Strategy Strategy;

typedef struct {
    const Strategy *strategy;
    bool want_path;
    bool want_analysis;
} Settings;

/* A NULL strategy means "auto". The settings may point into `options`. */
bool settings_load(Settings *settings, const char *strategy, const OuroOption *options,
                   int option_count, OuroError *error);

/* For listing: NULL past the last one. */
const char *strategy_name_at(int index);

#endif
