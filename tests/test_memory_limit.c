/* The program's peak resident size under --memory, and the figures in its refusals. */
#include "base/context.h"
#include "base/value.h"
#include "samotnik/rook.h"
#include "support/harness.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The program itself, its stacks, and what is too small to be counted. */
static const double OWN_MEGABYTES = 7;

static Process shell;

/* Runs the arguments under a limit such as "64M", and requires that it holds. Only the end of the
 * output is kept, with the errors. */
static int run_within(const char *limit, const char *arguments) {
    Text script = {0};
    text_printf(&script,
                "\"$0\" %s --memory %s >out 2>errors; code=$?; tail -c 900 out errors; "
                "exit $code",
                arguments, limit);
    process_free(&shell);
    shell = process_run(WORDS("sh", "-c", script.data, SAMOTNIK_PROGRAM), "");
    text_free(&script);
    char *unit;
    double megabytes = strtod(limit, &unit);
    megabytes *= *unit == 'K' ? 1.0 / 1024 : *unit == 'G' ? 1024 : 1;
    if (shell.megabytes > megabytes + OWN_MEGABYTES)
        fail_msg("%s took %.1f MB under %s", arguments, shell.megabytes, limit);
    return shell.code;
}

/* The figure of the last refusal, as --memory takes it. A line may end anywhere in the text. */
static Phrase figure_asked_for(void) {
    for (char *at = shell.out; (at = strchr(at, '\n')) != NULL;)
        *at = ' ';
    assert_contains(shell.out, "needs at least ");
    const char *amount = strstr(shell.out, "needs at least ") + strlen("needs at least ");
    int digits = (int)strcspn(amount, " ");
    Phrase figure;
    snprintf(figure.text, sizeof figure.text, "%.*s%c", digits, amount, amount[digits + 1]);
    return figure;
}

static void assert_figure_suffices(const char *limit, const char *arguments) {
    assert_int_equal(run_within(limit, arguments), 3);
    Phrase figure = figure_asked_for();
    if (run_within(figure.text, arguments) != 0)
        fail_msg("%s asked for %s, and then: %s", arguments, figure.text, shell.out);
}

TEST(a_need_is_rounded_up_and_a_limit_down) {
    assert_string_equal(byte_size_above(bit(26) + 1).text, "65 MB");
    assert_string_equal(byte_size_above(bit(26)).text, "64 MB");
    assert_string_equal(byte_size_above(bit(30) + 1).text, "1.1 GB");
    assert_string_equal(byte_size_below(bit(26) + bit(20) * 3 / 4).text, "64 MB");
    assert_string_equal(byte_size_below(bit(20) * 11 / 10).text, "1.1 MB");
}

TEST(peg_searches_stay_within_the_limit) {
    assert_int_equal(run_within("64M", "peg count wiegleb --threads 1"), 3);
    assert_int_equal(run_within("24M", "peg census english --threads 2 --json"), 3);
    assert_contains(shell.out, "the search grows as it goes");
    assert_figure_suffices("64M", "peg count english");
}

static void write_scramble(const char *size) {
    write_file("position", RUN("slide", "scramble", size, "--seed=1")->out.data);
}

TEST(a_long_solution_stays_within_the_limit) {
    write_scramble("200x200");
    assert_figure_suffices("16M", "slide solve position");
}

/* No machine ends this proof. */
TEST(a_proof_on_a_large_frame_takes_the_threads_that_fit) {
    write_scramble("60x60");
    assert_int_equal(run_within("3M", "slide solve position --optimal --threads 4"), 3);
    assert_int_equal(run_within(figure_asked_for().text,
                                "slide solve position --optimal --threads 4 --time-limit 2 --json"),
                     3);
    assert_contains(shell.out, "Stopped early: the time limit");
}

TEST(a_checkpoint_stays_within_the_limit) {
    write_scramble("200x200");
    assert_figure_suffices("16M", "slide solve position --checkpoint moves.saved");
    assert_int_equal(run_within("55M", "slide solve position --checkpoint moves.saved"), 0);
    assert_figure_suffices("16M", "slide solve position --checkpoint moves.saved");
    setenv("SAMOTNIK_CHECKPOINT_SECONDS", "0.000001", 1);
    static const char *const limits[] = {"100M", "100M", "20M"};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        assert_int_equal(run_within(limits[i], "peg count wiegleb --checkpoint layers.saved"), 3);
    unsetenv("SAMOTNIK_CHECKPOINT_SECONDS");
}

