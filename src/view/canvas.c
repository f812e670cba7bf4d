#include "view/canvas.h"

enum { SHADES = 6, NO_PEN = -1 };
enum { FLOOR_COLOUR = 239, WALL_COLOUR = 244, FOOD_COLOUR = 203, PATH_COLOUR = 178 };
enum { HAZARD_COLOUR = 131 };

/* From head to tail. Player 0 has the first row to itself. */
static const uint8_t snake_colours[][SHADES] = {
    {76, 41, 42, 37, 38, 32},
    {214, 208, 208, 172, 166, 130},
    {213, 207, 171, 135, 99, 98},
    {220, 184, 184, 148, 142, 136},
};

typedef struct {
    const char *floor, *wall, *food, *path, *hazard, *join;
    const char *body[4][5]; /* by the moves to the segment ahead and to the one behind */
    const char *corners[4], *across, *down;
} Glyphs;

static const Glyphs line_glyphs = {
    .floor = "·",
    .wall = "█",
    .food = "●",
    .path = "•",
    .hazard = "░",
    .join = "━",
    .body = {{"┃", "┃", "┛", "┗", "╹"},
             {"┃", "┃", "┓", "┏", "╻"},
             {"┛", "┓", "━", "━", "╸"},
             {"┗", "┏", "━", "━", "╺"}},
    .corners = {"╭", "╮", "╰", "╯"},
    .across = "─",
    .down = "│",
};

/* Without lines, each segment points the way to the head. */
static const Glyphs plain_glyphs = {
    .floor = ".",
    .wall = "#",
    .food = "*",
    .path = ".",
    .hazard = "~",
    .join = "-",
    .body = {{"^", "^", "^", "^", "^"},
             {"v", "v", "v", "v", "v"},
             {"<", "<", "<", "<", "<"},
             {">", ">", ">", ">", ">"}},
    .corners = {"+", "+", "+", "+"},
    .across = "-",
    .down = "|",
};

/* Heads show the heading where colour tells the snakes apart, and otherwise the snake. */
static const char *const arrows[] = {"▲", "▼", "◀", "▶", "◆"};
static const char initials[OURO_MAX_SNAKES][2] = {"@", "A", "B", "C", "D", "E", "F", "G",
                                                  "H", "I", "J", "K", "L", "M", "N", "O"};

static const Glyphs *glyphs_of(const Canvas *canvas) {
    return canvas->colour ? &line_glyphs : &plain_glyphs;
}

/* A dead snake's head lies on whatever killed it, so its neck stands in. */
static void lay_snake(Canvas *canvas, const Game *game, int index) {
    const Glyphs *glyphs = glyphs_of(canvas);
    const Player *player = &game->players[index];
    int skipped = !game_is_alive(game, index);
    const Cell *cells = player->snake.cells + skipped;
    int length = player->snake.length - skipped;
    const uint8_t *shades =
        snake_colours[index == 0 ? 0 : 1 + (index - 1) % (COUNT_OF(snake_colours) - 1)];
    const char *head = canvas->colour ? arrows[player->heading] : initials[index];
    for (int i = 0; i < length; i++) {
        OuroMove ahead =
            i > 0 ? grid_move_between(&game->grid, cells[i], cells[i - 1]) : OURO_NO_MOVE;
        OuroMove behind =
            i + 1 < length ? grid_move_between(&game->grid, cells[i], cells[i + 1]) : OURO_NO_MOVE;
        canvas->tiles[cells[i]] = (Tile){
            ahead == OURO_NO_MOVE ? head : glyphs->body[ahead][behind],
            ahead == OURO_RIGHT || behind == OURO_RIGHT,
            skipped ? WALL_COLOUR : shades[i * SHADES / length],
        };
    }
}

static void lay_tiles(Canvas *canvas, const Game *game, const uint8_t *path, int path_length) {
    const Glyphs *glyphs = glyphs_of(canvas);
    for (Cell cell = 0; cell < game->grid.area; cell++)
        canvas->tiles[cell] = game->solid[cell] ? (Tile){glyphs->wall, false, WALL_COLOUR}
                              : game->hazard_layers[cell]
                                  ? (Tile){glyphs->hazard, false, HAZARD_COLOUR}
                                  : (Tile){glyphs->floor, false, FLOOR_COLOUR};
    Cell at = snake_head(&game->players[0].snake);
    for (int i = 0; i < path_length; i++) {
        at = game->grid.next[at][path[i]];
        if (!game->solid[at])
            canvas->tiles[at] = (Tile){glyphs->path, false, PATH_COLOUR};
    }
    for (int i = 0; i < game->food_count; i++)
        canvas->tiles[game->food[i]] = (Tile){glyphs->food, false, FOOD_COLOUR};
    /* Player 0's remains show how it ended, once nobody can move over them. */
    for (int i = 0; i < game->player_count; i++)
        if (game_is_alive(game, i) || (i == 0 && game->outcome != GAME_PLAYING))
            lay_snake(canvas, game, i);
}

/* Scrolls only when the head comes within a quarter of the window from its edge. */
static int follow(int start, int head, int window, int side) {
    int margin = window / 4;
    start = max_int(min_int(start, head - margin), head + margin + 1 - window);
    return max_int(min_int(start, side - window), 0);
}

static void put(Canvas *canvas, int colour, const char *text, FILE *out) {
    if (canvas->colour && colour != canvas->pen)
        fprintf(out, colour == NO_PEN ? "\033[m" : "\033[38;5;%dm", colour);
    canvas->pen = colour;
    fputs(text, out);
}

static void draw_edge(Canvas *canvas, const char *const corners[2], int across, FILE *out) {
    put(canvas, WALL_COLOUR, corners[0], out);
    for (int i = 0; i <= 2 * across; i++)
        fputs(glyphs_of(canvas)->across, out);
    fputs(corners[1], out);
    put(canvas, NO_PEN, canvas->line_end, out);
}

static void draw_row(Canvas *canvas, const Tile *tiles, int across, FILE *out) {
    const Glyphs *glyphs = glyphs_of(canvas);
    put(canvas, WALL_COLOUR, glyphs->down, out);
    fputc(' ', out);
    for (int x = 0; x < across; x++) {
        put(canvas, tiles[x].colour, tiles[x].glyph, out);
        fputs(tiles[x].glyph == glyphs->wall ? glyphs->wall
              : tiles[x].joins_right         ? glyphs->join
                                             : " ",
              out);
    }
    put(canvas, WALL_COLOUR, glyphs->down, out);
    put(canvas, NO_PEN, canvas->line_end, out);
}

void canvas_draw(Canvas *canvas, const Game *game, const uint8_t *path, int path_length, int across,
                 int down, FILE *out) {
    const Grid *grid = &game->grid;
    across = max_int(min_int(across, grid->width), 1);
    down = max_int(min_int(down, grid->height), 1);
    OuroPoint head = game_is_alive(game, 0)
                         ? grid_point(grid, snake_head(&game->players[0].snake))
                         : (OuroPoint){canvas->corner.x + across / 2, canvas->corner.y + down / 2};
    canvas->corner.x = follow(canvas->corner.x, head.x, across, grid->width);
    canvas->corner.y = follow(canvas->corner.y, head.y, down, grid->height);
    lay_tiles(canvas, game, path, path_length);
    draw_edge(canvas, glyphs_of(canvas)->corners, across, out);
    for (int y = 0; y < down; y++)
        draw_row(canvas, &canvas->tiles[grid_cell(grid, canvas->corner.x, canvas->corner.y + y)],
                 across, out);
    draw_edge(canvas, glyphs_of(canvas)->corners + 2, across, out);
}
