/* The program under a damaged cache, a hostile system and oversized input. */
#include "support/harness.h"
#include "support/shell.h"

/* Korf's instance 17, which is worth the medium tables. */
#define SOLVE                                                                                      \
    "\"$0\" slide solve '15 14 0 4/11 1 6 13/7 5 8 9/3 2 10 12' --goal first --memory 100M --json"
#define SOLVED "\"length\":66"

static size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

TEST(a_truncated_or_foreign_table_is_rebuilt) {
    static const char *const damages[] = {
        "truncate -s -1 \"$1\"",
        "truncate -s 0 \"$1\"",
        "echo more >>\"$1\"",
        "cp /bin/sh \"$1\"",
        "\"$0\" tables build 2x7 && cp \"$(ls slide-7x2*.table | head -n 1)\" \"$1\"",
    };
    run_script(0, SOLVE);
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        Text script = {0};
        text_printf(&script,
                    "set -- $(ls -S slide-4x4*.table); %s; " SOLVE " && \"$0\" tables check",
                    damages[i]);
        run_script(0, script.data);
        assert_contains(shell.out, SOLVED);
        assert_contains(shell.error, "damaged");
        text_free(&script);
    }
}

/* A limit on the size of files stands for a full disk, and /proc for a folder that even root cannot
 * write to. */
TEST(a_cache_that_fails_costs_one_warning) {
    static const char *const scripts[] = {
        "SAMOTNIK_CACHE=/proc " SOLVE,
        "mkdir full; ulimit -f 8; SAMOTNIK_CACHE=full " SOLVE " && rmdir full",
        "unset SAMOTNIK_CACHE XDG_CACHE_HOME HOME; " SOLVE,
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        run_script(0, scripts[i]);
        assert_contains(shell.out, SOLVED);
        assert_int_equal(occurrences(shell.error, "\n"), 1);
        assert_contains(shell.error, "SAMOTNIK_CACHE");
    }
}

TEST(rivals_and_kills_leave_a_sound_cache) {
    run_script(0, "export SAMOTNIK_CACHE=shared; " SOLVE " & " SOLVE
                  " && wait $! && \"$0\" tables check");
    assert_int_equal(occurrences(shell.out, SOLVED), 2);
    assert_contains(shell.out, "sound");
    /* The kill comes as soon as a file appears, which is while it is being written. */
    run_script(
        0, "export SAMOTNIK_CACHE=killed; mkdir killed; \"$0\" tables build 2x7 & "
           "until set -- killed/* && [ -e \"$1\" ]; do :; done; kill -9 $!; wait; "
           "\"$0\" tables check && \"$0\" tables build 2x7 && \"$0\" tables clear && rmdir killed");
}

TEST(a_full_disk_leaves_only_whole_results) {
    run_script(4, "ulimit -f 600; \"$0\" slide scramble 4x4 --count 9000 --json >out; code=$?; cat "
                  "out; exit $code");
    assert_contains(shell.error, "cannot write the output");
    assert_true(occurrences(shell.out, "{") > 5);
    assert_int_equal(occurrences(shell.out, "{"), occurrences(shell.out, "}\n"));
}

TEST(a_closed_pipe_ends_an_endless_run) {
    run_script(0, "\"$0\" rook list 20x20 -k 20 | head -n 1; trap '' PIPE; "
                  "{ yes '1 2/0 3' 2>/dev/null | \"$0\" slide solve --json; echo \"exit $?\" >&2; "
                  "} | head -n 1");
    assert_int_equal(occurrences(shell.out, "\n"), 2);
    assert_contains(shell.error, "exit 4");
}

TEST(an_interrupt_says_what_was_left_and_spares_the_input) {
    run_script(3, "\"$0\" slide scramble 6x6 --count 3000 --json >many; cp many copy; \"$0\" slide "
                  "solve many --json >part & "
                  "until [ -s part ]; do :; done; kill $!; wait $!; code=$?; cmp many copy && "
                  "\"$0\" verify part >/dev/null && exit $code");
    assert_contains(shell.error, "the rest of the input was not read");
}

