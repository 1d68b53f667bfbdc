#include "bench.h"

static void time_work(const char *work, const char *const *arguments) {
    Process run = median_run(arguments, NULL);
    print_row(work, &run, "%.0f nodes", sum_of_field(run.out, "nodes"));
}

/* Like the planning competition's: figures of all sizes on the English board, to end in its centre.
 */
static void bench_figures(void) {
    Text figures = {0};
    for (int pegs = 11; pegs < 30; pegs++) {
        char option[sizeof "--pegs=-2147483648"];
        snprintf(option, sizeof option, "--pegs=%d", pegs < 24 ? pegs : pegs - 8);
        Process process = run_samotnik(WORDS("peg", "generate", "english", "--finish=d4", option,
                                             pegs < 24 ? "--seed=1" : "--seed=2"));
        add_positions(process.out, &figures);
        process_free(&process);
    }
    text_add(&figures, "english\n");
    save_workload("figures.txt", &figures);
    time_work("19 figures and the central game, fewest moves",
              WORDS("peg", "solve", "figures.txt", "--finish=d4", "--minimize=moves"));
}

void bench_peg(void) {
    time_work("English central game, one solution",
              WORDS("peg", "solve", "english", "--finish=d4"));
    time_work("French board from c1 to e1, one solution",
              WORDS("peg", "solve", "french", "--vacate=c1", "--finish=e1"));
    time_work("Wiegleb's central game, one solution",
              WORDS("peg", "solve", "wiegleb", "--finish=e5"));
    time_work("Diamond 41 from d2, one solution",
              WORDS("peg", "solve", "diamond41", "--vacate=d2"));
    time_work("6x6 from c2 to c5, one solution",
              WORDS("peg", "solve", "6x6", "--vacate=c2", "--finish=c5"));
    time_work("9x9 central game, one solution", WORDS("peg", "solve", "9x9", "--finish=e5"));
    time_work("English central game, fewest moves",
              WORDS("peg", "solve", "english", "--finish=d4", "--minimize=moves"));
    bench_figures();
    time_work("English central game, all solutions counted",
              WORDS("peg", "count", "english", "--finish=d4"));
    Process run = run_samotnik(WORDS("peg", "census", "english", "--finish=d4"));
    print_row("English central game, census", &run, "one run");
    run = run_samotnik(WORDS("peg", "survey", "english"));
    print_row("Survey of the English board", &run, "one run; %.0f moves in all",
              sum_of_field(run.out, "move_count"));
}
