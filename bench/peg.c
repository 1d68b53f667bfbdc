#include "bench.h"

#include <string.h>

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

static Process median_of_peer(const char *const *words) {
    Process runs[REPEATS];
    for (size_t i = 0; i < REPEATS; i++)
        runs[i] = process_run(words, "");
    return keep_median(runs, REPEATS);
}

static bool leaves_one_peg(const char *board, const char *vacancy, const char *moves) {
    Process process =
        run_samotnik(WORDS("peg", "apply", board, "--vacate", vacancy, "--moves", moves));
    Text position = {0};
    add_positions(process.out, &position);
    const char *peg = strchr(text_string(&position), 'o');
    bool is_alone = peg && !strchr(peg + 1, 'o');
    text_free(&position);
    process_free(&process);
    return is_alone;
}

/* The peer takes the board's name and its vacancy, and prints moves. */
static void compare_solution(const char *work, const char *board, const char *vacancy) {
    Process run =
        median_run(WORDS("peg", "solve", board, "--vacate", vacancy, "--threads=1"), NULL);
    double ours = run.seconds;
    print_row(work, &run, "1 thread; %.0f nodes", sum_of_field(run.out, "nodes"));
    const char *peer = peer_named("SAMOTNIK_PEER_PEG_SOLVE");
    if (!peer)
        return;
    run = median_of_peer(WORDS(peer, board, vacancy));
    require_agreement(peer, &run, run.code == 0 && leaves_one_peg(board, vacancy, run.out));
    print_row("  the peer", &run, "%.1fx ours", run.seconds / ours);
}

/* The peer prints the count somewhere, on one thread. */
static void compare_count(void) {
    Process run = median_run(WORDS("peg", "count", "english", "--finish=d4", "--threads=1"), NULL);
    double ours = run.seconds;
    char count[sizeof(Phrase)] = "";
    sscanf(strstr(run.out, "\"solutions\""), "\"solutions\":\"%99[0-9]", count);
    print_row("English central game, all solutions counted", &run, "1 thread; %.0f nodes",
              sum_of_field(run.out, "nodes"));
    run = median_run(WORDS("peg", "count", "english", "--finish=d4"), NULL);
    print_speedup(&run, ours);
    const char *peer = peer_named("SAMOTNIK_PEER_PEG_COUNT");
    if (!peer)
        return;
    run = median_of_peer(WORDS(peer));
    require_agreement(peer, &run, strstr(run.out, count) || strstr(run.error, count));
    print_row("  the peer", &run, "%.2fx ours", run.seconds / ours);
}

void bench_peg(void) {
    compare_solution("English board, one solution", "english", "d4");
    compare_solution("French board from c1, one solution", "french", "c1");
    compare_solution("Wiegleb's board, one solution", "wiegleb", "e5");
    compare_solution("Diamond 41 from d2, one solution", "diamond41", "d2");
    time_work("9x9 central game, one solution", WORDS("peg", "solve", "9x9", "--finish=e5"));
    time_work("English central game, fewest moves",
              WORDS("peg", "solve", "english", "--finish=d4", "--minimize=moves"));
    time_work("English board, review of an early loss",
              WORDS("peg", "review", "english", "--vacate=d2", "--finish=d2",
                    "--moves=d4-d2,f4-d4,c4-e4"));
    bench_figures();
    compare_count();
}

void bench_peg_survey(void) {
    Process run = run_samotnik(WORDS("peg", "census", "english", "--finish=d4"));
    print_row("English central game, census", &run, "one run");
    run = run_samotnik(WORDS("peg", "count", "french", "--vacate=c1", "--finish=e1"));
    print_row("French board from c1 to e1, all solutions counted", &run, "one run");
    run = run_samotnik(WORDS("peg", "survey", "english"));
    print_row("Survey of the English board", &run, "one run; %.0f moves in all",
              sum_of_field(run.out, "move_count"));
    run = run_samotnik(WORDS("peg", "survey", "french"));
    print_row("Survey of the French board", &run, "one run; %.0f moves in all",
              sum_of_field(run.out, "move_count"));
}
