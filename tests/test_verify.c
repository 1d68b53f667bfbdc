/* verify accounts for every field, and keeps to its limits. */
#include "support/shell.h"

#include "checker/checker.h"

#include <errno.h>
#include <malloc.h>

/* A caller that notes what it is asked, and refuses from some question on. */
typedef struct {
    uint64_t questions, patience, bytes;
    Text unchecked; /* each field between spaces */
} Watch;

static bool goes_on(void *user) {
    Watch *watch = user;
    return watch->questions++ < watch->patience;
}

static bool has_room(void *user, uint64_t bytes) {
    ((Watch *)user)->bytes += bytes;
    return goes_on(user);
}

static void note_unchecked(void *user, const char *field) {
    text_printf(&((Watch *)user)->unchecked, " %s ", field);
}

static Watch watch;

static CheckOutcome check_watched(const char *text, uint64_t patience) {
    text_free(&watch.unchecked);
    watch = (Watch){.patience = patience};
    return check_result(text, strlen(text), &(Caller){goes_on, has_room, note_unchecked, &watch})
        .outcome;
}

/* ---- Every field ---- */

typedef struct {
    json_t *result;
    const char *still_true; /* fields, between spaces, where a greater number may be right too */
    uint32_t changes;
} Trial;

static bool has_word(const char *words, const char *word, size_t length) {
    Phrase spaced;
    snprintf(spaced.text, sizeof spaced.text, " %.*s ", (int)length, word);
    return strstr(words, spaced.text) != NULL;
}

/* Whether the words have the path, or that of an object around it. */
static bool covers(const char *words, const char *path) {
    for (size_t length = 1; length <= strlen(path); length++)
        if (strchr(".", path[length]) && has_word(words, path, length))
            return true;
    return false;
}

static void assert_noticed(Trial *trial, const char *path) {
    char *text = json_dumps(trial->result, JSON_COMPACT);
    if (check_watched(text, UINT64_MAX) == CHECK_ACCEPTED &&
        !covers(text_string(&watch.unchecked), path))
        fail_msg("a change to %s passes in %.900s", path, text);
    trial->changes++;
    free(text);
}

/* The values to put in its place. */
static json_t *changes_to(const Trial *trial, const json_t *value, const char *path) {
    json_t *changes = json_pack("[n,s]", "?");
    json_t *longer = json_deep_copy(value);
    if (json_is_integer(value) && !covers(trial->still_true, path))
        json_array_append_new(changes, json_integer(json_integer_value(value) + 1));
    if (json_is_string(value))
        json_array_append_new(changes, json_sprintf("%s1", json_string_value(value)));
    if (json_is_boolean(value))
        json_array_append_new(changes, json_boolean(json_is_false(value)));
    if (json_is_array(value) && json_array_append_new(longer, json_null()) == 0)
        json_array_append(changes, longer);
    json_decref(longer);
    return changes;
}

static void put(json_t *holder, const char *key, size_t index, json_t *value) {
    assert_int_equal(
        key ? json_object_set(holder, key, value) : json_array_set(holder, index, value), 0);
}

static void change_within(Trial *trial, json_t *value, const char *path);

// NOLINTNEXTLINE(misc-no-recursion): as deep as a result
static void change_at(Trial *trial, json_t *holder, const char *key, size_t index,
                      const char *outer) {
    Phrase path;
    snprintf(path.text, sizeof path.text, "%.100s%s%s", outer, *outer && key ? "." : "",
             key ? key : "");
    json_t *value = json_incref(key ? json_object_get(holder, key) : json_array_get(holder, index));
    json_t *changes = changes_to(trial, value, path.text);
    for (size_t i = 0; i < json_array_size(changes); i++) {
        put(holder, key, index, json_array_get(changes, i));
        assert_noticed(trial, path.text);
    }
    put(holder, key, index, value);
    change_within(trial, value, path.text);
    json_decref(changes);
    json_decref(value);
}