TEST(oversized_input_is_refused_in_little_memory) {
    static const struct {
        int code;
        const char *script, *mention;
    } cases[] = {
        {2, "tr '\\0' 1 </dev/zero | \"$0\" slide show", "limit"},
        {2, "printf \"1\\np = '1 2 3 4 0 5 6 7 8\\n3 \\0\\n\" | \"$0\" slide show", "zero byte"},
        {2, "yes '5 7' | \"$0\" slide show", "limit"},
        {2, "yes oo. | \"$0\" peg show", "limit"},
        {2, "yes '[' | head -n 100000 | \"$0\" rook show", "limit"},
        {2, "\"$0\" rook show </dev/zero", "no text"},
        {2, "\"$0\" slide scramble 100000x100000", "limit"},
        {3, "tr '\\0' 1 </dev/zero | \"$0\" rook show", "memory"},
        {3, "tr '\\0' ' ' </dev/zero | \"$0\" verify", "memory"},
        {3, "\"$0\" rook show 10000x10000", "memory"},
        {3, "\"$0\" rook stirling 10000", "memory"},
        {3, "\"$0\" peg count wiegleb", "memory"},
        {3, "\"$0\" slide census 3x4", "memory"},
        {3, "\"$0\" rings census", "memory"},
        {4, "\"$0\" rings census --memory 1G", "memory"},
        {3, "\"$0\" rook show 3000x3000 --weight i^j", "memory"},
        {3, "\"$0\" slide scramble 4x4 --count 1000000000 --distinct --memory 8M", "memory"},
        {3, "yes '# a remark' | \"$0\" peg show --time-limit 0.1", "time limit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text script = {0};
        text_printf(&script, "ulimit -v 150000; %s 2>&1", cases[i].script);
        run_script(cases[i].code, script.data);
        assert_contains(shell.out, cases[i].mention);
        text_free(&script);
    }
}

TEST(a_million_positions_stream_in_constant_memory) {
    run_script(0, "yes '1 2 3/4 5 6/7 0 8' | head -n 1000000 | \"$0\" slide solve --json | grep -c "
                  "'\"moves\":\"L\"'");
    assert_string_equal(shell.out, "1000000\n");
    assert_true(shell.megabytes < 40);
}

TEST(control_characters_stay_off_the_terminal) {
    static const char *const commands[][3] = {
        {"slide", "show", "a\x1b[2J b/c 0"},
        {"slide", "show", "a\xc2\x9b b/c 0"},
        {"slide", "show", "Some \x1b]0;title\a\n1 2/3 0"},
        {"peg", "show", "o\x1bo"},
        {"peg", "show", "jump A\x1b B C"},
        {"rook", "show", ",a\x1b,b\xc2\x9b\np\a,1,0\nq,0,1"},
        {"rook", "sample", ",a\x1b,b\xc2\x9b\np\a,1,0\nq,0,1"},
        {"rook", "sample", ",a\x1b,b\np\a,1,0\nq\x7f,1,0"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(commands); i++) {
        const Reply *reply = RUN(commands[i / 2][0], commands[i / 2][1], commands[i / 2][2],
                                 i % 2 ? "--json" : NULL);
        const char *streams[] = {text_string(&reply->out), text_string(&reply->errors)};
        for (size_t s = 0; s < COUNT_OF(streams); s++)
            for (const char *line = streams[s]; *line;
                 line += strcspn(line, "\n"), line += *line != '\0')
                assert_true(is_printable(line, strcspn(line, "\n")));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_truncated_or_foreign_table_is_rebuilt),
        cmocka_unit_test(a_cache_that_fails_costs_one_warning),
        cmocka_unit_test(rivals_and_kills_leave_a_sound_cache),
        cmocka_unit_test(a_full_disk_leaves_only_whole_results),
        cmocka_unit_test(a_closed_pipe_ends_an_endless_run),
        cmocka_unit_test(an_interrupt_says_what_was_left_and_spares_the_input),
        cmocka_unit_test(oversized_input_is_refused_in_little_memory),
        cmocka_unit_test(a_million_positions_stream_in_constant_memory),
        cmocka_unit_test(control_characters_stay_off_the_terminal),
    };
    return RUN_TESTS(tests);
}
