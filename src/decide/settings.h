/* A strategy and its options, checked. */
#ifndef OURO_DECIDE_SETTINGS_H
#define OURO_DECIDE_SETTINGS_H

#include "arena/arena.h"
#include "solo/planner/planner.h"
#include "solo/solo.h"

typedef enum { METHOD_AUTO, METHOD_PLANNER, METHOD_CYCLE, METHOD_ARENA, METHOD_RECIPE } Method;

typedef struct {
    const char *name; /* a static string */
    Method method;
    Recipe recipe;      /* for METHOD_RECIPE */
    int effort;         /* for auto and planner */
    ArenaOptions arena; /* for auto and arena */
    bool want_path;
    bool want_analysis;
} Settings;

/* A NULL name means "auto". The settings may point into `options`. */
bool settings_load(Settings *settings, const char *name, const OuroOption *options,
                   int option_count, OuroError *error);

/* Checks the options that name cells against the board. */
bool settings_fit_board(const Settings *settings, const Grid *grid, OuroError *error);

/* For listing: NULL past the last one. `strategy` is an index of strategy_name_at(). */
const char *strategy_name_at(int index);
const char *strategy_option_at(int strategy, int index);

#endif
