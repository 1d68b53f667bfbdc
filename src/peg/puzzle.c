#include "peg/puzzle.h"

#include <stdlib.h>

void sam_peg_puzzle_free(sam_peg_puzzle *puzzle) {
    if (!puzzle)
        return;
    text_free(&puzzle->start_text);
    free(puzzle);
}

const char *sam_peg_position(const sam_peg_puzzle *puzzle) {
    return text_string(&puzzle->start_text);
}

const char *sam_peg_lattice(const sam_peg_puzzle *puzzle) {
    (void)puzzle;
    return "square";
}

const char *sam_peg_finish(const sam_peg_puzzle *puzzle) {
    return puzzle->finish == NO_HOLE ? NULL : puzzle->finish_name.text;
}

void result_set_jumps(sam_peg_result *result, const PegBoard *board, const Jump *jumps,
                      uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || jumps[i].from != jumps[i - 1].to)
            text_add(text_list_begin(&result->moves), hole_name(board, jumps[i].from).text);
        text_printf(&result->moves.text, "-%s", hole_name(board, jumps[i].to).text);
    }
    result->pegs_left -= count;
}

void sam_peg_result_free(sam_peg_result *result) {
    if (!result)
        return;
    answer_free(&result->answer);
    text_list_free(&result->moves);
    free(result);
}

sam_verdict sam_peg_verdict(const sam_peg_result *result) {
    return result->answer.verdict;
}

const char *sam_peg_reason(const sam_peg_result *result) {
    return text_string(&result->answer.reason);
}

const char *sam_peg_certificate(const sam_peg_result *result) {
    return answer_certificate(&result->answer);
}

size_t sam_peg_move_count(const sam_peg_result *result) {
    return result->moves.count;
}

const char *sam_peg_move(const sam_peg_result *result, size_t index) {
    return text_list_at(&result->moves, index);
}

uint32_t sam_peg_pegs_left(const sam_peg_result *result) {
    return result->pegs_left;
}

uint64_t sam_peg_nodes(const sam_peg_result *result) {
    return result->nodes;
}
