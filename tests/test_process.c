/* The program as a process: pipes, signals and the terminal. */
#include "support/harness.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* With so little memory, this takes many seconds. */
#define LONG_SEARCH "slide", "solve", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", "--memory=20M"

/* Reads until the text has come. */
static void await_text(int descriptor, const char *text) {
    Text seen = {0};
    while (!strstr(text_string(&seen), text)) {
        char byte;
        assert_int_equal(read(descriptor, &byte, 1), 1);
        text_add_char(&seen, byte);
    }
    text_free(&seen);
}

TEST(results_pipe_into_verify) {
    Process solver = process_run(WORDS(SAMOTNIK_PROGRAM, "peg", "solve", "--json"), "french\n");
    Process checker = process_run(WORDS(SAMOTNIK_PROGRAM, "verify"), solver.out);
    assert_int_equal(solver.code, 1);
    assert_string_equal(solver.error, "");
    assert_int_equal(checker.code, 0);
    assert_contains(checker.out, "accepted");
    process_free(&solver);
    process_free(&checker);
}

TEST(each_line_of_a_pipe_is_answered_before_the_next_comes) {
    int in[2];
    int out[2];
    assert_int_equal(pipe2(in, O_CLOEXEC) | pipe2(out, O_CLOEXEC), 0);
    Process process =
        process_start(WORDS(SAMOTNIK_PROGRAM, "slide", "solve", "--json"), in[0], out[1], -1);
    close(out[1]);
    assert_int_equal(write(in[1], "1 2/0 3\n", 8), 8);
    await_text(out[0], "\"moves\":\"L\"");
    kill(process.id, SIGINT);
    await_text(out[0], "the rest of the input was not read");
    process_finish(&process);
    assert_int_equal(process.code, 3);
    process_free(&process);
}

TEST(a_terminal_sees_progress_and_ctrl_c_gives_the_best_so_far) {
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    int terminal = open(ptsname(screen), O_WRONLY | O_NOCTTY);
    Process process =
        process_start(WORDS(SAMOTNIK_PROGRAM, LONG_SEARCH, "--json"), -1, -1, terminal);
    close(terminal);
    await_text(screen, " s: at least ");
    kill(process.id, SIGINT);
    process_finish(&process);
    assert_int_equal(process.code, 3);
    assert_contains(process.out, "interrupted");
    json_t *result = json_loads(process.out, 0, NULL);
    assert_false(flag_of(result, "optimal"));
    assert_accepted(result);
    json_decref(result);
    process_free(&process);
}

TEST(a_full_disk_is_a_system_error) {
    int full = open("/dev/full", O_WRONLY);
    assert_true(full >= 0);
    Process process = process_start(WORDS(SAMOTNIK_PROGRAM, "rook", "count", "3x3"), -1, full, -1);
    process_finish(&process);
    assert_int_equal(process.code, 4);
    assert_contains(process.error, "cannot write the output");
    process_free(&process);
}

TEST(a_limit_on_the_last_position_adds_no_second_result) {
    Process process = process_run(
        WORDS(SAMOTNIK_PROGRAM, "peg", "solve", "--json", "--time-limit", "0.000001"), "english\n");
    assert_int_equal(process.code, 3);
    assert_string_equal(strchr(process.out, '\n'), "\n");
    assert_contains(process.out, "\"position\"");
    process_free(&process);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_pipe_into_verify),
        cmocka_unit_test(each_line_of_a_pipe_is_answered_before_the_next_comes),
        cmocka_unit_test(a_terminal_sees_progress_and_ctrl_c_gives_the_best_so_far),
        cmocka_unit_test(a_full_disk_is_a_system_error),
        cmocka_unit_test(a_limit_on_the_last_position_adds_no_second_result),
    };
    return RUN_TESTS(tests);
}
