/* Counts the solutions of the triangle of 15 holes. */
#include <samotnik/peg.h>

#include <stdio.h>

int main(void) {
    sam_context *context = sam_context_new();
    if (!context)
        return 1;
    sam_peg_read_options options = {.struct_size = sizeof options, .vacate = "a1"};
    sam_input *input = NULL;
    sam_peg_puzzle *puzzle = NULL;
    sam_peg_result *result = NULL;
    bool ok = sam_input_from_text(context, "triangle:5", &input) == SAM_OK &&
              sam_peg_read(context, input, &options, &puzzle) == SAM_OK &&
              sam_peg_count(context, puzzle, &result) == SAM_OK;
    if (!ok)
        puts(sam_context_error(context));
    else if (sam_peg_verdict(result) == SAM_SOLVED)
        printf("%s%s solutions\n", sam_peg_drawing(puzzle),
               sam_peg_item(result, SAM_PEG_SOLUTION_COUNT, 0));
    else
        puts(sam_peg_reason(result));
    sam_peg_result_free(result);
    sam_peg_puzzle_free(puzzle);
    sam_input_free(input);
    sam_context_free(context);
    return !ok;
}
