/* The one public call: its arguments, its results, its faults, and the catalogue. */
#include "support/harness.h"

#include "render/text/text.h"
#include "samotnik/ask.h"
#include "support/declared.h"

#include <stdio.h>

#define TEXT(name, words)                                                                          \
    { SAM_VALUE_STRING, .key = (name), .text = (words) }
#define INTEGER(name, number)                                                                      \
    { SAM_VALUE_INTEGER, .key = (name), .integer = (number) }
#define FLAG(name, on)                                                                             \
    { SAM_VALUE_BOOLEAN, .key = (name), .boolean = (on) }
#define VALUES(...) ((const sam_value[]){__VA_ARGS__})
#define LIST(name, ...)                                                                            \
    { SAM_VALUE_LIST, COUNT_OF(VALUES(__VA_ARGS__)), (name), .items = VALUES(__VA_ARGS__) }
#define ROW(a, b, c) LIST(NULL, INTEGER(NULL, a), INTEGER(NULL, b), INTEGER(NULL, c))
#define QUESTION(family, verb, ...)                                                                \
    (&(sam_question){sizeof(sam_question), family, verb, VALUES(__VA_ARGS__),                      \
                     COUNT_OF(VALUES(__VA_ARGS__)), NULL})

static sam_context *context;
static sam_answers *answers;

static int begin(void **state) {
    return harness_begin(state) || !(context = sam_context_new());
}

static int end(void **state) {
    sam_context_free(context); /* before the answers, which must not need it */
    sam_answers_free(answers);
    return harness_end(state);
}

static const sam_value *next_of(sam_answers *stream) {
    const sam_value *result;
    assert_int_equal(sam_answers_next(context, stream, &result), SAM_OK);
    return result;
}

static void assert_ended(void) {
    const sam_value *result;
    for (int again = 0; again < 2; again++) {
        assert_int_equal(sam_answers_next(context, answers, &result), SAM_END);
        assert_null(result);
    }
}

/* Returns the first result. */
static const sam_value *ask(const sam_question *question) {
    sam_answers_free(answers);
    assert_int_equal(sam_ask(context, question, &answers), SAM_OK);
    return next_of(answers);
}

static void assert_json(const sam_value *value, const char *expected) {
    assert_non_null(value);
    char *json = sam_value_json(value);
    assert_string_equal(json, expected);
    free(json);
}

#define assert_field(object, key, json) assert_json(sam_value_field(object, key), json)

static void assert_fault(const sam_value *result, const char *option, const char *words) {
    const sam_value *fault = sam_value_field(result, "fault");
    assert_field(result, "status", "\"error\"");
    assert_field(fault, "kind", "\"input\"");
    assert_true(option ? text_at_is(fault, "option", option) : !text_at(fault, "option"));
    assert_contains(text_at(fault, "cause"), words);
    assert_contains(text_at(result, "error"), text_at(fault, "cause"));
}

TEST(a_result_is_a_tree_of_typed_values) {
    const sam_value *result = ask(QUESTION("rook", "bell", INTEGER(NULL, 30)));
    assert_json(result,
                "{\"format\":1,\"family\":\"rook\",\"verb\":\"bell\",\"status\":\"ok\",\"n\":30,"
                "\"count\":\"846749014511809332450147\"}");
    assert_int_equal(sam_value_field(result, "count")->kind, SAM_VALUE_BIG_INTEGER);
    assert_int_equal(sam_value_field(result, "n")->kind, SAM_VALUE_INTEGER);
    assert_null(sam_value_field(result, "figure"));
    assert_null(sam_value_field(sam_value_field(result, "n"), "n"));
    assert_ended();
    result = ask(QUESTION("peg", "solve", TEXT(NULL, "french")));
    const sam_value *certificate = sam_value_field(result, "certificate");
    assert_field(certificate, "kind", "\"colouring\"");
    assert_field(certificate, "colour_counts", "[[12,12,12],[12,12,12]]");
    assert_field(ask(QUESTION("slide", "census", TEXT(NULL, "2x2"))), "mean", "3.0");
}

