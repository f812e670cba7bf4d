/* Decodes a request and decides it. The move must be legal whenever one is. */
#include "decide/decide.h"
#include "base/macros.h"
#include "fuzz.h"

enum { SMALL_SIDE = 12, WORK_STEP = 500 };

static OuroPoint step(const OuroRequest *request, OuroPoint from, OuroMove move) {
    int down = request->origin_bottom_left ? -1 : 1;
    OuroPoint to = {from.x + (move == OURO_RIGHT) - (move == OURO_LEFT),
                    from.y + down * ((move == OURO_DOWN) - (move == OURO_UP))};
    if (request->wrap || (request->ruleset && strcasestr(request->ruleset, "wrapped")))
        to = (OuroPoint){(to.x + request->width) % request->width,
                         (to.y + request->height) % request->height};
    return to;
}

static bool among(OuroPoint point, const OuroPoint *points, int count) {
    for (int i = 0; i < count; i++)
        if (points[i].x == point.x && points[i].y == point.y)
            return true;
    return false;
}

static bool is_open(const OuroRequest *request, OuroPoint to) {
    return to.x >= 0 && to.x < request->width && to.y >= 0 && to.y < request->height &&
           !among(to, request->walls.items, request->walls.count);
}

/* The protocol's rules for a lone snake, from the request alone. */
static bool is_legal(const OuroRequest *request, OuroMove move) {
    OuroPoints body = request->snake.body;
    OuroPoint to = step(request, body.items[0], move);
    bool one_cell = among(body.items[0], &body.items[body.count - 1], 1);
    OuroPoint neck = !one_cell ? body.items[1]
                     : request->heading == OURO_NO_MOVE
                         ? body.items[0]
                         : step(request, body.items[0], request->heading ^ 1);
    bool tail_leaves = request->tail_entry && request->snake.grow == 0 &&
                       !among(to, request->food.items, request->food.count);
    return is_open(request, to) && !among(to, &neck, 1) &&
           !among(to, body.items, body.count - tail_leaves);
}

/* With rivals a legal move may still lose, so only a claim of safety is checked. */
static bool hits_a_body(const OuroRequest *request, OuroPoint to) {
    for (int i = -1; i < request->rival_count; i++) {
        const OuroSnake *snake = i < 0 ? &request->snake : &request->rivals[i];
        bool may_vanish = i >= 0 && (snake->health == 1 || request->hazards.count > 0);
        if (!may_vanish && among(to, snake->body.items, snake->body.count - 1))
            return true;
    }
    return false;
}

static void check(const OuroRequest *request, const OuroDecision *decision) {
    if (decision->reason == OURO_REASON_WON)
        return;
    REQUIRE(decision->move < OURO_NO_MOVE);
    REQUIRE(!request->want_path || decision->path[0] == decision->move);
    if (request->arena) {
        OuroPoint to = step(request, request->snake.body.items[0], decision->move);
        REQUIRE(decision->safety < OURO_SAFE ||
                (is_open(request, to) && !hits_a_body(request, to)));
        return;
    }
    bool any_legal = false;
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        any_legal |= is_legal(request, move);
        REQUIRE(!request->want_analysis || decision->moves[move].legal == is_legal(request, move));
    }
    REQUIRE(is_legal(request, decision->move) == any_legal);
    REQUIRE((decision->reason == OURO_REASON_TRAPPED) == !any_legal);
}

/* Past the end of the input, every draw is 0. */
static int draw(Text *dice, int bound) {
    if (dice->size == 0)
        return 0;
    dice->size--;
    return (uint8_t)*dice->bytes++ % bound;
}

/* A walk that avoids every taken cell, written as a list. */
static void draw_cells(Text *dice, const OuroRequest *board, bool taken[][SMALL_SIDE], int most,
                       Buffer *line) {
    OuroPoint at = {draw(dice, board->width), draw(dice, board->height)};
    buffer_add_string(line, "[");
    for (int count = 0; count < most && is_open(board, at) && !taken[at.x][at.y]; count++) {
        buffer_format(line, "%s[%d,%d]", count > 0 ? "," : "", at.x, at.y);
        taken[at.x][at.y] = true;
        OuroPoint from = at;
        for (int turn = 0, first = draw(dice, 4); turn < 4; turn++) {
            at = step(board, from, (OuroMove)((first + turn) % 4));
            if (is_open(board, at) && !taken[at.x][at.y])
                break;
        }
    }
    buffer_add_string(line, "]");
}

