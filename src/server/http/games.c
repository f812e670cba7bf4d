#include "server/http/games.h"

#include <math.h>
#include <pthread.h>

#include "wire/buffer.h"

/* A late move often loses the game and a tenth more time seldom wins it, so the margin is wide:
 * a base for delays not yet seen, plus a multiple of the worst recent time in transit. */
static const double BASE_SHARE = 0.12;
static const double BASE_LEAST_MS = 30;
static const double FIRST_TRANSIT_SHARE = 0.12;
static const double TRANSIT_FACTOR = 1.5;
static const double TRANSIT_DECAY = 0.97;
static const double LEAST_THINK_SHARE = 0.1;
/* Arenas round latency to whole milliseconds. */
static const double ROUNDING_MS = 2;

/* A game may sit in any of this many neighbouring slots, and displaces the stalest. */
enum { WAYS = 8 };

typedef struct {
    uint64_t key;
    uint64_t used_at; /* 0 for a free slot */
    BattlesnakeMemory memory;
    bool answered;
    int answered_turn;
    double elapsed_ms, transit_ms;
} GameSlot;

struct Games {
    pthread_mutex_t lock;
    uint64_t uses;
    GameSlot slots[GAMES_REMEMBERED];
};

Games *games_new(void) {
    Games *games = or_abort(calloc(1, sizeof *games));
    pthread_mutex_init(&games->lock, NULL);
    return games;
}

void games_free(Games *games) { free(games); }

static double timeout_ms(const BattlesnakeTurn *turn) {
    return fmin(turn->timeout_ms, OURO_MAX_BUDGET_MS);
}

/* Takes the lock, and finds or makes the game's slot. */
static GameSlot *lock_slot(Games *games, const BattlesnakeTurn *turn) {
    pthread_mutex_lock(&games->lock);
    GameSlot *ways = &games->slots[hash_mix(turn->game_key) % (GAMES_REMEMBERED / WAYS) * WAYS];
    GameSlot *stalest = ways;
    for (GameSlot *slot = ways; slot < ways + WAYS; slot++) {
        if (slot->used_at > 0 && slot->key == turn->game_key) {
            slot->used_at = ++games->uses;
            return slot;
        }
        stalest = slot->used_at < stalest->used_at ? slot : stalest;
    }
    *stalest = (GameSlot){.key = turn->game_key,
                          .used_at = ++games->uses,
                          .transit_ms = FIRST_TRANSIT_SHARE * timeout_ms(turn)};
    return stalest;
}

double games_think_ms(Games *games, const BattlesnakeTurn *turn, bool *was_late) {
    double timeout = timeout_ms(turn);
    GameSlot *slot = lock_slot(games, turn);
    *was_late = false;
    if (slot->answered && slot->answered_turn == turn->turn - 1) {
        double transit_ms = fmin(turn->latency_ms, timeout) - slot->elapsed_ms;
        /* Less than our own time is no measurement: some arenas report 0 after a timeout. */
        if (turn->latency_ms < 0 || transit_ms < -ROUNDING_MS)
            transit_ms = FIRST_TRANSIT_SHARE * timeout;
        slot->transit_ms = fmax(transit_ms, slot->transit_ms * TRANSIT_DECAY);
        *was_late = turn->latency_ms >= turn->timeout_ms && slot->elapsed_ms <= turn->timeout_ms;
    }
    double base_ms = fmin(fmax(BASE_SHARE * timeout, BASE_LEAST_MS), timeout / 2);
    double margin_ms = base_ms + TRANSIT_FACTOR * slot->transit_ms;
    pthread_mutex_unlock(&games->lock);
    return fmax(timeout - margin_ms, LEAST_THINK_SHARE * timeout);
}

void games_drop_dead(Games *games, BattlesnakeTurn *turn) {
    battlesnake_drop_dead(turn, &lock_slot(games, turn)->memory);
    pthread_mutex_unlock(&games->lock);
}

void games_note_reply(Games *games, const BattlesnakeTurn *turn, double elapsed_ms) {
    GameSlot *slot = lock_slot(games, turn);
    slot->answered = true;
    slot->answered_turn = turn->turn;
    slot->elapsed_ms = elapsed_ms;
    pthread_mutex_unlock(&games->lock);
}

void games_forget(Games *games, const BattlesnakeTurn *turn) {
    lock_slot(games, turn)->used_at = 0;
    pthread_mutex_unlock(&games->lock);
}
