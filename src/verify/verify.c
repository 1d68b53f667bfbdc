/* Cuts the input into JSON values, and hands each to the checker. */
#include "verify/verify.h"

#include "ask/result.h"
#include "base/bits.h"
#include "base/budget.h"
#include "base/read/input.h"
#include "checker/checker.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_AT_ONCE = 1 << 20 };

/* One result, which a pretty-printer may have spread over many lines. */
typedef struct {
    Text text;
    uint64_t first_line;
    int64_t depth; /* of the brackets still open */
    bool in_string, is_escaped;
} Document;

static void follow_brackets(const char *bytes, size_t count, Document *document) {
    for (const char *at = bytes; at < bytes + count; at++) {
        document->in_string ^= *at == '"' && !document->is_escaped;
        document->is_escaped = document->in_string && !document->is_escaped && *at == '\\';
        if (!document->in_string)
            document->depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    }
}

/* The input holds the line too. */
static sam_status add_line(sam_context *context, Line line, Document *document) {
    Text *text = &document->text;
    sam_status status = budget_require(context, text->length + 2 * (uint64_t)line.length);
    document->in_string = document->is_escaped = false;
    for (size_t done = 0, count; done < line.length && status == SAM_OK; done += count) {
        count = min_size(line.length - done, BYTES_AT_ONCE);
        follow_brackets(line.text + done, count, document);
        text_add_bytes(text, line.text + done, count);
        status = budget_check(context);
    }
    text_add_char(text, '\n');
    return text->failed ? context_out_of_memory(context) : status;
}

/* A { in the first column starts a result, so one that is cut short does not swallow the next. */
static sam_status read_document(sam_context *context, sam_input *input, Document *document) {
    Text *text = &document->text;
    while (text->length == 0 || (document->depth > 0 && text->length < INPUT_MAX_BYTES)) {
        Line line;
        sam_status status = input_next_line(context, input, &line);
        if (status != SAM_OK)
            return status == SAM_END && text->length > 0 ? SAM_OK : status;
        if (text->length > 0 && line.text[0] == '{') {
            input_unread_line(input);
            break;
        }
        if (text->length == 0 && strspn(line.text, " \t") == line.length)
            continue;
        document->first_line = text->length == 0 ? line.number : document->first_line;
        if (add_line(context, line, document) != SAM_OK ||
            input_drop_line(context, input) != SAM_OK)
            return context_failure(context);
    }
    return SAM_OK;
}

static void free_document(void *document) {
    text_free(&((Document *)document)->text);
    free(document);
}

/* A need shows only bit by bit, so a lack of memory is restated with all that may follow. */
static void ask_for_all(sam_context *context, uint64_t bytes) {
    if (context_failure(context) == SAM_STOPPED && !budget_exhausted(context))
        budget_require(context, bytes + MOST_BYTES_TO_CHECK);
}

/* The result may be all of a file. Of a pipe, it is only known not to fit. */
static sam_status give_up_reading(sam_context *context, sam_input *input) {
    uint64_t length = max_u64(input_size(input), budget_room(context));
    ask_for_all(context, (1 + PARSE_TO_STRING) * min_u64(length, INPUT_MAX_BYTES));
    return context_failure(context);
}

static sam_status read_result(Question *question, sam_input *input, void **read) {
    Document *document = calloc(1, sizeof *document);
    if (!document)
        return context_out_of_memory(question->context);
    sam_status status = read_document(question->context, input, document);
    if (status == SAM_OK)
        *read = document;
    else
        free_document(document);
    return status == SAM_STOPPED ? give_up_reading(question->context, input) : status;
}

static const PuzzleType RESULTS = {"FILE", read_result, free_document, .is_never_inline = true};

/* The check of one document. */
typedef struct {
    sam_context *context;
    uint64_t held;   /* bytes, of the document and for the checker */
    TextList fields; /* that stay unchecked */
} Checking;

static bool goes_on(void *user) {
    return budget_check(((Checking *)user)->context) == SAM_OK;
}

static bool has_room(void *user, uint64_t bytes) {
    Checking *checking = user;
    checking->held += bytes;
    if (budget_require(checking->context, checking->held) == SAM_OK)
        return budget_confirm(checking->context, bytes) == SAM_OK;
    ask_for_all(checking->context, checking->held);
    return false;
}

static void note_unchecked(void *user, const char *field) {
    text_add(text_list_begin(&((Checking *)user)->fields), field);
}

static void add_unchecked(Tree *tree, const char *claim, const TextList *fields) {
    Text words = {.failed = fields->text.failed};
    text_add(&words, claim ? claim : "");
    if (fields->count > 0)
        text_printf(&words, "%sthe field%s ", claim ? "; " : "", plural(fields->count));
    for (size_t i = 0; i < fields->count; i++) {
        text_add(&words, i > 0 ? ", " : "");
        text_add(&words, text_list_at(fields, i));
    }
    if (words.length > 0 || words.failed)
        tree_take_text(tree, "unchecked", &words);
    text_free(&words);
    if (fields->count > 0)
        tree_add_strings(tree, "unchecked_fields", fields);
}

static sam_status report(Question *question, const Verdict *verdict, const TextList *fields) {
    sam_context *context = question->context;
    uint64_t line = ((const Document *)question->puzzle)->first_line;
    if (verdict->outcome == CHECK_STOPPED)
        return context_preface(context, "line %" PRIu64 " was not checked: ", line);
    if (verdict->outcome == CHECK_OUT_OF_MEMORY)
        return context_out_of_memory(context);
    if (verdict->outcome == CHECK_NO_RESULT)
        return context_refuse(context, in_line(line), "%s; give a result in JSON", verdict->reason);
    Tree *tree = result_open(question, verdict->outcome == CHECK_ACCEPTED   ? "ok"
                                       : verdict->outcome == CHECK_REJECTED ? "rejected"
                                                                            : "unknown");
    tree_add_number(tree, "line", line);
    add_unchecked(tree, verdict->unchecked, fields);
    tree_add_string(tree, "reason", verdict->reason);
    return SAM_OK;
}

static sam_status verify(Question *question) {
    const Text *text = &((const Document *)question->puzzle)->text;
    Checking checking = {question->context, .held = text->length};
    Verdict verdict = check_result(text->data, text->length,
                                   &(Caller){goes_on, has_room, note_unchecked, &checking});
    sam_status status = report(question, &verdict, &checking.fields);
    text_list_free(&checking.fields);
    return status;
}

static const Field VERDICT_FIELDS[] = {
    {"line", FIELD_WHOLE, .help = "the line on which the result begins"},
    {"unchecked", FIELD_TEXT, .help = "in words, what stays unchecked"},
    {"unchecked_fields", FIELD_TEXT, "the fields that stay unchecked", .lists = 1},
    {0}};

static const Verb VERIFY_VERBS[] = {
    {"", "check results that were saved as JSON", verify, &RESULTS,
     .fields = GROUPS(VERDICT_FIELDS),
     .notes = "The checker shares no code with the solvers. It replays solutions, repeats the "
              "arguments of proofs, and says what it could not check."},
    {0}};

static const Family VERIFY_FAMILY = {"verify", "check results independently",
                                     .verbs = VERBS(VERIFY_VERBS)};

void add_verify(sam_context *context) {
    add_family(context, &VERIFY_FAMILY);
}
