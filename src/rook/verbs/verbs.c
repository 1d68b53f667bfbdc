#include "rook/verbs/verbs.h"

#include "rook/assist.h"
#include "rook/read/formula.h"

enum { MOST_FIGURE_CELLS = 250000 };

const Family ROOK_FAMILY = {
    "rook", "rook placements",
    "Name a board (staircase:7, ferrers:1,2,2,4, 8x8) or write its rows, with 1 where a rook may "
    "stand: 110/011/101. A file may also hold a table with names for its rows and columns.\n"
    "For count, permanent, sequence and show, an entry may be any integer, its cell's weight: "
    "[[2,-3],[0,15]]. A placement then counts as the product of its cells.\n"
    "A formula takes + - * / % ^, comparisons, && || !, " FUNCTION_NAMES ". In it, i is "
    "the row and j the column, from 1, and n is the longer side.",
    VERBS(ROOK_COUNTING_VERBS, ROOK_SEQUENCE_VERBS, ROOK_PARTITION_VERBS, ROOK_PLACING_VERBS,
          ROOK_GIFT_VERBS),
    rook_assist};

const Option ROOK_FORMAT = {"format", OPTION_TEXT, "FORMAT",
                            .help = "read the input as grid, nested, json, sized, table or "
                                    "matrixmarket (default: recognise it)"};
const Option ROOK_WHERE = {"where", OPTION_TEXT, "TEST",
                           .help =
                               "keep the cells that pass a test in i, j and n, as \"gcd(i,j)==1\""};
const Option ROOK_WEIGHT = {
    "weight", OPTION_TEXT, "FORMULA",
    .help = "multiply each cell's entry by a formula in i, j and n, as \"gcd(i,j)\""};
const Option ROOK_FORBIDDEN = {"forbidden", OPTION_FLAG,
                               .help = "the cells given are those that may not hold a rook"};
const Option ROOK_K = {"k", OPTION_WHOLE, "K", "the number of rooks", .most = UINT32_MAX};
const Option ROOK_METHOD = {
    "method", OPTION_TEXT, "METHOD",
    .help = "auto (the default), tuples, recursion, recurrence, stirling, degrees, halves, "
            "equal-rows, frontier, dense, modular, ryser, components or complement"};
const Option ROOK_CONFIRM = {"confirm", OPTION_FLAG,
                             .help = "count each part again by another method, and compare"};

sam_rook_read_options rook_read_options(const Question *question) {
    return (sam_rook_read_options){.struct_size = sizeof(sam_rook_read_options),
                                   .where = argument(question, &ROOK_WHERE)->text,
                                   .forbidden = is_given(question, &ROOK_FORBIDDEN),
                                   .format = argument(question, &ROOK_FORMAT)->text,
                                   .weight = argument(question, &ROOK_WEIGHT)->text,
                                   .allow_weights = true};
}

sam_rook_count_options rook_count_options(const Question *question, sam_rook_quantity quantity) {
    return (sam_rook_count_options){.struct_size = sizeof(sam_rook_count_options),
                                    .quantity = quantity,
                                    .only_k = is_given(question, &ROOK_K),
                                    .k = (uint32_t)argument(question, &ROOK_K)->number,
                                    .method = argument(question, &ROOK_METHOD)->text};
}

static sam_status read_board(Question *question, sam_input *input, void **board) {
    sam_rook_read_options options = rook_read_options(question);
    sam_rook_board *read;
    sam_status status = sam_rook_read(question->context, input, &options, &read);
    *board = read;
    return status;
}

void free_rook_board(void *board) {
    sam_rook_board_free(board);
}

uint64_t bytes_of_rook_board(const void *board) {
    return board_footprint(board);
}

const PuzzleType ROOK_BOARDS = {"INPUT", read_board, free_rook_board, .bytes = bytes_of_rook_board};

static bool states_position(const sam_rook_board *board, bool spelt_out) {
    return spelt_out || !sam_rook_name(board);
}

uint64_t bytes_for_position(const Question *question, bool spelt_out) {
    return states_position(question->puzzle, spelt_out) && !is_given(question, &FIGURE)
               ? position_length(question->puzzle)
               : 0;
}

static void add_names(const sam_rook_board *board, Tree *tree) {
    if (board->row_names.count > 0)
        tree_add_strings(tree, "row_names", &board->row_names);
    if (board->column_names.count > 0)
        tree_add_strings(tree, "column_names", &board->column_names);
}

void add_rook_board(const Question *question, bool spelt_out, Tree *tree) {
    const sam_rook_board *board = question->puzzle;
    bool has_room = position_length(board) <= tree_room(tree);
    if (sam_rook_name(board)) {
        tree_add_string(tree, "name", sam_rook_name(board));
        tree_add_string(tree, "where", board->where.data);
        tree_add_string(tree, "weight", board->weight.data);
        if (board->is_inverted)
            tree_add_boolean(tree, "forbidden", true);
    }
    if (states_position(board, spelt_out) && (has_room || !is_given(question, &FIGURE)))
        add_position(question->context, board, tree);
    if (board->weights)
        tree_add_boolean(tree, "weighted", true);
    add_names(board, tree);
}

void add_board_figure(const Question *question, Tree *tree) {
    const sam_rook_board *board = question->puzzle;
    bool is_drawn = (uint64_t)board->rows * board->columns <= MOST_FIGURE_CELLS;
    tree_add_number(tree, "rows", board->rows);
    tree_add_number(tree, "columns", board->columns);
    if (is_drawn)
        add_pattern(board, tree);
    if (is_drawn && board->weights)
        add_short_weights(question->context, board, tree);
    add_names(board, tree);
}

void add_numbers(Tree *tree, const char *key, sam_rook_result *result, uint32_t most) {
    counts_lend(result, tree);
    sam_value *numbers = tree_add_items(tree, key, most + 1);
    for (uint32_t k = 0; numbers && k <= most; k++)
        numbers[k] = lent_number(sam_rook_number(result, k));
}

void add_methods(Tree *tree, const sam_rook_result *result) {
    tree_add_string(tree, "method", result->method);
    if (!result->confirmed_by[0] || result->answer.verdict != SAM_SOLVED)
        return;
    tree_begin_list(tree, "confirmed_by");
    for (size_t i = 0; i < COUNT_OF(result->confirmed_by); i++)
        tree_add_string(tree, NULL, result->confirmed_by[i]);
    tree_end(tree);
}

/* Blocks come in the order of their first things, each of which starts the next block number. */
sam_status add_blocks(Question *question, uint32_t n, const uint32_t *columns) {
    uint32_t blocks[ROOK_MAX_SIDE + 1];
    if (sam_rook_to_partition(question->context, n, columns, blocks) != SAM_OK)
        return context_failure(question->context);
    Tree *tree = &question->result;
    tree_begin_list(tree, "blocks");
    for (uint32_t first = 1, count = 0; first <= n + 1; first++) {
        if (blocks[first - 1] != count)
            continue;
        tree_begin_list(tree, NULL);
        tree_add_number(tree, NULL, first);
        for (uint32_t i = first; i <= n && columns[n - i] != SAM_ROOK_NONE;)
            tree_add_number(tree, NULL, i = n + 1 - columns[n - i]);
        tree_end(tree);
        count++;
    }
    tree_end(tree);
    return SAM_OK;
}

void add_rooks(Tree *tree, const char *key, uint32_t rows, const uint32_t *columns) {
    tree_begin_list(tree, key);
    for (uint32_t row = 0; row < rows; row++)
        if (columns[row] != SAM_ROOK_NONE)
            tree_add_pair(tree, row + 1, columns[row] + 1);
    tree_end(tree);
}
