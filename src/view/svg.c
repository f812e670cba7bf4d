/* A snake is one dash sliding along the whole trail of its head, so the file needs a few bytes a
 * move and no frames. One unit is one cell. */
#include "view/svg.h"

#include <math.h>

enum { PICTURE_PIXELS = 400, REST_SECONDS = 2 };

/* A dash that starts at the very end of a path is not drawn, so the path goes on this far. */
#define TRAIL_OVERHANG 0.02

static const char shapes[] =
    "<circle id=\"food\" r=\".29\" fill=\"#fb7185\" stroke=\"#fb7185\" stroke-width=\".3\" "
    "stroke-opacity=\".2\"/>\n"
    "<path id=\"hazard\" d=\"M-.5 -.5h1v1h-1z\" fill=\"#4c1d2a\"/>\n"
    "<g id=\"eyes\"><path d=\"M.1 -.18h.001M.1 .18h.001\" stroke=\"#f8fafc\" stroke-width=\".27\"/>"
    "<path d=\"M.14 -.18h.001M.14 .18h.001\" stroke=\"#101820\" stroke-width=\".14\"/></g>\n"
    "<linearGradient id=\"ours\" gradientUnits=\"userSpaceOnUse\" x2=\"100%\" y2=\"100%\">"
    "<stop stop-color=\"#47e194\"/><stop offset=\"1\" stop-color=\"#47a8f0\"/></linearGradient>\n"
    "<pattern id=\"checks\" patternUnits=\"userSpaceOnUse\" x=\".5\" y=\".5\" width=\"2\" "
    "height=\"2\">"
    "<path d=\"M0 0h1v2h1v-1h-2z\" fill=\"#141f2a\"/></pattern>\n";

static const char *const snake_colours[] = {"url(#ours)", "#fb923c", "#c084fc", "#facc15",
                                            "#e2e8f0"};
static const OuroPoint steps[4] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

typedef struct {
    FILE *out;
    const Grid *grid;
    double seconds, loop_turns;          /* of one showing, the rest included */
    int reach[RECORDING_MAX_TURNS + 1];  /* how far along its trail the head is at each turn */
    int values[RECORDING_MAX_TURNS + 1]; /* of the attribute being animated */
} Picture;

static bool crosses_edge(const Grid *grid, const Life *life, int turn) {
    OuroPoint from = grid_point(grid, life->heads[turn - 1]);
    OuroPoint step = steps[life->moves[turn]];
    return !grid_contains(grid, (OuroPoint){from.x + step.x, from.y + step.y});
}

/* A gap in the path would restart the dash, so the trail goes round the outside of the picture.
 * Returns the length of that way. */
static int write_detour(const Picture *picture, Cell from, OuroMove move) {
    const Grid *grid = picture->grid;
    bool sideways = move >= OURO_LEFT;
    char along = sideways ? 'h' : 'v', aside = sideways ? 'v' : 'h';
    int sign = steps[move].x + steps[move].y;
    int back = (sideways ? grid->width : grid->height) + 1;
    int out = (sideways ? grid->y[from] : grid->x[from]) + 1;
    fprintf(picture->out, "%c%d%c%d%c%d%c%d%c%d", along, sign, aside, -out, along, -sign * back,
            aside, out, along, sign);
    return 2 + 2 * out + back;
}

static void write_trail(Picture *picture, const Life *life, int index) {
    const Grid *grid = picture->grid;
    fprintf(picture->out, "<defs><path id=\"trail%d\" d=\"M%d %d", index, grid->x[life->heads[0]],
            grid->y[life->heads[0]]);
    for (int turn = 1, run = 1; turn <= life->turns; turn++, run++) {
        OuroMove move = life->moves[turn];
        picture->reach[turn] = picture->reach[turn - 1];
        if (crosses_edge(grid, life, turn)) {
            picture->reach[turn] += write_detour(picture, life->heads[turn - 1], move);
            run = 0;
            continue;
        }
        picture->reach[turn]++;
        if (turn < life->turns && life->moves[turn + 1] == move &&
            !crosses_edge(grid, life, turn + 1))
            continue;
        fprintf(picture->out, "%c%d", move >= OURO_LEFT ? 'h' : 'v',
                run * (steps[move].x + steps[move].y));
        run = 0;
    }
    fprintf(picture->out, "h%g\"/></defs>\n", TRAIL_OVERHANG);
}

