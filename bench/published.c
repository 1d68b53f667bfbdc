/* Published sets of sliding positions, from the folder that SAMOTNIK_BENCH_SETS names. A line of
 * each file has a position, a tab, and a published length. Each position is a run of its own. */
#include "bench.h"

#include "base/bits.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *file, *work, *options[3];
    bool is_proved;   /* so the lengths must agree */
    const char *peer; /* the setting that names another version of the command, or NULL */
} Set;

static const Set SETS[] = {
    {"5x5.tsv", "5x5, 1 thread", {"--threads=1"}, false, NULL},
    {"6x6.tsv", "6x6, 30 s on 1 thread", {"--threads=1", "--time-limit=30"}, false, NULL},
    {"7x7.tsv", "7x7, 30 s on 1 thread", {"--threads=1", "--time-limit=30"}, false, NULL},
    {"5x5-optimal.tsv",
     "5x5, optimal",
     {"--optimal", "--memory=8G"},
     true,
     "SAMOTNIK_PEER_EARLIER"},
    {"korf-felner.tsv",
     "Korf and Felner's, optimal",
     {"--optimal", "--memory=8G", "--goal=first"},
     true,
     NULL},
};

typedef struct {
    Process all; /* the sum of the times, and the most memory */
    double positions, moves, published, nodes, peer_seconds;
} Totals;

/* The peer takes its turn right after, so that a busy spell slows both. */
static void solve_position(const Set *set, const char *position, double published, Totals *totals) {
    const char *const *options = set->options;
    Process run =
        run_samotnik(WORDS("slide", "solve", position, options[0], options[1], options[2]));
    double moves = sum_of_field(run.out, "length");
    require_agreement(position, &run, !set->is_proved || moves == published);
    totals->all.seconds += run.seconds;
    totals->all.megabytes =
        run.megabytes > totals->all.megabytes ? run.megabytes : totals->all.megabytes;
    totals->positions++;
    totals->moves += moves;
    totals->published += published;
    totals->nodes += sum_of_field(run.out, "nodes");
    if (set->is_proved)
        print_row(position, &run, "%.0f moves", moves);
    else
        process_free(&run);
    const char *peer = set->peer ? peer_named(set->peer) : NULL;
    if (!peer)
        return;
    run = process_run(
        WORDS(peer, "--json", "slide", "solve", position, options[0], options[1], options[2]), "");
    require_agreement(peer, &run, sum_of_field(run.out, "length") == moves);
    totals->peer_seconds += run.seconds;
    print_row("  the peer", &run, "%s", "");
}

static void solve_set(const Set *set, FILE *file) {
    Totals totals = {0};
    for (char line[BUFSIZ], *tab; fgets(line, sizeof line, file) && (tab = strchr(line, '\t'));) {
        *tab = '\0';
        solve_position(set, line, strtod(tab + 1, NULL), &totals);
    }
    double seconds = totals.all.seconds;
    print_row(set->work, &totals.all, "for %.0f; mean length %.2f, published %.2f; %.0f nodes",
              totals.positions, totals.moves / totals.positions,
              totals.published / totals.positions, totals.nodes);
    if (totals.peer_seconds > 0)
        printf("  the peer: %.1f s (%.2fx ours)\n", totals.peer_seconds,
               totals.peer_seconds / seconds);
}

void bench_published(void) {
    const char *folder = peer_named("SAMOTNIK_BENCH_SETS");
    if (!folder)
        return;
    Process build = run_samotnik(WORDS("tables", "build", "5x5"));
    process_free(&build);
    for (const Set *set = SETS; set < SETS + COUNT_OF(SETS); set++) {
        Text path = {0};
        text_printf(&path, "%s/%s", folder, set->file);
        FILE *file = fopen(text_string(&path), "r");
        if (file) {
            solve_set(set, file);
            fclose(file);
        } else {
            perror(text_string(&path));
        }
        text_free(&path);
    }
}