TEST(json_keeps_every_kind_and_any_text) {
    assert_json(&(sam_value){SAM_VALUE_REAL, .real = 0.1 + 0.2}, "0.30000000000000004");
    char *missing = sam_value_json(NULL);
    assert_string_equal(missing, "null");
    free(missing);
    assert_json(&(sam_value)LIST(NULL, {0}, FLAG(NULL, true), INTEGER(NULL, INT64_MIN),
                                 {SAM_VALUE_REAL, .real = -2.5e-7}, {SAM_VALUE_REAL, .real = 1e20},
                                 TEXT(NULL, "\"\\\n\xc3\xa9\xff"),
                                 {SAM_VALUE_OBJECT, 1, .items = VALUES(INTEGER("a\"", 0))}),
                "[null,true,-9223372036854775808,-2.5e-07,1e+20,\"\\\"\\\\\\u000a\xc3\xa9\\ufffd\","
                "{\"a\\\"\":0}]");
}

TEST(puzzles_come_as_text_lists_or_arrays_and_each_gets_its_result) {
    sam_question question = *QUESTION("slide", "solve", LIST(NULL, ROW(1, 2, 3), ROW(4, 0, 5)),
                                      TEXT(NULL, ""), LIST(NULL, ROW(1, 2, 3), ROW(4, 0, 0)),
                                      FLAG(NULL, true), TEXT(NULL, "1 2/0 3\n2 1/3 0"));
    assert_int_equal(sam_input_from_array(context, (int64_t[]){8, 6, 7, 2, 5, 4, 3, 0, 1},
                                          (size_t[]){3, 3}, 2, &question.input),
                     SAM_OK);
    sam_answers_free(answers);
    assert_int_equal(sam_ask(context, &question, &answers), SAM_OK);
    sam_input_free(question.input);
    assert_field(next_of(answers), "length", "31");
    assert_field(next_of(answers), "argument", "0");
    assert_fault(next_of(answers), NULL, "empty");
    const sam_value *result = next_of(answers);
    assert_fault(result, NULL, "second blank");
    assert_field(sam_value_field(result, "fault"), "row", "2");
    assert_field(sam_value_field(result, "fault"), "column", "3");
    assert_field(next_of(answers), "argument", "3");
    assert_field(result = next_of(answers), "moves", "\"L\"");
    assert_field(result, "argument", "4");
    assert_field(next_of(answers), "status", "\"impossible\"");
    assert_ended();
}

TEST(options_have_their_own_kinds_or_are_typed) {
    assert_field(
        ask(QUESTION("rook", "count", TEXT(NULL, "staircase:7"), INTEGER("k", 4), {.key = "where"},
                     FLAG("forbidden", false), {SAM_VALUE_REAL, .key = "time_limit", .real = 1e20},
                     INTEGER("memory", 1 << 30))),
        "count", "\"1701\"");
    assert_field(ask(QUESTION("rook", "stirling", TEXT(NULL, "4"), INTEGER("n", 8))), "count",
                 "\"1701\"");
    assert_field(ask(QUESTION("slide", "solve", TEXT(NULL, "1 0 2/3 4 5"),
                              LIST("goal", ROW(0, 1, 2), ROW(3, 4, 5)))),
                 "moves", "\"R\"");
    assert_field(ask(QUESTION("peg", "apply", TEXT(NULL, "oo.o."),
                              LIST("moves", TEXT(NULL, "a1-c1"), TEXT(NULL, "c1-e1")))),
                 "position", "\"....o\"");
    assert_field(ask(QUESTION("rook", "placement", LIST(NULL, ROW(1, 3, 4), ROW(2, 5, 6)))),
                 "cells", "[[1,3],[2,5],[3,4],[5,6]]");
    assert_field(ask(QUESTION("slide", "show", TEXT(NULL, "1 2 3 4 5 0"),
                              LIST("size", INTEGER(NULL, 2), INTEGER(NULL, 3)),
                              {SAM_VALUE_REAL, .key = "seed", .real = 1234567890123456.0})),
                 "position", "\"1 2 3/4 5 0\"");
    assert_field(
        ask(QUESTION("peg", "show",
                     LIST(NULL, LIST(NULL, INTEGER(NULL, 2), {SAM_VALUE_BIG_INTEGER, .text = "1"})),
                     LIST("symbols", INTEGER(NULL, 2), INTEGER(NULL, 1), INTEGER(NULL, 0)))),
        "position", "\"o.\"");
    write_file("goal.txt", "0 1\r\n2 3\r\n");
    assert_field(
        ask(QUESTION("slide", "show", TEXT(NULL, "2x2"),
                     {SAM_VALUE_OBJECT, 1, "goal", .items = VALUES(TEXT("file", "goal.txt"))})),
        "goal", "\"0 1/2 3\"");
}

