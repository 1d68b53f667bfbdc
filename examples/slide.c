/* Solves a hardest 8-puzzle in the fewest moves. */
#include <samotnik/slide.h>

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    sam_context *context = sam_context_new();
    if (!context)
        return 1;
    sam_input *input = NULL;
    sam_slide_puzzle *puzzle = NULL;
    sam_slide_result *result = NULL;
    bool ok = sam_input_from_text(context, "8 6 7/2 5 4/3 0 1", &input) == SAM_OK &&
              sam_slide_read(context, input, NULL, &puzzle) == SAM_OK &&
              sam_slide_solve(context, puzzle, NULL, &result) == SAM_OK;
    if (!ok)
        puts(sam_context_error(context));
    else if (sam_slide_verdict(result) == SAM_SOLVED)
        printf("%" PRIu64 " moves: %s\n", sam_slide_length(result), sam_slide_moves(result));
    else
        puts(sam_slide_reason(result));
    sam_slide_result_free(result);
    sam_slide_puzzle_free(puzzle);
    sam_input_free(input);
    sam_context_free(context);
    return !ok;
}
