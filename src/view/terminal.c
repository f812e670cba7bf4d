#include "view/terminal.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/budget.h"
#include "base/macros.h"

/* Alternate screen, no cursor, no wrapping of long lines; and back. */
#define ENTER_SCREEN "\033[?1049h\033[?25l\033[?7l"
#define LEAVE_SCREEN "\033[?7h\033[?25h\033[?1049l"

enum { DEFAULT_COLUMNS = 80, DEFAULT_ROWS = 24, ESCAPE = 27 };

/* A signal that lands just before a wait is noticed this much later at most. */
enum { LONGEST_WAIT_MS = 200 };

static volatile sig_atomic_t end_signal, suspend_asked;
static bool on_screen, reads_keys;
static struct termios saved_modes;

bool terminal_is_screen(void) {
    const char *kind = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
}

bool terminal_has_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return terminal_is_screen() && !(no_colour && *no_colour);
}

static void note_signal(int number) {
    if (number == SIGTSTP)
        suspend_asked = 1;
    else if (number != SIGWINCH)
        end_signal = number;
}

void terminal_open(void) {
    static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP, SIGWINCH};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (int i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &action, NULL);
    on_screen = terminal_is_screen();
    if (!on_screen)
        return;
    /* A background job that touched the modes would be stopped. */
    reads_keys = tcgetpgrp(STDIN_FILENO) == getpgrp() && tcgetattr(STDIN_FILENO, &saved_modes) == 0;
    if (reads_keys) {
        struct termios modes = saved_modes;
        modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        modes.c_cc[VMIN] = modes.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    fputs(ENTER_SCREEN, stdout);
}

void terminal_close(void) {
    if (on_screen)
        fputs(LEAVE_SCREEN, stdout);
    fflush(stdout);
    if (reads_keys)
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &saved_modes);
    on_screen = reads_keys = false;
}

int terminal_end_signal(void) { return end_signal; }

void terminal_size(int *columns, int *rows) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *columns = size.ws_col > 0 ? size.ws_col : DEFAULT_COLUMNS;
    *rows = size.ws_row > 0 ? size.ws_row : DEFAULT_ROWS;
}

static int read_byte(void) {
    unsigned char byte;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : KEY_NONE;
}

/* An arrow arrives as ESC, [ or O, and a letter from A to D. */
static int read_key(void) {
    int key = read_byte();
    if (key != ESCAPE || read_byte() == KEY_NONE)
        return key;
    int letter = read_byte();
    return letter >= 'A' && letter <= 'D' ? KEY_UP + letter - 'A' : KEY_NONE;
}

static void suspend(void) {
    suspend_asked = 0;
    terminal_close();
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    terminal_open();
}

int terminal_wait(uint64_t deadline_ns) {
    uint64_t now = clock_now_ns();
    uint64_t wait_ms = deadline_ns > now ? (deadline_ns - now) / NS_PER_MS + 1 : 0;
    struct pollfd keyboard = {.fd = reads_keys ? STDIN_FILENO : -1, .events = POLLIN};
    int ready = poll(&keyboard, 1, wait_ms < LONGEST_WAIT_MS ? (int)wait_ms : LONGEST_WAIT_MS);
    if (suspend_asked)
        suspend();
    if (ready > 0 && (keyboard.revents & POLLHUP))
        end_signal = SIGHUP;
    return ready > 0 ? read_key() : KEY_NONE;
}
