#include "slide/constructive/construct.h"

#include "base/budget.h"
#include "slide/beam/beam.h"
#include "slide/constructive/approach.h"
#include "slide/constructive/core.h"
#include "slide/constructive/fill.h"
#include "slide/partial/task.h"
#include "slide/solvability/endings.h"

#include <string.h>

enum {
    QUICK_WORK = 1 << 16,
    USUAL_WORK = 1 << 23,
    LAST_DOUBLING = 12,
    SMALLEST_CORE = 6,
    BYTES_A_CELL = 80,      /* for the assignment, the blocks and the ears */
    FULL_WORK_CELLS = 1000, /* in a larger block, the core matters less and gets less work */
};

typedef struct {
    sam_context *context;
    const sam_slide_puzzle *puzzle;
    Mover mover;
    uint32_t round;
    uint64_t nodes;
    bool ends_anywhere; /* the blank roams, and the block in hand is the whole frame */
} Builder;

/* Turns the ring the shorter way until its tiles are home. The blank is at its cut vertex. */
static sam_status turn_ring(Builder *builder, const Block *ring) {
    Mover *mover = &builder->mover;
    uint32_t ahead = 0;
    while (ring->cells[ahead] != mover->tile_at[ring->cells[0]])
        ahead++;
    bool forwards = 2 * ahead <= ring->size; /* the tiles, which go against the blank */
    for (uint32_t turn = 0; turn < (forwards ? ahead : ring->size - ahead); turn++) {
        for (uint32_t i = 0; i < ring->size; i++)
            mover_step_to(mover, ring->cells[forwards ? ring->size - 1 - i : i]);
        mover_step_to(mover, ring->cut_vertex);
        if (mover_check(builder->context, mover) != SAM_OK)
            return context_failure(builder->context);
    }
    return SAM_OK;
}

/* The block is solved with the blank's home at the hub, so the goal is first changed as if its
 * blank had walked there from the cut vertex. Walking `detour` backwards then makes it the true
 * one. */
static void move_home_to_hub(Mover *mover, const Block *block, uint32_t hub, Route *detour) {
    mover_swap_names(mover, mover->tile_at[mover->blank], block->cut_vertex);
    uint32_t cell = block->cut_vertex;
    for (uint32_t left = mover_find_way(mover, block->cut_vertex, hub); left > 0; left--) {
        uint32_t next = mover->frame->sites[cell].neighbour[mover->tile_way[left - 1]];
        route_add(detour, mover->tile_way[left - 1]);
        mover_swap_names(mover, cell, next);
        cell = next;
    }
    mover->route.failed |= detour->failed;
}

/* Walks the blank back to the cut vertex, and gives the tiles their true names again. */
static void move_home_back(Mover *mover, const Route *detour, uint32_t blank_name) {
    for (size_t step = detour->length; step-- > 0;) {
        uint32_t cell = mover->blank;
        mover_step(mover, opposite(route_side(detour, step)));
        mover_swap_names(mover, cell, mover->blank);
    }
    mover_swap_names(mover, mover->blank, blank_name);
}

static uint64_t work_for_block(const Builder *builder, uint32_t cells) {
    uint64_t work = builder->round == ROUND_QUICK
                        ? QUICK_WORK
                        : (uint64_t)USUAL_WORK
                              << min_u32(builder->round - ROUND_USUAL, LAST_DOUBLING);
    return work * min_u32(cells, FULL_WORK_CELLS) / builder->puzzle->frame.cells;
}

/* Whether a partial goal needs no more of the first cells, which are open. If so, the blank is at
 * the hub, unless it may end anywhere. */
static bool leaves_rest_open(Builder *builder, const Ears *ears, uint32_t count, uint32_t hub) {
    Mover *mover = &builder->mover;
    bool has_named = false;
    for (const Cell *cell = ears->cells + count; cell-- > ears->cells;) {
        if (!mover->is_spare[*cell] && mover->tile_at[*cell] != *cell)
            return false;
        has_named |= !mover->is_spare[*cell];
    }
    if (!has_named && !builder->ends_anywhere)
        mover_walk(mover, hub, NOWHERE);
    return builder->ends_anywhere || mover->blank == hub;
}

/* Solves the ears from the outside in. Once few cells are left, a beam takes them all at once;
 * where it falls short, it gets another try on fewer. On a rectangle it waits until those are one
 * too. SAM_END if a partial goal needs no more. */
static sam_status solve_ears(Builder *builder, const Ears *ears, uint32_t cells, uint32_t ears_kept,
                             uint32_t hub) {
    Core core = {builder->puzzle,
                 ears->cells,
                 cells,
                 builder->ends_anywhere,
                 max_u32(builder->round, ROUND_USUAL) - ROUND_USUAL,
                 work_for_block(builder, cells)};
    bool is_rectangle = network_fits(&core);
    uint32_t beam_from = largest_core(&core);
    sam_status status = cells > BEAM_MAX_SPOTS && !goal_is_partial(builder->puzzle)
                            ? approach_homes(builder->context, &builder->mover, ears->cells, cells)
                            : SAM_OK;
    for (uint32_t left = ears->count; status == SAM_OK; cells -= ears->ears[left].size) {
        core.count = cells;
        if (cells <= beam_from && cells >= SMALLEST_CORE &&
            (!is_rectangle || network_fits(&core))) {
            status = core_improve(builder->context, &core, &builder->mover, &builder->nodes);
            beam_from = 2 * cells / 3;
            core.work /= 3;
        }
        if (status == SAM_OK && goal_is_partial(builder->puzzle) &&
            leaves_rest_open(builder, ears, cells, hub))
            return SAM_END;
        if (left-- == ears_kept || status != SAM_OK)
            break;
        status = ear_solve(builder->context, &builder->mover, &ears->ears[left]);
    }
    return status;
}

