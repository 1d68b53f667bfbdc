#include "bench.h"

#include <stdlib.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, POSITIONS = 10000, COLD_POSITIONS = 31 };

/* Uniform over the solvable 15-puzzles. */
static void add_random_position(Random *random, Text *text) {
    uint32_t tiles[CELLS];
    for (uint32_t parity = 1; parity % 2;) {
        parity = 0;
        for (uint32_t cell = 0; cell < CELLS; cell++) {
            uint32_t other = random_below(random, cell + 1);
            tiles[cell] = other == cell ? 0 : tiles[other];
            tiles[other] = (cell + 1) % CELLS;
            parity += other != cell;
            parity += cell == CELLS - 1 ? other / SIDE + other % SIDE : 0;
        }
    }
    for (uint32_t cell = 0; cell < CELLS; cell++)
        text_printf(text, "%u%s", tiles[cell],
                    cell == CELLS - 1         ? "\n"
                    : cell % SIDE == SIDE - 1 ? "/"
                                              : " ");
}

static void clear_tables(void) {
    Process process = run_samotnik(WORDS("tables", "clear"));
    process_free(&process);
}

static void bench_empty_cache(void) {
    Random random = {1};
    Process runs[COLD_POSITIONS];
    for (size_t i = 0; i < COLD_POSITIONS; i++) {
        Text position = {0};
        add_random_position(&random, &position);
        clear_tables();
        runs[i] = run_samotnik(WORDS("slide", "solve", position.data, "--threads", "1"));
        text_free(&position);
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
    Random random = {2};
    Text positions = {0};
    for (size_t i = 0; i < POSITIONS; i++)
        add_random_position(&random, &positions);
    save_workload("random.txt", &positions);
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

void bench_slide(void) {
    static const char farthest[] = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
    bench_empty_cache();
    bench_random_positions();
    Process run = median_run(WORDS("slide", "solve", farthest), NULL);
    print_row("An 80-move position, all threads", &run, "%s", "");
    run = median_run(WORDS("slide", "solve", farthest, "--threads", "1"), NULL);
    print_row("An 80-move position, 1 thread", &run, "%s", "");
}
