#include "match/match.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

typedef struct {
    Match *match;
    int seat;
    char id[64];
    bool rival_failed;
} Sitting;

static Entrant *entrant_at(const Sitting *sitting, int player) {
    int count = sitting->match->game->player_count;
    return &sitting->match->entrants[(player + count - sitting->seat) % count];
}

static void tell_all(const Sitting *sitting, const char *route) {
    const Game *game = sitting->match->game;
    for (int player = 0; player < game->player_count; player++)
        if (entrant_at(sitting, player)->remote)
            remote_tell(entrant_at(sitting, player)->remote, route, game, player, sitting->id);
}

static bool ask(Sitting *sitting, int player, OuroMove *move, OuroError *error) {
    Entrant *entrant = entrant_at(sitting, player);
    const Game *game = sitting->match->game;
    uint64_t start_ns = clock_now_ns();
    if (entrant->remote) {
        Reply reply = remote_ask(entrant->remote, game, player, sitting->id, move);
        entrant->replies[reply]++;
        sitting->rival_failed |= reply != REPLY_GOOD && player != sitting->seat;
    } else {
        Budget budget = budget_of_ms(entrant->budget_ms);
        Position position = game_position(game, player);
        OuroDecision decision;
        if (!decide(sitting->match->engine, &position, &entrant->settings, &budget, &decision,
                    error))
            return false;
        *move = decision.move;
    }
    entrant->moves++;
    entrant->thinking_ns += clock_now_ns() - start_ns;
    return true;
}

static Result result_of(const Sitting *sitting) {
    const Game *game = sitting->match->game;
    if (game_survivor(game) == sitting->seat)
        return sitting->rival_failed ? RESULT_HANDED : RESULT_WON;
    for (int player = 0; player < game->player_count; player++)
        if (game_is_alive(game, player) && !game_is_alive(game, sitting->seat))
            return RESULT_LOST;
    return RESULT_DRAWN;
}

bool match_play(Match *match, uint64_t seed, int seat, Result *result, OuroError *error) {
    Game *game = match->game;
    Sitting sitting = {.match = match, .seat = seat};
    snprintf(sitting.id, sizeof sitting.id, "ouro-%" PRIu64 "-%d-%" PRIx64, seed, seat,
             clock_now_ns());
    game_start(game, seed);
    tell_all(&sitting, "start");
    /* A snake that gives no move repeats its last one, which at first is Battlesnake's up. */
    OuroMove moves[OURO_MAX_SNAKES];
    for (int player = 0; player < OURO_MAX_SNAKES; player++)
        moves[player] = move_flipped(OURO_UP);
    while (game->outcome == GAME_PLAYING && game_is_alive(game, seat)) {
        for (int player = 0; player < game->player_count; player++)
            if (game_is_alive(game, player) && !ask(&sitting, player, &moves[player], error))
                return false;
        game_step(game, moves);
    }
    tell_all(&sitting, "end");
    *result = result_of(&sitting);
    match->results[*result]++;
    match->games++;
    match->turns += game->turn;
    return true;
}

Interval win_interval(int64_t wins, int64_t games) {
    const double z = 1.96, won = (double)wins, played = (double)games;
    double middle = won + z * z / 2, reach = z * sqrt(won * (played - won) / played + z * z / 4);
    return (Interval){fmax(0, (middle - reach) / (played + z * z)),
                      fmin(1, (middle + reach) / (played + z * z))};
}