static bool is_key_turn(const int *values, int turn, int last) {
    return turn == 0 || turn == last ||
           values[turn] - values[turn - 1] != values[turn + 1] - values[turn];
}

static void write_key_times(const Picture *picture, const int *values, int last) {
    fputs("\" keyTimes=\"", picture->out);
    for (int turn = 0; turn <= last; turn++)
        if (is_key_turn(values, turn, last))
            fprintf(picture->out, "%.6f;", turn / picture->loop_turns);
    fputc('1', picture->out);
}

static void write_period(const Picture *picture) {
    fprintf(picture->out, "\" dur=\"%.3fs\" repeatCount=\"indefinite\"", picture->seconds);
}

static void end_animation(const Picture *picture) {
    write_period(picture);
    fputs("/>", picture->out);
}

/* Plays picture->values, leaving out the turns that lie on a straight line. */
static void write_animation(const Picture *picture, const char *attribute, const char *suffix,
                            int last) {
    fprintf(picture->out, "<animate attributeName=\"%s\" values=\"", attribute);
    for (int turn = 0; turn <= last; turn++)
        if (is_key_turn(picture->values, turn, last))
            fprintf(picture->out, "%d%s;", picture->values[turn], suffix);
    fprintf(picture->out, "%d%s", picture->values[last], suffix);
    write_key_times(picture, picture->values, last);
    end_animation(picture);
}

static void write_visibility(const Picture *picture, int from, int until) {
    fprintf(picture->out,
            "<animate attributeName=\"opacity\" calcMode=\"discrete\" values=\"0;1;0\" "
            "keyTimes=\"0;%.6f;%.6f",
            from / picture->loop_turns, until == STILL_THERE ? 1 : until / picture->loop_turns);
    end_animation(picture);
}

/* Long enough that a dash never repeats, and no longer: browsers add it up in single precision. */
static int dash_gap(const Picture *picture, const Life *life) {
    return picture->reach[life->turns] + 2;
}

static void write_body(Picture *picture, const Life *life, int index) {
    int last = life->turns;
    const int *reach = picture->reach;
    int tail = reach[last + 1 - life->lengths[last]];
    char gap[16];
    snprintf(gap, sizeof gap, " %d", dash_gap(picture, life));
    /* The plain attributes hold the last turn, for viewers that do not animate. */
    fprintf(picture->out,
            "<use href=\"#trail%d\" stroke-width=\".62\" "
            "stroke-dasharray=\"%d%s\" stroke-dashoffset=\"%d\">",
            index, reach[last] - tail, gap, -tail);
    for (int turn = 0; turn <= last; turn++)
        picture->values[turn] = -reach[turn + 1 - life->lengths[turn]];
    write_animation(picture, "stroke-dashoffset", "", last);
    for (int turn = 0; turn <= last; turn++)
        picture->values[turn] += reach[turn];
    write_animation(picture, "stroke-dasharray", gap, last);
    fputs("</use>\n", picture->out);
}

static void write_head(Picture *picture, const Life *life, int index) {
    fprintf(picture->out,
            "<use href=\"#trail%d\" stroke-width=\".84\" "
            "stroke-dasharray=\".02 %d\" stroke-dashoffset=\"%d\">",
            index, dash_gap(picture, life), -picture->reach[life->turns]);
    for (int turn = 0; turn <= life->turns; turn++)
        picture->values[turn] = -picture->reach[turn];
    write_animation(picture, "stroke-dashoffset", "", life->turns);
    fputs("</use>\n", picture->out);
}

/* A little short of the cell, so that the eyes face the way they came and not the next move's. */
static double share_of_trail(const Picture *picture, const Life *life, int turn) {
    return fmax(picture->reach[turn] - TRAIL_OVERHANG, 0) /
           (picture->reach[life->turns] + TRAIL_OVERHANG);
}

