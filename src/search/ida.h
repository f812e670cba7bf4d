/* IDA*: depth-first searches under a rising bound, in memory that is linear in the depth. */
#ifndef OURO_SEARCH_IDA_H
#define OURO_SEARCH_IDA_H

#include "search/search.h"

/* A few hundred microseconds. */
enum { IDA_WORK = 1 << 16 };

/* A shortest path to an empty cell, past a body that stands still. Each detour multiplies the
 * time, so it gives up after IDA_WORK. Test first that the goal can be reached at all. */
bool ida_to_cell(Search *search, Cell goal, Path *path);

#endif
