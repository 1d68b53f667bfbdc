/* rook count, permanent, hits, qcount and compare. */
#include "base/budget.h"
#include "host/clock.h"
#include "rook/notation.h"
#include "rook/verbs/verbs.h"
#include "rook/weights.h"

#include <math.h>

enum { BYTES_A_TERM = 16 }; /* beside its digits, as in " + *x^{10000}" */

static const Option EXPLAIN = {"explain", OPTION_FLAG,
                               .help = "tell the method and its cost before the work starts"};
static const Option AS = {"as", OPTION_CHOICE, .help = "write the polynomial, in that notation",
                          .choices = CHOICES([NOTATION_TEXT] = "text", [NOTATION_LATEX] = "latex",
                                             [NOTATION_SAGE] = "sage", [NOTATION_PARI] = "pari")};

static void add_coefficients(Tree *tree, const char *key, sam_rook_result *result, uint32_t k) {
    uint32_t count = 0;
    while (sam_rook_q_coefficient(result, k, count))
        count++;
    counts_lend(result, tree);
    sam_value *coefficients = tree_add_items(tree, key, count);
    for (uint32_t power = 0; coefficients && power < count; power++)
        coefficients[power] = lent_number(sam_rook_q_coefficient(result, k, power));
}

/* The last k that was asked for; the first is options->k. */
static uint32_t last_asked(const Question *question, const sam_rook_count_options *options) {
    return options->only_k ? options->k : shorter_side(question->puzzle);
}

/* This and add_figure end early if the budget is exhausted, where q-rook numbers are written. */
static void add_counts(Question *question, const sam_rook_count_options *options,
                       sam_rook_result *result) {
    Tree *tree = &question->result;
    uint32_t last = last_asked(question, options);
    if (options->quantity != SAM_ROOK_Q_NUMBERS && options->only_k) {
        tree_add_digits(tree, "count", sam_rook_number(result, options->k));
    } else if (options->quantity != SAM_ROOK_Q_NUMBERS) {
        add_numbers(tree, options->quantity == SAM_ROOK_HITS ? "hits" : "rooks", result, last);
    } else if (options->only_k) {
        add_coefficients(tree, "coefficients", result, options->k);
    } else {
        tree_begin_list(tree, "q_rooks");
        for (uint32_t k = 0; k <= last && !budget_exhausted(question->context); k++)
            add_coefficients(tree, NULL, result, k);
        tree_end(tree);
    }
    if (is_given(question, &AS)) {
        Text polynomial = {0};
        text_reserve(&polynomial, result->digit_bytes + result->stored * BYTES_A_TERM);
        write_polynomial(question->context, &polynomial, (Notation)argument(question, &AS)->number,
                         result, options->k, last);
        tree_take_text(tree, "polynomial", &polynomial);
    }
}

/* The result is NULL unless it has q-rook numbers. */
static void add_figure(Question *question, const sam_rook_count_options *options,
                       const sam_rook_result *result) {
    Tree *tree = &question->result;
    if (!result_begin_figure(question))
        return;
    add_board_figure(question, tree);
    if (result) {
        tree_begin_list(tree, "polynomials");
        for (uint64_t k = options->k;
             k <= last_asked(question, options) && !budget_exhausted(question->context); k++) {
            Text polynomial = {0};
            write_q_number(&polynomial, NOTATION_TEXT, result, (uint32_t)k);
            tree_take_text(tree, NULL, &polynomial);
        }
        tree_end(tree);
    }
    tree_end(tree);
}

static Uses uses_of(const Question *question, const sam_rook_count_options *options) {
    bool draws_polynomials = options->quantity == SAM_ROOK_Q_NUMBERS && is_given(question, &FIGURE);
    return (Uses){(uint32_t)is_given(question, &AS) + draws_polynomials,
                  bytes_for_position(question, false), is_given(question, &ROOK_CONFIRM)};
}

static sam_status explain(Question *question, sam_rook_count_options options) {
    options.plan_only = true;
    sam_rook_result *plan;
    if (count_for_uses(question->context, question->puzzle, &options, uses_of(question, &options),
                       &plan) != SAM_OK)
        return context_failure(question->context);
    Text words = {0};
    text_printf(&words, "Method: %s. %s", plan->method, text_string(&plan->answer.reason));
    sam_status status = words.failed ? context_out_of_memory(question->context) : SAM_OK;
    if (status == SAM_OK)
        context_tell(question->context, SAM_EVENT_PLAN, words.data);
    text_free(&words);
    sam_rook_result_free(plan);
    return status;
}

