/* Flood fill on bitsets, a row at a time. One that runs out of time has reached too few cells. */
#ifndef OURO_SEARCH_FLOOD_H
#define OURO_SEARCH_FLOOD_H

#include "search/search.h"

enum { LIFETIME_ENDLESS = INT32_MAX };

/* The empty cells that are connected to the head while the body stands still. */
int flood_region(Search *search);

/* After flood_region(): whether a cell lies in that region, or beside it. */
bool flood_holds(const Search *search, Cell cell);
bool flood_touches(const Search *search, Cell cell);

/* The empty cells that the head may reach, short of going back through its own cell. A body cell
 * counts as a door if the cells before it could keep the head busy until it opens. */
int flood_room(Search *search);

/* No sequence of moves is longer than this. LIFETIME_ENDLESS where the snake may live or win, or
 * time ran out. */
int flood_lifetime(Search *search);

#endif
