/* Peg solitaire on any board: solutions, fewest moves, exact counts, and proofs of impossibility.
 */
#ifndef SAMOTNIK_PEG_H
#define SAMOTNIK_PEG_H

#include "samotnik/common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A board, its pegs and the aim. A drawn board's holes are named by column letter and row. */
typedef struct sam_peg_puzzle sam_peg_puzzle;

typedef enum sam_peg_origin {
    SAM_PEG_TOP = 0, /* a1 is at the top left */
    SAM_PEG_BOTTOM = 1,
} sam_peg_origin;

typedef enum sam_peg_until {
    SAM_PEG_UNTIL_GOAL = 0,  /* one peg, or the goal picture */
    SAM_PEG_UNTIL_STUCK = 1, /* no jump is left */
    SAM_PEG_UNTIL_APART = 2, /* no two pegs are neighbours */
} sam_peg_until;

/* Of finish, goal and until, at most one may be set. */
typedef struct sam_peg_read_options {
    size_t struct_size;
    const char *vacate;  /* holes to empty, as "c1,d4"; the default is a named board's centre */
    const char *finish;  /* the hole for the last peg; the default is any */
    const char *goal;    /* the position to reach: a picture, or the holes that keep a peg */
    const char *lattice; /* "square", "diagonal", "triangular" or "great13" */
    sam_peg_origin origin;
    sam_peg_until until;
    const char *symbols; /* for a peg, an empty hole and no hole, as "XO#" or "1,0,-1" */
    const char *format;  /* a name from docs/formats.md; the default is to recognise it */
} sam_peg_read_options;

/* Reads the next board: a name such as "english", "triangle:5" or "6x6"; a picture such as
 * "oo./_o_", with o for a peg, . for an empty hole and _ for no hole; or jump lines such as
 * "jump A B C/jump C D E/empty A". Returns SAM_END after the last one. After SAM_BAD_INPUT,
 * reading goes on with the board that follows.
 *
 * An array has rows and columns: 1 is a peg, 0 an empty hole and -1 no hole, or as `symbols` says.
 */
SAM_API sam_status sam_peg_read(sam_context *context, sam_input *input,
                                const sam_peg_read_options *options, sam_peg_puzzle **puzzle);
SAM_API void sam_peg_puzzle_free(sam_peg_puzzle *puzzle);

/* In canonical form, without outer rows and columns that have no hole. */
SAM_API const char *sam_peg_position(const sam_peg_puzzle *puzzle);

/* The same for people: lines of text, with the names of the rows and columns. */
SAM_API const char *sam_peg_drawing(const sam_peg_puzzle *puzzle);

/* One of the options' names, or "custom" for a board given by its jump lines. */
SAM_API const char *sam_peg_lattice(const sam_peg_puzzle *puzzle);

/* The hole for the last peg, and the goal position. Each is NULL unless it was given. */
SAM_API const char *sam_peg_finish(const sam_peg_puzzle *puzzle);
SAM_API const char *sam_peg_goal(const sam_peg_puzzle *puzzle);

typedef struct sam_peg_hole {
    size_t struct_size;
    const char *name;
    uint32_t row, column; /* from 0 at the top left; 0 on a board given by its jump lines */
    bool has_peg;
} sam_peg_hole;

/* Fills in the hole of that number in reading order, from 0. False past the last. */
SAM_API bool sam_peg_hole_at(const sam_peg_puzzle *puzzle, size_t index, sam_peg_hole *hole);

/* The jumps that are legal now, as "d2-d4", then NULL. */
SAM_API const char *sam_peg_jump(const sam_peg_puzzle *puzzle, size_t index);

/* The puzzle after moves such as "d2-d4, f3-d3-d5". */
SAM_API sam_status sam_peg_apply(sam_context *context, const sam_peg_puzzle *puzzle,
                                 const char *moves, sam_peg_puzzle **after);

typedef struct sam_peg_generate_options {
    size_t struct_size;
    uint32_t pegs;
    uint32_t move_count; /* of its shortest solution; 0 for any */
    bool unique;         /* just one sequence of jumps solves it */
} sam_peg_generate_options;

/* The puzzle with random pegs that can reach its goal. A seed gives the same on every platform, and
 * is advanced for the next call. SAM_BAD_INPUT if there is none; SAM_STOPPED if none was found. */
SAM_API sam_status sam_peg_generate(sam_context *context, const sam_peg_puzzle *puzzle,
                                    const sam_peg_generate_options *options, uint64_t *seed,
                                    sam_peg_puzzle **generated);

