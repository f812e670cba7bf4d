#include "view/recording.h"

static void note_presence(Stays *stays, Cell cell, bool present, int turn) {
    int *current = &stays->current[cell];
    if (present && !*current && stays->count < RECORDING_MAX_STAYS) {
        stays->stays[stays->count++] = (Stay){cell, turn, STILL_THERE};
        *current = stays->count;
    } else if (!present && *current) {
        stays->stays[*current - 1].until = turn;
        *current = 0;
    }
}

void recording_add(Recording *recording, const Game *game) {
    if (game->turn > RECORDING_MAX_TURNS)
        return;
    int turn = recording->turns = (int)game->turn;
    for (int i = 0; i < game->player_count; i++) {
        if (!game_is_alive(game, i))
            continue;
        const Player *player = &game->players[i];
        Life *life = &recording->lives[i];
        /* A lone snake's fatal move leaves it where it was. */
        if (turn > 0 && life->heads[turn - 1] == snake_head(&player->snake))
            continue;
        life->turns = turn;
        life->heads[turn] = snake_head(&player->snake);
        life->lengths[turn] = player->snake.length;
        life->moves[turn] = (uint8_t)player->heading;
    }
    for (Cell cell = 0; cell < game->grid.area; cell++) {
        note_presence(&recording->food, cell, game->has_food[cell], turn);
        note_presence(&recording->hazards, cell, game->hazard_layers[cell] > 0, turn);
    }
}