TEST(a_bad_question_is_one_result_that_names_the_option) {
    assert_fault(ask(QUESTION("chess", "solve", TEXT(NULL, "8x8"))), NULL,
                 "'chess' is not a family");
    assert_ended();
    assert_fault(ask(QUESTION("rook", NULL, TEXT(NULL, "8x8"))), NULL, "not a verb of rook");
    assert_fault(ask(QUESTION("rook", "count", TEXT(NULL, "2x2"), INTEGER("k", -1))), "k",
                 "'-1' is not a whole");
    assert_fault(ask(QUESTION("rook", "count", TEXT(NULL, "2x2"), INTEGER("explain", 2))),
                 "explain", "true nor false");
    assert_fault(ask(QUESTION("rook", "count", TEXT(NULL, "2x2"), TEXT("\001x", ""))), NULL,
                 "'\\x01x' is not an option");
    assert_fault(ask(QUESTION("rook", "bell", INTEGER("n", 1), INTEGER("n", 1))), "n", "twice");
    assert_fault(ask(QUESTION("rook", "count", TEXT(NULL, "2x2"), FLAG("checkpoint", false))),
                 "checkpoint", "does not fit");
    assert_fault(ask(QUESTION("rook", "count", TEXT(NULL, "2x2"), LIST("k", INTEGER(NULL, 2)))),
                 "k", "a list");
    assert_fault(
        ask(QUESTION("slide", "apply", TEXT(NULL, "2x2"), LIST("moves", TEXT(NULL, "R"), {0}))),
        "moves", "not a move");
    assert_fault(ask(QUESTION("slide", "show", TEXT(NULL, "2x2"), TEXT("size", "2y3"))), "size",
                 "'2y3'");
    assert_fault(ask(QUESTION("slide", "show", TEXT(NULL, "2x2"), TEXT("goal", "zz"))), "goal",
                 "'zz'");
    assert_fault(ask(QUESTION("peg", "show", TEXT(NULL, "oo."), TEXT("lattice", "zz"))), "lattice",
                 "'zz'");
    assert_fault(ask(QUESTION("rook", "placement", TEXT(NULL, "{1,3}"))), "partition", "lacks 2");
    assert_fault(ask(QUESTION("rook", "bell", INTEGER(NULL, 1), INTEGER(NULL, 1))), NULL,
                 "too many");
    assert_fault(ask(QUESTION("rook", "list", TEXT(NULL, "2x2"))), NULL, "needs `k=K`");
    assert_fault(ask(QUESTION("rook", "count", INTEGER("k", 1))), NULL, "no input");
    assert_fault(ask(QUESTION("rook", "count", TEXT(NULL, NULL))), NULL, "no sound value");
    sam_value ring = {SAM_VALUE_LIST, 1, .items = &ring};
    assert_fault(ask(QUESTION("rook", "count", ring)), NULL, "deep");
    assert_ended();
}

TEST(a_fault_gives_its_place_as_data) {
    write_file("boards.txt", "11/11\n1?/11\n");
    sam_question question = {sizeof question, "rook", .verb = "permanent"};
    assert_int_equal(sam_input_from_file(context, "boards.txt", &question.input), SAM_OK);
    assert_field(ask(&question), "count", "\"2\"");
    sam_input_free(question.input);
    const sam_value *fault = sam_value_field(next_of(answers), "fault");
    assert_field(fault, "file", "\"boards.txt\"");
    assert_field(fault, "line", "2");
    assert_field(fault, "column", "2");
    const sam_value *result =
        ask(QUESTION("rook", "count", TEXT(NULL, "2x2"), TEXT("where", "i+*")));
    assert_fault(result, "where", "at '*'");
    assert_field(sam_value_field(result, "fault"), "column", "3");
    result = ask(QUESTION("slide", "census", TEXT(NULL, "3x4"), TEXT("memory", "1M")));
    assert_field(result, "status", "\"unknown\"");
    assert_field(sam_value_field(result, "fault"), "kind", "\"limit\"");
    assert_contains(text_at(result, "reason"), "`memory`");
}

