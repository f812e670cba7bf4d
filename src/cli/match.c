/* ouro match: one snake against rivals, from every seat of each seed. */
#include <string.h>

#include "cli/commands.h"
#include "cli/game_options.h"
#include "cli/match_report.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/strategy_option.h"
#include "game/ruleset.h"
#include "wire/battlesnake.h"

enum { DEFAULT_GAMES = 100, MAX_GAMES = 1000000000, DEFAULT_SIDE = 11, MAX_TIMEOUT_MS = 60000 };

static struct {
    const char *strategy, *size, *ruleset, *games, *seed;
    const char *budget_ms, *rival_budget_ms, *timeout_ms;
    const char **rivals;
    int verbose, json;
} given;

static const struct poptOption table[] = {
    {"strategy", 0, POPT_ARG_STRING, &given.strategy, 0,
     "whose wins are counted: a strategy or a Battlesnake's URL (default auto)", "NAME|URL"},
    {"rival", 0, POPT_ARG_ARGV, &given.rivals, 0, "a rival, likewise; may repeat", "NAME|URL"},
    {"games", 0, POPT_ARG_STRING, &given.games, 0,
     "games in all; each seed is played from every seat (default 100)", "N"},
    {"seed", 0, POPT_ARG_STRING, &given.seed, 0, "the first seed (default 1)", "N"},
    {"size", 0, POPT_ARG_STRING, &given.size, 0, "the board (default 11x11)", "WxH"},
    {"ruleset", 0, POPT_ARG_STRING, &given.ruleset, 0,
     "standard, royale, wrapped, constrictor or wrapped_constrictor", "NAME"},
    {"budget-ms", 0, POPT_ARG_STRING, &given.budget_ms, 0,
     "a strategy's time for each move (default 50)", "MS"},
    {"rival-budget-ms", 0, POPT_ARG_STRING, &given.rival_budget_ms, 0,
     "the same for rival strategies (default: --budget-ms)", "MS"},
    {"timeout-ms", 0, POPT_ARG_STRING, &given.timeout_ms, 0,
     "game.timeout for URLs; a slower reply is late (default 500)", "MS"},
    {"verbose", 0, POPT_ARG_NONE, &given.verbose, 0, "list each game on standard error", NULL},
    {"json", 0, POPT_ARG_NONE, &given.json, 0, "print the result as a line of JSON", NULL},
    POPT_AUTOHELP POPT_TABLEEND,
};

static GameSetup read_setup(void) {
    int count = 1;
    while (given.rivals && given.rivals[count - 1])
        count++;
    if (count == 1 || count > OURO_MAX_SNAKES)
        usage_exit("a match needs 1 to %d rivals, as in --rival greedy or --rival "
                   "http://127.0.0.1:8000",
                   OURO_MAX_SNAKES - 1);
    GameSetup setup = game_setup_arena(DEFAULT_SIDE, DEFAULT_SIDE, count);
    option_size("--size", given.size, &setup.width, &setup.height);
    if (setup.width * setup.height < count)
        usage_exit("%d snakes do not fit on %d cells", count, setup.width * setup.height);
    OuroError error;
    if (given.ruleset && !ruleset_apply(given.ruleset, &setup.rules, &setup.wrap, &error))
        usage_exit("--%s", error.message);
    return setup;
}

static Entrant read_entrant(const char *text, double budget_ms, int timeout_ms) {
    Entrant entrant = {.label = text, .budget_ms = budget_ms};
    OuroError error;
    if (strstr(text, "://")) {
        if (!(entrant.remote = remote_open(text, timeout_ms, &error)))
            usage_exit("%s", error.message);
    } else if (strcspn(text, ".") < strcspn(text, ":") || strstr(text, "localhost") == text) {
        usage_exit("%s is no strategy; as a URL it needs http:// in front", text);
    } else {
        entrant.settings = option_strategy(text, NULL);
    }
    return entrant;
}

static void read_entrants(Entrant *entrants, int count) {
    double ours = option_budget("--budget-ms", given.budget_ms);
    double theirs =
        option_number("--rival-budget-ms", given.rival_budget_ms, 0, OURO_MAX_BUDGET_MS, ours);
    int timeout_ms = (int)option_whole("--timeout-ms", given.timeout_ms, 1, MAX_TIMEOUT_MS,
                                       BATTLESNAKE_DEFAULT_TIMEOUT_MS);
    entrants[0] = read_entrant(given.strategy ? given.strategy : "auto", ours, timeout_ms);
    for (int i = 1; i < count; i++)
        entrants[i] = read_entrant(given.rivals[i - 1], theirs, timeout_ms);
}

static void play_all(Match *match, uint64_t first_seed, int64_t games) {
    Progress progress = progress_start(games);
    int seats = match->game->player_count;
    while (match->games < games) {
        uint64_t seed = first_seed + (uint64_t)(match->games / seats);
        int seat = (int)(match->games % seats);
        Result result;
        OuroError error;
        if (!match_play(match, seed, seat, &result, &error)) {
            progress_clear(&progress);
            usage_exit("%s", error.message);
        }
        if (given.verbose)
            match_print_game(match, seed, seat, result);
        else
            progress_show(&progress, match->games);
    }
    progress_clear(&progress);
}

int command_match(int argc, const char **argv) {
    static Match match;
    options_parse(argc, argv, table, "ouro match --rival NAME|URL [OPTION...]", NULL);
    GameSetup setup = read_setup();
    int64_t games = option_whole("--games", given.games, 1, MAX_GAMES, DEFAULT_GAMES);
    uint64_t seed = (uint64_t)option_whole("--seed", given.seed, 0, MAX_SEED, 1);
    read_entrants(match.entrants, setup.snake_count);
    if (!(match.engine = ouro_engine_new()) || !(match.game = game_new(&setup)))
        usage_exit("out of memory");
    play_all(&match, seed, games);
    (given.json ? match_print_json : match_print_table)(&match);
    for (int i = 0; i < setup.snake_count; i++)
        remote_close(match.entrants[i].remote);
    game_free(match.game);
    ouro_engine_free(match.engine);
    return output_status();
}
