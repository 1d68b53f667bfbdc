/* Sliding tiles on any frame: solutions, proofs that there is none, censuses and scrambles. */
#ifndef SAMOTNIK_SLIDE_H
#define SAMOTNIK_SLIDE_H

#include "samotnik/common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A position, its goal, and how its moves are counted and written. */
typedef struct sam_slide_puzzle sam_slide_puzzle;

typedef enum sam_slide_metric {
    SAM_SLIDE_SINGLE = 0, /* each tile's step is a move */
    SAM_SLIDE_MULTI = 1,  /* a run of steps the same way is one move */
} sam_slide_metric;

/* A step is a letter: U, D, L, R, F (to the layer before) or B (to the one after). */
typedef enum sam_slide_letters {
    SAM_SLIDE_TILE_LETTERS = 0,  /* the way the tile goes */
    SAM_SLIDE_BLANK_LETTERS = 1, /* the way the blank goes */
} sam_slide_letters;

typedef struct sam_slide_read_options {
    size_t struct_size;
    const char *size; /* "ROWSxCOLUMNS" or "ROWSxCOLUMNSxLAYERS", to shape a flat list */
    const char *goal; /* "last", "first", "spiral" or a position */
    sam_slide_metric metric;
    sam_slide_letters letters;
    bool goal_is_optional; /* tiles that no named goal fits give a puzzle without one */
    const char *format;    /* a name from docs/formats.md; the default is to recognise it */
} sam_slide_read_options;

/* Reads the next position, such as "1 2 3/4 5 6/7 0 8": 0 is the blank, @ is no cell, and //
 * separates layers. A size such as "4x4" stands for that frame's goal. Returns SAM_END after the
 * last one. After SAM_BAD_INPUT, reading goes on with the position that follows.
 *
 * An array is a flat list, or rows, or layers of rows: 0 is the blank, and -1 is no cell. */
SAM_API sam_status sam_slide_read(sam_context *context, sam_input *input,
                                  const sam_slide_read_options *options, sam_slide_puzzle **puzzle);
SAM_API void sam_slide_puzzle_free(sam_slide_puzzle *puzzle);

/* In canonical form. A puzzle without a goal gives NULL for it, and is bad input to every function
 * below but sam_slide_apply. */
SAM_API const char *sam_slide_position(const sam_slide_puzzle *puzzle);
SAM_API const char *sam_slide_goal(const sam_slide_puzzle *puzzle);

/* As "3x4" or "2x2x3". A position of one row needs it to be read back. */
SAM_API const char *sam_slide_size(const sam_slide_puzzle *puzzle);

/* The puzzle after the moves, which may be compressed, as in "R2DLU3", or name the tiles moved, as
 * in "8 5 2". */
SAM_API sam_status sam_slide_apply(sam_context *context, const sam_slide_puzzle *puzzle,
                                   const char *moves, sam_slide_puzzle **after);

enum { SAM_SLIDE_ANY_DISTANCE = -1 };

/* The puzzle with another position: uniform over those that can reach its goal, or exactly
 * `distance` moves from it. A seed gives the same position on every platform, and is advanced for
 * the next call. SAM_BAD_INPUT if no position is that far; SAM_STOPPED if none was found. */
SAM_API sam_status sam_slide_scramble(sam_context *context, const sam_slide_puzzle *puzzle,
                                      int64_t distance, uint64_t *seed,
                                      sam_slide_puzzle **scrambled);

typedef struct sam_slide_result sam_slide_result;

/* Decides without search whether the goal can be reached: SAM_SOLVED means that it can. */
SAM_API sam_status sam_slide_check(sam_context *context, const sam_slide_puzzle *puzzle,
                                   sam_slide_result **result);

typedef enum sam_slide_effort {
    SAM_SLIDE_AUTO = 0,    /* optimal on up to 16 cells; above, about a second's work */
    SAM_SLIDE_OPTIMAL = 1, /* a proved shortest solution, however long that takes */
    SAM_SLIDE_FAST = 2,    /* the first solution that is found */
    SAM_SLIDE_ALL = 3,     /* every shortest solution */
} sam_slide_effort;

typedef struct sam_slide_solve_options {
    size_t struct_size;
    sam_slide_effort effort;
    double seconds; /* where no proof is asked for: go on shortening until the call is this old */
} sam_slide_solve_options;

/* Tables are built when the work justifies them, and stay in the context. */
SAM_API sam_status sam_slide_solve(sam_context *context, const sam_slide_puzzle *puzzle,
                                   const sam_slide_solve_options *options,
                                   sam_slide_result **result);

