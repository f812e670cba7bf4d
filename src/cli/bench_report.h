/* What `ouro bench` prints. There is one tally for each of the options' strategies. */
#ifndef OURO_CLI_BENCH_REPORT_H
#define OURO_CLI_BENCH_REPORT_H

#include "bench/tally.h"
#include "cli/game_options.h"

void bench_print_table(const GameOptions *options, const Tally *tallies);

/* One object a line, for each strategy. */
void bench_print_json(const GameOptions *options, const Tally *tallies);

#endif
