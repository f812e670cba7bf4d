/* Seeded requests for the server's benchmarks. */
#ifndef OURO_TESTS_REQUESTS_H
#define OURO_TESTS_REQUESTS_H

#include "game/position.h"
#include "wire/buffer.h"

enum { MAX_REQUESTS = 512 };

/* Starts zeroed. Each item is ready to send. */
typedef struct {
    Buffer items[MAX_REQUESTS];
    int count;
} Requests;

/* A square board of even side, with snakes that lie along a random cycle. */
typedef struct {
    int side;
    double fill; /* the share of the board that the snakes cover */
    bool walls;
    int rivals;
} Coils;

/* `fields`, such as ",\"path\":true", go into every line. Snakes are in the short form. */
void requests_add_coiled(Requests *requests, int count, Coils coils, const char *fields);

/* Positions from real games, in which the snake's length is within the bounds. With `posts`, the
 * same positions are also added there, as bodies for a Battlesnake's /move. */
void requests_add_played(Requests *requests, int side, const char *strategy, int shortest,
                         int longest, const char *fields, Requests *posts);

/* Turns each item into the body of a POST. */
void requests_wrap_in_http(Requests *requests, const char *path);

void requests_free(Requests *requests);

#endif
