/* Arenas differ in what they send, so only the board's size and `you` are required. */
#include "wire/battlesnake.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "game/ruleset.h"

/* Far beyond any board, and safe to do arithmetic on. */
enum { LARGEST_NUMBER = 1 << 24 };

static const cJSON *field(const cJSON *object, const char *name) {
    return cJSON_GetObjectItem(object, name);
}

static const char *string_of(const cJSON *item) {
    return cJSON_IsString(item) ? item->valuestring : "";
}

/* A number, or one written as a string. NAN for anything else. */
static double number_of(const cJSON *item) {
    if (!cJSON_IsString(item))
        return cJSON_GetNumberValue(item);
    char *end;
    double number = strtod(item->valuestring, &end);
    return end == item->valuestring || *end ? NAN : number;
}

static int clamped(const cJSON *item, int least, int most, int fallback) {
    double number = number_of(item);
    return isnan(number) ? fallback : (int)fmax(least, fmin(most, number));
}

static bool read_whole(const cJSON *item, int *value) {
    *value = clamped(item, -LARGEST_NUMBER, LARGEST_NUMBER, 0);
    return *value == number_of(item);
}

static uint64_t hash_id(uint64_t hash, const cJSON *owner) {
    const cJSON *id = field(owner, "id");
    for (const char *letter = string_of(id); *letter; letter++)
        hash = hash_mix(hash + (unsigned char)*letter);
    return hash_mix(hash + 1 + (cJSON_IsNumber(id) ? (uint64_t)id->valueint : 0));
}

static bool read_side(const cJSON *board, const char *name, int *side, OuroError *error) {
    bool whole = read_whole(field(board, name), side);
    return (whole && *side >= OURO_MIN_SIDE && *side <= OURO_MAX_SIDE) ||
           FAIL(error, *side > OURO_MAX_SIDE ? ERROR_TOO_LARGE : ERROR_BAD_FIELD,
                "board.%s must be a whole number from %d to %d", name, OURO_MIN_SIDE,
                OURO_MAX_SIDE);
}

static bool check_list(const cJSON *list, const char *name, OuroError *error) {
    return !list || cJSON_IsNull(list) || cJSON_IsArray(list) ||
           FAIL(error, ERROR_BAD_FIELD, "%s must be a list", name);
}

/* Some maps keep notes as hazards off the board, which `skip_outside` leaves out. */
static bool read_points(BattlesnakeTurn *turn, const cJSON *list, const char *name,
                        bool skip_outside, OuroPoints *points, OuroError *error) {
    if (!check_list(list, name, error))
        return false;
    *points = (OuroPoints){turn->points + turn->point_count, 0};
    int index = 0;
    const cJSON *item;
    cJSON_ArrayForEach(item, list) {
        OuroPoint point;
        if (!read_whole(field(item, "x"), &point.x) || !read_whole(field(item, "y"), &point.y))
            return FAIL(error, ERROR_BAD_FIELD, "%s[%d] needs whole numbers x and y", name, index);
        index++;
        if (skip_outside && !request_contains(&turn->request, point))
            continue;
        turn->points[turn->point_count++] = point;
        points->count++;
    }
    return true;
}

static bool read_snake(BattlesnakeTurn *turn, const cJSON *json, const char *name,
                       ListedSnake *listed, OuroError *error) {
    *listed =
        (ListedSnake){.snake.health = clamped(field(json, "health"), 0, MAX_HEALTH, MAX_HEALTH)};
    OuroPoints *body = &listed->snake.body;
    if (!read_points(turn, field(json, "body"), name, false, body, error))
        return false;
    uint64_t hash = hash_id((uint64_t)listed->snake.health, json);
    for (int i = 0; i < body->count; i++)
        hash = hash_mix(hash + ((uint64_t)body->items[i].x << 32) + (uint64_t)body->items[i].y);
    listed->fingerprint = hash;
    return true;
}

/* The official CLI reports the real latency on the board, and 0 in `you`. */
static void read_latency(BattlesnakeTurn *turn, const cJSON *snake) {
    double latency = number_of(field(snake, "latency"));
    if (latency > 0 && latency < LARGEST_NUMBER)
        turn->latency_ms = latency;
}

static double head_axis(const cJSON *snake, const char *axis) {
    return number_of(field(cJSON_GetArrayItem(field(snake, "body"), 0), axis));
}

/* Only plain values go to cJSON_Compare, whose time doubles with each level of nested objects. */
static bool is_us(const cJSON *snake, const cJSON *you) {
    const cJSON *id = field(you, "id");
    if (cJSON_IsString(id) || cJSON_IsNumber(id))
        return cJSON_Compare(field(snake, "id"), id, true);
    return head_axis(snake, "x") == head_axis(you, "x") &&
           head_axis(snake, "y") == head_axis(you, "y");
}