static sam_status solve_multicycle(Builder *builder, const Block *block) {
    Mover *mover = &builder->mover;
    Ears ears;
    Route detour = {0};
    sam_status status = ears_find(builder->context, builder->puzzle, block, &ears);
    bool has_square = ears.ring_size == SQUARE;
    uint32_t blank_name = mover->tile_at[mover->blank];
    if (status == SAM_OK) {
        uint32_t hub = has_square ? ears.cells[0] : ears.ears[0].entry;
        move_home_to_hub(mover, block, hub, &detour);
        builder->ends_anywhere = blank_roams(builder->puzzle) && hub == block->cut_vertex &&
                                 block->size + 1 == mover->frame->cells;
        status = solve_ears(builder, &ears, block->size + 1, !has_square, hub);
    }
    if (status == SAM_OK && has_square) {
        mover_walk(mover, ears.cells[0], NOWHERE);
        status =
            turn_ring(builder, &(Block){BLOCK_RING, ears.cells[0], SQUARE - 1, ears.cells + 1});
    } else if (status == SAM_OK) {
        status = theta_solve(builder->context, mover, &ears);
    }
    status = status == SAM_END ? SAM_OK : status;
    if (status == SAM_OK && !builder->ends_anywhere)
        move_home_back(mover, &detour, blank_name);
    text_free(&detour);
    ears_free(&ears);
    return status;
}

/* Takes the blank into the block through blocks that are still unsolved, and closes all others. */
static void enter_block(Mover *mover, const Blocks *blocks, uint32_t index) {
    const Block *block = &blocks->blocks[index];
    memset(mover->is_open, true, mover->frame->cells * sizeof *mover->is_open);
    if (blocks->owner[mover->blank] != index || block->kind != BLOCK_MULTICYCLE)
        mover_walk(mover, block->cut_vertex, NOWHERE);
    memset(mover->is_open, false, mover->frame->cells * sizeof *mover->is_open);
    mover->is_open[block->cut_vertex] = true;
    for (uint32_t i = 0; i < block->size; i++)
        mover->is_open[block->cells[i]] = true;
}

/* A block comes after all that lie behind it, so the blank never passes through a solved one. */
static sam_status solve_blocks(Builder *builder, const Blocks *blocks, uint32_t root) {
    Mover *mover = &builder->mover;
    sam_status status = SAM_OK;
    for (uint32_t i = 0; i < blocks->count && status == SAM_OK; i++) {
        const Block *block = &blocks->blocks[i];
        if (block->kind == BLOCK_LINK)
            continue;
        enter_block(mover, blocks, i);
        status = block->kind == BLOCK_RING ? turn_ring(builder, block)
                                           : solve_multicycle(builder, block);
    }
    while (status == SAM_OK && mover->blank != root)
        mover_step_to(mover, blocks->toward[mover->blank]);
    return status == SAM_OK ? mover_check(builder->context, mover) : status;
}

/* Careful ways take time of about the square of the cells. */
static uint32_t care_for(uint32_t round, uint32_t cells) {
    enum { USUAL_CARE = 38, CARE_A_ROUND = 18 };
    if (round == ROUND_QUICK)
        return 0;
    uint32_t usual = cells < HUGE_FROM_CELLS ? USUAL_CARE : USUAL_CARE - CARE_A_ROUND;
    return min_u32(usual + (round - ROUND_USUAL) * CARE_A_ROUND, MOST_CARE);
}

sam_status construct_route(sam_context *context, const sam_slide_puzzle *puzzle, uint32_t round,
                           Route *route, uint64_t *nodes) {
    Builder builder = {.context = context, .puzzle = puzzle, .round = round};
    budget_charge(context, BYTES_A_CELL * (uint64_t)puzzle->frame.cells);
    Assignment assignment;
    sam_status status = assign_for_any_ending(context, puzzle, NULL, NULL, &assignment);
    if (status == SAM_OK)
        status = mover_init(context, &puzzle->frame, assignment.home, blank_cell(puzzle->start),
                            &builder.mover);
    if (status == SAM_OK) {
        builder.mover.random.state = round;
        builder.mover.is_hasty = round == ROUND_QUICK && puzzle->frame.cells >= HUGE_FROM_CELLS;
        builder.mover.care = care_for(round, puzzle->frame.cells);
        uint32_t root = assignment.home[blank_cell(puzzle->start)];
        for (uint32_t cell = 0; cell < puzzle->frame.cells && goal_is_partial(puzzle); cell++)
            builder.mover.is_spare[cell] = puzzle->goal[cell] == ANY_TILE || cell == root;
        status = solve_blocks(&builder, &assignment.blocks, root);
    }
    if (status == SAM_OK) {
        route_cancel_returns(&builder.mover.route);
        if (goal_is_partial(puzzle))
            cut_at_goal(puzzle, &builder.mover.route, builder.mover.tile_at);
        *route = builder.mover.route;
        builder.mover.route = (Route){0};
    }
    *nodes += builder.nodes;
    mover_release(context, &builder.mover);
    assignment_free(&assignment);
    budget_refund(context, BYTES_A_CELL * (uint64_t)puzzle->frame.cells);
    return status;
}
