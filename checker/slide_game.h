/* A sliding-tile puzzle as the checker reads it from a result. */
#ifndef CHECKER_SLIDE_GAME_H
#define CHECKER_SLIDE_GAME_H

#include "checker/claims.h"

enum { AXES = 3, ANY = -2, WALL = -1, EMPTY = 0 };

/* Places are numbered along rows, then down them, then through the layers. */
typedef struct {
    Check *check;
    long extent[AXES]; /* columns, rows, layers */
    long places;
    /* WALL, EMPTY, or a number from 1 for each label. Numbers as labels keep their order. A partial
     * goal also has ANY, and may lack the blank. */
    long *start, *goal;
    long labels;
    bool is_partial;
} Game;

/* Accepts if `position` and `goal` show the same tiles and one blank on the same frame, which is
 * that of any `size`. A partial goal has ? for some of them. The game must be zeroed but for its
 * check, and freed whatever the outcome. */
Verdict game_read(const json_t *result, Game *game);
void game_free(Game *game);

long game_blank(const long *tiles);

/* The cell one step along the axis, forwards (1) or backwards (-1), or WALL. */
long game_step(const Game *game, long place, int axis, int sign);

/* The pairs that are out of order, the blank counting as the highest. */
uint64_t game_inversions(const Game *game, const long *tiles);

/* The steps from the blank to its home, were there no walls. */
uint64_t game_blank_distance(const Game *game);

/* Checks the certificate of an impossible puzzle. */
Verdict check_slide_proof(const Game *game, const json_t *certificate);

/* The goal must have a blank. The scratch has room for that many numbers a place. */
enum { BLOCK_ARRAYS = 6 };
Verdict check_block(const Game *game, const json_t *certificate, long *scratch);

#endif