TEST(verify_names_a_figure_that_suffices) {
    static const char *const sizes[] = {"70x70", "200x200"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        write_scramble(sizes[i]);
        assert_int_equal(run_within("64M", "slide solve position --fast --json"), 0);
        assert_int_equal(rename("out", "solved"), 0);
        assert_figure_suffices("1M", "verify solved");
        assert_figure_suffices("2M", "verify <solved");
    }
    assert_figure_suffices("33M", "verify solved");
    assert_int_equal(run_within("54M", "verify solved"), 0);
}

/* The checker's largest search. */
TEST(verify_allows_for_an_exhaustion) {
    write_file(
        "proof",
        "{\"format\":1,\"family\":\"peg\",\"status\":\"impossible\",\"position\":"
        "\"oooooo/o.oooo/oooooo/oooooo/______/o_____\",\"lattice\":\"square\",\"origin\":\"top\","
        "\"certificate\":{\"kind\":\"exhaustion\"}}");
    assert_figure_suffices("1M", "verify proof");
}

TEST(steps_that_do_not_fit_leave_the_solution) {
    write_scramble("20x20");
    assert_figure_suffices("16M", "slide solve position --fast --steps");
    assert_figure_suffices("16M", "slide solve position --fast --steps --json");
    const json_t *result =
        ASK(3, "slide", "solve", "position", "--fast", "--steps", "--memory=16M");
    assert_null(json_object_get(result, "steps"));
    assert_accepted(result);
}

TEST(a_million_swaps_are_counted) {
    Text list = {0};
    for (uint32_t number = 1400; number > 0; number--)
        text_printf(&list, "%u ", number);
    write_file("list", list.data);
    text_free(&list);
    assert_figure_suffices("8M", "slide swaps list --json");
    assert_int_equal(run_within("1M", "slide swaps list"), 0);
    assert_contains(shell.out, "979300");
}

TEST(a_picture_stays_within_the_limit) {
    write_scramble("20x20");
    assert_int_equal(run_within("4M", "slide solve position --fast --svg cut.svg"), 3);
    assert_contains(shell.out, "--svg leaves out what does not fit");
    assert_int_equal(run_within("44M", "slide solve position --fast --svg whole.svg"), 0);
}

TEST(a_tree_past_its_limit_tells_what_is_enough) {
    Tree tree = {.most_bytes = 1000};
    for (int round = 0; round < 2; round++) {
        tree_begin_list(&tree, NULL);
        for (uint32_t i = 0; i < 10000; i++) {
            tree_add_pair(&tree, i, i);
            tree_add_string(&tree, NULL, "a string that is longer than a value");
        }
        assert_int_equal(tree_finish(&tree) != NULL, round);
        assert_int_equal(tree_is_too_large(&tree), !round);
        uint64_t enough = tree.bytes;
        tree_free(&tree);
        tree.most_bytes = enough;
    }
}

TEST(a_rook_count_names_a_figure_that_suffices) {
    static const char *const counts[] = {
        "rook count 3000x3000",
        "rook count staircase:2500 --as latex --json",
        "rook hits 1500x1500 --where 'i!=j'",
        "rook count 2000x2000 --where 'i%2==j%2' --json",
        "rook count 60x60 --where 'abs(i-j)<=7'",
        "rook qcount staircase:80",
        "rook table 400",
        "rook stirling 2500 --json",
        "rook show 4000x4000",
        "rook sample 4000x4000 --json",
        "rook draw 4000x4000 --json",
        "rook draw 1200x1200 --where 'i/12!=j/12' --cycle --seed 1",
    };
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_figure_suffices("4M", counts[i]);
}

static sam_rook_board *board_named(sam_context *context, const char *name, const char *where) {
    sam_input *input;
    sam_rook_board *board = NULL;
    if (sam_input_from_text(context, name, &input) == SAM_OK)
        sam_rook_read(context, input,
                      &(sam_rook_read_options){sizeof(sam_rook_read_options), .where = where},
                      &board);
    sam_input_free(input);
    return board;
}

/* Its table fits, but its numbers and their digits do not. */
TEST(a_count_that_cannot_fit_takes_no_step) {
    sam_context *context = sam_context_new();
    sam_context_set_memory_limit(context, 300 << 20);
    sam_rook_board *board = board_named(context, "10000x10000", NULL);
    sam_rook_result *result;
    assert_int_equal(sam_rook_count(context, board, NULL, &result), SAM_OK);
    assert_int_equal(sam_rook_verdict(result), SAM_UNKNOWN);
    assert_contains(sam_rook_reason(result), "needs at least 3");
    assert_int_equal(sam_rook_steps(result), 0);
    assert_int_equal(context->memory_used, 0);
    sam_rook_result_free(result);
    sam_rook_board_free(board);
    sam_context_free(context);
}

