/* The libFuzzer target. FUZZ_READER names a family, gift, options, arrays or verify. Beyond what
 * the sanitizers find, a reader must come to an end, keep its messages printable, and read its own
 * positions back. */
#include "base/bits.h"
#include "base/read/input.h"
#include "checker/checker.h"
#include "rings/read/read.h"
#include "rook/gift/read.h"
#include "samotnik/ask.h"
#include "samotnik/peg.h"
#include "samotnik/rook.h"
#include "samotnik/slide.h"
#include "support/json_value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads a puzzle, and writes its position and the option that this reads back with. */
typedef sam_status (*Read)(sam_context *context, sam_input *input, const char *format,
                           Text *position, Text *option);

static void require(bool holds, const char *what, const char *detail) {
    if (holds)
        return;
    fprintf(stderr, "%s: %s\n", what, detail);
    abort();
}

static sam_status read_slide(sam_context *context, sam_input *input, const char *format,
                             Text *position, Text *option) {
    sam_slide_read_options options = {sizeof options, option->data, .goal_is_optional = true,
                                      .format = format};
    sam_slide_puzzle *puzzle;
    sam_status status = sam_slide_read(context, input, &options, &puzzle);
    if (status == SAM_OK) {
        text_printf(position, "%s/", sam_slide_position(puzzle));
        text_add(option, sam_slide_size(puzzle));
    }
    sam_slide_puzzle_free(puzzle);
    return status;
}

static sam_status read_peg(sam_context *context, sam_input *input, const char *format,
                           Text *position, Text *option) {
    sam_peg_read_options options = {sizeof options, .lattice = option->data, .format = format};
    sam_peg_puzzle *puzzle;
    sam_status status = sam_peg_read(context, input, &options, &puzzle);
    if (status == SAM_OK) {
        text_add(position, sam_peg_position(puzzle));
        text_add(option, sam_peg_lattice(puzzle));
    }
    sam_peg_puzzle_free(puzzle);
    return status;
}

static sam_status read_rook(sam_context *context, sam_input *input, const char *format,
                            Text *position, Text *option) {
    (void)option;
    sam_rook_read_options options = {sizeof options, .format = format, .allow_weights = true};
    sam_rook_board *board;
    sam_status status = sam_rook_read(context, input, &options, &board);
    for (uint32_t row = 0;
         status == SAM_OK && sam_rook_columns(board) > 0 && row < min_u32(sam_rook_rows(board), 40);
         row++) {
        for (uint32_t column = 0; column < min_u32(sam_rook_columns(board), 40); column++)
            text_add_char(position, sam_rook_has_cell(board, row, column) ? '1' : '0');
        text_add_char(position, '/');
    }
    sam_rook_board_free(board);
    return status;
}

static sam_status read_gift(sam_context *context, sam_input *input, const char *format,
                            Text *position, Text *option) {
    (void)position;
    (void)option;
    sam_rook_read_options options = {sizeof options, .forbidden = format != NULL};
    sam_rook_board *board;
    sam_status status = gift_read(context, input, &options, &board);
    require(!board || (board->rows == board->columns && board->row_names.count == board->rows),
            "a person has no name", "");
    sam_rook_board_free(board);
    return status;
}

static sam_status read_rings(sam_context *context, sam_input *input, const char *format,
                             Text *position, Text *option) {
    (void)format;
    (void)option;
    RingsPosition read;
    sam_status status = rings_read(context, input, &read);
    if (status == SAM_OK)
        text_add(position, rings_phrase(&read).text);
    return status;
}

/* Labels with these marks may look like a caption or a literal, but not in a result's field. */
static void read_back(sam_context *context, Read read, const Text *position, Text *option) {
    sam_value field = {SAM_VALUE_STRING, .key = "position", .text = position->data};
    char *result = sam_value_json(&(sam_value){SAM_VALUE_OBJECT, 1, .items = &field});
    const char *text = strpbrk(position->data, ":=[{<") ? result : position->data;
    sam_input *input;
    Text again = {0};
    require(sam_input_from_text(context, text, &input) == SAM_OK, "no input", "");
    free(result);
    require(read(context, input, NULL, &again, option) == SAM_OK, position->data,
            sam_context_error(context));
    require(strcmp(position->data, text_string(&again)) == 0, position->data, text_string(&again));
    text_free(&again);
    sam_input_free(input);
}

static void read_all(sam_context *context, Read read, const char *format, const char *bytes,
                     size_t count) {
    sam_input *input;
    require(input_from_bytes(context, bytes, count, &input) == SAM_OK, "no input", "");
    sam_status status = SAM_OK;
    for (size_t puzzles = 0; status == SAM_OK || status == SAM_BAD_INPUT; puzzles++) {
        Text position = {0};
        Text option = {0};
        require(puzzles <= count + 2, "the reader does not end", sam_context_error(context));
        status = read(context, input, format, &position, &option);
        const char *error = sam_context_error(context);
        require(status != SAM_BAD_INPUT || (*error && is_printable(error, strlen(error))),
                "unfit message", error);
        /* The quotes of two labels may pair up. */
        if (position.length > 0 && !strpbrk(position.data, "\"'"))
            read_back(context, read, &position, &option);
        text_free(&position);
        text_free(&option);
    }
    sam_input_free(input);
}

