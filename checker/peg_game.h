/* A peg solitaire puzzle as the checker reads it from a result. */
#ifndef CHECKER_PEG_GAME_H
#define CHECKER_PEG_GAME_H

#include "checker/claims.h"

enum { MOST_HOLES = 256, MOST_JUMPS = 8 * MOST_HOLES, NAME_BYTES = 16, NONE = -1 };

/* For check_goes_on: finding a hole by its name, and trying every jump. */
enum { STEPS_A_NAME = MOST_HOLES, STEPS_A_POSITION = MOST_JUMPS };

typedef struct {
    bool in[MOST_HOLES];
} Holes;

typedef struct {
    int from, over, to;
} Jump;

typedef struct {
    int holes, jump_count;
    char names[MOST_HOLES][NAME_BYTES];
    bool is_drawn;
    long rows[MOST_HOLES], columns[MOST_HOLES];
    Jump jumps[MOST_JUMPS]; /* both ways along each line */
    Holes neighbours[MOST_HOLES];
    Holes start;
} PegLayout;

typedef enum { ONE_PEG, PICTURE, STUCK, APART, ANYTHING } Ending;

typedef struct {
    Check *check;
    PegLayout layout;
    Ending ending;
    Holes target; /* where the one peg may stand, or the picture */
} PegGame;

/* Accepts if the result states a board and an aim. The game must be zeroed but for its check. */
Verdict peg_game_read(const json_t *result, PegGame *game);

/* Reads another position of the result. False unless it is on the game's board. */
bool peg_position_read(const PegGame *game, const json_t *result, const json_t *position,
                       Holes *pegs);

/* NONE if there is no such hole. */
int peg_hole(const PegLayout *layout, const char *name, size_t length);
int peg_hole_in(const PegLayout *layout, const json_t *name);

int peg_total(const Holes *pegs);

/* Makes the jump if it is legal. */
bool peg_jump(Holes *pegs, Jump jump);

bool peg_game_is_won(const PegGame *game, const Holes *pegs);

/* Each jump takes a peg, so those of one game fit. */
typedef struct {
    size_t count;
    Jump of[MOST_HOLES];
} Jumps;

/* Plays a list of moves, and notes their jumps. Accepts if they are legal. */
Verdict peg_play(const PegLayout *layout, const json_t *moves, Holes *pegs, Jumps *made);

/* Checks a review of `played_moves`. It may change the game's start. */
Verdict check_peg_review(PegGame *game, const json_t *result);

/* Checks a result that says that the puzzle is impossible. */
Verdict check_peg_proof(const PegGame *game, const json_t *result);

/* Checks a result's `replacements` against its `steps`. */
Verdict check_replacements(const PegGame *game, const json_t *result);

#endif