static void spell_loudly(void *user, const char *option, const char *value, char *word,
                         size_t capacity) {
    snprintf(word, capacity, "%s%s:%s", (const char *)user, option, value ? value : "");
}

TEST(each_front_end_has_its_own_word_for_an_option) {
    const sam_question *question =
        QUESTION("slide", "check", TEXT(NULL, "1 0 2/3 4 5/6 7 8"), TEXT("goal", "spiral"));
    const sam_value *result = ask(question);
    assert_contains(text_at(result, "reason"), "With `goal=first`, it can");
    sam_context_set_speller(context, spell_loudly, "!");
    assert_contains(text_at(ask(question), "reason"), "With !goal:first, it can");
    assert_contains(
        text_at(ask(QUESTION("peg", "show", TEXT(NULL, "english"), TEXT("finish", "z9"))), "error"),
        "!finish:: 'z9'");
    sam_context_set_speller(context, NULL, NULL);
    assert_contains(
        text_of(ASK(1, "slide", "check", "1 0 2/3 4 5/6 7 8", "--goal=spiral"), "reason"),
        "With --goal first, it can");
    result =
        ask(QUESTION("peg", "show", TEXT(NULL, "english"), TEXT("finish", "`goal` `k=1` ```c")));
    assert_contains(text_at(result, "error"), "'\\x60goal` \\x60k=1` ```c'");
}

TEST(results_are_made_as_they_are_asked_for_and_streams_may_alternate) {
    sam_answers *other;
    assert_int_equal(
        sam_ask(context, QUESTION("rook", "list", TEXT(NULL, "30x30"), INTEGER("k", 2)), &other),
        SAM_OK);
    assert_field(next_of(other), "cells", "[[1,1],[2,2]]");
    const sam_value *first =
        ask(QUESTION("slide", "scramble", TEXT(NULL, "4x4"), INTEGER("seed", 1),
                     INTEGER("count", INT64_MAX), TEXT("memory", "1M")));
    const json_t *same = ASK(0, "slide", "scramble", "4x4", "--seed=1");
    assert_field(next_of(other), "cells", "[[1,1],[2,3]]");
    assert_string_equal(text_at(first, "position"), text_of(same, "position"));
    assert_string_not_equal(text_at(next_of(answers), "position"), text_of(same, "position"));
    sam_answers_free(other);
    /* The scramble's memory limit was its own. */
    assert_field(ask(QUESTION("rook", "show", TEXT(NULL, "2000x2000"))), "status", "\"ok\"");
}

static bool cancel_once(void *calls, sam_event event, const char *text) {
    (void)text;
    return event != SAM_EVENT_PROGRESS || ++*(int *)calls > 1;
}

TEST(a_cancellation_or_a_time_limit_holds_for_the_whole_question) {
    int calls = 0;
    sam_context_set_observer(context, cancel_once, &calls);
    assert_contains(
        text_at(ask(QUESTION("peg", "count", TEXT(NULL, "english"), TEXT(NULL, "english"))),
                "reason"),
        "interrupted");
    assert_contains(text_at(next_of(answers), "reason"), "not read: the run was interrupted");
    assert_ended();
    assert_field(ask(QUESTION("peg", "count", TEXT(NULL, "triangle:5"), TEXT("vacate", "a1"))),
                 "solutions", "\"29760\"");
    sam_context_set_observer(context, NULL, NULL);
    const sam_value *result =
        ask(QUESTION("slide", "scramble", TEXT(NULL, "3x3"), INTEGER("count", INT64_MAX),
                     TEXT("time_limit", "0.05")));
    while (text_at_is(result, "status", "ok"))
        result = next_of(answers);
    assert_contains(text_at(result, "reason"), "`time_limit`");
    assert_ended();
}

/* A run may write to its checkpoint, so it gets a copy. */
static void assert_resumes(const char *name, const sam_question *question) {
    Phrase path;
    snprintf(path.text, sizeof path.text, "%s/../release/%s-options.checkpoint", SAMOTNIK_SAMPLES,
             name);
    Process copy = process_run(WORDS("cp", path.text, "saved"), "");
    assert_int_equal(copy.code, 0);
    process_free(&copy);
    assert_field(ask(question), "status", "\"ok\"");
    assert_fault(ask(QUESTION("rook", "count", TEXT(NULL, "3x3"), TEXT("checkpoint", "saved"))),
                 "checkpoint", "another problem");
}

