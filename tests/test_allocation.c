/* Each allocation of a command fails in turn. The command must then say so, or do without; and it
 * must free all the rest. */
#include "base/read/input.h"
#include "command/command.h"
#include "peg/read/read.h"
#include "samotnik/rook.h"
#include "slide/read/read.h"
#include "support/harness.h"

enum { MOST_LIVE = 1 << 16, MOST_TRIALS = 400 };

static struct {
    bool is_watching, keeps_failing;
    uint64_t calls, fails_at;
    void *live[MOST_LIVE];
    size_t live_count;
} heap;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);

static bool must_fail(void) {
    return heap.is_watching && ++heap.calls >= heap.fails_at &&
           (heap.calls == heap.fails_at || heap.keeps_failing);
}

static void *remember(void *memory) {
    if (heap.is_watching && memory && heap.live_count < MOST_LIVE)
        heap.live[heap.live_count++] = memory;
    return memory;
}

static void forget(const void *memory) {
    for (size_t i = heap.live_count; i-- > 0;)
        if (heap.live[i] == memory) {
            heap.live[i] = heap.live[--heap.live_count];
            return;
        }
}

void *__wrap_calloc(size_t count, size_t size) {
    return must_fail() ? NULL : remember(__real_calloc(count, size));
}

void *__wrap_realloc(void *memory, size_t size) {
    if (must_fail())
        return NULL;
    forget(memory);
    return remember(__real_realloc(memory, size));
}

void *__wrap_malloc(size_t size) {
    return __wrap_realloc(NULL, size);
}