/* An object also gets a field that no version knows. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as a result
static void change_within(Trial *trial, json_t *value, const char *path) {
    for (size_t i = 0; i < json_array_size(value); i++)
        change_at(trial, value, NULL, i, path);
    if (!json_is_object(value))
        return;
    json_t *keys = json_copy(value);
    for (void *field = json_object_iter(keys); field; field = json_object_iter_next(keys, field))
        change_at(trial, value, json_object_iter_key(field), 0, path);
    json_decref(keys);
    json_object_set_new(value, "foreign", json_array());
    change_at(trial, value, "foreign", 0, path);
    json_object_del(value, "foreign");
}

static const struct {
    const char *words[8], *still_true;
    bool is_checkable;
} COMMANDS[] = {
    {{"slide", "solve", "1 2 3/0 5 6/4 7 8", "--steps", "--figure=steps"}, "", true},
    {{"slide", "solve", "0 3/2 1", "--all", "--metric=multi", "--letters=blank"}, "", true},
    {{"slide", "solve", "2 1 3/4 5 6/7 8 0"}, "", true},
    {{"slide", "solve", "1 2/3 4//5 6/0 7"}, "", true},
    {{"slide", "check", "2 3 1 0/"}, "", true},
    {{"slide", "check", "2 3 1/4 @ 5/6 7 0"}, "", true},
    {{"slide", "review", "1 2 3/0 5 6/4 7 8", "--moves=LRULL"}, "", true},
    {{"slide", "solve", "0 3/2 1", "--all", "--notation=tiles"}, "", true},
    {{"slide", "solve", "1 2 3/0 5 6/4 7 8", "--notation=compressed"}, "", true},
    {{"slide", "shorten", "3x3", "--moves=DRLRR", "--metric=multi", "--notation=tiles"}, "", true},
    {{"peg", "solve", "oo.o", "--finish=b1", "--minimize=moves", "--figure=steps"}, "", true},
    {{"peg", "solve", "oo..o", "--minimize=pegs", "--origin=bottom"}, "", true},
    {{"peg", "solve", "oo..o", "--until=stuck"}, "", true},
    {{"peg", "solve", "oo.o", "--goal=b1"}, "", true},
    {{"peg", "solve", "jump A B C/jump C D E/empty C E"}, "", true},
    {{"peg", "solve", "oo..../", "--finish=f1"}, " certificate.weights ", true},
    {{"peg", "solve", "o.o../ooo.."}, " certificate.pagodas ", true},
    {{"peg", "solve", "oo..o/.....", "--finish=a1"}, "", true},
    {{"peg", "check", "french"}, "", true},
    {{"peg", "check", "o..o/oooo", "--steps"}, "", true},
    {{"peg", "check", "oo.o", "--steps"}, "", true},
    {{"peg", "review", "oo.o", "--moves=a1-c1"}, "", true},
    {{"peg", "review", ".oo.o", "--moves=c1-a1"},
     " certificate.weights certificate.pagodas ",
     true},
    {{"peg", "finishes", "french"}, "", true},
    {{"peg", "survey", "triangle:4"}, "", true},
    {{"rook", "partition", "7", "(1,5) (3,4) (5,7) (7,8)"}, "", true},
    {{"rook", "placement", "{1,3}{2}"}, "", true},
    {{"rook", "list", "staircase:3", "-k", "2"}, "", true},
    {{"rook", "sample", "4x4", "--where=i!=j", "--seed=1"}, "", true},
    {{"rook", "sample", ",a,b\nAnn,1,0\nBob,1,1"}, "", true},
    {{"rook", "sample", "0001/0001/1101/1110"}, " k ", true},
    {{"rook", "draw", "0100/1000/0001/0010"}, "", true},
    {{"rings", "solve", "1+2 0 2/3 4 5/6 7 8", "--steps", "--figure=steps"}, "", true},
    {{"rings", "check", "1 0 2/3 4+1 5/6 8 7/vertical"}, "", true},
    {{"rings", "show", "102345678"}, "", false},
    {{"rings", "apply", "102345678", "--moves=C"}, "", false},
    {{"rings", "scramble", "--distance=5"}, "", false},
    {{"slide", "show", "2x2"}, "", false},
    {{"slide", "apply", "2x2", "--moves=D"}, "", false},
    {{"slide", "scramble", "2x2"}, "", false},
    {{"slide", "census", "2x2"}, "", false},
    {{"slide", "swaps", "3 1 2"}, "", false},
    {{"peg", "show", "oo.o"}, "", false},
    {{"peg", "apply", "oo.o", "--moves=a1-c1"}, "", false},
    {{"peg", "generate", "4x4", "--pegs=3"}, "", false},
    {{"peg", "count", "oo.o"}, "", false},
    {{"peg", "census", "oo.o"}, "", false},
    {{"rook", "show", "2x2"}, "", false},
    {{"rook", "count", "2x2"}, "", false},
    {{"rook", "permanent", "2x2"}, "", false},
    {{"rook", "hits", "2x2"}, "", false},
    {{"rook", "qcount", "2x2"}, "", false},
    {{"rook", "compare", "2x2"}, "", false},
    {{"rook", "sequence", "nxn", "--range=1..2"}, "", false},
    {{"rook", "table", "2"}, "", false},
    {{"rook", "stirling", "3"}, "", false},
    {{"rook", "bell", "3"}, "", false},
    {{"tables", "list"}, "", false},
};

static const Reply *run_for_json(const char *const *given) {
    const char *words[10] = {"--json"};
    for (size_t i = 0; given[i]; i++)
        words[i + 1] = given[i];
    return run_words(words);
}

TEST(no_change_to_a_field_passes_in_silence) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const Reply *reply = run_for_json(COMMANDS[i].words);
        Trial trial = {json_array_get(reply->results, 0), COMMANDS[i].still_true, 0};
        assert_in_range(reply->code, 0, 1);
        assert_int_equal(checked(trial.result),
                         COMMANDS[i].is_checkable ? CHECK_ACCEPTED : CHECK_NOTHING_TO_CHECK);
        change_within(&trial, trial.result, "");
        assert_true(trial.changes > 2 * json_object_size(trial.result));
    }
}

TEST(every_verb_can_be_timed) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *words[COUNT_OF(COMMANDS->words) + 1] = {"--timed"};
        memcpy((void *)(words + 1), (const void *)COMMANDS[i].words, sizeof COMMANDS->words);
        const json_t *result = json_array_get(run_for_json(words)->results, 0);
        assert_true(json_is_number(json_object_get(result, "seconds")));
    }
    write_file("result", RUN("slide", "solve", "2x2", "--timed", "--json")->out.data);
    assert_true(json_is_number(json_object_get(ASK(0, "verify", "result", "--timed"), "seconds")));
}

static void assert_leaves(const char *unchecked, const char *const *words) {
    write_file("result", run_for_json(words)->out.data);
    assert_string_equal(text_of(ASK(0, "verify", "result"), "unchecked"), unchecked);
}

TEST(only_what_is_unchecked_is_listed) {
    assert_leaves(
        "that no solution is shorter; the fields verb, optimal, lower_bound, nodes, reason",
        WORDS("slide", "solve", "1 2/0 3"));
    assert_leaves("the fields verb, reason", WORDS("slide", "check", "2 1/3 0"));
    assert_leaves("the fields verb, possible_finishes, replacements, nodes, reason",
                  WORDS("peg", "check", "french"));
    assert_leaves("the field verb", WORDS("rook", "list", "staircase:2", "-k", "2"));
    assert_string_equal(string_at(ASK(0, "verify", "result"), "unchecked_fields", 0), "verb");
}

/* ---- Limits ---- */