static bool read_snakes(BattlesnakeTurn *turn, const cJSON *snakes, const cJSON *you,
                        OuroError *error) {
    ListedSnake us;
    if (!check_list(snakes, "board.snakes", error) ||
        !read_snake(turn, you, "you.body", &us, error))
        return false;
    if (us.snake.body.count == 0)
        return FAIL(error, ERROR_BAD_FIELD, "you.body needs at least one cell");
    turn->request.snake = us.snake;
    turn->request.snake.health = max_int(us.snake.health, 1);
    read_latency(turn, you);
    int index = 0;
    const cJSON *snake;
    cJSON_ArrayForEach(snake, snakes) {
        char name[48];
        snprintf(name, sizeof name, "board.snakes[%d].body", index++);
        if (index > OURO_MAX_SNAKES)
            return FAIL(error, ERROR_TOO_LARGE, "board.snakes lists more than %d snakes",
                        OURO_MAX_SNAKES);
        if (!cJSON_IsObject(snake))
            return FAIL(error, ERROR_BAD_FIELD, "board.snakes[%d] must be an object", index - 1);
        if (is_us(snake, you))
            read_latency(turn, snake);
        else if (!read_snake(turn, snake, name, &turn->listed[turn->listed_count++], error))
            return false;
    }
    return true;
}

/* Names are spelt in several ways, and one that is not known plays as standard. */
static const char *known_ruleset(const char *name, const char *map) {
    Rules rules = {.constrictor = strcasestr(name, "constrictor"),
                   .royale = strcasestr(name, "royale") || strcasestr(map, "royale")};
    return ruleset_name(rules, strcasestr(name, "wrapped"));
}

static void read_game(BattlesnakeTurn *turn, const cJSON *body) {
    const cJSON *game = field(body, "game");
    const cJSON *ruleset = field(game, "ruleset");
    const cJSON *name = cJSON_IsString(ruleset) ? ruleset : field(ruleset, "name");
    turn->game_key = hash_id(hash_id(0, game), field(body, "you"));
    turn->turn = clamped(field(body, "turn"), 0, LARGEST_NUMBER, 0);
    turn->timeout_ms = clamped(field(game, "timeout"), 0, OURO_MAX_BUDGET_MS, 0);
    if (turn->timeout_ms == 0)
        turn->timeout_ms = BATTLESNAKE_DEFAULT_TIMEOUT_MS;
    turn->request.arena = turn->request.origin_bottom_left = true;
    turn->request.ruleset = known_ruleset(string_of(name), string_of(field(game, "map")));
    turn->request.hazard_damage = clamped(field(field(ruleset, "settings"), "hazardDamagePerTurn"),
                                          -MAX_HEALTH, MAX_HEALTH, DEFAULT_HAZARD_DAMAGE);
}

static size_t count_points(const cJSON *board, const cJSON *you) {
    int count = cJSON_GetArraySize(field(board, "food")) +
                cJSON_GetArraySize(field(board, "hazards")) +
                cJSON_GetArraySize(field(you, "body"));
    const cJSON *snakes = field(board, "snakes");
    const cJSON *snake;
    cJSON_ArrayForEach(snake, snakes) count += cJSON_GetArraySize(field(snake, "body"));
    return (size_t)count;
}

bool battlesnake_decode(const cJSON *body, BattlesnakeTurn *turn, OuroError *error) {
    *turn = (BattlesnakeTurn){.latency_ms = BATTLESNAKE_NO_LATENCY};
    const cJSON *board = field(body, "board");
    const cJSON *you = field(body, "you");
    if (!cJSON_IsObject(board) || !cJSON_IsObject(you))
        return FAIL(error, ERROR_BAD_FIELD, "the body needs an object named %s",
                    cJSON_IsObject(board) ? "you" : "board");
    int width, height;
    if (!read_side(board, "width", &width, error) || !read_side(board, "height", &height, error))
        return false;
    OuroRequest *request = &turn->request;
    *request = ouro_request(width, height);
    read_game(turn, body);
    turn->points = calloc(count_points(board, you) + 1, sizeof(OuroPoint));
    turn->taken = malloc((size_t)width * (size_t)height);
    if (!turn->points || !turn->taken)
        return FAIL(error, ERROR_TOO_LARGE, "there is no memory for this board");
    if (!read_points(turn, field(board, "food"), "board.food", true, &request->food, error) ||
        !read_points(turn, field(board, "hazards"), "board.hazards", true, &request->hazards,
                     error) ||
        !read_snakes(turn, field(board, "snakes"), you, error))
        return false;
    battlesnake_drop_dead(turn, &(BattlesnakeMemory){0});
    return true;
}

void battlesnake_release(BattlesnakeTurn *turn) {
    free(turn->points);
    free(turn->taken);
    turn->points = NULL;
    turn->taken = NULL;
}
