/* How soon the search for the fewest peg moves reaches known lengths. It runs in this process, so
 * that it can be ended as soon as its progress shows the length. */
#include "bench.h"

#include "host/clock.h"
#include "peg/solve.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 5, MINUTE = 60, HALF_HOUR = 1800, UNTIL_PROVED = 0 };

typedef struct {
    const char *board, *vacate, *finish;
    uint32_t in_a_minute, in_half_an_hour;
} Target;

static const Target TARGETS[] = {{"triangle:8", "a2", NULL, 13, UNTIL_PROVED},
                                 {"triangle:9", "a2", "i9", 16, UNTIL_PROVED},
                                 {"wiegleb", "e5", "e5", 22, 22},
                                 {"triangle:11", "a2", "j11", 23, 22},
                                 {"triangle:12", "a3", "j12", 26, 25},
                                 {"9x9", "e5", "e5", 32, 30},
                                 {"triangle:10", "a3", "c6", 19, 19}};

static bool goes_on(void *wanted, sam_event event, const char *text) {
    char *rest;
    unsigned long moves = strtoul(text, &rest, 10);
    return event != SAM_EVENT_PROGRESS || strstr(rest, " moves so far") != rest ||
           moves > *(const uint32_t *)wanted;
}

/* As the command would, with that --seed and --memory 4G. */
static void time_search(const Target *target, uint32_t wanted, uint32_t seconds, uint64_t seed) {
    sam_context *context = sam_context_new();
    sam_peg_read_options options = {sizeof options, target->vacate, .finish = target->finish};
    sam_input *input;
    sam_peg_puzzle *puzzle;
    sam_peg_result *result;
    if (!context || sam_input_from_text(context, target->board, &input) != SAM_OK ||
        sam_peg_read(context, input, &options, &puzzle) != SAM_OK)
        exit(EXIT_FAILURE);
    sam_context_set_memory_limit(context, UINT64_C(4) << 30);
    sam_context_set_time_limit(context, seconds);
    sam_context_set_observer(context, goes_on, &wanted);
    double start = host_seconds();
    if (peg_solve(context, puzzle, SAM_PEG_MINIMIZE_MOVES, random_mix(seed), &result) != SAM_OK)
        exit(EXIT_FAILURE);
    size_t moves = 0;
    while (sam_peg_item(result, SAM_PEG_SOLUTION, moves))
        moves++;
    printf("  %zu in %.1f s (bound %s)", moves, host_seconds() - start,
           sam_peg_item(result, SAM_PEG_LOWER_BOUND, 0));
    for (size_t i = 0; seconds == HALF_HOUR && i < moves; i++)
        printf(" %s", sam_peg_item(result, SAM_PEG_SOLUTION, i));
    fflush(stdout);
    sam_peg_result_free(result);
    sam_peg_puzzle_free(puzzle);
    sam_input_free(input);
    sam_context_free(context);
}

void bench_peg_minute(void) {
    for (const Target *target = TARGETS; target < TARGETS + COUNT_OF(TARGETS); target++) {
        printf("%-12s", target->board);
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            time_search(target, target->in_a_minute, MINUTE, seed);
        putchar('\n');
    }
}

void bench_peg_records(void) {
    for (const Target *target = TARGETS; target < TARGETS + COUNT_OF(TARGETS); target++) {
        printf("%-12s", target->board);
        time_search(target, target->in_half_an_hour, HALF_HOUR, 1);
        putchar('\n');
    }
}
