/* Breadth-first search. Each returns false when it finds no path or runs out of time. */
#ifndef OURO_SEARCH_BFS_H
#define OURO_SEARCH_BFS_H

#include "search/search.h"

enum { BFS_ORDERS = 4 };

/* To the nearest food, past a body that stands still. */
bool bfs_to_food(Search *search, Path *path);

/* To the nearest food but `skip`, through body cells that will have opened by the time the head is
 * there. Each `order` below BFS_ORDERS breaks ties another way. */
bool bfs_to_food_in_time(Search *search, int skip, int order, Path *path);

/* To one cell, which may be of the body, past a body that stands still. */
bool bfs_to_cell(Search *search, Cell goal, Path *path);

/* To the nearest body cell from which the snake can follow itself for ever. */
bool bfs_to_loop(Search *search, Path *path);

#endif
