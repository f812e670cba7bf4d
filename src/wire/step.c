#include "wire/step.h"

#include <inttypes.h>

#include "base/error.h"
#include "decide/decide.h"
#include "decide/engine.h"
#include "game/referee.h"
#include "wire/reply.h"

/* Cell 0 if there is none, which position_load() then refuses. */
static OuroPoint last_free_cell(const OuroRequest *request) {
    bool *walled = or_abort(calloc(MAX_CELLS, sizeof *walled));
    int width = request->width, area = width * request->height;
    for (int i = 0; i < request->walls.count; i++) {
        OuroPoint at = request->walls.items[i];
        if (request_contains(request, at))
            walled[at.y * width + at.x] = true;
    }
    int cell = area - 1;
    while (cell > 0 && walled[cell])
        cell--;
    free(walled);
    return (OuroPoint){cell % width, cell / width};
}

/* The game at the step's position, or NULL. */
static Game *load_game(OuroEngine *engine, const GameStep *step, const Settings *settings,
                       OuroError *error) {
    OuroRequest request = step->query.request;
    OuroPoint stand_in; /* a board can be checked only with a snake on it */
    if (step->starts) {
        stand_in = last_free_cell(&request);
        request.snake.body = (OuroPoints){&stand_in, 1};
    }
    Position position;
    if (!position_load(&engine->store, &request, &position, error) ||
        !settings_fit_board(settings, position.grid, error))
        return NULL;
    GameSetup setup = game_setup(request.width, request.height);
    setup.wrap = request.wrap;
    setup.rules = position.rules;
    setup.walls = position.walls;
    setup.food_count = step->food_count;
    Game *game = or_abort(game_new(&setup));
    if (step->starts) {
        game_start(game, step->dice);
        return game;
    }
    game_resume(game, &position, 0);
    game->random.state = step->dice;
    game->last_meal_turn = -(int64_t)(step->watch[WATCH_HUNGRY_TURNS] & INT32_MAX);
    game->landmark_head = (Cell)(step->watch[WATCH_HEAD] & INT32_MAX) - 1;
    game->landmark_hash = step->watch[WATCH_HASH];
    return game;
}

/* Half of the time is kept for the decision in the reply. A move whose search was cut is played
 * only if there would otherwise be none, so that the batching does not change the game. */
static void play_turns(OuroEngine *engine, Game *game, const GameStep *step,
                       const Settings *settings, const Budget *whole) {
    Budget half = budget_first_half(whole);
    if (step->first_move != OURO_NO_MOVE && game->outcome == GAME_PLAYING)
        game_step(game, &step->first_move);
    while (game->turn < step->turns && game->outcome == GAME_PLAYING &&
           (game->turn == 0 || !budget_is_due(&half))) {
        Position position = game_position(game, 0);
        OuroDecision decision;
        OuroError error; /* the decision in the reply will report it */
        if (!decide(engine, &position, settings, &half, &decision, &error) ||
            (decision.cut && game->turn > 0))
            return;
        game_step(game, &decision.move);
    }
}

static void add_cell(Buffer *out, const char *before, const Grid *grid, Cell cell) {
    buffer_format(out, "%s[%d,%d]", before, grid->x[cell], grid->y[cell]);
}

static void add_position(Buffer *out, const Game *game) {
    const Player *player = &game->players[0];
    const Snake *snake = &player->snake;
    add_cell(out, "{\"snake\":{\"head\":", &game->grid, snake_head(snake));
    buffer_add_string(out, ",\"links\":\"");
    char *links = buffer_extend(out, (size_t)snake->length - 1);
    for (int i = 1; i < snake->length; i++)
        links[i - 1] = "UDLR"[grid_move_between(&game->grid, snake->cells[i - 1], snake->cells[i])];
    buffer_format(out, snake->growing > 0 ? "\",\"grow\":%d}" : "\"}", snake->growing);
    if (player->heading != OURO_NO_MOVE)
        buffer_format(out, ",\"heading\":\"%s\"", ouro_move_name(player->heading));
    buffer_add_string(out, ",\"food\":[");
    for (int i = 0; i < game->food_count; i++)
        add_cell(out, i > 0 ? "," : "", &game->grid, game->food[i]);
    buffer_add_string(out, "]");
}

static void add_progress(Buffer *out, const Game *game) {
    static const char *const outcomes[] = {[GAME_PLAYING] = "playing",
                                           [GAME_WON] = "won",
                                           [GAME_DIED] = "died",
                                           [GAME_LOOPED] = "looped",
                                           [GAME_STALLED] = "stalled"};
    buffer_format(out,
                  ",\"dice\":\"%016" PRIx64 "\",\"watch\":\"%016" PRIx64 "%016x%016" PRIx64
                  "\",\"turns\":%" PRId64 ",\"outcome\":\"%s\"",
                  game->random.state, (uint64_t)(game->turn - game->last_meal_turn),
                  (unsigned)(game->landmark_head + 1), game->landmark_hash, game->turn,
                  outcomes[game->outcome]);
}

static void add_decision(Buffer *out, OuroEngine *engine, const Game *game, const Query *query,
                         Settings settings, Budget *budget) {
    settings.want_path = query->request.want_path;
    settings.want_analysis = query->request.want_analysis;
    Position position = game_position(game, 0);
    uint64_t start_ns = clock_now_ns();
    OuroDecision decision;
    OuroError error;
    buffer_add_string(out, ",\"decision\":");
    if (decide(engine, &position, &settings, budget, &decision, &error))
        reply_decision(out, query, &decision, clock_now_ns() - start_ns);
    else
        reply_error(out, (Text){0}, &error);
    out->size--; /* its newline */
}

bool step_answer(Buffer *out, OuroEngine *engine, const GameStep *step, Budget *budget,
                 OuroError *error) {
    const OuroRequest *request = &step->query.request;
    Settings settings;
    if (!settings_load(&settings, request->strategy, request->options, request->option_count,
                       error))
        return false;
    Game *game = load_game(engine, step, &settings, error);
    if (!game)
        return false;
    play_turns(engine, game, step, &settings, budget);
    add_position(out, game);
    add_progress(out, game);
    if (game->outcome != GAME_DIED)
        add_decision(out, engine, game, &step->query, settings, budget);
    buffer_add_string(out, "}\n");
    game_free(game);
    return true;
}
