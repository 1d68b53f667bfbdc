/* rook sequence, table, stirling and bell. */
#include "base/budget.h"
#include "base/scan.h"
#include "rook/verbs/members.h"
#include "rook/verbs/verbs.h"

#include <inttypes.h>

typedef enum { TERM_PERMANENT, TERM_TOTAL, TERM_ROOKS, TERM_HITS } Term;

static const Option BOARDS = {"boards", OPTION_TEXT, "BOARDS",
                              .help = "a board's name with n in it"};
static const Option ROOKS = {"k", OPTION_FORMULA, "K",
                             .help = "the number of rooks, or a formula in n, as n/2"};
static const Option RANGE = {"range", OPTION_RANGE, "FIRST..LAST",
                             .help = "the values of n, as 1..20", .between = ".."};
static const Option TERM = {
    "term", OPTION_CHOICE,
    .help = "what to count for each n (default: the permanent, or with `k` that rook number)",
    .choices = CHOICES([TERM_PERMANENT] = "permanent", [TERM_TOTAL] = "total",
                       [TERM_ROOKS] = "rooks", [TERM_HITS] = "hits")};
static const Option LAST_ROW = {"n", OPTION_WHOLE, "N", "the rows of the last staircase",
                                .most = 1000};
static const Option THINGS = {"n", OPTION_WHOLE, "N", "the number of things", .most = UINT32_MAX};
static const Option BLOCKS = {"k", OPTION_WHOLE, "K", "the number of blocks", .most = UINT32_MAX};

/* For the status and the result of a count. These verbs have nothing to give without its answer. */
static sam_status require_answer(sam_context *context, sam_status status,
                                 sam_rook_result *const *result) {
    if (status != SAM_OK || (*result)->answer.verdict == SAM_SOLVED)
        return status;
    return context_fail(context, SAM_STOPPED, "%s", text_string(&(*result)->answer.reason));
}

typedef struct {
    Term term;
    uint64_t first, last;
} Sequence;

static sam_status read_sequence(Question *question, Sequence *sequence) {
    const char *range = argument(question, &RANGE)->text;
    const char *at = range;
    if (!scan_number(&at, &sequence->first) || !scan_word(&at, "..") ||
        !scan_number(&at, &sequence->last) || *at || sequence->first > sequence->last ||
        sequence->last > INT32_MAX)
        return context_refuse(question->context, in_option("range"),
                              "%s is not a range; write it as 1..20", quoted(range).text);
    const Argument *term = argument(question, &TERM);
    bool has_k = is_given(question, &ROOKS);
    sequence->term = term->text ? (Term)term->number : has_k ? TERM_ROOKS : TERM_PERMANENT;
    if (has_k && sequence->term < TERM_ROOKS)
        return context_fail(question->context, SAM_BAD_INPUT,
                            "`k` does not go with `term=%s`; leave one out",
                            TERM.choices[sequence->term]);
    return SAM_OK;
}

/* The question's memo counts the terms so far. */
static sam_status count_member(Question *question, Sequence sequence, uint32_t n,
                               const sam_rook_board *board) {
    static const sam_rook_quantity quantities[] = {
        [TERM_TOTAL] = SAM_ROOK_TOTAL, [TERM_HITS] = SAM_ROOK_HITS};
    sam_rook_count_options options = rook_count_options(question, quantities[sequence.term]);
    const Argument *k = argument(question, &ROOKS);
    options.only_k = k->text || sequence.term == TERM_PERMANENT;
    options.k = sequence.term == TERM_PERMANENT ? shorter_side(board) : 0;
    if (k->text && evaluate_for_member(question->context, k, n, &options.k) != SAM_OK)
        return context_failure(question->context);
    Uses uses = {.confirms = is_given(question, &ROOK_CONFIRM)};
    bool is_single = options.only_k || sequence.term == TERM_TOTAL;
    sam_rook_result *result;
    sam_status status =
        require_answer(question->context,
                       count_for_uses(question->context, board, &options, uses, &result), &result);
    if (status == SAM_OK) {
        Tree *tree = result_open(question, "ok");
        tree_add_number(tree, "n", n);
        if (board->weights)
            tree_add_boolean(tree, "weighted", true);
        if (k->text)
            tree_add_number(tree, "k", options.k);
        if (is_single)
            tree_add_digits(tree, "count", sam_rook_number(result, options.k));
        else
            add_numbers(tree, TERM.choices[sequence.term], result, shorter_side(board));
        add_methods(tree, result);
        if (result_begin_figure(question))
            tree_add_number(tree, "index", sequence.first + question->memo);
        question->memo += is_single ? 1 : shorter_side(board) + 1;
    }
    sam_rook_result_free(result);
    return status;
}

