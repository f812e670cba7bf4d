/* ouro play: shows one game in the terminal. */
#include <errno.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/game_options.h"
#include "cli/output.h"
#include "view/svg.h"
#include "view/terminal.h"
#include "view/watch.h"

enum { SLOWEST_DEFAULT_SPEED = 8, FRESH_SEEDS = 1000000 };

static struct {
    const char *speed, *record;
    int paused;
} given;

static const struct poptOption table[] = {
    {"speed", 0, POPT_ARG_STRING, &given.speed, 0,
     "moves a second (default: half the number of cells; 8 with rivals)", "N"},
    {"paused", 0, POPT_ARG_NONE, &given.paused, 0, "start paused, to step with n", NULL},
    {"record", 0, POPT_ARG_STRING, &given.record, 0, "save the game as an animated picture",
     "FILE.svg"},
    {NULL, 0, POPT_ARG_INCLUDE_TABLE, game_option_table, 0, "The game:", NULL},
    POPT_AUTOHELP POPT_TABLEEND,
};

/* Fast enough that 20x20 is won within a minute. */
static double default_speed(const GameSetup *setup) {
    int half = setup->rules.arena ? 0 : setup->width * setup->height / 2;
    return max_int(half, SLOWEST_DEFAULT_SPEED);
}

/* Opened before the game, so that nobody watches to the end to learn that it cannot be saved. */
static FILE *open_picture(const char *path) {
    const char *extension = strrchr(path, '.');
    if (!extension || strcasecmp(extension, ".svg") != 0)
        usage_exit("--record writes an animated SVG, so the name must end in .svg, not '%s'", path);
    FILE *file = fopen(path, "w");
    if (!file)
        usage_exit("cannot write %s: %s", path, strerror(errno));
    return file;
}

static void save_picture(const Watch *watch, double speed, FILE *file) {
    if (!svg_write(watch->recording, watch->game, speed, file) || ferror(file) || fclose(file) != 0)
        usage_exit("cannot write %s: %s", given.record, strerror(errno));
    if (watch->game->turn > RECORDING_MAX_TURNS)
        fprintf(stderr, "ouro: %s holds the first %d moves\n", given.record, RECORDING_MAX_TURNS);
}

int command_play(int argc, const char **argv) {
    options_parse(argc, argv, table, "ouro play [OPTION...]", NULL);
    GameOptions options;
    game_options_read(&options, hash_mix(clock_now_ns()) % FRESH_SEEDS);
    if (options.strategy_count > 1)
        usage_exit("play shows one strategy; compare several with ouro bench");
    if (given.paused && !(terminal_is_screen() && isatty(STDIN_FILENO)))
        usage_exit("--paused needs a terminal");
    double speed =
        option_number("--speed", given.speed, MIN_SPEED, MAX_SPEED, default_speed(&options.setup));
    FILE *picture = given.record ? open_picture(given.record) : NULL;
    /* Where nobody watches, a --speed beside --record is meant for the picture. */
    bool paced = isatty(STDOUT_FILENO) || (given.speed && !picture);

    Settings seats[OURO_MAX_SNAKES];
    game_options_seat(&options, 0, seats);
    Watch watch = {
        .game = game_new(&options.setup),
        .pilot = {.engine = ouro_engine_new(), .settings = seats, .budget_ms = options.budget_ms},
        .seed = options.seed,
        .speed = paced ? speed : INFINITY,
        .paused = given.paused,
        .recording = picture ? options_allocate(sizeof(Recording)) : NULL,
    };
    if (!watch.game || !watch.pilot.engine)
        usage_exit("out of memory");
    game_start(watch.game, options.seed);
    OuroError error;
    bool played = watch_run(&watch, &error);
    if (picture)
        save_picture(&watch, speed, picture);
    game_free(watch.game);
    ouro_engine_free(watch.pilot.engine);
    if (!played)
        usage_exit("%s", error.message);
    /* Ending by the signal itself lets a calling shell stop too. */
    if (terminal_end_signal()) {
        signal(terminal_end_signal(), SIG_DFL);
        raise(terminal_end_signal());
    }
    return output_status();
}
