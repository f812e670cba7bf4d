/* Data recorded from the official Battlesnake engine, which is kept outside the repository. */
#ifndef OURO_TESTS_RECORDED_H
#define OURO_TESTS_RECORDED_H

#include <cJSON.h>

/* Calls `visit` on each line of ../shared/battlesnake/`name` and returns their number. Without
 * that file it says so and returns 0. */
int recorded_each(const char *name, void (*visit)(const cJSON *line, void *context), void *context);

#endif
