/* The terminal that a game is shown on: its modes, its keys and the signals that end the show. */
#ifndef OURO_VIEW_TERMINAL_H
#define OURO_VIEW_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>

enum { KEY_NONE = -1, KEY_UP = 256, KEY_DOWN, KEY_RIGHT, KEY_LEFT };

/* Whether standard output can redraw in place, and whether it may use colour. */
bool terminal_is_screen(void);
bool terminal_has_colour(void);

/* Catches the signals that end a program. On a screen it also switches to the alternate screen
 * and to single keys, until terminal_close() and while the program is suspended. */
void terminal_open(void);
void terminal_close(void);

/* The signal that asked the program to end, or 0. */
int terminal_end_signal(void);

void terminal_size(int *columns, int *rows);

/* Returns a key, or KEY_NONE at the deadline (on clock_now_ns) or after a signal. */
int terminal_wait(uint64_t deadline_ns);

#endif
