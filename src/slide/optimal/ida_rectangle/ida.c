#include "slide/optimal/ida_rectangle/ida.h"

#include "slide/optimal/ida_rectangle/direction.h"
#include "slide/optimal/ida_rectangle/pdb_cache.h"

#include <stdlib.h>

/* How a frame and a goal lie on their grid. */
typedef struct {
    Grid grid;
    uint8_t grid_cell[GRID_MAX_CELLS], frame_cell[GRID_MAX_CELLS];
    uint8_t home[GRID_MAX_CELLS]; /* by kind of tile */
} Fitting;

bool ida_rectangle_fits(const sam_slide_puzzle *task) {
    const Frame *frame = &task->frame;
    uint32_t most_cells = frame_dimensions(frame) == 2 ? GRID_MAX_CELLS : MOST_SMALL_CELLS;
    return frame->cells <= most_cells && frame->cells == extent_places(frame->extent) &&
           frame_dimensions(frame) < AXES && puzzle_tiles_differ(task) && !goal_is_partial(task) &&
           task->metric == SAM_SLIDE_SINGLE;
}

typedef Grid GridMaker(uint32_t rows, uint32_t columns, uint32_t home, uint8_t *grid_cell);

static Fitting fit(const Frame *frame, const Tile *goal, GridMaker *make_grid) {
    uint32_t columns = frame->extent.along[frame->extent.along[ACROSS] > 1 ? ACROSS : DOWN];
    Fitting fitting = {0};
    fitting.grid = make_grid(frame->cells / columns, columns, blank_cell(goal), fitting.grid_cell);
    for (uint32_t cell = 0; cell < frame->cells; cell++) {
        fitting.frame_cell[fitting.grid_cell[cell]] = (uint8_t)cell;
        fitting.home[goal[cell]] = fitting.grid_cell[cell];
    }
    return fitting;
}

uint64_t ida_rectangle_entry_price(const sam_context *context, const sam_slide_puzzle *task) {
    Fitting fitting = fit(&task->frame, task->goal, shared_grid_for_frame);
    return grid_is_large(&fitting.grid) ? grid_cache_entry_price(context, &fitting.grid) : 0;
}

static Attempt attempt_for(const Fitting *fitting, const Tile *tiles, const Query *query) {
    Attempt attempt = {
        .ceiling = query->ceiling, .best = query->best, .lower_bound = query->lower_bound};
    for (uint32_t cell = 0; cell < fitting->grid.cells; cell++)
        attempt.board.tile_at[fitting->grid_cell[cell]] = fitting->home[tiles[cell]];
    attempt.board.blank = fitting->grid_cell[blank_cell(tiles)];
    return attempt;
}

/* A checkpoint may hold searches on a grid with patterns of its own. They go on there. */
static Fitting fit_forwards(sam_context *context, const sam_slide_puzzle *task,
                            const Query *queries, size_t count) {
    Fitting own = fit(&task->frame, task->goal, grid_for_frame);
    for (size_t i = 0; i < count && checkpoint_is_open(context); i++) {
        Attempt attempt = attempt_for(&own, queries[i].tiles, &queries[i]);
        if (attempt_is_noted(context, &own.grid, &attempt))
            return own;
    }
    return fit(&task->frame, task->goal, shared_grid_for_frame);
}

static void answer_query(const Frame *frame, const Fitting *fitting, const Attempt *attempt,
                         Query *query) {
    query->lower_bound = max_u32(query->lower_bound, attempt->lower_bound);
    query->nodes += attempt->nodes;
    if (!attempt->has_path || query->has_route)
        return;
    query->has_route = true;
    uint32_t blank = attempt->board.blank;
    for (uint32_t i = 0; i < attempt->lower_bound; i++) {
        uint32_t entered = fitting->grid.neighbour[blank][attempt->path[i]];
        route_add(&query->route, frame_side_towards(frame, fitting->frame_cell[blank],
                                                    fitting->frame_cell[entered]));
        blank = entered;
    }
}

/* The query gets what the backward search finds, and the attempt what the forward one does. */
static sam_status search_either_way(sam_context *context, const sam_slide_puzzle *task,
                                    const Grid *grid, Attempt *attempt, Query *query) {
    Fitting back = fit(&task->frame, query->tiles, shared_grid_for_frame);
    Course courses[DIRECTIONS] = {{*grid, *attempt},
                                  {back.grid, attempt_for(&back, task->goal, query)}};
    courses[BACKWARD].attempt.lower_bound = 0;
    sam_status status = solve_either_way(context, courses);
    *attempt = courses[FORWARD].attempt;
    answer_query(&task->frame, &back, &courses[BACKWARD].attempt, query);
    route_reverse(&query->route);
    return status;
}

sam_status ida_rectangle_search(sam_context *context, const sam_slide_puzzle *task, Query *queries,
                                size_t count) {
    Attempt *attempts = calloc(count + 1, sizeof *attempts);
    if (!attempts)
        return context_out_of_memory(context);
    Fitting fitting = fit_forwards(context, task, queries, count);
    const Grid *grid = &fitting.grid;
    size_t open = 0;
    for (size_t i = 0; i < count; i++)
        if (query_is_open(&queries[i]))
            attempts[open++] = attempt_for(&fitting, queries[i].tiles, &queries[i]);
    sam_status status =
        (grid_is_large(grid) ? solve_easy_attempts : solve_attempts)(context, grid, attempts, open);
    Attempt *attempt = attempts;
    for (Query *query = queries; query < queries + count; query++) {
        if (!query_is_open(query))
            continue;
        if (status == SAM_OK && grid_is_large(grid) && attempt_is_open(attempt))
            status = search_either_way(context, task, grid, attempt, query);
        answer_query(&task->frame, &fitting, attempt++, query);
    }
    free(attempts);
    return status;
}

sam_status ida_rectangle_store_tables(sam_context *context, const sam_slide_puzzle *task,
                                      TableReporter reporter) {
    Fitting fitting = fit(&task->frame, task->goal, shared_grid_for_frame);
    return heuristic_store_all(context, &fitting.grid, reporter);
}
