/* slide census. */
#include "command/handlers.h"
#include "command/picture/picture.h"
#include "command/slide.h"

#include <inttypes.h>
#include <stdlib.h>

enum { BAR_WIDTH = 40, MOST_FARTHEST_SHOWN = 20 };

typedef struct {
    uint64_t gods_number, positions, widest;
    double mean;
} Summary;

static Summary summarise(const sam_slide_census *census) {
    Summary summary = {0};
    for (uint64_t distance = 0, count; (count = sam_slide_census_count(census, distance)) > 0;
         distance++) {
        summary.gods_number = distance;
        summary.positions += count;
        summary.widest = count > summary.widest ? count : summary.widest;
        summary.mean += (double)distance * (double)count;
    }
    summary.mean /= (double)summary.positions;
    return summary;
}

static void write_census_json(Text *json, const sam_slide_census *census, Summary summary) {
    json_add_number(json, "gods_number", summary.gods_number);
    json_add_count(json, "positions", summary.positions);
    json_add_verbatim(json, "mean", "");
    text_printf(json, "%.6f", summary.mean);
    json_begin_array(json, "by_distance");
    for (uint64_t distance = 0; distance <= summary.gods_number; distance++)
        json_add_count(json, NULL, sam_slide_census_count(census, distance));
    json_end_array(json);
    json_begin_array(json, "farthest");
    for (size_t i = 0; sam_slide_census_farthest(census, i); i++)
        json_add_string(json, NULL, sam_slide_census_farthest(census, i));
    json_end_array(json);
}

static void write_census_text(Text *out, const sam_slide_census *census, Summary summary) {
    text_add(out, "\n  moves     positions\n");
    for (uint64_t distance = 0; distance <= summary.gods_number; distance++) {
        uint64_t count = sam_slide_census_count(census, distance);
        int bar = (int)(BAR_WIDTH * (double)count / (double)summary.widest);
        text_printf(out, "  %5" PRIu64 "  %12" PRIu64 "%s%.*s\n", distance, count, bar ? "  " : "",
                    bar, "########################################");
    }
    uint64_t farthest = sam_slide_census_count(census, summary.gods_number);
    text_printf(out,
                "\n%" PRIu64 " positions can reach the goal, in %.3f moves on average.\n"
                "God's number is %" PRIu64 ", needed by %" PRIu64 " position%s:\n\n",
                summary.positions, summary.mean, summary.gods_number, farthest, plural(farthest));
    for (size_t i = 0; i < farthest && i < MOST_FARTHEST_SHOWN; i++)
        text_printf(out, "  %s\n", sam_slide_census_farthest(census, i));
    text_add(out, farthest > MOST_FARTHEST_SHOWN ? "  ... (--json lists more)\n" : "");
}

static void draw_census(Run *run, const sam_slide_census *census) {
    size_t distances = (size_t)summarise(census).gods_number + 1;
    uint64_t *counts = calloc(distances, sizeof *counts);
    run->picture.body.failed |= !counts;
    for (size_t distance = 0; counts && distance < distances; distance++)
        counts[distance] = sam_slide_census_count(census, distance);
    if (counts)
        picture_bars(run, counts, distances, "Positions, by their distance from the goal");
    free(counts);
}

static sam_status take_census(Run *run, const sam_slide_puzzle *puzzle, void *state) {
    (void)state;
    sam_slide_census *census;
    sam_status status = sam_slide_take_census(run_context(run), puzzle, &census);
    if (status != SAM_OK)
        return status;
    report_begin(run, "ok", EXIT_ANSWERED);
    if (run->json)
        json_add_string(&run->out, "goal", sam_slide_goal(puzzle));
    else
        draw_position(&run->out, sam_slide_goal(puzzle));
    write_conventions(run);
    (run->json ? write_census_json : write_census_text)(&run->out, census, summarise(census));
    if (run_option(run, OPTION_SVG))
        draw_census(run, census);
    report_end(run, NULL, NULL);
    sam_slide_census_free(census);
    return SAM_OK;
}

void slide_census(Run *run) {
    answer_each_puzzle(run, slide_options(run), take_census, NULL);
}
