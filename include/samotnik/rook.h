/* Rook theory: exact counts of the ways to place rooks, no two in one row or column. */
#ifndef SAMOTNIK_ROOK_H
#define SAMOTNIK_ROOK_H

#include "samotnik/common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A rectangle in which some cells may hold a rook. */
typedef struct sam_rook_board sam_rook_board;

/* Reads the next board: rows of 0 and 1 as in "110/011/101", or a name: "staircase:7",
 * "ferrers:1,2,2,4", "8x8". Returns SAM_END after the last one. After SAM_BAD_INPUT, reading goes
 * on with the board that follows. */
SAM_API sam_status sam_rook_read(sam_context *context, sam_input *input, sam_rook_board **board);
SAM_API void sam_rook_board_free(sam_rook_board *board);

SAM_API uint32_t sam_rook_rows(const sam_rook_board *board);
SAM_API uint32_t sam_rook_columns(const sam_rook_board *board);

/* Whether the cell may hold a rook. Rows and columns count from 0; outside the board, false. */
SAM_API bool sam_rook_has_cell(const sam_rook_board *board, uint32_t row, uint32_t column);

/* The name that the board was read from, or NULL if it was drawn. */
SAM_API const char *sam_rook_name(const sam_rook_board *board);

typedef struct sam_rook_options {
    size_t struct_size;
    bool only_k; /* count the placements of k rooks alone */
    uint32_t k;
} sam_rook_options;

typedef struct sam_rook_result sam_rook_result;

/* Counts the placements of every number of rooks. */
SAM_API sam_status sam_rook_count(sam_context *context, const sam_rook_board *board,
                                  const sam_rook_options *options, sam_rook_result **result);
SAM_API void sam_rook_result_free(sam_rook_result *result);

/* SAM_SOLVED or SAM_UNKNOWN: a count of 0 is an answer like any other. */
SAM_API sam_verdict sam_rook_verdict(const sam_rook_result *result);

/* How the count was made, or why it was not, in plain words. */
SAM_API const char *sam_rook_reason(const sam_rook_result *result);

/* "recurrence" or "frontier". */
SAM_API const char *sam_rook_method(const sam_rook_result *result);

/* The number of placements of k rooks, in decimal. NULL if it was not counted. */
SAM_API const char *sam_rook_number(const sam_rook_result *result, uint32_t k);

#ifdef __cplusplus
}
#endif

#endif
