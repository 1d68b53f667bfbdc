#include "slide/general/walker.h"

#include <string.h>

enum { EXPANSIONS_A_SPELL = 4096 };

/* What the estimate comes from. A constant in each instance of the kernel. */
typedef enum { BY_STEPS, BY_SUM, BY_HIGHEST } Method;

static Method method_of(const SketchPlan *plan) {
    return plan->outlook_count == 0 ? BY_STEPS : plan->is_additive ? BY_SUM : BY_HIGHEST;
}

uint32_t most_moves(const sam_slide_puzzle *task) {
    const uint32_t *along = task->frame.extent.along;
    return task->metric == SAM_SLIDE_SINGLE ? SIDES : along[ACROSS] + along[DOWN] + along[DEEP];
}

KERNEL_INLINE const Sketch *sketch_of(const SketchPlan *plan, uint32_t outlook) {
    return &plan->sketches[plan->outlooks[outlook].sketch];
}

uint32_t walker_start(Walker *walker, const Tile *tiles) {
    const SketchPlan *plan = walker->plan;
    memcpy(walker->tiles, tiles, puzzle_bytes(walker->task));
    walker->blank = blank_cell(tiles);
    walker->steps = steps_needed(&walker->task->frame, walker->homes, tiles);
    walker->depth = walker->distance = 0;
    walker->stacked = walker->nodes = 0;
    walker->is_expanded = false;
    uint32_t highest = 0;
    for (uint32_t i = 0; i < plan->outlook_count; i++) {
        outlook_place(walker->task, plan, i, tiles, &walker->placements[i]);
        uint32_t distance = entry_distance(*sketch_entry(sketch_of(plan, i), &walker->placements[i],
                                                         plan->outlooks[i].cell_of[walker->blank]));
        walker->distances[i] = (uint8_t)distance;
        walker->distance += distance;
        highest = max_u32(highest, distance);
    }
    return plan->is_additive ? walker->distance : highest;
}

KERNEL_INLINE void slide_in_outlook(const SketchPlan *plan, uint32_t outlook, Placement *placement,
                                    uint32_t from, uint32_t blank) {
    const uint8_t *cell_of = plan->outlooks[outlook].cell_of;
    placement_slide(sketch_of(plan, outlook), placement, cell_of[from], cell_of[blank]);
}

KERNEL_INLINE void count_step(const Walker *walker, Steps *steps, uint32_t side, uint32_t from,
                              uint32_t blank) {
    const Homes *homes = &walker->homes[walker->tiles[from]];
    const Site *sites = walker->task->frame.sites;
    Axis axis = side / 2;
    steps->along[axis] +=
        steps_to_homes(homes, &sites[blank], axis) - steps_to_homes(homes, &sites[from], axis);
}

/* Makes a move, or with the opposite side takes it back. Either way, `entry` changes places with
 * the distance that it replaces. */
KERNEL_INLINE void make_move(Walker *walker, Method method, uint32_t side, Branch *branch) {
    for (uint32_t step = 0; step < branch->steps; step++) {
        uint32_t blank = walker->blank;
        uint32_t from = walker->blank = walker->task->frame.sites[blank].neighbour[side];
        if (method == BY_STEPS)
            count_step(walker, &walker->steps, side, from, blank);
        for (uint32_t i = 0; method == BY_HIGHEST && i < walker->plan->outlook_count; i++)
            slide_in_outlook(walker->plan, i, &walker->placements[i], from, blank);
        if (method == BY_SUM) {
            uint32_t i = walker->plan->outlook_of[walker->tiles[from]];
            uint8_t replaced = walker->distances[i];
            placement_slide(&walker->plan->sketches[i], &walker->placements[i], from, blank);
            walker->distance += (uint32_t)(branch->entry - replaced);
            walker->distances[i] = branch->entry;
            branch->entry = replaced;
        }
        swap_tiles(walker->tiles, from, blank);
    }
}

/* No shortest solution takes a step back, or makes two multi-tile moves along one axis. */
KERNEL_INLINE bool is_worth_trying(const Walker *walker, uint32_t side) {
    if (walker->task->frame.sites[walker->blank].neighbour[side] == NOWHERE)
        return false;
    uint32_t last = walker->depth > 0 ? walker->path[walker->depth - 1].side : SIDES;
    return side != opposite(last) && (side != last || walker->task->metric == SAM_SLIDE_SINGLE);
}

KERNEL_INLINE void offer(Walker *walker, Branch branch, uint32_t estimate) {
    branch.depth = walker->depth + 1;
    branch.may_be_goal = estimate == 0;
    walker->stack[walker->stacked] = branch;
    walker->stacked += branch.depth + estimate <= walker->bound;
    walker->nodes++;
}

/* The cell whose tile comes next in a move that has reached `blank`, or NOWHERE. */
KERNEL_INLINE uint32_t next_in_move(const Walker *walker, uint32_t side, uint32_t blank) {
    bool goes_on = blank == walker->blank || walker->task->metric == SAM_SLIDE_MULTI;
    return goes_on ? walker->task->frame.sites[blank].neighbour[side] : NOWHERE;
}

