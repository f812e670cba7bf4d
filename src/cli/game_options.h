/* The options that describe a local game, shared by play and bench. */
#ifndef OURO_CLI_GAME_OPTIONS_H
#define OURO_CLI_GAME_OPTIONS_H

#include "cli/options.h"
#include "decide/settings.h"
#include "game/referee.h"

enum { MAX_STRATEGIES = 32 };

/* Every seed stays exact as a JSON number. */
#define MAX_SEED INT64_C(999999999999)

typedef struct {
    const char *label; /* as typed, options included */
    Settings settings;
} NamedStrategy;

typedef struct {
    GameSetup setup;
    NamedStrategy strategies[MAX_STRATEGIES];
    int strategy_count;
    NamedStrategy rivals[OURO_MAX_SNAKES - 1]; /* one fewer than setup.snake_count */
    uint64_t seed;
    double budget_ms;
} GameOptions;

/* For POPT_ARG_INCLUDE_TABLE. */
extern struct poptOption game_option_table[];

/* After options_parse(): what the table received, checked. Exits with a message on a bad value. */
void game_options_read(GameOptions *options, uint64_t default_seed);

/* Settings for every player, with one of the strategies as player 0. */
void game_options_seat(const GameOptions *options, int strategy, Settings seats[OURO_MAX_SNAKES]);

#endif
