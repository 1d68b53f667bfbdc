/* The library through its public headers alone. */
#include <samotnik/peg.h>
#include <samotnik/rook.h>
#include <samotnik/slide.h>

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

/* The library has a function of this name too, which must stay hidden. */
int text_add(void) {
    return 0;
}

static int make_context(void **state) {
    *state = sam_context_new();
    return !*state || sam_context_set_cache(*state, NULL) != SAM_OK;
}

static int free_context(void **state) {
    sam_context_free(*state);
    return text_add();
}

static sam_input *input_of(sam_context *context, const char *text) {
    sam_input *input;
    assert_int_equal(sam_input_from_text(context, text, &input), SAM_OK);
    return input;
}

static void slide_reads_on_after_bad_input(void **state) {
    sam_input *input = input_of(*state, "1 1/2 0\n1 0/2 3\n");
    sam_slide_read_options options = {.struct_size = sizeof options, .goal = "first"};
    sam_slide_puzzle *puzzle;
    assert_int_equal(sam_slide_read(*state, input, &options, &puzzle), SAM_BAD_INPUT);
    assert_null(puzzle);
    assert_non_null(strstr(sam_context_error(*state), "line 1"));
    assert_int_equal(sam_slide_read(*state, input, &options, &puzzle), SAM_OK);
    sam_slide_result *result;
    assert_int_equal(sam_slide_solve(*state, puzzle, NULL, &result), SAM_OK);
    sam_slide_puzzle_free(puzzle);
    assert_int_equal(sam_slide_verdict(result), SAM_SOLVED);
    assert_string_equal(sam_slide_moves(result), "R");
    assert_null(sam_slide_certificate(result));
    sam_slide_result_free(result);
    assert_int_equal(sam_slide_read(*state, input, NULL, &puzzle), SAM_END);
    sam_input_free(input);
}

static bool cancel(void *calls, sam_event event, const char *text) {
    (void)event;
    (void)text;
    ++*(int *)calls;
    return false;
}

static void an_observer_cancels_one_call(void **state) {
    sam_input *input = input_of(*state, "english");
    sam_peg_puzzle *puzzle;
    sam_peg_result *result;
    assert_int_equal(sam_peg_read(*state, input, NULL, &puzzle), SAM_OK);
    int calls = 0;
    sam_context_set_observer(*state, cancel, &calls);
    assert_int_equal(sam_peg_solve(*state, puzzle, NULL, &result), SAM_OK);
    assert_int_equal(sam_peg_verdict(result), SAM_UNKNOWN);
    assert_int_equal(calls, 1);
    sam_peg_result_free(result);
    sam_context_set_observer(*state, NULL, NULL);
    assert_int_equal(sam_peg_solve(*state, puzzle, NULL, &result), SAM_OK);
    assert_string_equal(sam_peg_item(result, SAM_PEG_PEGS_LEFT, 0), "1");
    assert_null(sam_peg_item(result, SAM_PEG_SOLUTION, 31));
    sam_peg_result_free(result);
    sam_peg_puzzle_free(puzzle);
    sam_input_free(input);
}

static void options_of_other_versions_are_understood_or_refused(void **state) {
    sam_input *input = input_of(*state, "staircase:7");
    sam_rook_board *board;
    sam_rook_result *result;
    assert_int_equal(sam_rook_read(*state, input, NULL, &board), SAM_OK);
    struct {
        sam_rook_count_options known;
        uint64_t newer;
    } options = {{.struct_size = sizeof options, .only_k = true, .k = 4}, 0};
    assert_int_equal(sam_rook_count(*state, board, &options.known, &result), SAM_OK);
    assert_string_equal(sam_rook_number(result, 4), "1701");
    assert_null(sam_rook_number(result, 3));
    sam_rook_result_free(result);
    options.newer = 1;
    assert_int_equal(sam_rook_count(*state, board, &options.known, &result), SAM_BAD_INPUT);
    options.known.struct_size = sizeof(size_t);
    assert_int_equal(sam_rook_count(*state, board, &options.known, &result), SAM_OK);
    assert_string_equal(sam_rook_number(result, 3), "1050");
    sam_rook_result_free(result);
    sam_rook_board_free(board);
    sam_input_free(input);
}

static void placements_outlive_their_board(void **state) {
    sam_input *input = input_of(*state, "staircase:3");
    sam_rook_board *board;
    sam_rook_placements *list;
    assert_int_equal(sam_rook_read(*state, input, NULL, &board), SAM_OK);
    assert_int_equal(sam_rook_list(*state, board, 3, &list), SAM_OK);
    sam_rook_board_free(board);
    uint32_t columns[3];
    uint32_t blocks[4];
    assert_int_equal(sam_rook_placements_next(*state, list, columns), SAM_OK);
    assert_int_equal(sam_rook_to_partition(*state, 3, columns, blocks), SAM_OK);
    assert_memory_equal(blocks, ((uint32_t[]){0, 0, 0, 0}), sizeof blocks);
    assert_int_equal(sam_rook_placements_next(*state, list, columns), SAM_END);
    assert_int_equal(sam_rook_to_partition(*state, 2, (uint32_t[]){0, 0}, blocks), SAM_BAD_INPUT);
    assert_int_equal(sam_rook_to_partition(*state, 1, (uint32_t[]){1}, blocks), SAM_BAD_INPUT);
    assert_int_equal(sam_rook_from_partition(*state, 1, (uint32_t[]){0, 2}, columns),
                     SAM_BAD_INPUT);
    sam_rook_placements_free(list);
    sam_input_free(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slide_reads_on_after_bad_input),
        cmocka_unit_test(an_observer_cancels_one_call),
        cmocka_unit_test(options_of_other_versions_are_understood_or_refused),
        cmocka_unit_test(placements_outlive_their_board),
    };
    return cmocka_run_group_tests(tests, make_context, free_context);
}