void __wrap_free(void *memory) {
    forget(memory);
    __real_free(memory);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

typedef struct {
    ExitCode code;
    uint64_t digest; /* of the output */
    bool blames_memory;
} Outcome;

static size_t digest_output(void *user, const char *bytes, size_t count) {
    Outcome *outcome = user;
    for (size_t i = 0; i < count; i++)
        outcome->digest = random_mix(outcome->digest + (uint64_t)bytes[i]);
    return count;
}

static void note_complaint(void *user, const char *message) {
    ((Outcome *)user)->blames_memory |= strstr(message, "memory") != NULL;
}

static bool go_on(void *user, const char *text) {
    (void)user;
    (void)text;
    return true;
}

static Outcome run_failing_at(const char *const *words, uint64_t call) {
    int count = 0;
    while (words[count])
        count++;
    Outcome outcome = {0};
    heap.calls = heap.live_count = 0;
    heap.fails_at = call;
    heap.is_watching = true;
    outcome.code = command_main(count, words,
                                &(Console){digest_output, note_complaint, go_on, .user = &outcome});
    heap.is_watching = false;
    return outcome;
}

static void assert_survives(const char *const *words) {
    run_failing_at(words, UINT64_MAX); /* which may fill the cache */
    Outcome sound = run_failing_at(words, UINT64_MAX);
    uint64_t calls = heap.calls;
    uint32_t refusals = 0;
    assert_in_range(sound.code, EXIT_ANSWERED, EXIT_IMPOSSIBLE);
    for (uint64_t trial = 2; trial < 2 * calls + 2; trial += 1 + calls / MOST_TRIALS * 2) {
        heap.keeps_failing = trial % 2;
        Outcome outcome = run_failing_at(words, trial / 2);
        bool is_refused = outcome.code == EXIT_SYSTEM && outcome.blames_memory;
        if (heap.live_count > 0 ||
            !(is_refused || (outcome.code == sound.code && outcome.digest == sound.digest)))
            fail_msg("%s %s %s: allocation %s gives exit %d and %zu leaks", words[0], words[1],
                     words[2], in_decimal(trial / 2).text, outcome.code, heap.live_count);
        refusals += is_refused;
    }
    assert_true(refusals > 0);
}

static const char RUML_AND_JSON[] =
    "2 2\nstarting positions\n1\n0\n2\n3\ngoal positions\n0\n1\n2\n3\n\n{\"position\":\"1 2/0 3\"}";
static const char PDDL[] =
    "(define (problem p) (:init (IN-LINE a b c) (IN-LINE c b a) (occupied a) (occupied b) (free "
    "c)) (:goal (and (free a) (free b) (occupied c))))";

#define SURVIVES(...) assert_survives(WORDS(__VA_ARGS__, "--threads=1", "--seed=1"))

TEST(slide_commands) {
    SURVIVES("slide", "solve", "1 5 2/4 0 3/7 8 6", "--steps", "--svg=picture.svg");
    SURVIVES("slide", "solve", "A B A/B 0 A", "--goal=A A A/B B 0", "--all", "--json");
    SURVIVES("slide", "solve", "2 1 3/4 5 6/7 8 0\n1 2 @/3 4 5/@ 0 6", "--metric=multi");
    SURVIVES("slide", "solve", "6 2 3 4 5/1 7 8 9 10/11 12 13 14 15/17 16 18 19 0", "--fast");
    SURVIVES("slide", "review", "1 2 3/0 5 6/4 7 8", "--moves=LRULL");
    SURVIVES("slide", "review", "1 2 3/0 5 6/4 7 8", "--moves=5 5 4", "--notation=tiles");
    SURVIVES("slide", "shorten", "3x3", "--moves=DRULDRULDRULDRULDRU", "--notation=compressed",
             "--steps");
    SURVIVES("slide", "shorten", "5x5", "--moves=DRULDRULRLDRU", "--metric=multi");
    SURVIVES("slide", "apply", "L U/D 0", "--goal=L U/D 0", "--moves=D", "--steps");
    SURVIVES("slide", "scramble", "2x3", "--distance=9", "--count=2");
    SURVIVES("slide", "scramble", "2x2", "--count=18", "--distinct", "--impossible=9");
    SURVIVES("slide", "check", "7 1 2 3 4 5 6 7 0 8", "--format=korf");
    SURVIVES("slide", "census", "2x3");
    SURVIVES("slide", "census", "2x3", "--goal=1 2 ?/? ? ?");
    SURVIVES("slide", "scramble", "2x3", "--goal=1 2 ?/? ? ?", "--distance=5");
    SURVIVES("slide", "solve", "4 5 3/2 0 1", "--goal=1 2 ?/? ? ?");
    SURVIVES("slide", "solve", "4 5 3/2 0 1", "--goal=1 ? ?/? ? 0", "--all");
    SURVIVES("slide", "check", "2 1 3/4 @ 5/6 7 0", "--goal=1 2 ?/4 @ ?/? 7 ?");
    SURVIVES("slide", "swaps", "[3, 1, 2]");
    SURVIVES("slide", "show", "Title \xe9 here\n[[1,2],[0,3]]\nGoal:\n0 1\n2 3", "--format=nested");
    SURVIVES("slide", "show", RUML_AND_JSON, "--svg=picture.svg");
    SURVIVES("tables", "build", "2x4");
    SURVIVES("tables", "check", "2x4");
}

TEST(peg_commands) {
    SURVIVES("peg", "solve", "triangle:4", "--vacate=a2", "--minimize=moves", "--json",
             "--svg=picture.svg");
    SURVIVES("peg", "solve", "oo..o/.....", "--finish=a1");
    SURVIVES("peg", "solve", "oo.oo/o...o", "--minimize=pegs");
    SURVIVES("peg", "check", "french", "--steps");
    SURVIVES("peg", "finishes", "line:6", "--vacate=b1");
    SURVIVES("peg", "review", ".oo.o", "--moves=c1-a1", "--svg=picture.svg");
    SURVIVES("peg", "review", "triangle:6", "--vacate=a1", "--finish=a1", "--threads=1",
             "--moves=c3-a1,e5-c3,d6-d4,b4-b2,d4-b4,b4-d6");
    SURVIVES("peg", "count", "jump A B C D/empty C");
    SURVIVES("peg", "census", "triangle:4", "--vacate=a2");
    SURVIVES("peg", "survey", "line:6");
    SURVIVES("peg", "survey", "line:6", "--solvable");
    SURVIVES("peg", "generate", "4x4", "--pegs=4", "--unique", "--count=2", "--distinct");
    SURVIVES("peg", "apply", "3x1:PPH", "--moves=1-3");
    SURVIVES("peg", "show", PDDL, "--svg=picture.svg");
}

TEST(rook_commands) {
    static const char *const methods[] = {
        "--method=auto",   "--method=frontier",   "--method=dense",      "--method=ryser",
        "--method=halves", "--method=equal-rows", "--method=complement", "--method=tuples"};
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        SURVIVES("rook", "permanent", "6x6", "--where=(i+j)%3>0", methods[i], "--explain");
    static const char *const weighted[] = {"--confirm",           "--method=frontier",
                                           "--method=modular",    "--method=equal-rows",
                                           "--method=complement", "--method=degrees"};
    for (size_t i = 0; i < COUNT_OF(weighted); i++)
        SURVIVES("rook", "count", "3x5", "--weight=i-j", weighted[i]);
    SURVIVES("rook", "permanent", "12x12", "--where=i%j==0||j%i==0", "--method=frontier");
    SURVIVES("rook", "hits", "8x8", "--where=i%2==j%2", "--as=sage");
    SURVIVES("rook", "qcount", "staircase:3", "--json");
    SURVIVES("rook", "sequence", "staircase:n", "--range=1..3", "--method=stirling");
    SURVIVES("rook", "sequence", "(n+1)x2", "--range=1..2", "--weight=prime(i)^70", "-k", "n");
    SURVIVES("rook", "show", "2 -3/4 12345678901234567890123\n\n,a,b\np,5,6\nq,7,8", "--where=i<=j",
             "--svg=picture.svg");
    SURVIVES("rook", "table", "3");
    SURVIVES("rook", "bell", "30");
    SURVIVES("rook", "placement", "{1,3}{2}");
    SURVIVES("rook", "list", "staircase:3", "-k", "2");
    SURVIVES("rook", "sample", ",Ann,Bo\nAnn,0,1\nBo,1,0\n\n10/10");
    SURVIVES("rook", "draw", ",A,B,C\nA,,x,\nb,,,\nC,,,\n\nx = not,,,", "--forbidden");
    SURVIVES("rook", "draw", "A, B\nC: A\nD: C", "--no-swaps");
    SURVIVES("rook", "draw", "Name,Family,Exclude\nA,1,\nB,1,\nC,2,A");
    SURVIVES("rook", "draw", "{\"A\": [\"B\"], \"B\": [], \"C\": []}", "--cycle");
    SURVIVES("rook", "draw", "60x60", "--where=i%3!=j%3", "--seed=1");
    SURVIVES("rook", "draw", "40x40", "--where=abs(i-j)<=2", "--seed=1");
    SURVIVES("rook", "sample", "24x24", "--where=abs(i-j)<=1");
    SURVIVES("rook", "show",
             ",Ann,Bo\nAnn,0,1\nBo,1,0\n\n%%MatrixMarket matrix array integer general\n1 1\n1");
}

TEST(rings_commands) {
    SURVIVES("rings", "check", "Goal: 102345678\n1 0 2\n3 4+1 5\n6 8 7\nGrooves: vertical");
    SURVIVES("rings", "apply", "[[1,0,2],[3,4,5],[6,7,8]]", "--moves=RC2", "--steps", "--json");
    SURVIVES("rings", "solve", "1+2 0 2/3 4 5/6 7 8", "--svg=picture.svg");
    SURVIVES("rings", "scramble", "--count=2", "--distinct", "--impossible=1");
}

static sam_status read_as_each_family(sam_context *context, sam_input *const inputs[3]) {
    static const sam_value tiles[] = {{SAM_VALUE_STRING, .text = "0"},
                                      {SAM_VALUE_INTEGER, .integer = 1}};
    static const sam_value row = {SAM_VALUE_LIST, 2, .items = tiles};
    static const sam_value goal = {SAM_VALUE_LIST, 1, .items = &row};
    sam_peg_read_options peg = {sizeof peg, .symbols = "1,0,-1"};
    sam_slide_puzzle *frame = NULL;
    sam_peg_puzzle *holes = NULL;
    sam_rook_board *board = NULL;
    sam_status status =
        slide_read(context, inputs[0], NULL, (SlideExtras){.goal_array = &goal}, &frame);
    if (status == SAM_OK)
        status = peg_read(context, inputs[1], &peg, (PegExtras){.goal_array = &goal}, &holes);
    if (status == SAM_OK)
        status = sam_rook_read(context, inputs[2], NULL, &board);
    sam_slide_puzzle_free(frame);
    sam_peg_puzzle_free(holes);
    sam_rook_board_free(board);
    return status;
}

/* No command reads an array. One of the inputs is a file, for its fingerprint. */
static sam_status read_arrays(sam_context *context) {
    sam_input *inputs[4] = {0};
    Text identity = {0};
    sam_status status = sam_input_from_file(context, "frame.txt", &inputs[3]);
    for (size_t i = 0; i < 3 && status == SAM_OK; i++)
        status = sam_input_from_array(context, (int64_t[]){1, 0}, (size_t[]){1, 2}, 2, &inputs[i]);
    for (size_t i = 0; i < COUNT_OF(inputs) && status == SAM_OK; i++)
        status = input_fingerprint(context, inputs[i], &identity);
    if (status == SAM_OK)
        status = read_as_each_family(context, inputs);
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        sam_input_free(inputs[i]);
    text_free(&identity);
    return status;
}

TEST(arrays) {
    write_file("frame.txt", "1 2\n3 0\n");
    sam_context *context = sam_context_new();
    heap.keeps_failing = false;
    heap.fails_at = 0;
    do {
        heap.fails_at++;
        heap.calls = heap.live_count = 0;
        heap.is_watching = true;
        sam_status status = read_arrays(context);
        heap.is_watching = false;
        assert_int_equal(status, heap.calls < heap.fails_at ? SAM_OK : SAM_SYSTEM_ERROR);
        assert_int_equal(heap.live_count, 0);
    } while (heap.calls >= heap.fails_at);
    sam_context_free(context);
}

TEST(verify) {
    Text results = {0};
    text_add(&results, RUN("slide", "solve", "1 2/0 3", "--json")->out.data);
    text_add(&results, RUN("slide", "shorten", "2x2", "--moves=DUD", "--json")->out.data);
    text_add(&results, RUN("slide", "check", "2 3 1/4 @ 5/6 7 0", "--json")->out.data);
    text_add(&results, RUN("slide", "check", "2 1 0/", "--goal=1 ? ?/", "--json")->out.data);
    text_add(&results, RUN("peg", "solve", "oo.o", "--goal=b1", "--json")->out.data);
    text_add(&results, RUN("peg", "solve", "oo..o/.....", "--finish=a1", "--json")->out.data);
    text_add(&results, RUN("peg", "check", "oo.o", "--steps", "--json")->out.data);
    write_file("results", results.data);
    text_free(&results);
    SURVIVES("verify", "results", "--json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verify),         cmocka_unit_test(slide_commands),
        cmocka_unit_test(peg_commands),   cmocka_unit_test(rook_commands),
        cmocka_unit_test(rings_commands), cmocka_unit_test(arrays)};
    return RUN_TESTS(tests);
}
