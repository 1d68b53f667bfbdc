/* The benchmark times whole processes on seeded workloads, in a scratch folder with its own cache.
 */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "base/random.h"
#include "base/text.h"
#include "support/process.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { REPEATS = 3 };

/* Runs samotnik with these arguments and --json. Anything but an answer ends the benchmark. */
Process run_samotnik(const char *const *arguments);

/* The run of median time among REPEATS, with the output of the last. `prepare`, unless NULL, comes
 * before each. */
Process median_run(const char *const *arguments, void (*prepare)(void));

/* Sorts the runs by time and frees all but the median, which it returns. */
Process keep_median(Process *runs, size_t count);

/* Prints a line of the table and frees the process. The remark may be empty. */
PRINTF_LIKE(3) void print_row(const char *work, Process *process, const char *remark, ...);

/* The same for a run on all threads. */
void print_speedup(Process *process, double on_one_thread);

/* The setting's value, or NULL if it has none. */
const char *peer_named(const char *setting);

/* Ends the benchmark unless the peer succeeded and agrees. */
void require_agreement(const char *name, const Process *peer, bool agrees);

/* The sum of a numeric field over all lines of JSON. */
double sum_of_field(const char *lines, const char *field);

/* Adds the position of each line of JSON, one a line. */
void add_positions(const char *lines, Text *positions);

/* Writes the text to a file, and frees it. */
void save_workload(const char *path, Text *text);

/* Writes that many uniform random positions to random.txt, one a line. */
void save_scrambles(const char *size, uint32_t count, uint32_t seed);
void clear_tables(void);

void bench_signature(void);
void bench_limits(void);
void bench_fifteen(void);
void bench_twenty_four(void);
void bench_published(void);
void bench_slide(void);
void bench_large_boards(void);
void bench_peg(void);
void bench_peg_survey(void);
void bench_peg_minute(void);
void bench_peg_records(void);
void bench_rook(void);
void bench_draws(void);
void bench_permanents(void);
void bench_reach(void);
void bench_rings(void);
void bench_growth(void);

#endif
