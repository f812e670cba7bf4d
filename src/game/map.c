#include "game/map.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

typedef struct {
    const char *start, *end; /* without the line ending */
    int number;
} Line;

static bool is_blank(char c) { return c == ' ' || c == '\t'; }

/* Returns where the next line starts. Lines end in LF, CRLF or CR. */
static const char *next_line(const char *at, const char *end, Line *line) {
    line->number++;
    line->start = at;
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    line->end = at;
    if (at < end && *at == '\r')
        at++;
    if (at < end && *at == '\n')
        at++;
    return at;
}

static bool fail_character(Line line, const char *at, OuroError *error) {
    error_set(error, ERROR_BAD_BOARD, "line %d, column %d: ", line.number,
              (int)(at - line.start) + 1);
    if (*at >= ' ' && *at <= '~')
        error_append(error, "'%c'", *at);
    else
        error_append(error, *at == '\t' ? "a tab" : "byte 0x%02X", (unsigned char)*at);
    error_append(error, " is neither a wall (#) nor a free cell (.)");
    return false;
}

static bool add_row(Map *map, Line line, bool dotted, OuroError *error) {
    const char *at = line.start;
    while (line.end > at && is_blank(line.end[-1]))
        line.end--;
    while (at < line.end && is_blank(*at))
        at++;
    if (at == line.end)
        return true;
    if (map->height == OURO_MAX_SIDE)
        return FAIL(error, ERROR_TOO_LARGE, "the map has more than %d rows", OURO_MAX_SIDE);
    int width = 0;
    for (; at < line.end; at++) {
        if (dotted && is_blank(*at))
            continue;
        if (*at != '#' && *at != '.' && *at != ' ')
            return fail_character(line, at, error);
        if (width == OURO_MAX_SIDE)
            return FAIL(error, ERROR_TOO_LARGE, "line %d has more than %d cells", line.number,
                        OURO_MAX_SIDE);
        if (*at == '#')
            map->walls[map->wall_count++] = map->height * map->width + width;
        width++;
    }
    if (map->height > 0 && width != map->width)
        return FAIL(error, ERROR_BAD_BOARD,
                    "line %d has %d cells, but the rows above have %d; draw every free cell as '.'",
                    line.number, width, map->width);
    map->width = width;
    map->height++;
    return true;
}

static bool is_framed(const Map *map) {
    int on_edge = 0;
    for (int i = 0; i < map->wall_count; i++) {
        int x = map->walls[i] % map->width;
        int y = map->walls[i] / map->width;
        on_edge += x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1;
    }
    return on_edge == 2 * (map->width + map->height - 2);
}

static bool check_shape(const Map *map, bool dotted, OuroError *error) {
    if (map->width < OURO_MIN_SIDE || map->height < OURO_MIN_SIDE)
        return FAIL(error, ERROR_BAD_BOARD, "the map is %dx%d; each side must be from %d to %d",
                    map->width, map->height, OURO_MIN_SIDE, OURO_MAX_SIDE);
    if (map->wall_count == map->width * map->height)
        return FAIL(error, ERROR_BAD_BOARD, "the map has no free cell; draw free cells as '.'");
    /* Editors add and strip blanks at the ends of lines, so only a frame fixes the size. */
    if (!dotted && !is_framed(map))
        return FAIL(error, ERROR_BAD_BOARD,
                    "spaces are free cells only inside a frame of walls; draw free cells as '.'");
    return true;
}

bool map_parse(const char *text, size_t size, Map *map, OuroError *error) {
    if (size > MAP_MAX_BYTES)
        return FAIL(error, ERROR_TOO_LARGE, "the map is larger than %d bytes", MAP_MAX_BYTES);
    if (memchr(text, '\0', size))
        return FAIL(error, ERROR_BAD_BOARD, "the map is UTF-16 or not text; save it as UTF-8");
    const char *end = text + size;
    bool dotted = memchr(text, '.', size);
    text += text_mark_size((Text){text, size});
    map->width = map->height = map->wall_count = 0;
    Line line = {0};
    while (text < end) {
        text = next_line(text, end, &line);
        if (!add_row(map, line, dotted, error))
            return false;
    }
    return check_shape(map, dotted, error);
}
