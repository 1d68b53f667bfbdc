/* Rooks on the staircase of n rows, and partitions of the things 0 to n. The rook in row r and
 * column c says that thing n - c follows thing n - 1 - r in its block. */
#include "rook/board.h"

#include <inttypes.h>

static sam_status check_size(sam_context *context, uint32_t n) {
    if (n <= ROOK_MAX_SIDE)
        return SAM_OK;
    return context_fail(context, SAM_BAD_INPUT,
                        "a staircase of %" PRIu32 " rows is past the limit of %d", n,
                        ROOK_MAX_SIDE);
}

sam_status sam_rook_to_partition(sam_context *context, uint32_t n, const uint32_t *columns,
                                 uint32_t *blocks) {
    if (check_size(context, n) != SAM_OK)
        return SAM_BAD_INPUT;
    for (uint32_t thing = 0; thing <= n; thing++)
        blocks[thing] = SAM_ROOK_NONE;
    for (uint32_t thing = 0, block_count = 0; thing <= n; thing++) {
        if (blocks[thing] == SAM_ROOK_NONE)
            blocks[thing] = block_count++;
        uint32_t row = n - 1 - thing;
        if (thing == n || columns[row] == SAM_ROOK_NONE)
            continue;
        if (columns[row] > row || blocks[n - columns[row]] != SAM_ROOK_NONE)
            return context_fail(
                context, SAM_BAD_INPUT, "the rook of row %" PRIu32 " %s; move it", row,
                columns[row] > row ? "is off the staircase" : "shares its column with another");
        blocks[n - columns[row]] = blocks[thing];
    }
    return SAM_OK;
}

sam_status sam_rook_from_partition(sam_context *context, uint32_t n, const uint32_t *blocks,
                                   uint32_t *columns) {
    if (check_size(context, n) != SAM_OK)
        return SAM_BAD_INPUT;
    Rank next_in_block[ROOK_MAX_SIDE + 1] = {0}; /* thing 0 follows none */
    for (uint32_t thing = n + 1; thing-- > 0;) {
        if (blocks[thing] > n)
            return context_fail(context, SAM_BAD_INPUT,
                                "thing %" PRIu32 " is in block %" PRIu32
                                "; number the blocks from 0 to %" PRIu32,
                                thing, blocks[thing], n);
        uint32_t next = next_in_block[blocks[thing]];
        if (thing < n)
            columns[n - 1 - thing] = next ? n - next : SAM_ROOK_NONE;
        next_in_block[blocks[thing]] = (Rank)thing;
    }
    return SAM_OK;
}
