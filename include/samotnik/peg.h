/* Peg solitaire: a way down to one peg, or a proof that there is none. */
#ifndef SAMOTNIK_PEG_H
#define SAMOTNIK_PEG_H

#include "samotnik/common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A board, its pegs and the aim. Holes are named by column letter and row: a1 is top left. */
typedef struct sam_peg_puzzle sam_peg_puzzle;

typedef struct sam_peg_options {
    size_t struct_size;
    const char *vacate; /* holes to empty, as "c1,d4"; the default is a named board's centre */
    const char *finish; /* the hole for the last peg; the default is any */
} sam_peg_options;

/* Reads the next board: "english", "french", or a picture such as "oo./_o_" with o for a peg,
 * . for an empty hole and _ for no hole. Returns SAM_END after the last one. After SAM_BAD_INPUT,
 * reading goes on with the board that follows. */
SAM_API sam_status sam_peg_read(sam_context *context, sam_input *input,
                                const sam_peg_options *options, sam_peg_puzzle **puzzle);
SAM_API void sam_peg_puzzle_free(sam_peg_puzzle *puzzle);

/* The picture in canonical form, without outer rows and columns that have no hole. */
SAM_API const char *sam_peg_position(const sam_peg_puzzle *puzzle);

/* The name of the pattern of jumps: "square". */
SAM_API const char *sam_peg_lattice(const sam_peg_puzzle *puzzle);

/* The hole for the last peg, or NULL when any will do. */
SAM_API const char *sam_peg_finish(const sam_peg_puzzle *puzzle);

typedef struct sam_peg_result sam_peg_result;

/* Finds a solution, not necessarily one of the fewest moves, or proves that there is none. */
SAM_API sam_status sam_peg_solve(sam_context *context, const sam_peg_puzzle *puzzle,
                                 sam_peg_result **result);
SAM_API void sam_peg_result_free(sam_peg_result *result);

SAM_API sam_verdict sam_peg_verdict(const sam_peg_result *result);

/* The argument for the verdict, in plain words. */
SAM_API const char *sam_peg_reason(const sam_peg_result *result);

/* The evidence for SAM_IMPOSSIBLE as a JSON object, else NULL. */
SAM_API const char *sam_peg_certificate(const sam_peg_result *result);

/* A move is a run of jumps by one peg, as "f3-d3-d5". An index past the end gives NULL. */
SAM_API size_t sam_peg_move_count(const sam_peg_result *result);
SAM_API const char *sam_peg_move(const sam_peg_result *result, size_t index);

/* The pegs that stand after those moves. */
SAM_API uint32_t sam_peg_pegs_left(const sam_peg_result *result);

/* The positions that the search generated. */
SAM_API uint64_t sam_peg_nodes(const sam_peg_result *result);

#ifdef __cplusplus
}
#endif

#endif