/* A b-file has no gaps, so the first term that fails ends it. */
static sam_status count_sequence(Question *question) {
    Sequence sequence = {0};
    if (read_sequence(question, &sequence) != SAM_OK)
        return SAM_BAD_INPUT;
    uint32_t n = (uint32_t)(sequence.first + question->round);
    question->has_more = n < sequence.last;
    sam_rook_board *board = NULL;
    sam_status status = read_member(question, argument(question, &BOARDS), n, &board);
    if (status == SAM_OK)
        status = count_member(question, sequence, n, board);
    sam_rook_board_free(board);
    return status == SAM_OK
               ? SAM_OK
               : context_preface(question->context, "in the term for n = %" PRIu32 ", ", n);
}

/* A(n, k) is S(n + 1, n + 1 - k). The rows so far count against the limit meanwhile. */
static sam_status add_table_row(sam_context *context, Tree *tree, uint32_t n) {
    sam_rook_result *result;
    budget_charge(context, tree->bytes);
    sam_status status =
        require_answer(context, sam_rook_stirling(context, n + 1, NULL, &result), &result);
    budget_refund(context, tree->bytes);
    if (status == SAM_OK) {
        counts_lend(result, tree);
        sam_value *row = tree_add_items(tree, NULL, n + 1);
        for (uint32_t k = 0; row && k <= n; k++)
            row[k] = lent_number(sam_rook_number(result, n + 1 - k));
    }
    sam_rook_result_free(result);
    return status;
}

static sam_status tabulate(Question *question) {
    enum { ROWS_OF_WORKSPACE = 3 };
    uint32_t last = (uint32_t)argument(question, &LAST_ROW)->number;
    uint64_t bytes = ROWS_OF_WORKSPACE * stirling_row_bytes(last + 1);
    for (uint32_t n = 0; n <= last; n++)
        bytes += stirling_row_bytes(n + 1);
    sam_status status = budget_foresee(question->context, bytes);
    Tree *tree = result_open(question, "ok");
    tree_begin_list(tree, "rows");
    for (uint32_t n = 0; n <= last && status == SAM_OK; n++)
        status = add_table_row(question->context, tree, n);
    tree_end(tree);
    result_add_message(question, "reason",
                       "Each entry is A(n,k) = A(n-1,k) + (n-k+1) A(n-1,k-1): the longest row is "
                       "empty, or has its rook in a column that the others leave free.");
    return status;
}

static sam_status count_partitions(Question *question) {
    sam_rook_quantity quantity = (sam_rook_quantity)question->verb->variant;
    uint32_t n = (uint32_t)argument(question, &THINGS)->number;
    sam_rook_count_options options = {sizeof options, quantity, is_given(question, &BLOCKS),
                                      .k = (uint32_t)argument(question, &BLOCKS)->number};
    sam_rook_result *result;
    sam_status status = require_answer(
        question->context, sam_rook_stirling(question->context, n, &options, &result), &result);
    Tree *tree = result_open(question, "ok");
    tree_add_number(tree, "n", n);
    if (options.only_k)
        tree_add_number(tree, "k", options.k);
    if (status == SAM_OK && (options.only_k || quantity == SAM_ROOK_TOTAL))
        tree_add_digits(tree, "count", sam_rook_number(result, options.k));
    else if (status == SAM_OK)
        add_numbers(tree, "row", result, n);
    sam_rook_result_free(result);
    return status;
}

const Verb ROOK_SEQUENCE_VERBS[] = {
    {"sequence", "count a family of boards, as an OEIS b-file", count_sequence,
     .operands = OPTIONS(&BOARDS),
     .options = OPTIONS(ROOK_WEIGHTED_READING, &ROOKS, &ROOK_METHOD, &ROOK_CONFIRM, &RANGE, &TERM),
     .required = OPTIONS(&BOARDS, &RANGE),
     .notes = "BOARDS is a name with n in it: nxn, 2nx2n, 3xn, staircase:n-1, ferrers:n,n,2n. A "
              "side may be a formula in brackets: (n^2)x(n^2). In "
              "`where`, `weight` and `k`, n is the same number. Without `k`, the terms rooks and "
              "hits give a "
              "triangle, read by rows.",
     .resumes = true,
     .fields = GROUPS(ROOK_TERM_FIELDS, ROOK_CONFIRM_FIELDS, ROOK_NUMBER_FIELDS, ROOK_HIT_FIELDS),
     .streams = true},
    {"table", "tabulate the counts of the staircases of 0 to N rows", tabulate,
     .operands = OPTIONS(&LAST_ROW), .required = OPTIONS(&LAST_ROW),
     .fields = GROUPS(ROOK_TABLE_FIELDS)},
    {"stirling", "count the partitions of N things into K blocks", count_partitions,
     .variant = SAM_ROOK_NUMBERS, .operands = OPTIONS(&THINGS, &BLOCKS),
     .required = OPTIONS(&THINGS), .fields = GROUPS(ROOK_STIRLING_FIELDS)},
    {"bell", "count all partitions of N things", count_partitions, .variant = SAM_ROOK_TOTAL,
     .operands = OPTIONS(&THINGS), .required = OPTIONS(&THINGS),
     .fields = GROUPS(ROOK_BELL_FIELDS)},
    {0}};
