/* Usage: samotnik-bench PROGRAM [PART] */
#include "bench.h"

#include "base/bits.h"
#include "host/pages.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WORDS = 16 };

static char *program;

Process run_samotnik(const char *const *arguments) {
    const char *words[MOST_WORDS] = {program, "--json"};
    for (size_t i = 0; arguments[i]; i++)
        words[i + 2] = arguments[i];
    host_pages_trim(); /* Linux counts what this process holds at the fork in the child's peak */
    Process process = process_run(words, "");
    if (process.code > 1) {
        fprintf(stderr, "%s %s: exit %d\n%s", arguments[0], arguments[1], process.code,
                process.error);
        exit(EXIT_FAILURE);
    }
    return process;
}

static int compare_times(const void *a, const void *b) {
    double difference = ((const Process *)a)->seconds - ((const Process *)b)->seconds;
    return (difference > 0) - (difference < 0);
}

Process keep_median(Process *runs, size_t count) {
    qsort(runs, count, sizeof *runs, compare_times);
    for (size_t i = 0; i < count; i++)
        if (i != count / 2)
            process_free(&runs[i]);
    return runs[count / 2];
}

Process median_run(const char *const *arguments, void (*prepare)(void)) {
    Process runs[REPEATS];
    for (size_t i = 0; i < REPEATS; i++) {
        if (prepare)
            prepare();
        if (i > 0) { /* its output would count in the next run's peak */
            free(runs[i - 1].out);
            runs[i - 1].out = NULL;
        }
        runs[i] = run_samotnik(arguments);
    }
    char *out = runs[REPEATS - 1].out;
    runs[REPEATS - 1].out = NULL;
    Process median = keep_median(runs, REPEATS);
    median.out = out;
    return median;
}

void print_row(const char *work, Process *process, const char *remark, ...) {
    printf("%-52s %8.3f s %6.0f MB  ", work, process->seconds, process->megabytes);
    va_list values;
    va_start(values, remark);
    vprintf(remark, values);
    va_end(values);
    putchar('\n');
    fflush(stdout);
    process_free(process);
}

void print_speedup(Process *process, double on_one_thread) {
    print_row("  on all threads", process, "%.2fx as fast", on_one_thread / process->seconds);
}

const char *peer_named(const char *setting) {
    const char *peer = getenv(setting);
    return peer && *peer ? peer : NULL;
}

void require_agreement(const char *name, const Process *peer, bool agrees) {
    if (peer->code == 0 && agrees)
        return;
    fprintf(stderr, "%s failed or disagrees: exit %d\n%s%s", name, peer->code, peer->out,
            peer->error);
    exit(EXIT_FAILURE);
}

double sum_of_field(const char *lines, const char *field) {
    char key[sizeof(Phrase)];
    snprintf(key, sizeof key, "\"%s\":", field);
    double sum = 0;
    while ((lines = strstr(lines, key)) != NULL) {
        lines += strlen(key);
        sum += strtod(lines + strspn(lines, "\" "), NULL);
    }
    return sum;
}

void add_positions(const char *lines, Text *positions) {
    static const char key[] = "\"position\":\"";
    while ((lines = strstr(lines, key)) != NULL) {
        lines += strlen(key);
        text_printf(positions, "%.*s\n", (int)strcspn(lines, "\""), lines);
    }
}

void save_workload(const char *path, Text *text) {
    FILE *file = fopen(path, "w");
    if (!file || fputs(text_string(text), file) < 0 || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    text_free(text);
}

void save_scrambles(const char *size, uint32_t count, uint32_t seed) {
    char words[2][sizeof "--count=4294967295"];
    snprintf(words[0], sizeof words[0], "--count=%u", count);
    snprintf(words[1], sizeof words[1], "--seed=%u", seed);
    Process process = run_samotnik(WORDS("slide", "scramble", size, words[0], words[1]));
    Text positions = {0};
    add_positions(process.out, &positions);
    save_workload("random.txt", &positions);
    process_free(&process);
}

void clear_tables(void) {
    Process process = run_samotnik(WORDS("tables", "clear"));
    process_free(&process);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"signature", bench_signature}, {"limits", bench_limits},
                 {"fifteen", bench_fifteen},     {"24", bench_twenty_four},
                 {"slide", bench_slide},         {"peg", bench_peg},
                 {"survey", bench_peg_survey},   {"rook", bench_rook},
                 {"draws", bench_draws},         {"permanents", bench_permanents},
                 {"rings", bench_rings},         {"growth", bench_growth},
                 {"minute", bench_peg_minute},   {"records", bench_peg_records},
                 {"large", bench_large_boards},  {"reach", bench_reach},
                 {"published", bench_published}};
    bool is_known = argc == 2;
    for (size_t i = 0; argc == 3 && i < COUNT_OF(parts); i++)
        is_known |= strcmp(argv[2], parts[i].name) == 0;
    program = is_known ? realpath(argv[1], NULL) : NULL;
    if (!program) {
        fputs("usage: samotnik-bench PROGRAM [PART]; docs/performance.md lists the parts\n",
              stderr);
        return EXIT_FAILURE;
    }
    const char *folder = scratch_make();
    if (atexit(scratch_remove) || setenv("SAMOTNIK_CACHE", folder, 1) || chdir(folder))
        return EXIT_FAILURE;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (argc < 3 || strcmp(argv[2], parts[i].name) == 0)
            parts[i].run();
    return EXIT_SUCCESS;
}
