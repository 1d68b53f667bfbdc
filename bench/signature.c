/* Node counts on one thread with an empty cache. They are the same on every machine, and change
 * only when a search does. */
#include "bench.h"

static void print_nodes(const char *work, const char *const *arguments) {
    Process run = run_samotnik(arguments);
    printf("%-16s %9.0f nodes\n", work, sum_of_field(run.out, "nodes"));
    process_free(&run);
}

#define ALONE(...) WORDS(__VA_ARGS__, "--threads=1", "--memory=1G")

void bench_signature(void) {
    save_scrambles("4x4", 5, 1);
    print_nodes("slide, tuned", ALONE("slide", "solve", "random.txt"));
    save_scrambles("2x2x3", 5, 1);
    print_nodes("slide, general", ALONE("slide", "solve", "random.txt"));
    save_scrambles("5x5", 1, 1);
    print_nodes("slide, beam", ALONE("slide", "solve", "random.txt"));
    print_nodes("peg, beam", ALONE("peg", "solve", "wiegleb"));
    print_nodes("peg, fewest",
                ALONE("peg", "solve", "triangle:6", "--vacate=a1", "--minimize=moves"));
    print_nodes("peg, count", ALONE("peg", "count", "5x5", "--vacate=c1"));
}