#define SAVED TEXT("checkpoint", "saved")

TEST(the_released_commands_checkpoints_open_with_any_options) {
    assert_resumes("slide", QUESTION("slide", "review", TEXT(NULL, "1 2 0 3"), TEXT("moves", "L"),
                                     FLAG("optimal", true), TEXT("letters", "tile"),
                                     TEXT("metric", "multi"), TEXT("goal", "last"),
                                     TEXT("size", "2x2"), TEXT("format", "grid"), SAVED));
    assert_resumes("peg", QUESTION("peg", "count", TEXT(NULL, "XXO"), TEXT("symbols", "XO#"),
                                   TEXT("origin", "bottom"), TEXT("lattice", "square"),
                                   TEXT("finish", "c1"), TEXT("vacate", "c1"),
                                   TEXT("format", "grid"), SAVED));
    assert_resumes("rook",
                   QUESTION("rook", "count", TEXT(NULL, "2x2"), TEXT("as", "text"),
                            FLAG("explain", true), TEXT("method", "recursion"), INTEGER("k", 1),
                            FLAG("forbidden", true), TEXT("where", "i==j"), SAVED));
    assert_resumes("sequence",
                   QUESTION("rook", "sequence", TEXT(NULL, "nxn"), TEXT("term", "rooks"),
                            TEXT("range", "2..2"), TEXT("method", "recursion"), INTEGER("k", 1),
                            FLAG("forbidden", true), TEXT("where", "i==j"), TEXT("format", "grid"),
                            SAVED));
}

TEST(a_figure_holds_what_a_drawing_needs) {
    assert_field(ask(QUESTION("slide", "solve", TEXT(NULL, "0 1/3 2"), TEXT("figure", "steps"))),
                 "figure",
                 "{\"rows\":2,\"columns\":2,\"layers\":1,\"goal_name\":\"last\",\"steps\":[\"1 0/3 "
                 "2\",\"1 2/3 0\"]}");
    const sam_value *figure = sam_value_field(
        ask(QUESTION("peg", "solve", TEXT(NULL, "o/o/."), TEXT("figure", "steps"))), "figure");
    assert_json(&sam_value_field(figure, "holes")->items[1],
                "{\"name\":\"a2\",\"row\":1,\"column\":0}");
    assert_field(figure, "lines", "[[0,1,2]]");
    assert_field(figure, "pegs", "[true,true,false]");
    assert_field(figure, "steps", "[[false,false,true]]");
    assert_field(figure, "colours", "{\"rising\":[0,1,2],\"falling\":[0,2,1]}");
    assert_field(ask(QUESTION("rook", "count", TEXT(NULL, "staircase:2"), TEXT("figure", "board"))),
                 "figure", "{\"rows\":2,\"columns\":2,\"position\":\"10/11\"}");
}

/* An option that the verb takes is refused for its value, and not for its name. */
static void assert_takes_its_options(const char *family, const sam_value *verb) {
    FOR_EACH_ITEM (option, sam_value_field(verb, "options")) {
        const char *name = text_at(option, "name");
        const sam_value *result =
            ask(QUESTION(family, text_at(verb, "name"), {SAM_VALUE_OBJECT, .key = name}));
        assert_fault(result, name, "does not fit");
        assert_true(strlen(text_at(option, "help")) > 0);
        assert_int_equal(text_at(option, "placeholder") == NULL,
                         text_at_is(option, "kind", "flag"));
    }
}