static uint64_t addresses_in_use(void) {
    char line[64] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (file && !fgets(line, sizeof line, file))
        *line = '\0';
    if (file)
        fclose(file);
    return strtoull(line, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE);
}

/* As a program that has left GMP its own allocators, and whose memory limit is no help. */
static sam_status count_in_few_addresses(const char *name, const char *where,
                                         sam_rook_quantity quantity, uint64_t spare) {
    pid_t child = fork();
    if (child == 0) {
        sam_context *context = sam_context_new();
        sam_context_set_memory_limit(context, UINT64_MAX);
        sam_context_set_threads(context, 4);
        sam_rook_board *board = board_named(context, name, where);
        rlim_t most = addresses_in_use() + spare;
        setrlimit(RLIMIT_AS, &(struct rlimit){most, most});
        sam_rook_result *result;
        sam_rook_count_options options = {sizeof options, .quantity = quantity};
        _exit((int)sam_rook_count(context, board, &options, &result));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    if (!WIFEXITED(status))
        fail_msg("%s with %s to spare was killed", name, byte_size(spare).text);
    return (sam_status)WEXITSTATUS(status);
}

TEST(a_count_past_the_systems_memory_is_an_error) {
    static const struct {
        const char *name, *where;
        sam_rook_quantity quantity;
    } counts[] = {{"2000x2000", NULL, SAM_ROOK_NUMBERS},
                  {"1000x1000", "i%2==j%2", SAM_ROOK_NUMBERS},
                  {"1200x1200", "i!=j", SAM_ROOK_HITS},
                  {"staircase:60", NULL, SAM_ROOK_Q_NUMBERS}};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        uint64_t spare = 1 << 20;
        sam_status status;
        while ((status = count_in_few_addresses(counts[i].name, counts[i].where, counts[i].quantity,
                                                spare)) == SAM_SYSTEM_ERROR &&
               spare < 100 << 20)
            spare += 1 << 19;
        assert_int_equal(status, SAM_OK);
        assert_true(spare > 1 << 20);
    }
}

TEST(a_limit_past_the_machine_lets_nothing_begin) {
    const json_t *result =
        ASK(4, "rook", "qcount", "staircase:3000", "--memory=1000T", "--time-limit=1000000000");
    assert_contains(text_of(result, "error"), "the system has less to give");
}

/* The draw is that of version 0.1.0. */
TEST(a_seed_gives_one_draw_or_none) {
    const char *draw = "rook sample 40x40 --where 'abs(i-j)<=8' --seed 1 --json";
    assert_figure_suffices("1M", draw);
    assert_contains(shell.out, "\"cells\":[[1,1],[2,8],[3,4],[4,3],[5,7],[6,2],[7,13],[8,11],");
    assert_contains(shell.out, "[37,39],[38,30],[39,33],[40,37]],\"uniform\":true");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_past_the_systems_memory_is_an_error), /* while the heap is small */
        cmocka_unit_test(a_limit_past_the_machine_lets_nothing_begin),
        cmocka_unit_test(a_rook_count_names_a_figure_that_suffices),
        cmocka_unit_test(a_count_that_cannot_fit_takes_no_step),
        cmocka_unit_test(a_seed_gives_one_draw_or_none),
        cmocka_unit_test(a_need_is_rounded_up_and_a_limit_down),
        cmocka_unit_test(peg_searches_stay_within_the_limit),
        cmocka_unit_test(a_long_solution_stays_within_the_limit),
        cmocka_unit_test(a_proof_on_a_large_frame_takes_the_threads_that_fit),
        cmocka_unit_test(a_checkpoint_stays_within_the_limit),
        cmocka_unit_test(verify_names_a_figure_that_suffices),
        cmocka_unit_test(verify_allows_for_an_exhaustion),
        cmocka_unit_test(steps_that_do_not_fit_leave_the_solution),
        cmocka_unit_test(a_million_swaps_are_counted),
        cmocka_unit_test(a_picture_stays_within_the_limit),
        cmocka_unit_test(a_tree_past_its_limit_tells_what_is_enough),
    };
    return RUN_TESTS(tests);
}