/* The same for `count` puzzles, spread over the threads. Sets every result, or none. */
SAM_API sam_status sam_slide_solve_batch(sam_context *context,
                                         const sam_slide_puzzle *const *puzzles, size_t count,
                                         const sam_slide_solve_options *options,
                                         sam_slide_result **results);

/* Finds how far from the goal a player stood after each of their moves. The result's own moves are
 * a shortest solution. Above 16 cells, the search is bounded unless the effort is OPTIMAL. */
SAM_API sam_status sam_slide_review(sam_context *context, const sam_slide_puzzle *puzzle,
                                    const char *moves, const sam_slide_solve_options *options,
                                    sam_slide_result **result);

SAM_API void sam_slide_result_free(sam_slide_result *result);

SAM_API sam_verdict sam_slide_verdict(const sam_slide_result *result);

/* The argument for the verdict, in plain words. */
SAM_API const char *sam_slide_reason(const sam_slide_result *result);

/* The evidence for SAM_IMPOSSIBLE as a JSON object, else NULL. */
SAM_API const char *sam_slide_certificate(const sam_slide_result *result);

/* A letter a step. With SAM_UNKNOWN, the best found so far. NULL when no solution is known. */
SAM_API const char *sam_slide_moves(const sam_slide_result *result);

/* Of those moves, in the puzzle's metric. They are optimal when it equals the lower bound. */
SAM_API uint64_t sam_slide_length(const sam_slide_result *result);
SAM_API uint64_t sam_slide_lower_bound(const sam_slide_result *result);

/* The positions that the search generated. */
SAM_API uint64_t sam_slide_nodes(const sam_slide_result *result);

/* After SAM_SLIDE_ALL: the solutions in alphabetical order, then NULL. None unless all were found.
 */
SAM_API const char *sam_slide_solution(const sam_slide_result *result, size_t index);

/* After a review with the verdict SAM_SOLVED: the player's moves one by one, then NULL. Each also
 * sets `distance` to the fewest moves that remained after it. */
SAM_API const char *sam_slide_played(const sam_slide_result *result, size_t index,
                                     uint64_t *distance);

/* Every position that can reach a goal, counted by distance. */
typedef struct sam_slide_census sam_slide_census;

/* Uses the puzzle's goal, whose tiles must all differ. SAM_STOPPED at once if it cannot fit. */
SAM_API sam_status sam_slide_take_census(sam_context *context, const sam_slide_puzzle *puzzle,
                                         sam_slide_census **census);
SAM_API void sam_slide_census_free(sam_slide_census *census);

/* The positions at that distance: 0 past God's number, and only there. */
SAM_API uint64_t sam_slide_census_count(const sam_slide_census *census, uint64_t distance);

/* The farthest positions, or the first 1,000 of them, then NULL. */
SAM_API const char *sam_slide_census_farthest(const sam_slide_census *census, size_t index);

/* The sequence version. Counts the inversions, which is the fewest swaps of neighbours that sort
 * the numbers. Writes the first `capacity` such swaps, each as its left place counted from 0. */
SAM_API sam_status sam_slide_swaps(sam_context *context, const int64_t *numbers, size_t count,
                                   uint64_t *inversions, size_t *swaps, size_t capacity);

typedef enum sam_tables_action {
    SAM_TABLES_LIST = 0,  /* reads each file's header */
    SAM_TABLES_CHECK = 1, /* reads each file whole and compares its checksum */
    SAM_TABLES_BUILD = 2, /* builds what is missing or damaged */
    SAM_TABLES_CLEAR = 3, /* removes the files */
} sam_tables_action;

typedef enum sam_table_state {
    SAM_TABLE_PRESENT = 0, /* its header and size are right */
    SAM_TABLE_SOUND = 1,   /* its checksum is right too */
    SAM_TABLE_DAMAGED = 2, /* it will never be used */
    SAM_TABLE_BUILT = 3,
    SAM_TABLE_REMOVED = 4,
} sam_table_state;

typedef void (*sam_table_visitor)(void *user, const char *path, uint64_t bytes,
                                  sam_table_state state);

/* Builds the tables for the puzzle's goal and metric, or acts on those of all frames of its size.
 * With a NULL puzzle, acts on all in the cache. Reports each file to `visit`, unless NULL. */
SAM_API sam_status sam_slide_tables(sam_context *context, sam_tables_action action,
                                    const sam_slide_puzzle *puzzle, sam_table_visitor visit,
                                    void *user);

#ifdef __cplusplus
}
#endif

#endif
