/* Prints the rook numbers of the half chessboard. */
#include <samotnik/rook.h>

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    sam_context *context = sam_context_new();
    if (!context)
        return 1;
    sam_input *input = NULL;
    sam_rook_board *board = NULL;
    sam_rook_result *result = NULL;
    bool ok = sam_input_from_text(context, "staircase:7", &input) == SAM_OK &&
              sam_rook_read(context, input, NULL, &board) == SAM_OK &&
              sam_rook_count(context, board, NULL, &result) == SAM_OK;
    if (!ok)
        puts(sam_context_error(context));
    else if (sam_rook_verdict(result) == SAM_SOLVED)
        for (uint32_t k = 0; k <= sam_rook_rows(board); k++)
            printf("%" PRIu32 " rooks: %s\n", k, sam_rook_number(result, k));
    else
        puts(sam_rook_reason(result));
    sam_rook_result_free(result);
    sam_rook_board_free(board);
    sam_input_free(input);
    sam_context_free(context);
    return !ok;
}
