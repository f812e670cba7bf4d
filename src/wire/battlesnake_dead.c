/* Telling the living from the dead, where an arena lists both and marks neither. */
#include <string.h>

#include "wire/battlesnake.h"

/* NULL off the board. */
static uint8_t *mark_at(const BattlesnakeTurn *turn, OuroPoint point) {
    if (!request_contains(&turn->request, point))
        return NULL;
    return &turn->taken[point.y * turn->request.width + point.x];
}

/* Marks the body's cells, unless it leaves the board or meets a marked cell or itself. */
static bool claim(BattlesnakeTurn *turn, OuroPoints body) {
    int length = body_distinct_length(body);
    for (int i = 0; i < length; i++) {
        uint8_t *mark = mark_at(turn, body.items[i]);
        if (!mark || *mark) {
            while (i-- > 0)
                *mark_at(turn, body.items[i]) = 0;
            return false;
        }
        *mark = 1;
    }
    return true;
}

static bool stood_still(const BattlesnakeTurn *turn, const BattlesnakeMemory *memory,
                        const ListedSnake *listed) {
    for (int i = 0; i < memory->count; i++)
        if (memory->fingerprints[i] == listed->fingerprint)
            return turn->turn > memory->turn || (turn->turn == memory->turn && memory->dead[i]);
    return false;
}

typedef enum { UNHURT, ON_A_BODY, LOST_HEAD_ON } Collision;

static Collision collision_of(const BattlesnakeTurn *turn, int index) {
    OuroPoints body = turn->listed[index].snake.body;
    Collision worst = UNHURT;
    for (int i = 0; i < turn->listed_count; i++) {
        OuroPoints other = turn->listed[i].snake.body;
        if (i == index || turn->listed[i].dead)
            continue;
        if (same_point(other.items[0], body.items[0]) && other.count >= body.count)
            return LOST_HEAD_ON;
        for (int segment = 1; segment < other.count; segment++)
            if (same_point(other.items[segment], body.items[0]))
                worst = ON_A_BODY;
    }
    return worst;
}

/* Of two snakes that overlap only one can be alive, and likelier the one whose head is clear. */
static void seat_the_living(BattlesnakeTurn *turn) {
    OuroRequest *request = &turn->request;
    Collision collisions[OURO_MAX_SNAKES];
    for (int i = 0; i < turn->listed_count; i++)
        collisions[i] = turn->listed[i].dead ? LOST_HEAD_ON : collision_of(turn, i);
    memset(turn->taken, 0, (size_t)request->width * (size_t)request->height);
    claim(turn, request->snake.body);
    request->rivals = turn->rivals;
    request->rival_count = 0;
    for (Collision collision = UNHURT; collision < LOST_HEAD_ON; collision++)
        for (int i = 0; i < turn->listed_count; i++)
            if (collisions[i] == collision && claim(turn, turn->listed[i].snake.body))
                turn->rivals[request->rival_count++] = turn->listed[i].snake;
}

void battlesnake_drop_dead(BattlesnakeTurn *turn, BattlesnakeMemory *memory) {
    BattlesnakeMemory now = {.turn = turn->turn, .count = turn->listed_count};
    for (int i = 0; i < turn->listed_count; i++) {
        ListedSnake *listed = &turn->listed[i];
        listed->dead = listed->snake.health == 0 || listed->snake.body.count == 0 ||
                       stood_still(turn, memory, listed);
        now.fingerprints[i] = listed->fingerprint;
        now.dead[i] = listed->dead;
    }
    seat_the_living(turn);
    *memory = now;
}