/* Seconds are a guide, so three digits will do. */
static void add_seconds(Tree *tree, const char *key, double seconds) {
    double scale = seconds > 0 && isfinite(seconds) ? pow(10, 2 - floor(log10(seconds))) : 1;
    tree_add_real(tree, key, round(seconds * scale) / scale);
}

static sam_status count_with(Question *question, sam_rook_count_options options) {
    sam_rook_result *result;
    if ((is_given(question, &EXPLAIN) && explain(question, options) != SAM_OK) ||
        count_for_uses(question->context, question->puzzle, &options, uses_of(question, &options),
                       &result) != SAM_OK)
        return context_failure(question->context);
    bool is_solved = result->answer.verdict == SAM_SOLVED;
    Tree *tree = result_open_verdict(question, result->answer.verdict, "ok");
    if (is_solved && !options.only_k)
        counts_lend(result, tree);
    add_rook_board(question, false, tree);
    if (is_solved && options.only_k)
        tree_add_number(tree, "k", options.k);
    if (is_solved)
        add_counts(question, &options, result);
    add_methods(tree, result);
    if (is_given(question, &EXPLAIN))
        add_seconds(tree, "estimated_seconds", result->estimated_seconds);
    result_add_grounds(question, &result->answer);
    bool has_q = is_solved && options.quantity == SAM_ROOK_Q_NUMBERS;
    add_figure(question, &options, has_q ? result : NULL);
    sam_rook_result_free(result);
    return has_q ? budget_check(question->context) : SAM_OK;
}

static sam_status count(Question *question) {
    return count_with(question,
                      rook_count_options(question, (sam_rook_quantity)question->verb->variant));
}

static sam_status permanent(Question *question) {
    sam_rook_count_options options = rook_count_options(question, SAM_ROOK_NUMBERS);
    options.only_k = true;
    options.k = shorter_side(question->puzzle);
    return count_with(question, options);
}

/* The classic methods, slowest first, each with what it counts as a step. */
static const char *const COMPARED[][2] = {
    {"tuples", "tuples"}, {"recursion", "calls"}, {"recurrence", "entries"}, {"stirling", "terms"}};

static const double USUAL_PATIENCE_SECONDS = 10;

typedef struct {
    sam_rook_result *result; /* NULL if the method does not fit; the plan if it was left out */
    bool was_run;
    double seconds;
} Trial;

static sam_status try_method(Question *question, sam_rook_count_options options, Trial *trial) {
    sam_context *context = question->context;
    options.plan_only = true;
    sam_status status = sam_rook_count(context, question->puzzle, &options, &trial->result);
    if (status != SAM_OK)
        return status == SAM_BAD_INPUT ? SAM_OK : status;
    double start = host_seconds();
    double deadline = context->budget.deadline;
    if (trial->result->estimated_seconds >
        (isfinite(deadline) ? deadline - start : USUAL_PATIENCE_SECONDS))
        return SAM_OK;
    sam_rook_result_free(trial->result);
    options.plan_only = false;
    status = sam_rook_count(context, question->puzzle, &options, &trial->result);
    trial->seconds = host_seconds() - start;
    trial->was_run = true;
    return status;
}

static bool has_answer(const Trial *trial) {
    return trial->result && trial->result->answer.verdict == SAM_SOLVED;
}

static void add_trial(Question *question, const sam_rook_count_options *options, size_t method,
                      const Trial *trial) {
    Tree *tree = &question->result;
    tree_begin_object(tree, NULL);
    tree_add_string(tree, "method", COMPARED[method][0]);
    tree_add_string(tree, "status",
                    has_answer(trial) ? "ok"
                    : trial->result   ? "unknown"
                                      : "inapplicable");
    if (has_answer(trial)) {
        add_counts(question, options, trial->result);
        tree_add_count(tree, "steps", trial->result->steps);
        tree_add_string(tree, "step_unit", COMPARED[method][1]);
    }
    if (trial->was_run)
        add_seconds(tree, "seconds", trial->seconds);
    if (trial->result)
        add_seconds(tree, "estimated_seconds", trial->result->estimated_seconds);
    tree_end(tree);
}