typedef struct sam_peg_result sam_peg_result;

typedef enum sam_peg_minimize {
    SAM_PEG_MINIMIZE_NOTHING = 0,
    SAM_PEG_MINIMIZE_MOVES = 1, /* a move is a run of jumps by one peg */
    SAM_PEG_MINIMIZE_PEGS = 2,  /* leave as few as can be; not with a finish or a goal */
} sam_peg_minimize;

typedef struct sam_peg_solve_options {
    size_t struct_size;
    sam_peg_minimize minimize;
} sam_peg_solve_options;

/* Finds a solution, or proves that there is none. When a limit cuts a minimisation short, the
 * verdict is SAM_UNKNOWN and the moves are the best so far. */
SAM_API sam_status sam_peg_solve(sam_context *context, const sam_peg_puzzle *puzzle,
                                 const sam_peg_solve_options *options, sam_peg_result **result);

/* The calls below need a puzzle that is played until its goal. */

/* The quick tests, without search. SAM_SOLVED means only that they do not rule the puzzle out. */
SAM_API sam_status sam_peg_check(sam_context *context, const sam_peg_puzzle *puzzle,
                                 sam_peg_result **result);

/* Exactly where the last peg can stand, and which first jumps still win. */
SAM_API sam_status sam_peg_finishes(sam_context *context, const sam_peg_puzzle *puzzle,
                                    sam_peg_result **result);

/* The sequences of jumps that solve it, symmetric ones counted apart. 0 is an answer too. */
SAM_API sam_status sam_peg_count(sam_context *context, const sam_peg_puzzle *puzzle,
                                 sam_peg_result **result);

/* All positions that can be reached, and those that can still win. */
SAM_API sam_status sam_peg_census(sam_context *context, const sam_peg_puzzle *puzzle,
                                  sam_peg_result **result);

/* Each solvable problem on the puzzle's board with one vacancy and one survivor, up to symmetry,
 * with its fewest moves. With SAM_UNKNOWN, those settled so far. */
SAM_API sam_status sam_peg_survey(sam_context *context, const sam_peg_puzzle *puzzle,
                                  sam_peg_result **result);

SAM_API void sam_peg_result_free(sam_peg_result *result);

SAM_API sam_verdict sam_peg_verdict(const sam_peg_result *result);

/* The argument for the verdict, in plain words. */
SAM_API const char *sam_peg_reason(const sam_peg_result *result);

/* Drawings that go with the argument, as lines of text. It may be empty. */
SAM_API const char *sam_peg_diagrams(const sam_peg_result *result);

/* The evidence for SAM_IMPOSSIBLE as a JSON object, else NULL. */
SAM_API const char *sam_peg_certificate(const sam_peg_result *result);

/* What a result may hold, by the call that made it. Each is a list of strings; numbers are decimal,
 * and a single value is a list of one. */
typedef enum sam_peg_field {
    SAM_PEG_SOLUTION = 0,  /* solve: the moves, as "f3-d3-d5" */
    SAM_PEG_PEGS_LEFT = 1, /* solve: there whenever a solution is */
    SAM_PEG_LOWER_BOUND =
        2,             /* solve: of what was minimised; reached if the verdict is SAM_SOLVED */
    SAM_PEG_NODES = 3, /* every search: the positions that it generated */
    SAM_PEG_COLOUR_COUNTS = 4,  /* check: three by column + row, then three by column - row */
    SAM_PEG_REPLACEMENTS = 5,   /* check: the holes that each step flips, as "a1 b1 c1" */
    SAM_PEG_FINISHES = 6,       /* finishes; for check, those that are not ruled out */
    SAM_PEG_OPENINGS = 7,       /* finishes */
    SAM_PEG_SOLUTION_COUNT = 8, /* count */
    SAM_PEG_SYMMETRIES = 9,     /* census, survey: how many were used, the identity included */
    SAM_PEG_REACHABLE = 10,     /* census: this and the next two by the number of jumps made */
    SAM_PEG_REACHABLE_CLASSES = 11,
    SAM_PEG_WINNING_CLASSES = 12,
    SAM_PEG_PROBLEM_VACANCIES = 13, /* survey: this and the next two by problem */
    SAM_PEG_PROBLEM_FINISHES = 14,
    SAM_PEG_PROBLEM_SOLUTIONS = 15, /* the moves, with ", " between them */
} sam_peg_field;

/* NULL past the end of the list. */
SAM_API const char *sam_peg_item(const sam_peg_result *result, sam_peg_field field, size_t index);

#ifdef __cplusplus
}
#endif

#endif
