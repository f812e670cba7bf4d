/* Whether the virtual snake can live: circle for ever, or fill the board, on the food that is
 * there now. An escape is a way on to a loop with room for all that the snake will grow. */
#ifndef OURO_SEARCH_ESCAPE_H
#define OURO_SEARCH_ESCAPE_H

#include "search/search.h"

/* Ordered from worst to best. */
typedef enum {
    FATE_DIES,    /* whatever is played, and wherever food appears */
    FATE_MAY_WIN, /* dies, unless new food happens to fill the board first */
    FATE_UNKNOWN, /* work or time ran out */
    FATE_LIVES,
} Fate;

/* Finds the usual escapes in about one pass over the board. Proves nothing when it fails. */
bool escape_is_near(Search *search);

/* Tries the shortest way, then a widened one, then every sequence of moves that `work` allows. */
Fate escape_search(Search *search, int work);

/* The most moves that a search of this much work could make. LIFETIME_ENDLESS if it escaped. */
int escape_longest_life(Search *search, int work);

#endif
