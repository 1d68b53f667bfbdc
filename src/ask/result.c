#include "ask/result.h"

#include "base/budget.h"
#include "base/read/input.h"

#include <math.h>

enum { UNCOUNTED_TREE_BYTES = 1 << 18 };

static const Field FAULT[] = {
    {"kind", FIELD_TEXT, .help = "input, limit or system"},
    {"cause", FIELD_TEXT, .help = "what is wrong and how to mend it, without the place"},
    {"option", FIELD_TEXT, .help = "the option or operand that is at fault"},
    {"file", FIELD_TEXT, .help = "the file that is at fault"},
    {"line", FIELD_WHOLE, .help = "the line of a text, from 1"},
    {"layer", FIELD_WHOLE, .help = "the layer of an array, from 1"},
    {"row", FIELD_WHOLE, .help = "the row of an array, from 1"},
    {"column", FIELD_WHOLE, .help = "the column of a text or an array, from 1"},
    {0}};

const Field COMMON_FIELDS[] = {
    {"format", FIELD_WHOLE, .help = "the version of the result's format"},
    {"family", FIELD_TEXT, .help = "the family that was asked"},
    {"verb", FIELD_TEXT, .help = "the verb that was asked"},
    {"status", FIELD_TEXT, .help = "solved, ok, impossible, unknown, rejected or error"},
    {"reason", FIELD_TEXT, .help = "the grounds for the answer, in words that may change"},
    {"error", FIELD_TEXT, .help = "the place, the cause and the remedy of an error"},
    {"fault", FIELD_OBJECT, "why there is no answer at all", .fields = FAULT},
    {"argument", FIELD_WHOLE,
     .help = "if several arguments hold puzzles, the index of the one that this answers"},
    {"instance", FIELD_WHOLE, .help = "the puzzle's number, if its input gives it one"},
    {"seconds", FIELD_REAL, .help = "the time that the answer took, if `timed` was given"},
    {"figure", FIELD_OBJECT, .help = "what a drawing needs, if `figure` was given"},
    {0}};

void tree_limit(Tree *tree, const sam_context *context) {
    tree->most_bytes = budget_room(context) + UNCOUNTED_TREE_BYTES;
}

uint64_t tree_room(const Tree *tree) {
    uint64_t room = tree->most_bytes - UNCOUNTED_TREE_BYTES;
    return room > tree->bytes ? room - tree->bytes : 0;
}

sam_status tree_failure(const Tree *tree, sam_context *context) {
    if (!tree_is_too_large(tree))
        return context_out_of_memory(context);
    uint64_t lacking = tree->bytes - tree->most_bytes + UNCOUNTED_TREE_BYTES;
    return budget_require(context, budget_room(context) + lacking);
}

Tree *result_open(Question *question, const char *status) {
    tree_limit(&question->result, question->context);
    envelope_begin(&question->result, question->family ? question->family->name : NULL,
                   question->verb ? question->verb->name : NULL, status);
    if (question->source.argument > 0)
        tree_add_number(&question->result, "argument", question->source.argument - 1);
    if (question->source.instance.is_stated)
        tree_add_number(&question->result, "instance", question->source.instance.number);
    return &question->result;
}

Tree *result_open_verdict(Question *question, sam_verdict verdict, const char *answered) {
    return result_open(question, verdict == SAM_SOLVED       ? answered
                                 : verdict == SAM_IMPOSSIBLE ? "impossible"
                                                             : "unknown");
}

void tree_add_spelt(Tree *tree, const char *key, Speller speller, const char *marked) {
    Text words = {0};
    spell_into_text(speller, marked, &words);
    tree_take_text(tree, key, &words);
}

void result_add_message(Question *question, const char *key, const char *marked) {
    tree_add_spelt(&question->result, key, question->context->speller, marked);
}

void result_add_grounds(Question *question, const Answer *answer) {
    result_add_message(question, "reason", text_string(&answer->reason));
    if (answer->certificate)
        tree_add_copy(&question->result, "certificate", answer->certificate);
}

bool result_begin_figure(Question *question) {
    if (is_given(question, &FIGURE))
        tree_begin_object(&question->result, "figure");
    return is_given(question, &FIGURE);
}

bool wants_figure_steps(const Question *question) {
    return argument(question, &FIGURE)->number > 0;
}

void result_report_failure(Question *question) {
    const Failure *failure = &question->context->failure;
    Location at = failure->at;
    bool is_limit = failure->status == SAM_STOPPED;
    const char *file =
        at.line && !at.option && question->input ? input_path(question->input) : NULL;
    Text message = {0};
    if (file)
        text_printf(&message, "in %s, ", quoted(file).text);
    text_add(&message, failure->message);
    tree_clear(&question->result);
    Tree *tree = result_open(question, is_limit ? "unknown" : "error");
    tree_take_text(tree, is_limit ? "reason" : "error", &message);
    tree_begin_object(tree, "fault");
    tree_add_string(tree, "kind", fault_kind(failure->status));
    tree_add_string(tree, "option", at.option);
    tree_add_string(tree, "file", file);
    for (size_t i = 0; i < COORDINATES; i++)
        if (coordinate_of(at, i).number)
            tree_add_number(tree, coordinate_of(at, i).name, coordinate_of(at, i).number);
    tree_add_spelt(tree, "cause", question->context->speller, failure->cause);
}

void tree_add_distances(Tree *tree, uint64_t (*count_at)(const void *census, uint64_t distance),
                        const void *census) {
    const double six_places = 1e6;
    uint64_t distance = 0;
    uint64_t positions = 0;
    double moves = 0;
    tree_begin_list(tree, "by_distance");
    for (uint64_t count; (count = count_at(census, distance)) > 0; distance++) {
        tree_add_count(tree, NULL, count);
        positions += count;
        moves += (double)distance * (double)count;
    }
    tree_end(tree);
    tree_add_number(tree, "gods_number", distance - 1);
    tree_add_count(tree, "positions", positions);
    tree_add_real(tree, "mean", round(moves / (double)positions * six_places) / six_places);
}
