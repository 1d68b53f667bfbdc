/* The rook workloads, beside SageMath and PARI if those are on the PATH, and beside FLINT if
 * SAMOTNIK_PEER_FLINT names a program that calls it. */
#include "base/bits.h"
#include "bench.h"

#include <stdlib.h>
#include <string.h>

static const char BOARD[] = "board.txt";

static const char SAGE_SCRIPT[] =
    "import time; A = matrix(ZZ, [list(map(int, row.split())) for row in open('board.txt')]); "
    "t = time.time(); r = A.rook_vector(); t = time.time() - t; "
    "print('{\"seconds\":%f,\"count\":\"%s\"}' % (t, r[len(r) // 2]))";

static const char PARI_SCRIPT[] =
    "A = matconcat(apply(row -> eval(strsplit(row, \" \")), readstr(\"board.txt\"))~); t = "
    "getwalltime(); "
    "p = matpermanent(A); printf(\"{\\\"seconds\\\":%f,\\\"count\\\":\\\"%d\\\"}\\n\", "
    "(getwalltime() - t) / 1000., p)\n";

/* A cell within `reach` of the diagonal is there with the given chance. Multiplying the lines'
 * numbers by a `stride` that is coprime to the side shuffles them. */
static void save_board(uint32_t side, uint32_t reach, uint32_t percent, uint32_t stride) {
    Random random = {side};
    Text text = {0};
    for (uint32_t row = 0; row < side; row++, text_add(&text, "\n"))
        for (uint32_t column = 0; column < side; column++) {
            uint32_t offset = difference_u32(row * stride % side, column * stride * stride % side);
            text_printf(&text, "%s%d", column > 0 ? " " : "",
                        offset <= reach && random_below(&random, 100) < percent);
        }
    save_workload(BOARD, &text);
}

static void save_matrix(uint32_t side, int largest) {
    Random random = {side};
    Text text = {0};
    for (uint32_t cell = 1; cell <= side * side; cell++)
        text_printf(&text, "%d%c", (int)random_below(&random, 2 * (uint32_t)largest + 1) - largest,
                    cell % side ? ' ' : '\n');
    save_workload(BOARD, &text);
}

static bool is_on_path(const char *program) {
    Process search = process_run(WORDS("sh", "-c", "command -v \"$0\"", program), "");
    bool is_there = search.code == 0;
    process_free(&search);
    return is_there;
}

/* A peer prints the `seconds` of its work alone, and a `count` that our output must hold. Frees
 * both runs. */
static void print_beside(const char *work, Process ours, const char *name, Process peer) {
    if (!peer.out) {
        print_row(work, &ours, "%s", "");
        return;
    }
    char *count = strstr(peer.out, "\"count\":");
    char *end = count ? strchr(count, '}') : NULL;
    if (end)
        *end = '\0';
    require_agreement(name, &peer, end && strstr(ours.out, count + strlen("\"count\":")));
    double seconds = sum_of_field(peer.out, "seconds");
    print_row(work, &ours, "%s %.2f s (%.1fx ours); it agrees", name, seconds,
              seconds / ours.seconds);
    process_free(&peer);
}

static Process run_sage(void) {
    return is_on_path("sage") ? process_run(WORDS("sage", "-c", SAGE_SCRIPT), "") : (Process){0};
}

static Process run_pari(void) {
    return is_on_path("gp") ? process_run(WORDS("gp", "-q", "-f"), PARI_SCRIPT) : (Process){0};
}

static Process run_flint(const char *verb, const char *first, const char *second) {
    const char *peer = peer_named("SAMOTNIK_PEER_FLINT");
    return peer ? process_run(WORDS(peer, verb, first, second), "") : (Process){0};
}

static Process run_alone(const char *verb) {
    return median_run(WORDS("rook", verb, BOARD, "--threads=1"), NULL);
}

