/* The time limit and interrupts. A slow machine only makes these stop sooner. */
#include "base/budget.h"
#include "command/command.h"
#include "slide/verbs/trail.h"
#include "support/harness.h"

#include <time.h>

enum { NANOSECONDS_A_WRITE = 50000000, MOST_WRITES = 40 };

/* A reader that takes its time. */
typedef struct {
    Text out, errors;
    uint32_t writes;
    bool interrupts; /* once the output has begun */
    bool is_file;
} Reader;

static size_t read_slowly(void *user, const char *bytes, size_t count) {
    Reader *reader = user;
    nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_A_WRITE}, NULL);
    text_add_bytes(&reader->out, bytes, count);
    reader->writes++;
    return count;
}

static void note_complaint(void *user, const char *message) {
    text_add(&((Reader *)user)->errors, message);
}

static bool goes_on(void *user, const char *text) {
    (void)text;
    const Reader *reader = user;
    return !reader->interrupts || reader->writes == 0;
}

static bool take_back(void *user, uint64_t count) {
    Reader *reader = user;
    if (reader->is_file)
        text_truncate(&reader->out, reader->out.length - (size_t)count);
    return reader->is_file;
}

static void assert_unknown(Reader *reader, const char *const *words) {
    int count = 0;
    while (words[count])
        count++;
    Console console = {read_slowly, note_complaint, goes_on, reader, .take_back = take_back};
    assert_int_equal(command_main(count, words, &console), EXIT_UNKNOWN);
}

static void free_reader(Reader *reader) {
    text_free(&reader->out);
    text_free(&reader->errors);
}

/* Each of these boards would take over a hundred writes. */
TEST(a_limit_ends_the_printing_of_text) {
    for (int interrupts = 0; interrupts < 2; interrupts++) {
        Reader reader = {.interrupts = interrupts};
        assert_unknown(&reader,
                       WORDS("rook", "show", "3000x3000", interrupts ? NULL : "--time-limit=0.3"));
        assert_in_range(reader.writes, 0, MOST_WRITES);
        assert_contains(reader.errors.data, interrupts ? "interrupted" : "--time-limit");
        free_reader(&reader);
    }
}

TEST(json_that_is_cut_ends_with_a_whole_unknown_result) {
    for (int is_file = 0; is_file < 2; is_file++) {
        Reader reader = {.interrupts = true, .is_file = is_file};
        assert_unknown(&reader, WORDS("rook", "show", "4000x4000", "--json"));
        assert_in_range(reader.writes, 1, MOST_WRITES);
        json_t *last =
            json_loads(is_file ? reader.out.data : strchr(reader.out.data, '\n'), 0, NULL);
        assert_string_equal(text_of(last, "status"), "unknown");
        assert_contains(text_of(last, "reason"), "cut short");
        json_decref(last);
        free_reader(&reader);
    }
}

TEST(the_best_solution_within_a_limit_is_printed_whole) {
    write_file("position", RUN("slide", "scramble", "60x60", "--seed=1")->out.data);
    Reader reader = {0};
    assert_unknown(&reader,
                   WORDS("slide", "solve", "position", "--optimal", "--time-limit=0.3", "--json"));
    json_t *result = json_loads(reader.out.data, 0, NULL);
    assert_string_equal(text_of(result, "status"), "unknown");
    assert_null(strstr(text_of(result, "reason"), "cut short"));
    json_decref(result);
    free_reader(&reader);
}

/* All of the input is read ahead, and every result takes a write. */
TEST(a_limit_ends_a_batch_that_is_at_hand) {
    Text boards = {0};
    for (int i = 0; i < 5 * MOST_WRITES; i++)
        text_add(&boards, "100x100\n");
    write_file("boards", boards.data);
    text_free(&boards);
    Reader reader = {0};
    assert_unknown(&reader, WORDS("slide", "show", "boards", "--time-limit=0.2"));
    assert_in_range(reader.writes, 0, MOST_WRITES);
    assert_contains(reader.errors.data, "the rest of the input was not read");
    free_reader(&reader);
}

