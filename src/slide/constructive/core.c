#include "slide/constructive/core.h"

#include "slide/beam/conflicts.h"
#include "slide/beam/rectangle.h"

typedef struct {
    uint32_t first[AXES], along[AXES];
} Box;

static Box box_round(const Core *core) {
    Box box = {0};
    for (Axis axis = 0; axis < AXES; axis++) {
        uint32_t last = 0;
        box.first[axis] = FRAME_MAX_SIDE;
        for (uint32_t i = 0; i < core->count; i++) {
            uint32_t at = core->puzzle->frame.sites[core->cells[i]].at[axis];
            box.first[axis] = min_u32(box.first[axis], at);
            last = max_u32(last, at);
        }
        box.along[axis] = last + 1 - box.first[axis];
    }
    return box;
}

bool network_fits(const Core *core) {
    Box box = box_round(core);
    return box.along[DEEP] == 1 && box.along[ACROSS] * box.along[DOWN] == core->count &&
           core->puzzle->metric == SAM_SLIDE_SINGLE && !goal_is_partial(core->puzzle);
}

/* Without the network, a beam needs work of about a third of the cube of its cells. */
uint32_t largest_core(const Core *core) {
    uint32_t cells = BEAM_MAX_SPOTS;
    if (network_fits(core))
        return cells;
    while ((uint64_t)cells * cells * cells / 3 > core->work)
        cells--;
    return cells;
}

static uint8_t spot_in(const Box *box, const Site *site) {
    return (uint8_t)((site->at[DOWN] - box->first[DOWN]) * box->along[ACROSS] + site->at[ACROSS] -
                     box->first[ACROSS]);
}

static Rectangle rectangle_of(const Core *core, const Mover *mover) {
    const Site *sites = mover->frame->sites;
    Box box = box_round(core);
    Rectangle rectangle = {
        box.along[DOWN], box.along[ACROSS], spot_in(&box, &sites[core->cells[0]]), {0}};
    for (const Cell *cell = core->cells; cell < core->cells + core->count; cell++)
        rectangle.tiles[spot_in(&box, &sites[*cell])] =
            spot_in(&box, &sites[mover->tile_at[*cell]]);
    return rectangle;
}

static Region region_of(const Core *core, const Mover *mover) {
    Region region = {mover->frame, core->cells, core->count, .metric = core->puzzle->metric,
                     .blank_roams = core->blank_roams};
    region.blank = spot_of_cell(&region, mover->blank);
    for (uint32_t spot = 0; spot < core->count; spot++) {
        Cell name = mover->tile_at[core->cells[spot]];
        region.tiles[spot] =
            (uint8_t)(mover->is_spare[name] ? SPARE_TILE : spot_of_cell(&region, name));
    }
    return region;
}

/* The work is cut for positions that take longer: the network's, and those of a larger core. */
static sam_status search(sam_context *context, const Core *core, const Mover *mover, Route *route,
                         uint64_t *nodes) {
    if (network_fits(core)) {
        Rectangle rectangle = rectangle_of(core, mover);
        return rectangle_search(context, &rectangle, core->work / 2, route, nodes);
    }
    Region region = region_of(core, mover);
    return region_search(context, &region, core->style, core->work * 128 / (core->count + 100),
                         route, nodes);
}

sam_status core_improve(sam_context *context, const Core *core, Mover *mover, uint64_t *nodes) {
    bool is_solved = true;
    for (uint32_t i = 0; i < core->count; i++)
        is_solved &= mover->tile_at[core->cells[i]] == core->cells[i];
    Route route = {0};
    sam_status status = is_solved ? SAM_OK : search(context, core, mover, &route, nodes);
    if (status == SAM_OK)
        mover_play(mover, &route);
    text_free(&route);
    return status;
}
