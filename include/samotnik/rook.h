/* Rook theory: exact counts of the ways to place rooks, no two in one row or column. */
#ifndef SAMOTNIK_ROOK_H
#define SAMOTNIK_ROOK_H

#include "samotnik/common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A rectangle in which some cells may hold a rook. Rows and columns count from 0. */
typedef struct sam_rook_board sam_rook_board;

typedef struct sam_rook_read_options {
    size_t struct_size;
    const char *where; /* keep only the cells that pass this test, as "gcd(i,j)==1" */
    bool forbidden;    /* the cells so described are those that may not hold a rook */
    bool has_n;        /* names may use n, as in "nxn"; otherwise n is the longer side */
    uint32_t n;
    const char *format; /* a name from docs/formats.md; the default is to recognise it */
    bool allow_weights; /* take any integers as entries, as `weight` also does */
    const char *weight; /* multiply the entries by this formula, as "gcd(i,j)" */
} sam_rook_read_options;

/* Reads the next board: rows of 0 and 1 as in "110/011/101", a table with names for its rows and
 * columns, or a name: "staircase:7", "ferrers:1,2,2,4", "8x8". Returns SAM_END after the last one.
 * After SAM_BAD_INPUT, reading goes on with the board that follows.
 *
 * An array has rows and columns: 1 is a cell, and 0 is none.
 *
 * Where the options allow it, any other integer is a cell with that weight, and a placement counts
 * as the product of its cells. Such a board has rook numbers and their total, which may be
 * negative. Hit numbers, q-rook numbers, lists and samples refuse it. */
SAM_API sam_status sam_rook_read(sam_context *context, sam_input *input,
                                 const sam_rook_read_options *options, sam_rook_board **board);
SAM_API void sam_rook_board_free(sam_rook_board *board);

SAM_API uint32_t sam_rook_rows(const sam_rook_board *board);
SAM_API uint32_t sam_rook_columns(const sam_rook_board *board);

/* Whether the cell may hold a rook. Outside the board, false. */
SAM_API bool sam_rook_has_cell(const sam_rook_board *board, uint32_t row, uint32_t column);

/* The name that the board was read from, or NULL if it was drawn. */
SAM_API const char *sam_rook_name(const sam_rook_board *board);

/* NULL unless the board was read from a table with such names. */
SAM_API const char *sam_rook_row_name(const sam_rook_board *board, uint32_t row);
SAM_API const char *sam_rook_column_name(const sam_rook_board *board, uint32_t column);

/* ---- Counts ---- */

typedef enum sam_rook_quantity {
    SAM_ROOK_NUMBERS = 0,   /* number k: the placements of k rooks */
    SAM_ROOK_HITS = 1,      /* number k: the ways to fill the shorter side of the whole rectangle
                               with exactly k rooks on cells */
    SAM_ROOK_TOTAL = 2,     /* number 0: the placements of any number of rooks */
    SAM_ROOK_Q_NUMBERS = 3, /* of a Ferrers board; see sam_rook_q_coefficient */
} sam_rook_quantity;

typedef struct sam_rook_count_options {
    size_t struct_size;
    sam_rook_quantity quantity;
    bool only_k; /* give number k alone; the permanent is the rook number of the shorter side */
    uint32_t k;
    const char *method; /* a name from docs/rook.md; NULL or "auto" chooses by structure */
    bool plan_only;     /* choose the method and estimate its cost, but count nothing */
} sam_rook_count_options;

typedef struct sam_rook_result sam_rook_result;

/* Without a checkpoint, work that is estimated to outlast both an hour and the time limit is not
 * begun: its verdict is SAM_UNKNOWN. A method that does not fit the board is SAM_BAD_INPUT. */
SAM_API sam_status sam_rook_count(sam_context *context, const sam_rook_board *board,
                                  const sam_rook_count_options *options, sam_rook_result **result);

/* Number k is S(n, k), the partitions of n things into k blocks; SAM_ROOK_TOTAL is their sum, the
 * Bell number. Of the options, only these quantities, only_k and k apply. */
SAM_API sam_status sam_rook_stirling(sam_context *context, uint32_t n,
                                     const sam_rook_count_options *options,
                                     sam_rook_result **result);

SAM_API void sam_rook_result_free(sam_rook_result *result);

/* SAM_SOLVED or SAM_UNKNOWN: a count of 0 is an answer like any other. */
SAM_API sam_verdict sam_rook_verdict(const sam_rook_result *result);

/* How the count is made, and why it was not, in plain words. */
SAM_API const char *sam_rook_reason(const sam_rook_result *result);

/* The name of the method applied to the whole board. */
SAM_API const char *sam_rook_method(const sam_rook_result *result);

/* What the work was expected to take: a guide, good to a factor of a few. */
SAM_API double sam_rook_estimated_seconds(const sam_rook_result *result);

/* The tuples tried, calls made, table entries filled or terms added by the methods "tuples",
 * "recursion", "recurrence" and "stirling". Other methods count no steps. */
SAM_API uint64_t sam_rook_steps(const sam_rook_result *result);

/* Number k in decimal. NULL if it was not counted. */
SAM_API const char *sam_rook_number(const sam_rook_result *result, uint32_t k);

/* The coefficient of q^power in Garsia and Remmel's q-rook number R_k, in decimal. NULL past its
 * degree, or if it was not counted. */
SAM_API const char *sam_rook_q_coefficient(const sam_rook_result *result, uint32_t k,
                                           uint32_t power);

/* ---- Placements ---- */

/* A placement is an array with the column of each row's rook, or this for an empty row. */
#define SAM_ROOK_NONE UINT32_MAX

/* A stream of placements of k rooks. */
typedef struct sam_rook_placements sam_rook_placements;

/* Every placement once, in lexicographic order, with a short wait between any two. */
SAM_API sam_status sam_rook_list(sam_context *context, const sam_rook_board *board, uint32_t k,
                                 sam_rook_placements **placements);

/* Independent random placements without end. */
SAM_API sam_status sam_rook_sample(sam_context *context, const sam_rook_board *board, uint32_t k,
                                   uint64_t seed, sam_rook_placements **placements);

SAM_API void sam_rook_placements_free(sam_rook_placements *placements);

/* Writes the next placement, which has an entry for each row. Returns SAM_END after the last. */
SAM_API sam_status sam_rook_placements_next(sam_context *context, sam_rook_placements *placements,
                                            uint32_t *columns);

/* NULL if there is a placement. Otherwise the proof that there is none, as a JSON object. */
SAM_API const char *sam_rook_placements_certificate(const sam_rook_placements *placements);

/* Why there is no placement, or how the last one was drawn, in plain words. */
SAM_API const char *sam_rook_placements_reason(const sam_rook_placements *placements);

/* Whether the last draw gave every placement exactly the same chance. */
SAM_API bool sam_rook_placements_are_uniform(const sam_rook_placements *placements);

/* ---- The bijection ----
 * between placements on the staircase of n rows and partitions of n + 1 things. A partition is an
 * array with the block of each thing. Blocks may have any numbers from 0 to n, and are given
 * numbers in the order of their first things. */

SAM_API sam_status sam_rook_to_partition(sam_context *context, uint32_t n, const uint32_t *columns,
                                         uint32_t *blocks);
SAM_API sam_status sam_rook_from_partition(sam_context *context, uint32_t n, const uint32_t *blocks,
                                           uint32_t *columns);

#ifdef __cplusplus
}
#endif

#endif
