#include "view/watch.h"

#include <inttypes.h>
#include <math.h>

#include "view/canvas.h"
#include "view/status.h"
#include "view/terminal.h"

#define CURSOR_HOME "\033[H"
#define CLEAR_LINE "\033[K"
#define CLEAR_BELOW "\033[J"

enum { TEXT_ROWS = 2, FRAME_NS = NS_PER_S / 60 };

/* Time lost to thinking is made up, but not after a stop so long that the snake would race. */
enum { LONGEST_CATCH_UP_NS = NS_PER_S / 2 };

/* With rivals every search takes all the time it is given, so together they get this share of a
 * move's time. */
#define THINKING_SHARE 0.8

typedef struct {
    Watch *watch;
    bool screen, quit;
    double budget_ms; /* the most that a decision may take */
    uint64_t next_move_ns, next_frame_ns;
    Canvas *canvas;
} Show;

static void draw_game(Show *show, const char *line_end) {
    const Watch *watch = show->watch;
    const OuroDecision *decision = &watch->pilot.decision;
    int across = OURO_MAX_SIDE, down = OURO_MAX_SIDE;
    if (show->screen) {
        terminal_size(&across, &down);
        across = across / 2 - CANVAS_FRAME;
        down -= CANVAS_FRAME + TEXT_ROWS;
    }
    bool plans = watch->game->outcome == GAME_PLAYING && game_is_alive(watch->game, 0);
    int followed = watch->pilot.followed;
    show->canvas->line_end = line_end;
    canvas_draw(show->canvas, watch->game, plans ? decision->path + followed : NULL,
                plans ? decision->path_length - followed : 0, across, down, stdout);
    status_write(watch->game, &watch->pilot, show->canvas->colour, stdout);
    fputs(line_end, stdout);
}

static void draw_frame(Show *show) {
    const Watch *watch = show->watch;
    if (show->screen) {
        fputs(CURSOR_HOME, stdout);
        draw_game(show, CLEAR_LINE "\n");
        printf("space %s  n step  +/- speed %g/s  q quit" CLEAR_BELOW,
               watch->paused ? "resume" : "pause", watch->speed);
        show->next_frame_ns = clock_now_ns() + FRAME_NS;
    } else {
        draw_game(show, "\n");
        putchar('\n');
    }
    fflush(stdout);
}

/* Thinking comes before the wait, so that it takes nothing from the pace. */
static bool think(Show *show, OuroError *error) {
    Watch *watch = show->watch;
    const Game *game = watch->game;
    if (watch->recording)
        recording_add(watch->recording, game);
    double share_ms = THINKING_SHARE * 1000 / watch->speed / game->player_count;
    if (game->setup.rules.arena && isfinite(watch->speed))
        watch->pilot.budget_ms = fmin(show->budget_ms, share_ms);
    return game->outcome != GAME_PLAYING || pilot_choose(&watch->pilot, game, error);
}

/* True for the key that plays one move. */
static bool obey(Show *show, int key) {
    Watch *watch = show->watch;
    bool steps = key == 'n' || key == '.' || key == KEY_RIGHT;
    if (key == 'q' || key == 'Q')
        show->quit = true;
    else if (key == ' ' || key == 'p' || steps)
        watch->paused = steps || !watch->paused;
    else if (key == '+' || key == '=' || key == KEY_UP)
        watch->speed = fmin(watch->speed * 2, MAX_SPEED);
    else if (key == '-' || key == KEY_DOWN)
        watch->speed = fmax(watch->speed / 2, MIN_SPEED);
    else
        return false;
    show->next_move_ns = clock_now_ns() + (uint64_t)(NS_PER_S / watch->speed);
    return steps;
}

/* Draws and listens until the next move is due. False when the show is to end instead. */
static bool await_move(Show *show) {
    Watch *watch = show->watch;
    uint64_t now = clock_now_ns();
    if (show->next_move_ns + LONGEST_CATCH_UP_NS < now)
        show->next_move_ns = now;
    show->next_move_ns += (uint64_t)(NS_PER_S / watch->speed);
    for (bool first = true; !show->quit && !terminal_end_signal(); first = false) {
        now = clock_now_ns();
        bool due = !watch->paused && now >= show->next_move_ns;
        bool draws = show->screen ? watch->paused || now >= show->next_frame_ns : first;
        if (draws)
            draw_frame(show);
        if (due && !draws)
            return true;
        if (obey(show, terminal_wait(watch->paused ? UINT64_MAX : show->next_move_ns)))
            return true;
        if (due && !watch->paused && !show->quit)
            return true;
    }
    return false;
}

bool watch_run(Watch *watch, OuroError *error) {
    static Canvas canvas;
    static char frame_buffer[1 << 16]; /* a frame in one write does not flicker */
    setvbuf(stdout, frame_buffer, _IOFBF, sizeof frame_buffer);
    canvas.colour = terminal_has_colour();
    Show show = {watch, terminal_is_screen(), .budget_ms = watch->pilot.budget_ms,
                 .canvas = &canvas};
    terminal_open();
    bool playable = think(&show, error);
    while (playable && watch->game->outcome == GAME_PLAYING && !ferror(stdout) &&
           await_move(&show)) {
        pilot_play(&watch->pilot, watch->game);
        playable = think(&show, error);
    }
    terminal_close();
    if (playable) {
        draw_game(&show, "\n");
        printf("seed %" PRIu64 "\n", watch->seed);
    }
    fflush(stdout);
    return playable;
}