/* Only the animation puts them in place, so only it makes them visible. */
static void write_eyes(const Picture *picture, const Life *life, int index) {
    int last = life->turns;
    fputs("<use href=\"#eyes\" opacity=\"0\"><set attributeName=\"opacity\" to=\"1\"/>"
          "<animateMotion rotate=\"auto\" calcMode=\"linear\" keyPoints=\"",
          picture->out);
    for (int turn = 0; turn <= last; turn++)
        if (is_key_turn(picture->reach, turn, last))
            fprintf(picture->out, "%.8f;", share_of_trail(picture, life, turn));
    fprintf(picture->out, "%.8f", share_of_trail(picture, life, last));
    write_key_times(picture, picture->reach, last);
    write_period(picture);
    fprintf(picture->out, "><mpath xlink:href=\"#trail%d\"/></animateMotion></use>\n", index);
}

static void write_snake(Picture *picture, const Recording *recording, int index) {
    const Life *life = &recording->lives[index];
    write_trail(picture, life, index);
    fprintf(picture->out,
            "<g fill=\"none\" stroke=\"%s\" stroke-linecap=\"round\" stroke-linejoin=\"round\">",
            snake_colours[index % COUNT_OF(snake_colours)]);
    if (life->turns + 1 < recording->turns)
        write_visibility(picture, 0, life->turns + 1);
    write_body(picture, life, index);
    write_head(picture, life, index);
    write_eyes(picture, life, index);
    fputs("</g>\n", picture->out);
}

static void write_stays(const Picture *picture, const Stays *stays, const char *shape) {
    for (const Stay *stay = stays->stays; stay < stays->stays + stays->count; stay++) {
        fprintf(picture->out, "<use href=\"#%s\" x=\"%d\" y=\"%d\" opacity=\"%d\">", shape,
                picture->grid->x[stay->cell], picture->grid->y[stay->cell],
                stay->until == STILL_THERE);
        write_visibility(picture, stay->from, stay->until);
        fputs("</use>\n", picture->out);
    }
}

static void write_board(const Picture *picture, Cells walls) {
    int width = picture->grid->width, height = picture->grid->height;
    int scale = max_int(PICTURE_PIXELS / max_int(width, height), 4);
    fprintf(picture->out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" height=\"%d\" "
            "viewBox=\"-.5 -.5 %d %d\">\n"
            "<title>Ouro plays snake on a %dx%d board</title>\n"
            "<defs>%s"
            "<rect id=\"floor\" x=\"-.5\" y=\"-.5\" width=\"%d\" height=\"%d\" rx=\".3\"/>"
            "<clipPath id=\"edge\"><use href=\"#floor\"/></clipPath></defs>\n"
            "<g clip-path=\"url(#edge)\"><use href=\"#floor\" fill=\"#101820\"/>"
            "<use href=\"#floor\" fill=\"url(#checks)\"/>\n"
            "<path fill=\"#52616f\" d=\"",
            width * scale, height * scale, width, height, width, height, shapes, width, height);
    for (int i = 0; i < walls.count; i++)
        fprintf(picture->out, "M%.1f %.1fh1v1h-1z", picture->grid->x[walls.items[i]] - 0.5,
                picture->grid->y[walls.items[i]] - 0.5);
    fputs("\"/>\n", picture->out);
}

bool svg_write(const Recording *recording, const Game *game, double speed, FILE *out) {
    Picture *picture = calloc(1, sizeof *picture);
    if (!picture)
        return false;
    picture->out = out;
    picture->grid = &game->grid;
    picture->loop_turns = recording->turns + REST_SECONDS * speed;
    picture->seconds = picture->loop_turns / speed;
    write_board(picture, game->setup.walls);
    write_stays(picture, &recording->hazards, "hazard");
    write_stays(picture, &recording->food, "food");
    for (int i = 0; i < game->player_count; i++)
        write_snake(picture, recording, i);
    fputs("</g></svg>\n", out);
    free(picture);
    return true;
}
