/* The 15-puzzle and the 24-puzzle, beside their peers. */
#include "bench.h"

#include <stdlib.h>

enum { COLD_POSITIONS = 31 };

/* Korf and Felner (2002), instances 38, 40, 25 and 32. Their goal has the blank first. */
static const char KORF_FELNER[] =
    "10 3 24 12 0 7 8 11 14 21 22 23 2 1 9 17 18 6 20 4 13 15 5 19 16\n"
    "2 17 4 13 7 12 10 3 0 16 21 24 8 5 18 20 15 19 14 9 22 11 6 1 23\n"
    "3 17 9 8 24 1 11 12 14 0 5 4 22 13 16 21 15 6 7 10 20 23 2 18 19\n"
    "1 12 18 13 17 15 3 7 20 0 19 24 6 5 21 11 2 8 9 16 22 10 4 23 14\n";

/* Their instance 31, which is long enough to show what more threads gain. */
static const char LONG_PROOF[] = "19 20 12 21 7 0 16 10 5 9 14 23 3 11 4 2 6 1 8 15 17 13 22 24 18";

static void bench_empty_cache(void) {
    Process runs[COLD_POSITIONS];
    for (uint32_t i = 0; i < COLD_POSITIONS; i++) {
        save_scrambles("4x4", 1, i);
        clear_tables();
        runs[i] = run_samotnik(WORDS("slide", "solve", "random.txt", "--threads", "1"));
    }
    Process median = keep_median(runs, COLD_POSITIONS);
    print_row("One random 15-puzzle, empty cache, 1 thread", &median,
              "median of %d; slowest %.2f s", COLD_POSITIONS, runs[COLD_POSITIONS - 1].seconds);
}

/* Our times on one thread, and the sum of our lengths. */
typedef struct {
    double build, search, total_length;
} Figures;

/* The peer takes a file of positions, and prints JSON with search_s and total_length. Its build_s
 * is absent or 0 if it has no time for building its tables. */
static void compare_with_peer(const char *setting, const char *positions, Figures ours) {
    const char *peer = peer_named(setting);
    if (!peer)
        return;
    Process run = process_run(WORDS(peer, positions), "");
    require_agreement(setting, &run, sum_of_field(run.out, "total_length") == ours.total_length);
    double build = sum_of_field(run.out, "build_s");
    double search = sum_of_field(run.out, "search_s");
    char building[sizeof(Phrase)] = "";
    if (build > 0)
        snprintf(building, sizeof building, "build %.2f s (%.2fx ours), ", build,
                 build / ours.build);
    print_row("  the peer, one run", &run, "%ssearch %.2f s (%.2fx ours)", building, search,
              search / ours.search);
}

/* Times it on one thread and on all. Returns the first, with no build time. */
static Figures time_search(const char *work, const char *positions, const char *goal,
                           const char *memory) {
    Process run = median_run(
        WORDS("slide", "solve", positions, goal, memory, "--optimal", "--threads=1"), NULL);
    Figures figures = {0, run.seconds, sum_of_field(run.out, "length")};
    print_row(work, &run, "1 thread; %.0f moves, %.0f nodes", figures.total_length,
              sum_of_field(run.out, "nodes"));
    run = median_run(WORDS("slide", "solve", positions, goal, memory, "--optimal"), NULL);
    print_speedup(&run, figures.search);
    return figures;
}

static double time_build(const char *work, const char *size) {
    Process run = median_run(WORDS("tables", "build", size, "--threads=1"), clear_tables);
    double seconds = run.seconds;
    print_row(work, &run, "1 thread");
    run = median_run(WORDS("tables", "build", size), clear_tables);
    print_speedup(&run, seconds);
    return seconds;
}

static void compare_fifteen(const char *work, const char *positions, double build) {
    Figures figures = time_search(work, positions, "--goal=last", "--memory=4G");
    figures.build = build;
    compare_with_peer("SAMOTNIK_PEER_FIFTEEN", positions, figures);
}

void bench_fifteen(void) {
    bench_empty_cache();
    double build = time_build("Building the 15-puzzle's tables", "4x4");
    save_scrambles("4x4", 10000, 1);
    compare_fifteen("10,000 random 15-puzzles", "random.txt", build);
    Text farthest = {0};
    text_add(&farthest, "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1\n");
    save_workload("farthest.txt", &farthest);
    const char *given = peer_named("SAMOTNIK_BENCH_POSITIONS");
    compare_fifteen(given ? "The given 15-puzzles" : "An 80-move position",
                    given ? given : "farthest.txt", build);
}

void bench_twenty_four(void) {
    double build = time_build("Building the 24-puzzle's ten tables", "5x5");
    Text positions = {0};
    text_add(&positions, KORF_FELNER);
    save_workload("positions.txt", &positions);
    Figures figures =
        time_search("Four 24-puzzles, optimal", "positions.txt", "--goal=first", "--memory=1G");
    figures.build = build;
    compare_with_peer("SAMOTNIK_PEER_24", "positions.txt", figures);
    Process run = run_samotnik(WORDS("slide", "solve", LONG_PROOF, "--goal=first", "--optimal",
                                     "--memory=8G", "--threads=1"));
    double alone = run.seconds;
    print_row("A harder 24-puzzle, optimal", &run, "1 thread, one run; %.0f nodes",
              sum_of_field(run.out, "nodes"));
    run = run_samotnik(
        WORDS("slide", "solve", LONG_PROOF, "--goal=first", "--optimal", "--memory=8G"));
    print_speedup(&run, alone);
}