TEST(the_catalogue_lists_every_verb_with_the_options_that_it_takes) {
    const sam_value *catalogue;
    assert_int_equal(sam_catalogue(context, &catalogue), SAM_OK);
    assert_json(
        &sam_value_field(catalogue, "options")->items[0],
        "{\"name\":\"threads\",\"kind\":\"whole\",\"placeholder\":\"N\",\"help\":\"threads to use "
        "(default: every "
        "core)\",\"required\":false,\"takes_list\":false,\"repeats\":false,"
        "\"least\":1,\"most\":1024}");
    uint32_t verbs = 0;
    FOR_EACH_ITEM (family, sam_value_field(catalogue, "families"))
        FOR_EACH_ITEM (verb, sam_value_field(family, "verbs")) {
            assert_takes_its_options(text_at(family, "name"), verb);
            assert_true(examples_of(text_at(family, "name"), text_at(verb, "name")) ||
                        text_at_is(family, "name", "tables"));
            verbs++;
        }
    assert_in_range(verbs, 35, UINT32_MAX);
    char *json = sam_value_json(catalogue);
    assert_contains(json, "`time_limit`");
    assert_null(strstr(json, "--"));
    free(json);
}

TEST(a_field_that_differs_from_its_declaration_is_noticed) {
    json_t *result = ASK(1, "slide", "solve", "2 1/3 0");
    json_object_set_new(json_object_get(result, "certificate"), "inversions", json_integer(1));
    assert_string_equal(undeclared_field(result), "certificate");
    result = ASK(0, "rook", "bell", "3");
    json_object_set_new(result, "rows", json_array());
    assert_string_equal(undeclared_field(result), "rows");
}

TEST(a_file_among_the_puzzles_is_read_and_is_known_to_a_checkpoint_by_its_text) {
    const sam_value file = {SAM_VALUE_OBJECT, 1, .items = VALUES(TEXT("file", "boards"))};
    write_file("boards", "11\n11\n");
    assert_field(ask(QUESTION("rook", "permanent", file, TEXT(NULL, "3x3"))), "count", "\"2\"");
    assert_field(next_of(answers), "count", "\"6\"");
    ASK(0, "rook", "permanent", "boards", "--checkpoint", "by-text");
    assert_field(ask(QUESTION("rook", "permanent", file, TEXT("checkpoint", "by-text"))), "count",
                 "\"2\"");
    assert_ended();
    write_file("boards", "11\n01\n");
    assert_contains(
        text_at(ask(QUESTION("rook", "permanent", file, TEXT("checkpoint", "by-text"))), "error"),
        "another problem");
}

/* Cancels at the first stage that has a known end. */
static bool note_total(void *total, sam_event event, const char *text) {
    (void)event;
    uint64_t done;
    sam_context_progress(context, &done, total);
    assert_true(done <= *(uint64_t *)total);
    assert_int_equal(*(uint64_t *)total > 0, strstr(text, "% done") != NULL);
    return *(uint64_t *)total == 0;
}

TEST(the_observer_learns_how_far_a_stage_has_come) {
    uint64_t total = 0;
    sam_context_set_observer(context, note_total, &total);
    assert_field(ask(QUESTION("rook", "permanent", TEXT(NULL, "36x36"), TEXT("method", "dense"))),
                 "status", "\"unknown\"");
    sam_context_set_observer(context, NULL, NULL);
    assert_int_equal(total, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_is_a_tree_of_typed_values),
        cmocka_unit_test(json_keeps_every_kind_and_any_text),
        cmocka_unit_test(puzzles_come_as_text_lists_or_arrays_and_each_gets_its_result),
        cmocka_unit_test(options_have_their_own_kinds_or_are_typed),
        cmocka_unit_test(a_bad_question_is_one_result_that_names_the_option),
        cmocka_unit_test(a_fault_gives_its_place_as_data),
        cmocka_unit_test(each_front_end_has_its_own_word_for_an_option),
        cmocka_unit_test(results_are_made_as_they_are_asked_for_and_streams_may_alternate),
        cmocka_unit_test(a_cancellation_or_a_time_limit_holds_for_the_whole_question),
        cmocka_unit_test(the_released_commands_checkpoints_open_with_any_options),
        cmocka_unit_test(a_figure_holds_what_a_drawing_needs),
        cmocka_unit_test(the_catalogue_lists_every_verb_with_the_options_that_it_takes),
        cmocka_unit_test(a_field_that_differs_from_its_declaration_is_noticed),
        cmocka_unit_test(a_file_among_the_puzzles_is_read_and_is_known_to_a_checkpoint_by_its_text),
        cmocka_unit_test(the_observer_learns_how_far_a_stage_has_come),
    };
    return cmocka_run_group_tests(tests, begin, end);
}
