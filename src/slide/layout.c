#include "slide/layout.h"

#include "base/scan.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_FLAT_LIST = 9, /* a line of 4 is far more often a row of the 4x4 than a whole 2x2 */
    LONGEST_LABEL = 100,
};

/* Moves the cursor to the next cell and returns its length, which is 0 at the end of the row. */
static size_t next_cell(const char **cursor) {
    *cursor = skip_separators(*cursor);
    return strcspn(*cursor, CELL_SEPARATORS);
}

static size_t count_cells(const char *row) {
    size_t cells = 0;
    for (size_t length; (length = next_cell(&row)) > 0; row += length)
        cells++;
    return cells;
}

static Label label_at(const char *text, size_t length, uint32_t row) {
    bool is_number = strspn(text, "0123456789") >= length;
    for (; is_number && length > 1 && *text == '0'; length--)
        text++;
    return (Label){text, (uint32_t)length, row};
}

uint64_t label_number(const Label *label) {
    const char *end = label->text;
    uint64_t number;
    return scan_number(&end, &number) && end == label->text + label->length ? number : UINT64_MAX;
}

/* 0 if the number is no square. */
static uint32_t square_side(size_t cells) {
    uint32_t side = 0;
    while ((size_t)side * side < cells)
        side++;
    return (size_t)side * side == cells ? side : 0;
}

static bool scan_size(const char *text, uint64_t sides[AXES]) {
    sides[DEEP] = 1;
    return scan_number(&text, &sides[DOWN]) && scan_word(&text, "x") &&
           scan_number(&text, &sides[ACROSS]) &&
           (!scan_word(&text, "x") || scan_number(&text, &sides[DEEP])) && !*text;
}

static bool is_size(const char *line) {
    uint64_t sides[AXES];
    return scan_size(skip_separators(line), sides);
}

/* A row of a larger grid nearly always gives itself away: by a number above its length, or by
 * having no blank. */
static bool stands_alone(const char *line, const void *expected_places) {
    size_t cells = count_cells(line);
    uint32_t expected = *(const uint32_t *)expected_places;
    if (is_size(line) || expected > 0)
        return is_size(line) || cells == expected;
    bool has_blank = false;
    for (size_t length; (length = next_cell(&line)) > 0; line += length) {
        Label label = label_at(line, length, 0);
        uint64_t number = label_number(&label);
        if (number > cells && number != UINT64_MAX)
            return false;
        has_blank |= number == 0 || number == cells;
    }
    return has_blank && cells >= SHORTEST_FLAT_LIST && square_side(cells);
}

static bool is_within_limits(const uint64_t sides[AXES]) {
    return sides[ACROSS] <= FRAME_MAX_SIDE && sides[DOWN] <= FRAME_MAX_SIDE &&
           sides[DEEP] <= FRAME_MAX_SIDE &&
           sides[ACROSS] * sides[DOWN] * sides[DEEP] <= FRAME_MAX_PLACES;
}

static Extent extent_of(const uint64_t sides[AXES]) {
    return (Extent){{(uint32_t)sides[ACROSS], (uint32_t)sides[DOWN], (uint32_t)sides[DEEP]}};
}

sam_status parse_extent(sam_context *context, const char *size, Extent *extent) {
    uint64_t sides[AXES];
    bool is_well_formed = scan_size(size, sides);
    if (is_well_formed && !is_within_limits(sides))
        return context_fail(context, SAM_BAD_INPUT,
                            "the size %s is past the limit of %d a side and %d cells",
                            quoted(size).text, FRAME_MAX_SIDE, FRAME_MAX_PLACES);
    if (!is_well_formed || extent_places(*extent = extent_of(sides)) < 2)
        return context_fail(context, SAM_BAD_INPUT,
                            "%s is not a frame's size; write rows x columns, from 1x2 up, as 3x4, "
                            "or 2x2x3 with layers",
                            quoted(size).text);
    return SAM_OK;
}

static sam_status fail_too_large(sam_context *context, const Record *record) {
    return record_fail(context, record, 0, NULL,
                       "the frame is past the limit of %d a side and %d cells; put an empty line "
                       "between positions",
                       FRAME_MAX_SIDE, FRAME_MAX_PLACES);
}