static void time_lower_levels(const char *verb) {
    static const char *const levels[][2] = {{"avx2", "  with AVX2 at most"},
                                            {"portable", "  portable"}};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        setenv("SAMOTNIK_SIMD", levels[i][0], 1);
        Process run = run_alone(verb);
        print_row(levels[i][1], &run, "%s", "");
    }
    unsetenv("SAMOTNIK_SIMD");
    Process run = median_run(WORDS("rook", verb, BOARD), NULL);
    print_row("  on all threads", &run, "%s", "");
}

static void time_band(const char *work, uint32_t side, uint32_t reach) {
    save_board(side, reach, 100, 1);
    Process run = run_alone("count");
    double in_order = run.seconds;
    print_beside(work, run, "SageMath", run_sage());
    save_board(side, reach, 100, 37);
    run = run_alone("count");
    print_row("  shuffled", &run, "%.2fx the time", run.seconds / in_order);
}

void bench_rook(void) {
    save_board(18, 18, 50, 1);
    print_beside("Rook numbers, random 18x18, 1 thread", run_alone("count"), "SageMath",
                 run_sage());
    save_board(28, 28, 50, 1);
    print_beside("Rook numbers, random 28x28, 1 thread", run_alone("count"), NULL, (Process){0});
    time_lower_levels("count");
    time_band("Rook numbers, 100x100 band 11 wide, 1 thread", 100, 5);
    time_band("Rook numbers, 300x300 band 7 wide, 1 thread", 300, 3);
    save_board(24, 24, 50, 1);
    print_beside("Permanent, random 24x24, 1 thread", run_alone("permanent"), "PARI", run_pari());
    save_board(30, 30, 50, 1);
    print_beside("Permanent, random 30x30, 1 thread", run_alone("permanent"), "FLINT",
                 run_flint("permanent", BOARD, NULL));
    time_lower_levels("permanent");
    print_beside("Stirling row 5,000, 2 threads",
                 median_run(WORDS("rook", "stirling", "5000", "--threads=2"), NULL), "FLINT",
                 run_flint("stirling", "5000", NULL));
    print_beside("S(10000, 5000), 2 threads",
                 median_run(WORDS("rook", "stirling", "10000", "5000", "--threads=2"), NULL),
                 "FLINT", run_flint("stirling", "10000", "5000"));
}

void bench_permanents(void) {
    save_matrix(24, 100);
    print_beside("Permanent, 24x24 of -100 to 100, 1 thread", run_alone("permanent"), "PARI",
                 run_pari());
    print_beside("  again", run_alone("permanent"), "FLINT", run_flint("permanent", BOARD, NULL));
    time_lower_levels("permanent");
    Process run = run_alone("count");
    print_row("  all its rook numbers, 1 thread", &run, "%s", "");
    save_board(32, 32, 50, 1);
    run = run_alone("permanent");
    double smaller = run.seconds;
    print_row("Permanent, random 32x32, 1 thread", &run, "%s", "");
    save_board(34, 34, 50, 1);
    run = run_alone("permanent");
    print_row("Permanent, random 34x34, 1 thread", &run, "%.2fx the time", run.seconds / smaller);
    static const char *const sides[][2] = {{"63x63", "Permanent, divisors on 63x63, 2 threads"},
                                           {"100x100", "  on 100x100"}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        run = median_run(
            WORDS("rook", "permanent", sides[i][0], "--where=i%j==0||j%i==0", "--threads=2"), NULL);
        print_row(sides[i][1], &run, "%s", "");
    }
}

/* The formula keeps a scattered half of the cells, which leaves no structure to use. */
void bench_reach(void) {
    static const char *const works[][3] = {{"count", "30x30", "Rook numbers, scattered 30x30"},
                                           {"count", "32x32", "Rook numbers, scattered 32x32"},
                                           {"permanent", "36x36", "Permanent, scattered 36x36"},
                                           {"permanent", "38x38", "Permanent, scattered 38x38"}};
    for (size_t i = 0; i < COUNT_OF(works); i++) {
        Process run = run_samotnik(
            WORDS("rook", works[i][0], works[i][1], "--where=(31*i*i+17*j*j*j+7*i*j)%101<50"));
        print_row(works[i][2], &run, "all threads, one run");
    }
}
