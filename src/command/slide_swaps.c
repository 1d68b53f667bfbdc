/* slide swaps. */
#include "base/bits.h"
#include "base/budget.h"
#include "base/read/reader.h"
#include "base/scan.h"
#include "command/handlers.h"
#include "command/slide.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SWAPS_LISTED = 1000000, MOST_SWAPS_DRAWN = 120, LONGEST_LIST_DRAWN = 25 };

typedef struct {
    int64_t *numbers;
    size_t count;
    uint64_t inversions;
    size_t *swaps;
} Sorting;

/* Lines of one number each make one list. */
static bool is_whole_list(Reader *reader, const char *line) {
    (void)reader;
    return count_filled_cells(cells_of(line)) > 1;
}

static const ReadingRules LIST_RULES = {.most_bytes = INPUT_MAX_BYTES,
                                        .stands_alone = is_whole_list};

static sam_status parse_numbers(sam_context *context, const Record *record, Text *numbers) {
    for (uint32_t row = 0; row < record->row_count; row++)
        for (const char *at = record_row(record, row); *(at = skip_separators(at));) {
            const char *word = at;
            size_t length = strcspn(word, CELL_SEPARATORS);
            bool is_negative = scan_word(&at, "-");
            uint64_t size;
            if (!scan_number(&at, &size) || at != word + length || size > INT64_MAX)
                return record_fail(
                    context, record, row, word,
                    "%s is not a whole number within the limit of 2^63; list numbers, as 3 1 2",
                    quoted_bytes(word, length).text);
            int64_t number = is_negative ? -(int64_t)size : (int64_t)size;
            text_add_bytes(numbers, (const char *)&number, sizeof number);
        }
    return numbers->failed ? context_out_of_memory(context) : SAM_OK;
}

static void write_swaps_json(Text *json, const Sorting *sorting) {
    json_add_count(json, "inversions", sorting->inversions);
    json_add_string(json, "parity", sorting->inversions % 2 ? "odd" : "even");
    if (sorting->inversions > MOST_SWAPS_LISTED)
        return;
    json_begin_array(json, "swaps");
    for (size_t i = 0; i < sorting->inversions; i++) {
        json_begin_array(json, NULL);
        json_add_number(json, NULL, sorting->swaps[i] + 1);
        json_add_number(json, NULL, sorting->swaps[i] + 2);
        json_end_array(json);
    }
    json_end_array(json);
}

/* The pair at `marked`, if there is one, is in brackets. */
static void draw_list(Text *out, const Sorting *sorting, size_t marked) {
    text_add(out, " ");
    for (size_t i = 0; i < sorting->count; i++)
        text_printf(out, "%c%" PRId64,
                    i == marked       ? '['
                    : i == marked + 2 ? ']'
                                      : ' ',
                    sorting->numbers[i]);
    text_add(out, marked + 2 == sorting->count ? "]\n" : "\n");
}

static void write_swaps_text(Text *out, const Sorting *sorting) {
    bool is_drawn = sorting->count <= LONGEST_LIST_DRAWN && sorting->inversions <= MOST_SWAPS_DRAWN;
    for (size_t i = 0; is_drawn && i < sorting->inversions; i++) {
        int64_t *pair = &sorting->numbers[sorting->swaps[i]];
        draw_list(out, sorting, sorting->swaps[i]);
        memcpy(pair, (int64_t[]){pair[1], pair[0]}, 2 * sizeof *pair);
    }
    if (is_drawn)
        draw_list(out, sorting, sorting->count);
    text_printf(out, "%sFewest swaps of neighbours: %" PRIu64 ", which is %s.%s\n\n",
                is_drawn ? "\n" : "", sorting->inversions, sorting->inversions % 2 ? "odd" : "even",
                is_drawn || sorting->inversions > MOST_SWAPS_LISTED ? "" : " --json lists them.");
}

static sam_status report_swaps(Run *run, Sorting sorting) {
    size_t capacity =
        min_size(min_size(sorting.count, UINT16_MAX) * min_size(sorting.count, UINT16_MAX) + 1,
                 MOST_SWAPS_LISTED);
    sorting.swaps = calloc(capacity, sizeof(size_t));
    sam_status status = sorting.swaps
                            ? sam_slide_swaps(run_context(run), sorting.numbers, sorting.count,
                                              &sorting.inversions, sorting.swaps, capacity)
                            : context_out_of_memory(run->context);
    if (status == SAM_OK) {
        report_begin(run, "ok", EXIT_ANSWERED);
        (run->json ? write_swaps_json : write_swaps_text)(&run->out, &sorting);
        report_end(run,
                   "That is the number of inversions: pairs in which the larger number stands "
                   "first. Swapping two unequal neighbours changes it by exactly one, so no "
                   "fewer swaps can sort the list, and any that do have the same parity.",
                   NULL);
    }
    free(sorting.swaps);
    return status;
}

static sam_status answer_list(Run *run, sam_input *input, void *state) {
    (void)state;
    sam_context *context = run_context(run);
    budget_begin(context);
    Record record = {0};
    Text numbers = {0};
    sam_status status = read_record(&(Reader){context, input, &LIST_RULES, .record = &record});
    if (status == SAM_OK)
        status = parse_numbers(context, &record, &numbers);
    if (status == SAM_OK)
        status = report_swaps(run, (Sorting){.numbers = (int64_t *)numbers.data,
                                             .count = numbers.length / sizeof(int64_t)});
    record_free(&record);
    text_free(&numbers);
    return status;
}

void slide_swaps(Run *run) {
    answer_each(run, answer_list, NULL);
}