static Text repeated(const char *before, const char *item, size_t count, const char *after) {
    Text text = {0};
    text_add(&text, before);
    for (size_t i = 0; i < count; i++)
        text_printf(&text, item, i);
    text_add(&text, after);
    return text;
}

static struct {
    size_t bytes, peak;
    uint64_t calls_left;
} heap;

static void *allocate_counted(size_t bytes) {
    if (heap.calls_left-- == 0) {
        errno = ENOMEM;
        return NULL;
    }
    void *memory = malloc(bytes);
    heap.bytes += malloc_usable_size(memory) + sizeof(size_t);
    heap.peak = heap.bytes > heap.peak ? heap.bytes : heap.peak;
    return memory;
}

static void free_counted(void *memory) {
    heap.bytes -= malloc_usable_size(memory) + sizeof(size_t);
    free(memory);
}

/* Jansson's allocation of that number fails. */
static CheckOutcome check_counted(const char *text, uint64_t failing) {
    heap.bytes = heap.peak = 0;
    heap.calls_left = failing;
    json_set_alloc_funcs(allocate_counted, free_counted);
    CheckOutcome outcome = check_watched(text, UINT64_MAX);
    json_set_alloc_funcs(malloc, free);
    return outcome;
}

TEST(jansson_takes_no_more_than_is_asked_for) {
    static const char *const shapes[][3] = {
        {"[", "[],", "0]"},
        {"[", "{},", "0]"},
        {"[", "%zu,", "0]"},
        {"[", "\"\",", "0]"},
        {"[", "[1,%zu],", "0]"},
        {"[", "[[[0.5]]],", "0]"},
        {"{", "\"%zu\":0,", "\"\":0}"},
        {"[\"", "\\\",", "\"]"},
        {"[0.", "1", "]"},
        {"[\"", "a", "\"]"},
        {"[{\"", "a", "\":0}]"},
        {"[", "\"of twenty-two letters.\",", "0]"},
        {"[", "[0,0,0,0,0,0,0,0,0],", "0]"},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        for (size_t count = 2; count < 70000; count = 2 * count - 1) { /* just past a doubling */
            Text text = repeated(shapes[i][0], shapes[i][1], count, shapes[i][2]);
            assert_int_equal(check_counted(text.data, UINT64_MAX), CHECK_NO_RESULT);
            assert_in_range(heap.peak, count, watch.bytes);
            text_free(&text);
        }
}

TEST(a_failure_within_jansson_is_one_of_memory) {
    const char *text = "{\"format\":1,\"status\":\"ok\",\"list\":[[],{},1.5,\"a\"]}";
    uint64_t call = 0;
    while (check_counted(text, call) == CHECK_OUT_OF_MEMORY)
        call++;
    assert_int_equal(check_counted(text, call), CHECK_NOTHING_TO_CHECK);
    assert_true(call > 20);
}

/* Each of these is little text for much work, so the questions do not come from the parse. */
TEST(a_long_check_can_be_stopped_anywhere) {
    Text frame = {0};
    text_add(&frame, "2 1");
    for (int tile = 3; tile < 10000; tile++)
        text_printf(&frame, "%c%d", tile % 100 == 1 ? '/' : ' ', tile);
    text_add(&frame, " 0");
    const char *const texts[] = {
        RUN("slide", "check", frame.data, "--json")->out.data,
        "{\"format\":1,\"family\":\"peg\",\"status\":\"impossible\",\"lattice\":\"square\","
        "\"position\":\"ooooo/ooooo/ooooo/.oooo\",\"finish\":\"a4\","
        "\"certificate\":{\"kind\":\"exhaustion\"}}",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *text = texts[i];
        assert_int_equal(check_watched(text, UINT64_MAX), CHECK_ACCEPTED);
        uint64_t questions = watch.questions;
        assert_true(questions > 200);
        for (uint64_t patience = 0; patience < questions; patience += 1 + patience / 3) {
            assert_int_equal(check_watched(text, patience), CHECK_STOPPED);
            assert_int_equal(watch.questions, patience + 1);
        }
    }
    text_free(&frame);
}

static void write_long_result(void) {
    Text text = repeated("{\"format\":1,\"status\":\"ok\",\"swaps\":[", "[],", 200000, "[]]}\n");
    text_add(&text, RUN("slide", "solve", "1 2/0 3", "--json")->out.data);
    write_file("long", text.data);
    text_free(&text);
}

TEST(a_result_too_large_is_passed_over_with_a_figure_that_suffices) {
    write_long_result();
    const Reply *reply = RUN("verify", "long", "--memory=10M", "--json");
    assert_int_equal(reply->code, 3);
    assert_string_equal(text_of(json_array_get(reply->results, 1), "status"), "ok");
    const char *reason = text_of(json_array_get(reply->results, 0), "reason");
    assert_contains(reason, "line 1 was not checked: this needs at least ");
    Phrase enough;
    snprintf(enough.text, sizeof enough.text, "--memory=%gM",
             strtod(strstr(reason, "least") + 5, NULL));
    assert_int_equal(RUN("verify", "long", enough.text)->code, 0);
    assert_contains(text_of(ASK(3, "verify", "long", "--time-limit=0.000001"), "reason"),
                    "time limit");
}

#ifndef SAMOTNIK_SANITIZED
TEST(a_lack_of_memory_is_no_fault_of_the_text) {
    write_long_result();
    run_script(4, "ulimit -v 25000; \"$0\" verify long --memory 1G");
    assert_contains(shell.error, "memory");
    assert_null(strstr(shell.error, "JSON"));
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_change_to_a_field_passes_in_silence),
        cmocka_unit_test(every_verb_can_be_timed),
        cmocka_unit_test(only_what_is_unchecked_is_listed),
        cmocka_unit_test(jansson_takes_no_more_than_is_asked_for),
        cmocka_unit_test(a_failure_within_jansson_is_one_of_memory),
        cmocka_unit_test(a_long_check_can_be_stopped_anywhere),
        cmocka_unit_test(a_result_too_large_is_passed_over_with_a_figure_that_suffices),
#ifndef SAMOTNIK_SANITIZED
        cmocka_unit_test(a_lack_of_memory_is_no_fault_of_the_text),
#endif
    };
    return RUN_TESTS(tests);
}