/* The fast methods go first, so that a limit costs only the slow ones. */
static sam_status compare(Question *question) {
    if (refuse_weights(question->context, question->puzzle, "the four classic methods") != SAM_OK)
        return SAM_BAD_INPUT;
    sam_rook_count_options options = rook_count_options(question, SAM_ROOK_NUMBERS);
    Trial trials[COUNT_OF(COMPARED)] = {0};
    sam_status status = SAM_OK;
    bool has_any = false;
    uint64_t charged = 0;
    for (size_t i = COUNT_OF(trials); i-- > 0 && status == SAM_OK;) {
        options.method = COMPARED[i][0];
        status = try_method(question, options, &trials[i]);
        has_any |= has_answer(&trials[i]);
        uint64_t bytes = trials[i].result ? trials[i].result->digit_bytes : 0;
        budget_charge(question->context, bytes);
        charged += bytes;
    }
    budget_refund(question->context, charged); /* the tree takes them over */
    Tree *tree = result_open(question, has_any ? "ok" : "unknown");
    add_rook_board(question, false, tree);
    if (options.only_k)
        tree_add_number(tree, "k", options.k);
    tree_begin_list(tree, "methods");
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        add_trial(question, &options, i, &trials[i]);
        sam_rook_result_free(trials[i].result);
    }
    tree_end(tree);
    add_figure(question, &options, NULL);
    return status;
}

const Verb ROOK_COUNTING_VERBS[] = {
    {"count", "count the ways to place rooks, no two in a row or column", count, &ROOK_BOARDS,
     .variant = SAM_ROOK_NUMBERS,
     .options = OPTIONS(ROOK_WEIGHTED_READING, &ROOK_K, &ROOK_METHOD, &ROOK_CONFIRM, &EXPLAIN, &AS),
     .resumes = true,
     .fields =
         GROUPS(ROOK_BOARD_FIELDS, ROOK_WEIGHT_FIELDS, ROOK_NUMBER_FIELDS, ROOK_ONE_COUNT_FIELDS,
                ROOK_POLYNOMIAL_FIELDS, ROOK_METHOD_FIELDS, ROOK_CONFIRM_FIELDS)},
    {"permanent", "count the placements that fill the shorter side", permanent, &ROOK_BOARDS,
     .options = OPTIONS(ROOK_WEIGHTED_READING, &ROOK_METHOD, &ROOK_CONFIRM, &EXPLAIN),
     .resumes = true,
     .fields = GROUPS(ROOK_BOARD_FIELDS, ROOK_WEIGHT_FIELDS, ROOK_ONE_COUNT_FIELDS,
                      ROOK_METHOD_FIELDS, ROOK_CONFIRM_FIELDS)},
    {"hits", "count permutations by their rooks on the board", count, &ROOK_BOARDS,
     .variant = SAM_ROOK_HITS,
     .options = OPTIONS(ROOK_READING, &ROOK_K, &ROOK_METHOD, &ROOK_CONFIRM, &EXPLAIN, &AS),
     .resumes = true,
     .notes =
         "On a board that is not square, they are the ways to fill the rectangle's shorter side.",
     .fields = GROUPS(ROOK_BOARD_FIELDS, ROOK_HIT_FIELDS, ROOK_ONE_COUNT_FIELDS,
                      ROOK_POLYNOMIAL_FIELDS, ROOK_METHOD_FIELDS, ROOK_CONFIRM_FIELDS)},
    {"qcount", "give the q-rook numbers of a Ferrers board", count, &ROOK_BOARDS,
     .variant = SAM_ROOK_Q_NUMBERS, .options = OPTIONS(ROOK_READING, &ROOK_K, &EXPLAIN, &AS),
     .fields =
         GROUPS(ROOK_BOARD_FIELDS, ROOK_Q_FIELDS, ROOK_POLYNOMIAL_FIELDS, ROOK_METHOD_FIELDS)},
    {"compare", "count in the four classic ways, side by side", compare, &ROOK_BOARDS,
     .options = OPTIONS(ROOK_READING, &ROOK_K),
     .notes = "A method that would take over 10 seconds is left out, unless a `time_limit` leaves "
              "room for it.",
     .fields = GROUPS(ROOK_BOARD_FIELDS, ROOK_COMPARE_FIELDS)},
    {0}};