KERNEL_INLINE void expand_by_steps(Walker *walker) {
    for (uint32_t side = 0; side < SIDES; side++) {
        if (!is_worth_trying(walker, side))
            continue;
        Steps steps = walker->steps;
        Branch branch = {.side = (uint8_t)side};
        for (uint32_t to = walker->blank, from; (from = next_in_move(walker, side, to)) != NOWHERE;
             to = from) {
            count_step(walker, &steps, side, from, to);
            branch.steps++;
            offer(walker, branch, moves_for_steps(walker->task, steps));
        }
    }
}

/* A move whose entries are on their way from memory. */
typedef struct {
    Branch branch;
    uint32_t outlook;
    const uint8_t *entries[AXES];
} Probe;

KERNEL_INLINE void expand_by_sum(Walker *walker) {
    Probe probes[SIDES];
    Probe *end = probes;
    for (uint32_t side = 0; side < SIDES; side++) {
        if (!is_worth_trying(walker, side))
            continue;
        uint32_t from = next_in_move(walker, side, walker->blank);
        end->branch = (Branch){.side = (uint8_t)side, .steps = 1};
        end->outlook = walker->plan->outlook_of[walker->tiles[from]];
        const Sketch *sketch = &walker->plan->sketches[end->outlook];
        Placement placement = walker->placements[end->outlook];
        placement_slide(sketch, &placement, from, walker->blank);
        __builtin_prefetch(end++->entries[0] = sketch_entry(sketch, &placement, from));
    }
    for (Probe *probe = probes; probe < end; probe++) {
        probe->branch.entry = (uint8_t)entry_distance(*probe->entries[0]);
        offer(walker, probe->branch,
              walker->distance - walker->distances[probe->outlook] + probe->branch.entry);
    }
}

/* Aims probes at the moves to one side, in one outlook. Returns the end of them. */
KERNEL_INLINE Probe *probe_side(const Walker *walker, uint32_t side, uint32_t outlook,
                                Probe *probe) {
    const SketchPlan *plan = walker->plan;
    Placement placement = walker->placements[outlook];
    uint8_t steps = 0;
    for (uint32_t to = walker->blank, from; (from = next_in_move(walker, side, to)) != NOWHERE;
         to = from, probe++) {
        slide_in_outlook(plan, outlook, &placement, from, to);
        probe->branch = (Branch){.side = (uint8_t)side, .steps = ++steps};
        __builtin_prefetch(probe->entries[outlook] =
                               sketch_entry(sketch_of(plan, outlook), &placement,
                                            plan->outlooks[outlook].cell_of[from]));
    }
    return probe;
}

KERNEL_INLINE void expand_by_highest(Walker *walker) {
    Probe probes[SKETCH_MAX_CELLS];
    Probe *end = probes;
    uint32_t outlooks = min_u32(walker->plan->outlook_count, AXES);
    for (uint32_t side = 0; side < SIDES; side++) {
        Probe *first = end;
        for (uint32_t i = 0; i < outlooks && is_worth_trying(walker, side); i++)
            end = probe_side(walker, side, i, first);
    }
    for (const Probe *probe = probes; probe < end; probe++) {
        uint32_t highest = 0;
        for (uint32_t i = 0; i < outlooks; i++)
            highest = max_u32(highest, entry_distance(*probe->entries[i]));
        offer(walker, probe->branch, highest);
    }
}

KERNEL_INLINE WalkState walk_by(Walker *walker, Method method) {
    for (uint32_t i = 0; i < EXPANSIONS_A_SPELL; i++) {
        if (!walker->is_expanded)
            (method == BY_STEPS ? expand_by_steps(walker)
             : method == BY_SUM ? expand_by_sum(walker)
                                : expand_by_highest(walker));
        walker->is_expanded = false;
        if (walker->stacked == 0)
            return WALK_ENDED;
        Branch next = walker->stack[--walker->stacked];
        while (walker->depth >= next.depth) {
            Branch *made = &walker->path[--walker->depth];
            make_move(walker, method, opposite(made->side), made);
        }
        make_move(walker, method, next.side, &next);
        walker->path[walker->depth++] = next;
        if (next.may_be_goal && next.depth == walker->bound &&
            memcmp(walker->tiles, walker->task->goal, puzzle_bytes(walker->task)) == 0)
            return WALK_AT_GOAL;
        if (next.depth == walker->pause_depth)
            return WALK_PAUSED;
    }
    return WALK_GOES_ON;
}

KERNEL_INLINE WalkState walk(Walker *walker) {
    Method method = method_of(walker->plan);
    return method == BY_STEPS ? walk_by(walker, BY_STEPS)
           : method == BY_SUM ? walk_by(walker, BY_SUM)
                              : walk_by(walker, BY_HIGHEST);
}

static WalkState walk_portable(Walker *walker) {
    return walk(walker);
}

TARGET_AVX2 static WalkState walk_avx2(Walker *walker) {
    return walk(walker);
}

WalkState walker_continue(Walker *walker) {
    return (walker->simd >= SIMD_AVX2 ? walk_avx2 : walk_portable)(walker);
}

void route_of_path(const Branch *path, uint32_t moves, Route *route) {
    for (uint32_t i = 0; i < moves; i++)
        for (uint32_t step = 0; step < path[i].steps; step++)
            route_add(route, path[i].side);
}
