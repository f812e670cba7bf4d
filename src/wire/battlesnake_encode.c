/* Every field that the official engine sends, since some bots insist on all of them. */
#include <stdio.h>

#include "game/ruleset.h"
#include "wire/battlesnake.h"

static cJSON *point_json(const Grid *grid, Cell cell) {
    cJSON *point = cJSON_CreateObject();
    cJSON_AddNumberToObject(point, "x", grid->x[cell]);
    cJSON_AddNumberToObject(point, "y", grid->y[cell]);
    return point;
}

static cJSON *add_points(cJSON *object, const char *name, const Grid *grid, Cells cells) {
    cJSON *list = cJSON_AddArrayToObject(object, name);
    for (int i = 0; i < cells.count; i++)
        cJSON_AddItemToArray(list, point_json(grid, cells.items[i]));
    return list;
}

static cJSON *snake_json(const Game *game, int player, int latency_ms) {
    const Snake *snake = &game->players[player].snake;
    /* A snake that left the board is shown where it last was. */
    int outside = snake_head(snake) == game->grid.area && snake->length > 1;
    Cells cells = {snake->cells + outside, snake->length - outside};
    char text[24];
    cJSON *json = cJSON_CreateObject();
    snprintf(text, sizeof text, "snake-%d", player + 1);
    cJSON_AddStringToObject(json, "id", text);
    cJSON_AddStringToObject(json, "name", text);
    snprintf(text, sizeof text, "%d", latency_ms);
    cJSON_AddStringToObject(json, "latency", text);
    cJSON_AddNumberToObject(json, "health", snake->health);
    cJSON *body = add_points(json, "body", &game->grid, cells);
    for (int i = 0; i < snake->growing; i++)
        cJSON_AddItemToArray(body, point_json(&game->grid, snake_tail(snake)));
    cJSON_AddItemToObject(json, "head", point_json(&game->grid, cells.items[0]));
    cJSON_AddNumberToObject(json, "length", cells.count + snake->growing);
    cJSON_AddStringToObject(json, "shout", "");
    cJSON_AddStringToObject(json, "squad", "");
    cJSON *looks = cJSON_AddObjectToObject(json, "customizations");
    cJSON_AddStringToObject(looks, "color", "#888888");
    cJSON_AddStringToObject(looks, "head", "default");
    cJSON_AddStringToObject(looks, "tail", "default");
    return json;
}

static void add_game(cJSON *body, const GameSetup *setup, const char *id, int timeout_ms) {
    cJSON *game = cJSON_AddObjectToObject(body, "game");
    cJSON_AddStringToObject(game, "id", id);
    cJSON *ruleset = cJSON_AddObjectToObject(game, "ruleset");
    cJSON_AddStringToObject(ruleset, "name", ruleset_name(setup->rules, setup->wrap));
    cJSON_AddStringToObject(ruleset, "version", "ouro-" OURO_VERSION);
    cJSON *settings = cJSON_AddObjectToObject(ruleset, "settings");
    cJSON_AddNumberToObject(settings, "foodSpawnChance", setup->food_percent + 1);
    cJSON_AddNumberToObject(settings, "minimumFood", setup->food_count);
    cJSON_AddNumberToObject(settings, "hazardDamagePerTurn", setup->rules.hazard_damage);
    cJSON_AddNumberToObject(cJSON_AddObjectToObject(settings, "royale"), "shrinkEveryNTurns",
                            setup->shrink_turns);
    cJSON_AddStringToObject(game, "map", setup->rules.royale ? "royale" : "standard");
    cJSON_AddNumberToObject(game, "timeout", timeout_ms);
    cJSON_AddStringToObject(game, "source", "custom");
}

char *battlesnake_encode(const Game *game, int player, const char *game_id, int timeout_ms,
                         int latency_ms) {
    cJSON *body = cJSON_CreateObject();
    add_game(body, &game->setup, game_id, timeout_ms);
    cJSON_AddNumberToObject(body, "turn", (double)game->turn);
    cJSON *board = cJSON_AddObjectToObject(body, "board");
    cJSON_AddNumberToObject(board, "height", game->grid.height);
    cJSON_AddNumberToObject(board, "width", game->grid.width);
    cJSON *snakes = cJSON_AddArrayToObject(board, "snakes");
    for (int i = 0; i < game->player_count; i++)
        if (game_is_alive(game, i))
            cJSON_AddItemToArray(snakes, snake_json(game, i, i == player ? latency_ms : 0));
    add_points(board, "food", &game->grid, (Cells){game->food, game->food_count});
    add_points(board, "hazards", &game->grid, (Cells){game->hazards, game->hazard_count});
    cJSON_AddItemToObject(body, "you", snake_json(game, player, latency_ms));
    char *text = cJSON_PrintUnformatted(body);
    cJSON_Delete(body);
    return text;
}
