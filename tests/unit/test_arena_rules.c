/* The search's own board, its fill and its claims, against the referee. */
#include <string.h>

#include "arena/arena.h"
#include "arena/features.h"
#include "support/brawl.h"
#include "support/unit.h"

enum { BOARDS = 400, CLAIMS = 250, MOST_CHECKED_TURNS = 3 };

static Terrain terrain;
static Board board;

static void load(const Game *game) {
    Position position = game_position(game, 0);
    terrain_load(&terrain, &position);
    board_load(&board, &terrain, &position);
}

static void end_new_food(Game *game) { game->setup.food_count = game->setup.food_percent = 0; }

static void assert_same_snakes(const Game *game, const int *players, Snakes seated) {
    FOR_EACH_SNAKE(i, seated) {
        const Snake *snake = &game->players[players[i]].snake;
        assert_int_equal(board.alive >> i & 1, game_is_alive(game, players[i]));
        if (board_is_over(&board) || !game_is_alive(game, players[i]))
            continue;
        assert_int_equal(board.snakes[i].health, snake->health);
        assert_int_equal(board.snakes[i].length, snake->length + snake->growing);
        assert_int_equal(*board.snakes[i].tail, snake_tail(snake));
    }
    for (Cell cell = 0; cell < game->grid.area && !board_is_over(&board); cell++)
        assert_int_equal(!board.blocked[cell], !game->occupied[cell]);
}

/* Plays on both boards to the end, then takes every turn back on the search's. */
static void follow(Game *game, const int *players, Snakes seated, Random *random, int turns) {
    if (turns == 0 || board_is_over(&board))
        return;
    Runner before[OURO_MAX_SNAKES];
    Mask food = board.food;
    memcpy(before, board.snakes, sizeof before);
    OuroMove moves[OURO_MAX_SNAKES];
    Cell targets[OURO_MAX_SNAKES];
    FOR_EACH_SNAKE(i, board.alive) {
        moves[players[i]] = brawl_move(game, players[i], random);
        targets[i] = game->grid.next[*board.snakes[i].head][moves[players[i]]];
    }
    HeadsUndo undo;
    Snakes lifted = board_lift_tails(&board);
    board_place_heads(&board, targets, &undo);
    game_step(game, moves);
    assert_same_snakes(game, players, seated);
    follow(game, players, seated, random, turns - 1);
    board_take_back(&board, targets, &undo);
    board_drop_tails(&board, lifted);
    assert_memory_equal(before, board.snakes, sizeof before);
    assert_memory_equal(&food, &board.food, sizeof food);
}

TEST(the_search_plays_by_the_referees_rules) {
    for (int seed = 0; seed < BOARDS; seed++) {
        Game *game = brawl_new(seed, seed % 8 ? 11 : 40, seed % 2 ? 4 : OURO_MAX_SNAKES);
        end_new_food(game);
        load(game);
        int players[OURO_MAX_SNAKES];
        FOR_EACH_SNAKE(i, board.alive) players[i] = game->occupied[*board.snakes[i].head] - 1;
        Random random = random_seeded(seed);
        follow(game, players, board.alive, &random, 30);
        game_free(game);
    }
}

TEST(the_fill_is_the_same_in_any_number_of_words) {
    for (int seed = 0; seed < BOARDS; seed++) {
        Game *game = brawl_new(seed, 19, 4);
        load(game);
        Features medium = {.others = 0}, large = medium, huge = medium;
        features_of_medium(&board, &medium);
        features_of_large(&board, &large);
        features_of_huge(&board, &huge);
        assert_memory_equal(&medium, &large, sizeof large);
        assert_memory_equal(&huge, &large, sizeof large);
        if (window_words(&terrain) == SMALL_WORDS) {
            /* It stops sooner, so only the first steps must agree. */
            Features small = {.others = 0};
            features_of_small(&board, &small);
            assert_memory_equal(small.us.within, large.us.within, sizeof large.us.within);
            assert_memory_equal(small.rival.within, large.rival.within, sizeof large.us.within);
        }
        game_free(game);
    }
}

/* Whether we last `turns` turns by this move against all replies, or else against some. There is a
 * scratch game for each turn. */
static bool lasts(const Game *game, OuroMove move, int turns, bool against_all, Game **scratch) {
    Position position = game_position(game, 0);
    for (unsigned replies = 0; replies < 1U << 2 * position.rival_count; replies++) {
        OuroMove moves[OURO_MAX_SNAKES] = {move};
        for (int i = 0; i < position.rival_count; i++)
            moves[i + 1] = replies >> 2 * i & 3;
        game_resume(*scratch, &position, 0);
        game_step(*scratch, moves);
        bool alive = game_is_alive(*scratch, 0);
        bool lives = alive && (turns == 1 || (*scratch)->outcome == GAME_WON);
        for (OuroMove next = OURO_UP; alive && !lives && next < OURO_NO_MOVE; next++)
            lives = lasts(*scratch, next, turns - 1, against_all, scratch + 1);
        if (lives != against_all)
            return lives;
    }
    return against_all;
}

static void check_claims(Arena *arena, const Game *game, Game **scratch, int *words) {
    Position position = game_position(game, 0);
    Budget budget = budget_unlimited();
    OuroDecision decision = {0};
    arena_decide(arena, &position, &(ArenaOptions){.nodes = 2000}, true, &budget, &decision);
    assert_int_equal(decision.safety, decision.moves[decision.move].safety);
    for (OuroMove move = OURO_UP; move < OURO_NO_MOVE; move++) {
        OuroSafety safety = decision.moves[move].safety;
        int turns = move == decision.move ? min_int(decision.depth, MOST_CHECKED_TURNS) : 1;
        words[safety]++;
        if (safety == OURO_SAFE)
            assert_true(turns > 0 && lasts(game, move, turns, true, scratch));
        if (safety == OURO_DOOMED && position.rival_count > 0)
            assert_false(lasts(game, move, 1, false, scratch));
        if (decision.safety == OURO_DOOMED)
            assert_int_equal(safety, OURO_DOOMED);
    }
}

TEST(safety_words_hold_against_every_reply) {
    Arena *arena = arena_new();
    int words[OURO_PROVEN + 1] = {0};
    for (int seed = 0; seed < CLAIMS; seed++) {
        Game *game = brawl_new(seed, 7, 3), *scratch[MOST_CHECKED_TURNS];
        end_new_food(game);
        for (int i = 0; i < MOST_CHECKED_TURNS; i++)
            scratch[i] = game_new(&game->setup);
        check_claims(arena, game, scratch, words);
        for (int i = 0; i < MOST_CHECKED_TURNS; i++)
            game_free(scratch[i]);
        game_free(game);
    }
    assert_int_equal(words[OURO_PROVEN], 0);
    assert_true(words[OURO_SAFE] > CLAIMS / 2 && words[OURO_RISKY] > CLAIMS / 8 &&
                words[OURO_DOOMED] > CLAIMS / 2);
    arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_plays_by_the_referees_rules),
        cmocka_unit_test(the_fill_is_the_same_in_any_number_of_words),
        cmocka_unit_test(safety_words_hold_against_every_reply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
