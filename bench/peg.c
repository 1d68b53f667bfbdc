#include "bench.h"

static void time_solution(const char *work, const char *const *arguments) {
    Process run = median_run(arguments, NULL);
    print_row(work, &run, "%.0f nodes", sum_of_field(run.out, "nodes"));
}

void bench_peg(void) {
    time_solution("English central game, one solution",
                  WORDS("peg", "solve", "english", "--finish", "d4"));
    time_solution("French board from c1 to e1, one solution",
                  WORDS("peg", "solve", "french", "--vacate", "c1", "--finish", "e1"));
}