TEST(steps_are_not_made_past_a_limit) {
    sam_context *context = sam_context_new();
    sam_input *input;
    sam_slide_puzzle *puzzle;
    assert_int_equal(sam_input_from_text(context, "20x20", &input), SAM_OK);
    assert_int_equal(sam_slide_read(context, input, NULL, &puzzle), SAM_OK);
    Text moves = {0};
    for (int i = 0; i < 10000; i++)
        text_add(&moves, "RL");
    context->budget.stop = STOP_CANCELLED;
    Trail trail = {0};
    assert_int_equal(trail_make(context, puzzle, moves.data, &trail), SAM_STOPPED);
    assert_in_range(trail.positions.length, 0, 1 << 19);
    trail_free(&trail);
    text_free(&moves);
    sam_slide_puzzle_free(puzzle);
    sam_input_free(input);
    sam_context_free(context);
}

static bool never_goes_on(void *user, const char *text) {
    (void)user;
    (void)text;
    return false;
}

static size_t read_at_once(void *user, const char *bytes, size_t count) {
    text_add_bytes(&((Reader *)user)->out, bytes, count);
    return count;
}

#define TWO_ROWS "--goal=1 2 3 4 5 6/7 8 9 10 11 12/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?"

/* Each of these takes seconds at least. */
TEST(long_work_ends_at_a_time_limit_or_an_interrupt) {
    write_file("position", RUN("slide", "scramble", "6x6", "--seed=1")->out.data);
    write_file("moves", text_of(ASK(0, "slide", "solve", "position", "--fast"), "moves"));
    static const char *const questions[][5] = {
        {"rings", "census", "--memory=1G"},
        {"rings", "scramble", "--distance=61", "--count=100000"},
        {"slide", "shorten", "position", "--moves=moves", "--optimal"},
        {"slide", "review", "position", "--moves=moves", "--optimal"},
        {"slide", "solve", "position", TWO_ROWS, "--optimal"},
        {"peg", "review", "wiegleb", "--finish=e5",
         "--moves=e3-e5,e6-e4,e1-e3,e4-e2,e8-e6,c5-e5,f5-d5,h5-f5"},
        {"peg", "survey", "wiegleb", "--solvable"},
        {"rook", "count", "30x30", "--weight=(i*i*j+j*j*j)%97-40", "--confirm"},
        {"rook", "draw", "300x300", "--where=abs(i-j)<=3", "--count=1000000"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(questions); i++) {
        bool interrupts = i % 2;
        const char *words[COUNT_OF(*questions) + 2] = {"--json", interrupts ? "--time-limit=600"
                                                                            : "--time-limit=0.05"};
        int count = 2;
        for (const char *const *word = questions[i / 2]; count < (int)COUNT_OF(words) && *word;
             word++)
            words[count++] = *word;
        Reader reader = {0};
        Console console = {read_at_once, note_complaint, interrupts ? never_goes_on : goes_on,
                           &reader, .take_back = take_back};
        assert_int_equal(command_main(count, words, &console), EXIT_UNKNOWN);
        assert_contains(reader.out.data, interrupts ? "interrupted" : "time limit");
        free_reader(&reader);
    }
}

TEST(fast_does_no_more_work_under_a_time_limit) {
    write_file("position", RUN("slide", "scramble", "6x6", "--seed=1")->out.data);
    json_t *alone = json_incref(ASK(0, "slide", "solve", "position", "--fast"));
    assert_true(
        json_equal(alone, ASK(0, "slide", "solve", "position", "--fast", "--time-limit=600")));
    json_decref(alone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_ends_the_printing_of_text),
        cmocka_unit_test(json_that_is_cut_ends_with_a_whole_unknown_result),
        cmocka_unit_test(the_best_solution_within_a_limit_is_printed_whole),
        cmocka_unit_test(a_limit_ends_a_batch_that_is_at_hand),
        cmocka_unit_test(steps_are_not_made_past_a_limit),
        cmocka_unit_test(long_work_ends_at_a_time_limit_or_an_interrupt),
        cmocka_unit_test(fast_does_no_more_work_under_a_time_limit),
    };
    return RUN_TESTS(tests);
}
