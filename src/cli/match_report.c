#include "cli/match_report.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdio.h>

#include "cli/output.h"

static const char *const result_names[RESULT_KINDS] = {"won", "drawn", "lost", "handed"};

static double ms_per_move(const Entrant *entrant) {
    return (double)entrant->thinking_ns / NS_PER_MS / (double)entrant->moves;
}

void match_print_game(const Match *match, uint64_t seed, int seat, Result result) {
    const Game *game = match->game;
    fprintf(stderr, "seed %" PRIu64 " seat %d: %s on turn %" PRId64 "%s%s\n", seed, seat + 1,
            result_names[result], game->turn, game_is_alive(game, seat) ? "" : " by ",
            death_name(game->players[seat].death));
}

void match_print_table(const Match *match) {
    const int64_t *results = match->results;
    Interval interval = win_interval(results[RESULT_WON], match->games);
    printf("%s won %" PRId64 " of %" PRId64 " games: %.1f%% (95%% interval %.1f to %.1f)\n",
           match->entrants[0].label, results[RESULT_WON], match->games,
           100.0 * (double)results[RESULT_WON] / (double)match->games, 100 * interval.low,
           100 * interval.high);
    printf("%" PRId64 " drawn, %" PRId64 " lost, %" PRId64
           " handed over by a rival's fault; %.0f turns a game\n\n",
           results[RESULT_DRAWN], results[RESULT_LOST], results[RESULT_HANDED],
           (double)match->turns / (double)match->games);
    printf("%9s %9s %7s %7s %8s  %s\n", "moves", "ms/move", "late", "invalid", "no reply", "snake");
    for (int i = 0; i < match->game->player_count; i++) {
        const Entrant *entrant = &match->entrants[i];
        printf("%9" PRId64 " %9.2f %7" PRId64 " %7" PRId64 " %8" PRId64 "  %s\n", entrant->moves,
               ms_per_move(entrant), entrant->replies[REPLY_LATE], entrant->replies[REPLY_INVALID],
               entrant->replies[REPLY_NONE], entrant->label);
    }
}

static cJSON *entrant_json(const Entrant *entrant) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "snake", entrant->label);
    cJSON_AddNumberToObject(json, "moves", (double)entrant->moves);
    cJSON_AddNumberToObject(json, "ms_per_move", ms_per_move(entrant));
    cJSON_AddNumberToObject(json, "late", (double)entrant->replies[REPLY_LATE]);
    cJSON_AddNumberToObject(json, "invalid", (double)entrant->replies[REPLY_INVALID]);
    cJSON_AddNumberToObject(json, "no_reply", (double)entrant->replies[REPLY_NONE]);
    return json;
}

void match_print_json(const Match *match) {
    int64_t wins = match->results[RESULT_WON];
    Interval interval = win_interval(wins, match->games);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "games", (double)match->games);
    for (int result = 0; result < RESULT_KINDS; result++)
        cJSON_AddNumberToObject(json, result_names[result], (double)match->results[result]);
    cJSON_AddNumberToObject(json, "win_rate", (double)wins / (double)match->games);
    cJSON_AddItemToObject(json, "interval",
                          cJSON_CreateDoubleArray((double[]){interval.low, interval.high}, 2));
    cJSON_AddNumberToObject(json, "turns", (double)match->turns);
    cJSON *snakes = cJSON_AddArrayToObject(json, "snakes");
    for (int i = 0; i < match->game->player_count; i++)
        cJSON_AddItemToArray(snakes, entrant_json(&match->entrants[i]));
    output_json(json);
}
