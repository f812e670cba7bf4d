#include "view/status.h"

#include <inttypes.h>

enum { RED = 31, GREEN = 32, YELLOW = 33, CYAN = 36 };

static void write_word(const char *word, int hue, bool colour, FILE *out) {
    if (colour)
        fprintf(out, "\033[1;%dm%s\033[m", hue, word);
    else
        fputs(word, out);
}

static void write_ending(const Game *game, bool colour, FILE *out) {
    static const char *const endings[] = {
        [GAME_WON] = "won",
        [GAME_DIED] = "died",
        [GAME_LOOPED] = "looped: it would circle for ever",
        [GAME_STALLED] = "stalled: it has stopped eating",
    };
    GameOutcome outcome = game_is_alive(game, 0) ? game->outcome : GAME_DIED;
    write_word(endings[outcome], outcome == GAME_WON ? GREEN : RED, colour, out);
    if (!game_is_alive(game, 0))
        fprintf(out, ": %s", death_name(game->players[0].death));
}

void status_write(const Game *game, const Pilot *pilot, bool colour, FILE *out) {
    static const int hues[] = {
        [OURO_DOOMED] = RED, [OURO_RISKY] = YELLOW, [OURO_SAFE] = CYAN, [OURO_PROVEN] = GREEN};
    const Snake *snake = &game->players[0].snake;
    fprintf(out, "length %d", snake->length);
    if (game->setup.rules.arena)
        fprintf(out, "  health %d", snake->health);
    else
        fprintf(out, "/%d", game->grid.area - game->setup.walls.count);
    fprintf(out, "  moves %" PRId64 "  ", game->turn);
    if (game->outcome != GAME_PLAYING || !game_is_alive(game, 0)) {
        write_ending(game, colour, out);
        return;
    }
    const OuroDecision *decision = &pilot->decision;
    write_word(ouro_safety_name(decision->safety), hues[decision->safety], colour, out);
    fprintf(out, "  %s  (%s)", ouro_reason_name(decision->reason), decision->strategy);
}
