/* A position as a request of the line protocol, with snakes in the short form. */
#ifndef OURO_TESTS_POSITION_LINE_H
#define OURO_TESTS_POSITION_LINE_H

#include "game/position.h"
#include "wire/buffer.h"

/* Adds the board and what is on it, but no rules, and leaves the object open for more fields. */
void position_open_line(Buffer *line, const Position *position);

/* A whole line with the solo rules, for a failing test to show. */
void position_print(const Position *position);

#endif
