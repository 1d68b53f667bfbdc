/* Sliding tiles: shortest solutions, and proofs that there is none. */
#ifndef SAMOTNIK_SLIDE_H
#define SAMOTNIK_SLIDE_H

#include "samotnik/common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A position together with its goal. */
typedef struct sam_slide_puzzle sam_slide_puzzle;

typedef struct sam_slide_options {
    size_t struct_size;
    const char *size; /* "ROWSxCOLUMNS"; needed to shape a flat list that is no square */
    const char *goal; /* where the blank ends, with the tiles in order: "last" or "first" */
} sam_slide_options;

/* Reads the next position, such as "1 2 3/4 5 6/7 0 8". Returns SAM_END after the last one.
 * After SAM_BAD_INPUT, reading goes on with the position that follows. */
SAM_API sam_status sam_slide_read(sam_context *context, sam_input *input,
                                  const sam_slide_options *options, sam_slide_puzzle **puzzle);
SAM_API void sam_slide_puzzle_free(sam_slide_puzzle *puzzle);

/* In canonical form: rows between slashes, 0 for the blank. */
SAM_API const char *sam_slide_position(const sam_slide_puzzle *puzzle);
SAM_API const char *sam_slide_goal(const sam_slide_puzzle *puzzle);

typedef struct sam_slide_result sam_slide_result;

/* Decides whether the goal can be reached and, on frames of up to 16 cells, finds a shortest
 * solution. Tables are built when the work justifies them and stay in the context. */
SAM_API sam_status sam_slide_solve(sam_context *context, const sam_slide_puzzle *puzzle,
                                   sam_slide_result **result);

/* The same for `count` puzzles, spread over the threads. Sets every result, or none. */
SAM_API sam_status sam_slide_solve_batch(sam_context *context,
                                         const sam_slide_puzzle *const *puzzles, size_t count,
                                         sam_slide_result **results);
SAM_API void sam_slide_result_free(sam_slide_result *result);

SAM_API sam_verdict sam_slide_verdict(const sam_slide_result *result);

/* The argument for the verdict, in plain words. */
SAM_API const char *sam_slide_reason(const sam_slide_result *result);

/* The evidence for SAM_IMPOSSIBLE as a JSON object, else NULL. */
SAM_API const char *sam_slide_certificate(const sam_slide_result *result);

/* One letter a move, the way the tile goes: U, D, L or R. With SAM_UNKNOWN these are the best
 * moves found so far. NULL when no solution is known. */
SAM_API const char *sam_slide_moves(const sam_slide_result *result);

/* No solution is shorter than this. The moves are optimal when their length equals it. */
SAM_API uint64_t sam_slide_lower_bound(const sam_slide_result *result);

/* The positions that the search generated. */
SAM_API uint64_t sam_slide_nodes(const sam_slide_result *result);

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

/* Acts on the cached tables of one frame ("4x4") and reports each file to `visit`, which may be
 * NULL. A NULL size means 4x4 when building, and otherwise every frame. */
SAM_API sam_status sam_slide_tables(sam_context *context, sam_tables_action action,
                                    const char *size, sam_table_visitor visit, void *user);

#ifdef __cplusplus
}
#endif

#endif
