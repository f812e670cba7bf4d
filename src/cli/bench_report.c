#include "cli/bench_report.h"

#include <cJSON.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/output.h"

enum { CELL_SIZE = 48 };

static const char *const headings[] = {"wins",       "deaths",  "loops",   "fill %", "moves to win",
                                       "moves/food", "us/move", "ms/game", "cuts"};

typedef struct {
    char cells[COUNT_OF(headings)][CELL_SIZE];
} Row;

static void format_mean(char *cell, int decimals, double mean, double error) {
    if (isnan(mean))
        snprintf(cell, CELL_SIZE, "-");
    else if (isnan(error))
        snprintf(cell, CELL_SIZE, "%.*f", decimals, mean);
    else
        snprintf(cell, CELL_SIZE, "%.*f +-%.*f", decimals, mean, decimals, error);
}

static Row format_row(const Tally *tally) {
    Row row;
    char(*cell)[CELL_SIZE] = row.cells;
    format_mean(*cell++, 0, (double)tally->wins, NAN);
    format_mean(*cell++, 0, (double)tally->deaths, NAN);
    format_mean(*cell++, 0, (double)(tally->loops + tally->stalls), NAN);
    format_mean(*cell++, 2, 100 * tally_fill(tally), 100 * tally_fill_error(tally));
    format_mean(*cell++, 1, sample_mean(&tally->moves_to_win), sample_error(&tally->moves_to_win));
    format_mean(*cell++, 1, tally_moves_per_food(tally), NAN);
    format_mean(*cell++, 2, tally_us_per_move(tally), NAN);
    format_mean(*cell++, 2, tally_ms_per_game(tally), NAN);
    format_mean(*cell, 0, (double)tally->cuts, NAN);
    return row;
}

static void print_setup(const GameOptions *options, int64_t games) {
    const GameSetup *setup = &options->setup;
    printf("%dx%d", setup->width, setup->height);
    for (int i = 1; i < setup->snake_count; i++)
        printf("%s%s", i == 1 ? " against " : " and ", options->rivals[i - 1].label);
    if (setup->walls.count > 0)
        printf(", %d walls", setup->walls.count);
    if (setup->start_length > 1)
        printf(", start length %d", setup->start_length);
    if (setup->food_count > 1)
        printf(", %d foods", setup->food_count);
    if (setup->rules.growth > 1)
        printf(", growth %d", setup->rules.growth);
    printf("%s%s%s: %" PRId64 " game%s from seed %" PRIu64 "\n\n", setup->wrap ? ", wrap" : "",
           setup->rules.tail_entry ? "" : ", no tail entry",
           setup->rules.food_any_time ? ", food at any time" : "", games, games == 1 ? "" : "s",
           options->seed);
}

static void print_notes(const char *label, const Tally *tally) {
    if (tally->stalls > 0)
        printf("%s: %" PRId64 " of the loops are stalls: no repeat was seen, but no meal either\n",
               label, tally->stalls);
    if (tally->false_proofs > 0)
        printf("%s: %" PRId64 " games were not won after `proven`, which is a bug in Ouro\n", label,
               tally->false_proofs);
}

void bench_print_table(const GameOptions *options, const Tally *tallies) {
    Row rows[MAX_STRATEGIES];
    int label_width = (int)strlen("strategy");
    int widths[COUNT_OF(headings)];
    for (int column = 0; column < COUNT_OF(headings); column++)
        widths[column] = (int)strlen(headings[column]);
    for (int i = 0; i < options->strategy_count; i++) {
        rows[i] = format_row(&tallies[i]);
        label_width = max_int(label_width, (int)strlen(options->strategies[i].label));
        for (int column = 0; column < COUNT_OF(headings); column++)
            widths[column] = max_int(widths[column], (int)strlen(rows[i].cells[column]));
    }
    print_setup(options, tallies[0].games);
    for (int i = -1; i < options->strategy_count; i++) {
        printf("%-*s", label_width, i < 0 ? "strategy" : options->strategies[i].label);
        for (int column = 0; column < COUNT_OF(headings); column++)
            printf("  %*s", widths[column], i < 0 ? headings[column] : rows[i].cells[column]);
        putchar('\n');
    }
    for (int i = 0; i < options->strategy_count; i++)
        print_notes(options->strategies[i].label, &tallies[i]);
}

/* cJSON writes NaN as null. */
static void add_numbers(cJSON *object, const GameOptions *options, const Tally *tally) {
    const struct {
        const char *name;
        double value;
    } fields[] = {
        {"width", options->setup.width},
        {"height", options->setup.height},
        {"seed", (double)options->seed},
        {"games", (double)tally->games},
        {"wins", (double)tally->wins},
        {"deaths", (double)tally->deaths},
        {"loops", (double)(tally->loops + tally->stalls)},
        {"stalls", (double)tally->stalls},
        {"false_proofs", (double)tally->false_proofs},
        {"first_lost_seed", tally->wins < tally->games ? (double)tally->first_lost_seed : NAN},
        {"fill", tally_fill(tally)},
        {"fill_se", tally_fill_error(tally)},
        {"length", sample_mean(&tally->length)},
        {"moves_to_win", sample_mean(&tally->moves_to_win)},
        {"moves_to_win_se", sample_error(&tally->moves_to_win)},
        {"moves_per_food", tally_moves_per_food(tally)},
        {"moves", (double)tally->moves},
        {"decisions", (double)tally->decisions},
        {"cuts", (double)tally->cuts},
        {"us_per_move", tally_us_per_move(tally)},
        {"ms_per_game", tally_ms_per_game(tally)},
    };
    for (int i = 0; i < COUNT_OF(fields); i++)
        cJSON_AddNumberToObject(object, fields[i].name, fields[i].value);
}

void bench_print_json(const GameOptions *options, const Tally *tallies) {
    for (int i = 0; i < options->strategy_count; i++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "strategy", options->strategies[i].label);
        add_numbers(object, options, &tallies[i]);
        output_json(object);
    }
}
