#include "support/position_line.h"

#include <stdio.h>

static void add_cell(Buffer *line, const char *before, const Grid *grid, Cell cell) {
    buffer_format(line, "%s[%d,%d]", before, grid->x[cell], grid->y[cell]);
}

static void add_cells(Buffer *line, const char *name, const Grid *grid, Cells cells) {
    buffer_format(line, ",\"%s\":[", name);
    for (int i = 0; i < cells.count; i++)
        add_cell(line, i > 0 ? "," : "", grid, cells.items[i]);
    buffer_add_string(line, "]");
}

static void add_snake(Buffer *line, const Grid *grid, const Snake *snake) {
    add_cell(line, "\"snake\":{\"head\":", grid, snake_head(snake));
    buffer_add_string(line, ",\"links\":\"");
    for (int i = 1; i < snake->length; i++)
        *buffer_extend(line, 1) =
            "UDLR"[grid_move_between(grid, snake->cells[i - 1], snake->cells[i])];
    buffer_format(line, snake->growing ? "\",\"grow\":%d}" : "\"}", snake->growing);
}

void position_open_line(Buffer *line, const Position *position) {
    const Grid *grid = position->grid;
    buffer_format(line, "{\"width\":%d,\"height\":%d,", grid->width, grid->height);
    add_snake(line, grid, &position->snake);
    add_cells(line, "food", grid, position->food);
    if (position->walls.count > 0)
        add_cells(line, "walls", grid, position->walls);
    for (int i = 0; i < position->rival_count; i++) {
        buffer_add_string(line, i == 0 ? ",\"rivals\":[{" : ",{");
        add_snake(line, grid, &position->rivals[i]);
        buffer_add_string(line, i + 1 == position->rival_count ? "}]" : "}");
    }
}

void position_print(const Position *position) {
    Buffer line = {0};
    position_open_line(&line, position);
    if (position->heading != OURO_NO_MOVE)
        buffer_format(&line, ",\"heading\":\"%s\"", ouro_move_name(position->heading));
    const Rules *rules = &position->rules;
    printf("%s,\"growth\":%d,\"tail_entry\":%s,\"wrap\":%s,\"food_spawn\":\"%s\"}\n", line.bytes,
           rules->growth, rules->tail_entry ? "true" : "false",
           position->grid->wrap ? "true" : "false",
           rules->food_any_time ? "any_time" : "after_meal");
    buffer_free(&line);
}
