#include "slide/frame.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool extent_equal(Extent a, Extent b) {
    return memcmp(a.along, b.along, sizeof a.along) == 0;
}

Phrase extent_name(Extent extent) {
    Phrase name;
    int length = snprintf(name.text, sizeof name.text, "%" PRIu32 "x%" PRIu32, extent.along[DOWN],
                          extent.along[ACROSS]);
    if (extent.along[DEEP] > 1)
        snprintf(name.text + length, sizeof name.text - (size_t)length, "x%" PRIu32,
                 extent.along[DEEP]);
    return name;
}

/* Links the new cell to those before it. */
static void add_cell(Frame *frame, uint32_t place, Cell *cell_at) {
    Cell cell = cell_at[place] = (Cell)frame->cells++;
    Site *site = &frame->sites[cell];
    uint32_t stride = 1;
    for (Axis axis = 0; axis < AXES; stride *= frame->extent.along[axis++]) {
        site->at[axis] = (uint8_t)(place / stride % frame->extent.along[axis]);
        Cell before = site->at[axis] > 0 ? cell_at[place - stride] : NOWHERE;
        site->neighbour[2 * axis] = before;
        site->neighbour[2 * axis + 1] = NOWHERE;
        if (before != NOWHERE)
            frame->sites[before].neighbour[2 * axis + 1] = cell;
    }
}

bool frame_init(Frame *frame, Extent extent, const bool *is_cell) {
    Cell *cell_at = calloc(extent_places(extent), sizeof *cell_at);
    if (!cell_at)
        return false;
    frame->extent = extent;
    frame->cells = 0;
    for (uint32_t place = 0; place < extent_places(extent); place++) {
        cell_at[place] = NOWHERE;
        if (!is_cell || is_cell[place])
            add_cell(frame, place, cell_at);
    }
    free(cell_at);
    return true;
}

bool frame_equal(const Frame *a, const Frame *b) {
    bool equal = extent_equal(a->extent, b->extent) && a->cells == b->cells;
    for (uint32_t cell = 0; equal && cell < a->cells; cell++)
        equal = frame_place(a, cell) == frame_place(b, cell);
    return equal;
}

uint32_t frame_dimensions(const Frame *frame) {
    uint32_t dimensions = 0;
    for (Axis axis = 0; axis < AXES; axis++)
        dimensions += frame->extent.along[axis] > 1;
    return dimensions;
}

uint32_t frame_place(const Frame *frame, uint32_t cell) {
    const uint8_t *at = frame->sites[cell].at;
    const uint32_t *along = frame->extent.along;
    return (at[DEEP] * along[DOWN] + at[DOWN]) * along[ACROSS] + at[ACROSS];
}

Phrase frame_cell_name(const Frame *frame, uint32_t cell) {
    const uint8_t *at = frame->sites[cell].at;
    Phrase name;
    int length =
        snprintf(name.text, sizeof name.text, "row %d, column %d", at[DOWN] + 1, at[ACROSS] + 1);
    if (frame->extent.along[DEEP] > 1)
        snprintf(name.text + length, sizeof name.text - (size_t)length, ", layer %d", at[DEEP] + 1);
    return name;
}

uint32_t frame_side_towards(const Frame *frame, uint32_t from, uint32_t to) {
    uint32_t side = 0;
    while (side < SIDES - 1 && frame->sites[from].neighbour[side] != to)
        side++;
    return side;
}

uint32_t frame_flood(const Frame *frame, uint32_t root, Cell *toward, Cell *order) {
    for (uint32_t cell = 0; cell < frame->cells; cell++)
        toward[cell] = NOWHERE;
    toward[root] = order[0] = (Cell)root;
    uint32_t reached = 1;
    for (uint32_t done = 0; done < reached; done++)
        for (uint32_t side = 0; side < SIDES; side++) {
            Cell next = frame->sites[order[done]].neighbour[side];
            if (next != NOWHERE && toward[next] == NOWHERE) {
                toward[next] = order[done];
                order[reached++] = next;
            }
        }
    return reached;
}
