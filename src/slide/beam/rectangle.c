#include "slide/beam/rectangle.h"

#include "base/budget.h"

typedef struct {
    Route route;
    int32_t distance; /* that is left */
} Way;

static sam_status find_way(sam_context *context, const Rectangle *rectangle, uint64_t work,
                           Way *way, uint64_t *nodes) {
    Network *network = budget_take(context, 1, sizeof *network);
    if (!network)
        return context_failure(context);
    network_for_rectangle(LEARNED_WEIGHTS, rectangle, context->simd, network);
    PositionRoom start;
    network_position(network, rectangle->tiles, &start.position);
    uint32_t length = likely_length((uint32_t)start.position.is.distance, network->score.spots);
    sam_status status = beam_search(context, &network->score, &start.position, length, work,
                                    &way->route, &way->distance, nodes);
    budget_release(context, network);
    return status;
}

/* The goal, with the position for its goal. */
static Rectangle inverse_of(const Rectangle *rectangle) {
    Rectangle inverse = {rectangle->rows, rectangle->columns, rectangle_blank(rectangle), {0}};
    for (uint32_t spot = 0; spot < rectangle_spots(rectangle); spot++)
        inverse.tiles[rectangle->tiles[spot]] = (uint8_t)spot;
    return inverse;
}

sam_status rectangle_search(sam_context *context, const Rectangle *rectangle, uint64_t work,
                            Route *route, uint64_t *nodes) {
    Way there = {0};
    Way back = {0};
    Rectangle inverse = inverse_of(rectangle);
    sam_status status = find_way(context, rectangle, work / 2, &there, nodes);
    if (status == SAM_OK)
        status = find_way(context, &inverse, work / 2, &back, nodes);
    bool goes_back =
        back.distance == 0 && (there.distance > 0 || back.route.length < there.route.length);
    route_reverse(&back.route);
    const Route *better = goes_back ? &back.route : &there.route;
    text_add_bytes(route, text_string(better), better->length);
    text_free(&there.route);
    text_free(&back.route);
    return status == SAM_OK && route->failed ? context_out_of_memory(context) : status;
}
