#include "support/requests.h"

#include <math.h>

#include "decide/playout.h"
#include "support/position_line.h"
#include "wire/battlesnake.h"

/* No strategy was tuned on games from here on. */
enum { FIRST_SEED = 77000000, MOVES_APART = 7, WALL_ODDS = 16 };

static void add_position(Requests *requests, const Position *position, const char *fields) {
    Buffer *line = &requests->items[requests->count++];
    position_open_line(line, position);
    buffer_format(line, "%s}\n", fields);
}

/* A random tree of 2x2 blocks. The cycle runs round it, and blocks that it misses are walls. */
typedef struct {
    Grid blocks;
    enum { FREE, BARRED, JOINED } state[MAX_SLOTS];
    bool branch[MAX_CELLS][4];
} Tree;

/* Returns a block of the tree. */
static Cell grow_tree(Tree *tree, int side, bool walls, Random *random) {
    static Cell frontier[MAX_CELLS];
    grid_shape(&tree->blocks, side, side, false);
    int area = tree->blocks.area;
    for (Cell block = 0; block < area; block++)
        tree->state[block] = walls && random_below(random, WALL_ODDS) == 0 ? BARRED : FREE;
    tree->state[area] = BARRED;
    memset(tree->branch, 0, (size_t)area * sizeof *tree->branch);
    Cell root = frontier[0] = grid_cell(&tree->blocks, side / 2, side / 2);
    tree->state[root] = JOINED;
    for (int count = 1; count > 0;) {
        Cell block = frontier[count - 1];
        int first = random_below(random, 4);
        int turn = 0;
        while (turn < 4 && tree->state[tree->blocks.next[block][(first + turn) % 4]] != FREE)
            turn++;
        if (turn == 4) {
            count--;
            continue;
        }
        OuroMove move = (OuroMove)((first + turn) % 4);
        Cell joined = frontier[count++] = tree->blocks.next[block][move];
        tree->branch[block][move] = tree->branch[joined][move_opposite(move)] = true;
        tree->state[joined] = JOINED;
    }
    return root;
}

static Cell block_of(const Tree *tree, const Grid *grid, Cell cell) {
    return grid_cell(&tree->blocks, grid->x[cell] / 2, grid->y[cell] / 2);
}

/* The next cell round the tree, one way or the other. */
static Cell round_the_tree(const Tree *tree, const Grid *grid, Cell cell, bool clockwise) {
    bool right = grid->x[cell] % 2;
    bool low = grid->y[cell] % 2;
    OuroMove across = right ? OURO_RIGHT : OURO_LEFT;
    OuroMove along = low ? OURO_DOWN : OURO_UP;
    bool leaves_across = (right == low) != clockwise;
    OuroMove out = leaves_across ? across : along;
    OuroMove within = move_opposite(leaves_across ? along : across);
    return grid->next[cell][tree->branch[block_of(tree, grid, cell)][out] ? out : within];
}

static void add_coiled(Requests *requests, Coils coils, const char *fields) {
    static Tree tree;
    static Grid grid;
    static Cell cycle[MAX_CELLS], walls[MAX_CELLS];
    Random random = random_seeded(FIRST_SEED + (uint64_t)requests->count);
    grid_shape(&grid, coils.side, coils.side, false);
    Cell root = grow_tree(&tree, coils.side / 2, coils.walls, &random);
    Position position = {.grid = &grid, .walls = {walls, 0}, .rival_count = coils.rivals};
    for (Cell cell = 0; cell < grid.area; cell++)
        if (tree.state[block_of(&tree, &grid, cell)] != JOINED)
            walls[position.walls.count++] = cell;

    int free_cells = position_free_cells(&position);
    Cell cell = grid_cell(&grid, 2 * tree.blocks.x[root], 2 * tree.blocks.y[root]);
    for (int i = 0, start = random_below(&random, free_cells); i < free_cells; i++) {
        cycle[(start + i) % free_cells] = cell;
        cell = round_the_tree(&tree, &grid, cell, requests->count % 2);
    }
    int stretch = free_cells / (coils.rivals + 1);
    int length = max_int((int)(coils.fill * stretch), 3);
    position.snake = (Snake){cycle, length, 0, 0};
    for (int i = 0; i < coils.rivals; i++)
        position.rivals[i] = (Snake){cycle + (i + 1) * stretch, length, 0, 0};
    position.food = (Cells){cycle + length + random_below(&random, stretch - length), 1};
    add_position(requests, &position, fields);
}

void requests_add_coiled(Requests *requests, int count, Coils coils, const char *fields) {
    for (int i = 0; i < count && requests->count < MAX_REQUESTS; i++)
        add_coiled(requests, coils, fields);
}

void requests_add_played(Requests *requests, int side, const char *strategy, int shortest,
                         int longest, const char *fields, Requests *posts) {
    GameSetup setup = game_setup(side, side);
    Game *game = or_abort(game_new(&setup));
    OuroEngine *engine = or_abort(ouro_engine_new());
    Settings settings;
    OuroError error;
    if (!settings_load(&settings, strategy, NULL, 0, &error))
        abort();
    settings.want_path = true;
    for (uint64_t seed = FIRST_SEED; requests->count < MAX_REQUESTS; seed++) {
        Pilot pilot = {.engine = engine, .settings = &settings, .budget_ms = INFINITY};
        game_start(game, seed);
        while (game->outcome == GAME_PLAYING && game->players[0].snake.length <= longest &&
               requests->count < MAX_REQUESTS && pilot_choose(&pilot, game, &error)) {
            Position position = game_position(game, 0);
            if (position.snake.length >= shortest &&
                (shortest == longest || game->turn % MOVES_APART == 0)) {
                add_position(requests, &position, fields);
                char *body = posts ? or_abort(battlesnake_encode(game, 0, "game", 500, 1)) : NULL;
                if (body)
                    buffer_add_string(&posts->items[posts->count++], body);
                cJSON_free(body);
            }
            pilot_play(&pilot, game);
        }
    }
    ouro_engine_free(engine);
    game_free(game);
}

void requests_wrap_in_http(Requests *requests, const char *path) {
    for (Buffer *body = requests->items; body < requests->items + requests->count; body++) {
        Buffer post = {0};
        buffer_format(&post,
                      "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                      "Content-Length: %zu\r\n\r\n%s",
                      path, body->size, body->bytes);
        buffer_free(body);
        *body = post;
    }
}

void requests_free(Requests *requests) {
    while (requests->count > 0)
        buffer_free(&requests->items[--requests->count]);
}
