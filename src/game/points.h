/* Cells as a caller gives them, before they are checked. */
#ifndef OURO_GAME_POINTS_H
#define OURO_GAME_POINTS_H

#include "ouro/ouro.h"

static inline bool same_point(OuroPoint a, OuroPoint b) { return a.x == b.x && a.y == b.y; }

static inline bool point_is_within(OuroPoint point, int width, int height) {
    return point.x >= 0 && point.x < width && point.y >= 0 && point.y < height;
}

static inline bool request_contains(const OuroRequest *request, OuroPoint point) {
    return point_is_within(point, request->width, request->height);
}

/* The segments before the repeats of the last one. */
static inline int body_distinct_length(OuroPoints body) {
    int length = body.count;
    while (length > 1 && same_point(body.items[length - 1], body.items[length - 2]))
        length--;
    return length;
}

#endif