static const char *draw_flag(Text *dice, int odds) {
    return draw(dice, odds) == 1 ? "true" : "false";
}

/* Mutated JSON is seldom a valid board, so other input is read as choices that build one. */
static Buffer draw_request(Text dice) {
    static const char *const rulesets[] = {"standard", "royale", "constrictor", "wrapped"};
    static const char *const extras[] = {"",
                                         ",\"op\":\"analyze\"",
                                         ",\"tail_entry\":false",
                                         ",\"growth\":3",
                                         ",\"food_spawn\":\"any_time\"",
                                         ",\"origin\":\"bottom-left\""};
    bool taken[SMALL_SIDE][SMALL_SIDE] = {0};
    int strategies = 1;
    while (strategy_name_at(strategies))
        strategies++;
    OuroRequest board = ouro_request(2 + draw(&dice, SMALL_SIDE - 1), 0);
    board.height = 2 + draw(&dice, SMALL_SIDE - 1);
    board.wrap = draw(&dice, 4) == 1;
    Buffer line = {0};
    buffer_format(&line, "{\"width\":%d,\"height\":%d,\"wrap\":%s", board.width, board.height,
                  board.wrap ? "true" : "false");
    buffer_format(&line, ",\"strategy\":\"%s\"", strategy_name_at(draw(&dice, strategies)));
    buffer_format(&line, ",\"path\":%s", draw_flag(&dice, 2));
    buffer_add_string(&line, extras[draw(&dice, COUNT_OF(extras))]);
    int rivals = draw(&dice, 4) == 1 ? draw(&dice, 5) : -1;
    int walls = draw(&dice, 8);
    buffer_add_string(&line, ",\"food\":");
    draw_cells(&dice, &board, (bool[SMALL_SIDE][SMALL_SIDE]){0}, draw(&dice, 4), &line);
    buffer_add_string(&line, ",\"snake\":");
    draw_cells(&dice, &board, taken, 1 + draw(&dice, board.width * board.height), &line);
    buffer_add_string(&line, ",\"walls\":");
    draw_cells(&dice, &board, taken, walls, &line);
    if (rivals >= 0) {
        buffer_format(&line, ",\"health\":%d", 1 + draw(&dice, 100));
        buffer_format(&line, ",\"ruleset\":\"%s\",\"hazards\":", rulesets[draw(&dice, 4)]);
        draw_cells(&dice, &board, (bool[SMALL_SIDE][SMALL_SIDE]){0}, draw(&dice, 20), &line);
        buffer_add_string(&line, ",\"rivals\":[");
        for (int i = 0; i < rivals; i++) {
            buffer_add_string(&line, i > 0 ? "},{\"snake\":" : "{\"snake\":");
            draw_cells(&dice, &board, taken, 1 + draw(&dice, 12), &line);
        }
        buffer_add_string(&line, rivals > 0 ? "}]" : "]");
    }
    buffer_add_string(&line, "}");
    return line;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Scratch scratch;
    static OuroEngine *engine;
    if (!engine)
        engine = or_abort(ouro_engine_new());
    if (size == 0)
        return 0;
    Buffer line = data[0] == '{' ? padded(data, size)
                                 : draw_request((Text){(const char *)data + 1, size - 1});
    /* Counting work instead of time lets a failure repeat, and cuts searches at every stage. */
    Budget budget = budget_of_work(data[0] * WORK_STEP);
    Query query;
    OuroDecision decision;
    OuroError error;
    if (query_decode(&query, &scratch, buffer_text(&line), 0, &error) && query_has_board(&query) &&
        decide_request(engine, &query.request, &budget, &decision, &error)) {
        if (getenv("SHOW_REQUEST"))
            fprintf(stderr, "%s\n", line.bytes);
        check(&query.request, &decision);
        Buffer reply = {0};
        reply_decision(&reply, &query, &decision, 0);
        require_reply_line(&reply);
    }
    buffer_free(&line);
    return 0;
}
