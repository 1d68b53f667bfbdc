#include "bench.h"

#include <stdlib.h>

enum { COLD_POSITIONS = 31 };

/* Writes that many uniform random positions to random.txt, one a line. */
static void save_scrambles(const char *size, uint32_t count, uint32_t seed) {
    char words[2][sizeof "--count=4294967295"];
    snprintf(words[0], sizeof words[0], "--count=%u", count);
    snprintf(words[1], sizeof words[1], "--seed=%u", seed);
    Process process = run_samotnik(WORDS("slide", "scramble", size, words[0], words[1]));
    Text positions = {0};
    add_positions(process.out, &positions);
    save_workload("random.txt", &positions);
    process_free(&process);
}

static void clear_tables(void) {
    Process process = run_samotnik(WORDS("tables", "clear"));
    process_free(&process);
}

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

/* The peer takes a file of positions, and prints JSON with build_s, search_s and total_length. */
static void compare_with_peer(double build, double search, double total_length) {
    const char *peer = getenv("SAMOTNIK_PEER_FIFTEEN");
    if (!peer || !*peer)
        return;
    Process runs[REPEATS];
    for (size_t i = 0; i < REPEATS; i++)
        runs[i] = process_run(WORDS(peer, "random.txt"), "");
    Process median = keep_median(runs, REPEATS);
    if (median.code != 0 || sum_of_field(median.out, "total_length") != total_length) {
        fprintf(stderr, "The peer failed or disagrees: exit %d, %s\n", median.code, median.out);
        exit(EXIT_FAILURE);
    }
    double peer_build = sum_of_field(median.out, "build_s");
    double peer_search = sum_of_field(median.out, "search_s");
    print_row("The peer on those, 1 thread", &median,
              "build %.2f s (%.2fx ours), search %.2f s (%.2fx ours); lengths agree", peer_build,
              peer_build / build, peer_search, peer_search / search);
}

static void bench_random_positions(void) {
    enum { POSITIONS = 10000 };
    save_scrambles("4x4", POSITIONS, 1);
    Process run = median_run(WORDS("tables", "build"), clear_tables);
    print_row("Building the 15-puzzle's tables, all threads", &run, "%s", "");
    Process build = median_run(WORDS("tables", "build", "--threads", "1"), clear_tables);
    print_row("Building the 15-puzzle's tables, 1 thread", &build, "%s", "");
    run = median_run(WORDS("slide", "solve", "random.txt"), NULL);
    print_row("10,000 random 15-puzzles, all threads", &run, "%s", "");
    run = median_run(WORDS("slide", "solve", "random.txt", "--threads", "1"), NULL);
    double total_length = sum_of_field(run.out, "length");
    print_row("10,000 random 15-puzzles, 1 thread", &run, "mean length %.2f; %.0f nodes",
              total_length / POSITIONS, sum_of_field(run.out, "nodes"));
    compare_with_peer(build.seconds, run.seconds, total_length);
}

static void bench_lengths(const char *work, const char *size, uint32_t count, const char *option) {
    save_scrambles(size, count, 1);
    Process run = run_samotnik(WORDS("slide", "solve", "random.txt", option));
    run.seconds /= count;
    print_row(work, &run, "each, over %u in one run; mean length %.1f, lower bound %.1f", count,
              sum_of_field(run.out, "length") / count,
              sum_of_field(run.out, "lower_bound") / count);
}

static void bench_multi_tile(void) {
    Process run = run_samotnik(WORDS("tables", "build", "--metric=multi"));
    print_row("Building the 4x4's multi-tile table, all threads", &run, "one run");
    bench_lengths("Random 4x4, multi-tile optimal, all threads", "4x4", 100, "--metric=multi");
    run = median_run(
        WORDS("slide", "solve", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", "--metric=multi"), NULL);
    print_row("An 80-move position, multi-tile, all threads", &run, "length %.0f",
              sum_of_field(run.out, "length"));
}

static void bench_large_boards(void) {
    bench_lengths("Random 5x5", "5x5", 40, NULL);
    bench_lengths("Random 10x10", "10x10", 20, NULL);
    bench_lengths("Random 4x4x4", "4x4x4", 5, NULL);
    bench_lengths("Random 100x100", "100x100", 3, NULL);
    bench_lengths("Random 100x100, --fast", "100x100", 3, "--fast");
    bench_lengths("Random 100x100, 10 s each", "100x100", 3, "--time-limit=30");
}

static void bench_census(const char *work, const char *metric) {
    Process run = median_run(WORDS("slide", "census", "3x4", metric), NULL);
    print_row(work, &run, "God's number %.0f", sum_of_field(run.out, "gods_number"));
}

void bench_slide(void) {
    static const char farthest[] = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
    bench_empty_cache();
    bench_random_positions();
    Process run = median_run(WORDS("slide", "solve", farthest), NULL);
    print_row("An 80-move position, all threads", &run, "%s", "");
    run = median_run(WORDS("slide", "solve", farthest, "--threads", "1"), NULL);
    print_row("An 80-move position, 1 thread", &run, "%s", "");
    bench_multi_tile();
    bench_large_boards();
    bench_census("Census of 3x4, all threads", "--metric=single");
    bench_census("Census of 3x4, multi-tile, all threads", "--metric=multi");
}
