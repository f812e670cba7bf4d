/* Every state that the planner can reach on boards up to 4x4: from any start, with food anywhere,
 * with all the time or none, and a client that leaves its path at any move. */
#include <string.h>

#include "support/ask.h"
#include "support/unit.h"

enum { MAX_AREA = 16, TABLE_SIZE = 1 << 18 };

typedef struct {
    Cell body[MAX_AREA], food;
    int length;
    OuroMove heading;
} State;

typedef enum { UNSEEN, QUEUED, ON_THE_WAY, DONE } Progress;

static struct {
    uint64_t hash;
    Progress progress;
} table[TABLE_SIZE];
static State queue[TABLE_SIZE / 2];
static int queue_length, wins;
static OuroEngine *engine;
static Game *game;

static Position position_in(const State *state) {
    return (Position){.grid = &game->grid,
                      .rules = game->setup.rules,
                      .snake = {state->body, state->length, 0, 0},
                      .heading = state->heading,
                      .food = {&state->food, 1},
                      .solid = game->solid};
}

static Progress *progress_of(const State *state) {
    Position position = position_in(state);
    uint64_t hash = position_hash(&position);
    size_t slot = hash % TABLE_SIZE;
    while (table[slot].progress != UNSEEN && table[slot].hash != hash)
        slot = (slot + 1) % TABLE_SIZE;
    table[slot].hash = hash;
    return &table[slot].progress;
}

static void enqueue(const State *state) {
    Progress *progress = progress_of(state);
    if (*progress != UNSEEN)
        return;
    *progress = QUEUED;
    assert_true(queue_length < COUNT_OF(queue));
    queue[queue_length++] = *state;
}

static void enqueue_each_food(State state) {
    for (state.food = 0; state.food < game->grid.area; state.food++)
        if (!cells_contain((Cells){state.body, state.length}, state.food))
            enqueue(&state);
}

/* Returns whether the move ate. */
static bool step(State *state, OuroMove move) {
    Position position = position_in(state);
    assert_true(position_allows(&position, move));
    Cell to = game->grid.next[state->body[0]][move];
    state->length += to == state->food;
    memmove(state->body + 1, state->body, (size_t)(state->length - 1) * sizeof(Cell));
    state->body[0] = to;
    state->heading = move;
    return to == state->food;
}

/* Follows a reply, queueing all that it passes. `next` gets the states after its first move and
 * after its last, with length 0 where that ate. */
static void follow_reply(State state, Budget budget, State next[2]) {
    Position position = position_in(&state);
    OuroDecision decision = ask_engine(engine, &position, true, budget);
    assert_int_equal(decision.safety, OURO_PROVEN);
    next[0].length = next[1].length = 0;
    for (int i = 0; i < decision.path_length; i++) {
        if (step(&state, decision.path[i])) {
            assert_int_equal(i + 1, decision.path_length);
            wins += state.length == game->grid.area;
            enqueue_each_food(state);
            return;
        }
        enqueue(&state);
        if (i == 0)
            next[0] = state;
    }
    next[1] = state;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the way to one meal */
static void explore(State state) {
    Progress *progress = progress_of(&state);
    if (*progress == DONE)
        return;
    if (*progress == ON_THE_WAY)
        fail_msg("some order of budgets makes the snake circle for ever");
    *progress = ON_THE_WAY;
    const Budget budgets[] = {budget_of_work(0), budget_unlimited()};
    for (int i = 0; i < COUNT_OF(budgets); i++) {
        State next[2];
        follow_reply(state, budgets[i], next);
        for (int end = 0; end < 2; end++)
            if (next[end].length > 0)
                explore(next[end]);
    }
    *progress = DONE;
}

static void explore_board(int width, int height, bool tail_entry) {
    GameSetup setup = game_setup(width, height);
    setup.rules.tail_entry = tail_entry;
    game = game_new(&setup);
    memset(table, 0, sizeof table);
    queue_length = wins = 0;
    for (Cell start = 0; start < width * height; start++)
        enqueue_each_food((State){.body = {start}, .length = 1, .heading = OURO_NO_MOVE});
    for (int i = 0; i < queue_length; i++)
        explore(queue[i]);
    assert_true(wins > 0);
    game_free(game);
}

TEST(every_state_is_proven_and_leads_on_to_a_win) {
    engine = ouro_engine_new();
    for (int width = 2; width <= 4; width++) {
        for (int height = 2; height <= 4; height++) {
            explore_board(width, height, true);
            if (width * height % 2 == 0)
                explore_board(width, height, false);
        }
    }
    ouro_engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_state_is_proven_and_leads_on_to_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
