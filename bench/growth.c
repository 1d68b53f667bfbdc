/* How the cost grows when the work is ten times as large. */
#include "bench.h"

static void time_pair(const char *work, const char *const *usual, const char *const *tenfold) {
    Process small = median_run(usual, NULL);
    Process large = run_samotnik(tenfold);
    print_row(work, &large, "one run; %.1fx the %.3f s and %.1fx the %.0f MB",
              large.seconds / small.seconds, small.seconds, large.megabytes / small.megabytes,
              small.megabytes);
    process_free(&small);
}

static void save_pair(const char *size, uint32_t count, const char *larger, uint32_t more) {
    save_scrambles(size, count, 1);
    rename("random.txt", "usual.txt");
    save_scrambles(larger, more, 1);
}

void bench_growth(void) {
    save_pair("3x4", 2000, "3x4", 20000);
    time_pair("20,000 11-puzzles, not 2,000", WORDS("slide", "solve", "usual.txt"),
              WORDS("slide", "solve", "random.txt"));
    save_pair("63x63", 1, "200x200", 1);
    time_pair("Sliding on 200x200, not 63x63", WORDS("slide", "solve", "usual.txt"),
              WORDS("slide", "solve", "random.txt"));
    time_pair("Pegs on a line of 240, not 24", WORDS("peg", "solve", "line:24", "--vacate=b1"),
              WORDS("peg", "solve", "line:240", "--vacate=b1"));
    time_pair("Rooks on a band of 3,000, not 300",
              WORDS("rook", "count", "300x300", "--where=abs(i-j)<=3"),
              WORDS("rook", "count", "3000x3000", "--where=abs(i-j)<=3"));
    time_pair("Stirling row 5,000, not 500", WORDS("rook", "stirling", "500"),
              WORDS("rook", "stirling", "5000"));
}
