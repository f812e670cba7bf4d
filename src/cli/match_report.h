/* What `ouro match` prints. */
#ifndef OURO_CLI_MATCH_REPORT_H
#define OURO_CLI_MATCH_REPORT_H

#include "match/match.h"

/* One line for the game that has just ended. */
void match_print_game(const Match *match, uint64_t seed, int seat, Result result);

void match_print_table(const Match *match);
void match_print_json(const Match *match);

#endif