/* Each row asks a verb about a fixed puzzle or operand, with the input as one argument. */
static const struct {
    const char *family, *verb, *operand, *key;
} ARGUMENTS[] = {
    {"slide", "apply", "1 2 3/4 0 5/6 7 8", "moves"},
    {"slide", "check", "1 2 3/4 0 5/6 7 8", "goal"},
    {"slide", "show", "1 2 3 4 0 5", "size"},
    {"slide", "show", NULL, NULL},
    {"slide", "swaps", NULL, NULL},
    {"rings", "apply", "1 0 2/3 4 5/6 7 8", "moves"},
    {"rings", "show", NULL, NULL},
    {"peg", "apply", "english", "moves"},
    {"peg", "show", "3x3", "goal"},
    {"peg", "show", "3x3", "vacate"},
    {"peg", "show", "110/011", "symbols"},
    {"peg", "show", NULL, NULL},
    {"rook", "show", "3x3", "weight"},
    {"rook", "show", "3x3", "where"},
    {"rook", "show", NULL, NULL},
    {"rook", "draw", NULL, NULL},
    {"rook", "partition", "5", "rooks"},
    {"rook", "placement", NULL, NULL},
    {"rook", "sequence", "nxn", "range"},
    {"rook", "sequence", NULL, "boards"},
    {"rook", "sequence", "nxn", "k"},
    {"rook", "bell", "3", "memory"},
};

static void ask_with(sam_context *context, size_t row, sam_value value) {
    const char *key = value.key = ARGUMENTS[row].key;
    bool needs_range = strcmp(ARGUMENTS[row].verb, "sequence") == 0 && strcmp(key, "range") != 0;
    sam_value arguments[3] = {value};
    size_t count = 1;
    if (ARGUMENTS[row].operand)
        arguments[count++] = (sam_value){SAM_VALUE_STRING, .text = ARGUMENTS[row].operand};
    if (needs_range)
        arguments[count++] = (sam_value){SAM_VALUE_STRING, .key = "range", .text = "2..2"};
    sam_question question = {
        sizeof question, ARGUMENTS[row].family, ARGUMENTS[row].verb, arguments, count, NULL};
    sam_answers *answers;
    const sam_value *result;
    require(sam_ask(context, &question, &answers) == SAM_OK, "not asked", "");
    require(sam_answers_next(context, answers, &result) == SAM_OK, "no result", "");
    const char *error = text_at(result, "error");
    require(!error || (*error && is_printable(error, strlen(error))), "unfit message", error);
    sam_answers_free(answers);
}

/* The first byte picks the row. The rest is the argument's text, or JSON of its value. */
static void read_argument(sam_context *context, bool is_json, const char *bytes, size_t count) {
    size_t row = (uint8_t)*bytes % COUNT_OF(ARGUMENTS);
    Text text = {0};
    Tree tree = {0};
    text_add_bytes(&text, bytes + 1, count - 1);
    json_t *json = is_json ? json_loads(text_string(&text), JSON_DECODE_ANY, NULL) : NULL;
    if (json)
        tree_add_json(&tree, NULL, json);
    else
        tree_add_string(&tree, NULL, text_string(&text));
    sam_context_set_threads(context, 1);
    sam_context_set_time_limit(context, 1);
    if (json || !is_json)
        ask_with(context, row, *tree_finish(&tree));
    json_decref(json);
    tree_free(&tree);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t count) {
    static const struct {
        const char *name;
        Read read;
        const char *formats[7];
    } families[] = {
        {"slide", read_slide, {"grid", "nested", "json", "sized", "korf", "ruml", "tatham"}},
        {"peg", read_peg, {"grid", "nested", "json", "tatham", "pddl"}},
        {"rook", read_rook, {"grid", "nested", "json", "table", "matrixmarket"}},
        {"gift", read_gift, {"table", "table", "table"}},
        {"rings", read_rings, {NULL}},
    };
    const char *target = getenv("FUZZ_READER");
    const char *bytes = (const char *)data;
    sam_context *context = sam_context_new();
    sam_context_set_memory_limit(context, 8 << 20);
    for (size_t i = 0; target && i < COUNT_OF(families); i++)
        if (strcmp(target, families[i].name) == 0) {
            read_all(context, families[i].read, NULL, bytes, count);
            read_all(context, families[i].read,
                     families[i].formats[count % COUNT_OF(families[i].formats)], bytes, count);
        }
    if (target && count > 0 && (strcmp(target, "options") == 0 || strcmp(target, "arrays") == 0))
        read_argument(context, strcmp(target, "arrays") == 0, bytes, count);
    if (target && strcmp(target, "verify") == 0)
        check_result(bytes, count, NULL);
    sam_context_free(context);
    return 0;
}
