#include "bench.h"

#include "base/bits.h"

/* A cell within `reach` of the diagonal is there with the given chance. */
static void save_board(const char *path, uint32_t side, uint32_t reach, uint32_t percent) {
    Random random = {side};
    Text text = {0};
    for (uint32_t row = 0; row < side; row++, text_add(&text, "\n"))
        for (uint32_t column = 0; column < side; column++) {
            bool has_cell =
                difference_u32(row, column) <= reach && random_below(&random, 100) < percent;
            text_add(&text, has_cell ? "1" : "0");
        }
    save_workload(path, &text);
}

static void time_count(const char *work, const char *board) {
    Process run = median_run(WORDS("rook", "count", board), NULL);
    print_row(work, &run, "%s", "");
}

void bench_rook(void) {
    time_count("All rook numbers of staircase:2000", "staircase:2000");
    save_board("dense.txt", 20, 20, 50);
    time_count("All rook numbers of a random 20x20", "dense.txt");
    save_board("band.txt", 100, 5, 100);
    time_count("All rook numbers of a 100x100 band, 11 wide", "band.txt");
}