/* An empty row ends a layer. */
static sam_status measure_box(sam_context *context, Layout *layout) {
    const Record *record = &layout->record;
    uint64_t sides[AXES] = {count_cells(record_row(record, 0)), 0, 0};
    for (uint32_t row = 0, first = 0; row <= record->row_count; row++) {
        size_t cells = row < record->row_count ? count_cells(record_row(record, row)) : 0;
        if (cells > 0 && cells != sides[ACROSS])
            return record_fail_ragged(context, record, row, cells, (size_t)sides[ACROSS],
                                      "give every place, with 0 for the blank and @ for no cell");
        if (cells > 0)
            continue;
        if (row == first || (sides[DEEP] > 0 && row - first != sides[DOWN]))
            return record_fail(context, record, row - (row > 0), NULL,
                               "layer %" PRIu64 " has %" PRIu32
                               " row%s; put / between rows, and // "
                               "between layers of equal size",
                               sides[DEEP] + 1, row - first, plural(row - first));
        sides[DOWN] = row - first;
        sides[DEEP]++;
        first = row + 1;
    }
    layout->extent = extent_of(sides);
    return is_within_limits(sides) ? SAM_OK : fail_too_large(context, record);
}

static sam_status collect_labels(sam_context *context, Layout *layout) {
    const Record *record = &layout->record;
    Label *label = layout->labels = calloc(layout->places + 1, sizeof *label);
    if (!label)
        return context_out_of_memory(context);
    for (uint32_t row = 0; row < record->row_count; row++) {
        const char *text = record_row(record, row);
        for (size_t length; (length = next_cell(&text)) > 0; text += length) {
            if (length > LONGEST_LABEL || !is_printable(text, length) || *text == '#')
                return record_fail(context, record, row, text,
                                   "%s is not a tile; a label is up to %d bytes of printable UTF-8 "
                                   "and does not start with #",
                                   quoted_bytes(text, length).text, LONGEST_LABEL);
            *label++ = label_at(text, length, row);
        }
    }
    return SAM_OK;
}

sam_status layout_read(sam_context *context, sam_input *input, uint32_t expected_places,
                       Layout *layout) {
    const Record *record = &layout->record;
    sam_status status = record_read(context, input, &(RecordRules){stands_alone, &expected_places},
                                    &layout->record);
    if (status != SAM_OK)
        return status;
    const char *first = record_row(record, 0);
    if (record->row_count == 1 && is_size(first))
        return parse_extent(context, skip_separators(first), &layout->extent);
    layout->is_flat = record->row_count == 1 && !record->has_slash;
    if (!layout->is_flat && measure_box(context, layout) != SAM_OK)
        return context_failure(context);
    size_t places = layout->is_flat ? count_cells(first) : extent_places(layout->extent);
    layout->places = (uint32_t)places;
    return places > FRAME_MAX_PLACES ? fail_too_large(context, record)
                                     : collect_labels(context, layout);
}

void layout_free(Layout *layout) {
    record_free(&layout->record);
    free(layout->labels);
}

sam_status layout_shape(sam_context *context, Layout *layout, const Extent *extent,
                        const char *source) {
    const Record *record = &layout->record;
    uint32_t places = layout->places;
    if (!layout->is_flat && extent && !extent_equal(*extent, layout->extent))
        return record_fail(context, record, 0, NULL, "this is %s but %s is %s; make them agree",
                           extent_name(layout->extent).text, source, extent_name(*extent).text);
    if (!layout->is_flat)
        return SAM_OK;
    layout->extent = extent ? *extent : (Extent){{square_side(places), square_side(places), 1}};
    if (extent && places != extent_places(*extent))
        return record_fail(context, record, 0, NULL,
                           "%" PRIu32 " cell%s cannot fill %s, which is %s; check the list", places,
                           plural(places), source, extent_name(*extent).text);
    if (extent_places(layout->extent) < 2)
        return record_fail(context, record, 0, NULL,
                           "a list of %" PRIu32 " cell%s is no square frame; put / between the "
                           "rows, or give --size ROWSxCOLUMNS",
                           places, plural(places));
    return SAM_OK;
}
