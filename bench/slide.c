/* Sliding tiles beyond the reach of IDA* for rectangles. */
#include "bench.h"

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

void bench_large_boards(void) {
    bench_lengths("Random 5x5", "5x5", 40, NULL);
    bench_lengths("Random 7x7", "7x7", 20, NULL);
    bench_lengths("Random 10x10", "10x10", 20, NULL);
    bench_lengths("Random 4x4x4", "4x4x4", 5, NULL);
    bench_lengths("Random 100x100", "100x100", 3, NULL);
    bench_lengths("Random 100x100, --fast", "100x100", 3, "--fast");
    bench_lengths("Random 200x200", "200x200", 1, NULL);
    bench_lengths("Random 200x200, --fast", "200x200", 1, "--fast");
}

static void bench_census(const char *work, const char *metric) {
    Process run = median_run(WORDS("slide", "census", "3x4", metric), NULL);
    print_row(work, &run, "God's number %.0f", sum_of_field(run.out, "gods_number"));
}

#define TOP_OF_FIVE_ROWS "--goal=1 2 3 4 5/? ? ? ? ?/? ? ? ? ?/? ? ? ? ?/? ? ? ? ?"

static void bench_top_row(void) {
    bench_lengths("Top row of a random 5x5, optimal, all threads", "5x5", 40, TOP_OF_FIVE_ROWS);
    const char *six_rows = TOP_OF_FIVE_ROWS "/? ? ? ? ?";
    Process run = run_samotnik(WORDS("slide", "census", "6x5", six_rows));
    print_row("Census of the top row of 6x5, all threads", &run, "one run; God's number %.0f",
              sum_of_field(run.out, "gods_number"));
}

void bench_slide(void) {
    bench_multi_tile();
    bench_census("Census of 3x4, all threads", "--metric=single");
    bench_census("Census of 3x4, multi-tile, all threads", "--metric=multi");
    bench_top_row();
}
