/* Ways are found by A*. Every step of the blank shifts some tile, so it prefers ways, even
 * longer ones, that shift tiles towards their homes: over a whole solution that saves a third.
 * A hasty mover looks only one step ahead, for as long as that brings it nearer. */
#include "slide/constructive/mover.h"

#include "base/budget.h"
#include "base/checkpoint.h"

enum {
    STEP_COST = 64,
    MAJOR_GAIN =
        62, /* what a step of a tile along its longest leg is worth; less than a step costs */
    MINOR_GAIN = 30,
    FIELD_BITS = 16,
};

typedef enum { FOR_BLANK, FOR_TILE } Traveller;

typedef struct {
    Traveller traveller;
    uint32_t start, target, avoided;
    size_t heaped;
} Trip;

/* Its arrays, by the bytes that they take for a cell. */
enum {
    BYTES_A_CELL = 2 * sizeof(Cell) + sizeof(bool) + sizeof(Mark) + SIDES * sizeof(uint64_t) + 2
};

/* Of a route: itself, and its letters or the memory that it has outgrown. Later its letters, and a
 * checkpoint's two. */
enum { COPIES = 2, COPIES_IF_SAVED = 3 };

/* On an open frame, a solution has fewer moves than this for each step and each cell. */
enum { MOVES_A_STEP = 4, MOVES_A_CELL = 8 };

/* Where the bytes do not fit, the refusal names all that the route is likely to take. */
static sam_status require_for_route(sam_context *context, const Mover *mover, uint64_t others,
                                    uint64_t length) {
    uint64_t copies = checkpoint_is_open(context) ? COPIES_IF_SAVED : COPIES;
    bool fits = others + copies * length <= budget_room(context);
    return budget_require(
        context, others + copies * (fits ? length : max_u64(length, mover->likely_length)));
}

sam_status mover_init(sam_context *context, const Frame *frame, const Cell *home, uint32_t blank,
                      Mover *mover) {
    size_t cells = frame->cells;
    uint64_t steps = 0;
    for (uint32_t cell = 0; cell < cells; cell++)
        steps += cell == blank ? 0 : frame_steps(frame, cell, home[cell]);
    *mover = (Mover){.frame = frame,
                     .blank = blank,
                     .likely_length = MOVES_A_STEP * steps + MOVES_A_CELL * cells};
    if (require_for_route(context, mover, cells * BYTES_A_CELL, steps) != SAM_OK)
        return context_failure(context);
    if (!(mover->tile_at = budget_take(context, cells, 2 * sizeof(Cell))) ||
        !(mover->is_open = budget_take(context, cells, 2 * sizeof(bool))) ||
        !(mover->marks = budget_take(context, cells, sizeof(Mark))) ||
        !(mover->heap = budget_take(context, SIDES * cells + 2, sizeof(uint64_t))) ||
        !(mover->blank_way = budget_take(context, cells, 2)))
        return context_failure(context);
    mover->cell_of = mover->tile_at + cells;
    mover->is_spare = mover->is_open + cells;
    mover->tile_way = mover->blank_way + cells;
    for (uint32_t cell = 0; cell < cells; cell++) {
        mover->tile_at[cell] = home[cell];
        mover->cell_of[home[cell]] = (Cell)cell;
        mover->is_open[cell] = true;
    }
    return SAM_OK;
}

void mover_release(sam_context *context, Mover *mover) {
    budget_release(context, mover->tile_at);
    budget_release(context, mover->is_open);
    budget_release(context, mover->marks);
    budget_release(context, mover->heap);
    budget_release(context, mover->blank_way);
    text_free(&mover->route);
}

sam_status mover_check(sam_context *context, const Mover *mover) {
    if (mover->route.failed)
        return context_out_of_memory(context);
    sam_status status = require_for_route(context, mover, 0, mover->route.length);
    return status == SAM_OK ? budget_check(context) : status;
}

static void exchange(Mover *mover, uint32_t a, uint32_t b) {
    swap_tiles(mover->tile_at, mover->cell_of[a], mover->cell_of[b]);
    swap_tiles(mover->cell_of, a, b);
}

void mover_swap_names(Mover *mover, uint32_t a, uint32_t b) {
    bool was_spare = mover->is_spare[a];
    mover->is_spare[a] = mover->is_spare[b];
    mover->is_spare[b] = was_spare;
    exchange(mover, a, b);
}

void mover_step(Mover *mover, uint32_t side) {
    uint32_t entered = mover->frame->sites[mover->blank].neighbour[side];
    exchange(mover, mover->tile_at[mover->blank], mover->tile_at[entered]);
    mover->blank = entered;
    route_add(&mover->route, side);
}

void mover_step_to(Mover *mover, uint32_t neighbour) {
    mover_step(mover, frame_side_towards(mover->frame, mover->blank, neighbour));
}

void mover_play(Mover *mover, const Route *route) {
    for (size_t step = 0; step < route->length; step++)
        mover_step(mover, route_side(route, step));
}

void mover_unplay(Mover *mover, const Route *route) {
    for (size_t step = route->length; step-- > 0;)
        mover_step(mover, opposite(route_side(route, step)));
}

void mover_take_back(Mover *mover, size_t steps) {
    size_t kept = mover->route.length - steps;
    for (size_t step = mover->route.length; step-- > kept;) {
        uint32_t side = opposite(route_side(&mover->route, step));
        text_truncate(&mover->route, step);
        mover_step(mover, side);
    }
    text_truncate(&mover->route, kept);
}

/* The heap's root is at 1. */
static void heap_push(uint64_t *heap, size_t *count, uint64_t key) {
    size_t at = ++*count;
    for (; at > 1 && heap[at / 2] > key; at /= 2)
        heap[at] = heap[at / 2];
    heap[at] = key;
}

static uint64_t heap_pop(uint64_t *heap, size_t *count) {
    uint64_t least = heap[1];
    uint64_t last = heap[(*count)--];
    size_t at = 1;
    for (size_t child = 2; child <= *count; at = child, child *= 2) {
        child += child < *count && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

static uint32_t longest_leg(const Site *a, const Site *b) {
    uint32_t longest = 0;
    for (Axis axis = 0; axis < AXES; axis++)
        longest = max_u32(longest, difference_u32(a->at[axis], b->at[axis]));
    return longest;
}

/* A tile costs five moves a step when carried straight and three when carried in a zigzag, so what
 * it gains on its longest leg counts most. */
static int32_t burden(const Frame *frame, uint32_t tile, uint32_t cell) {
    return MINOR_GAIN * (int32_t)frame_steps(frame, tile, cell) +
           (MAJOR_GAIN - MINOR_GAIN) *
               (int32_t)longest_leg(&frame->sites[tile], &frame->sites[cell]);
}

static uint32_t step_cost(Mover *mover, const Trip *trip, uint32_t from, uint32_t to) {
    if (trip->traveller == FOR_TILE)
        return STEP_COST;
    uint32_t tile = mover->tile_at[to];
    return (uint32_t)(STEP_COST + burden(mover->frame, tile, from) -
                      burden(mover->frame, tile, to));
}

/* The key orders by estimated cost, then by nearness. A tile's nearness is its longest leg, which
 * makes it zigzag as much as it can. */
static void enqueue(Mover *mover, Trip *trip, uint32_t cell) {
    const Frame *frame = mover->frame;
    uint64_t steps = frame_steps(frame, cell, trip->target);
    bool for_tile = trip->traveller == FOR_TILE;
    uint64_t rate = for_tile ? STEP_COST + 1 : STEP_COST - mover->care;
    uint64_t nearness = for_tile ? longest_leg(&frame->sites[cell], &frame->sites[trip->target])
                                 : random_word(&mover->random) % 256;
    uint64_t estimate = mover->marks[cell].cost + rate * steps;
    heap_push(mover->heap, &trip->heaped, (estimate << FIELD_BITS | nearness) << FIELD_BITS | cell);
}

static void relax_neighbours(Mover *mover, Trip *trip, uint32_t cell) {
    for (uint32_t side = 0; side < SIDES; side++) {
        uint32_t next = mover->frame->sites[cell].neighbour[side];
        if (next == NOWHERE || !mover->is_open[next] || next == trip->avoided ||
            mover->marks[next].search > mover->search)
            continue;
        Mark mark = {mover->search, mover->marks[cell].cost + step_cost(mover, trip, cell, next),
                     (uint8_t)side};
        if (mover->marks[next].search < mark.search || mark.cost < mover->marks[next].cost) {
            mover->marks[next] = mark;
            enqueue(mover, trip, next);
        }
    }
}

/* Writes the sides from the last to the first, and returns their number. */
static uint32_t find_way(Mover *mover, Trip trip, uint8_t *way) {
    mover->search += 2;
    mover->marks[trip.start] = (Mark){mover->search, 0, 0};
    for (uint32_t cell = trip.start; cell != trip.target;
         cell = (Cell)heap_pop(mover->heap, &trip.heaped))
        if (mover->marks[cell].search == mover->search) {
            mover->marks[cell].search++;
            relax_neighbours(mover, &trip, cell);
        }
    uint32_t length = 0;
    for (uint32_t cell = trip.target; cell != trip.start; length++) {
        way[length] = mover->marks[cell].came_by;
        cell = mover->frame->sites[cell].neighbour[opposite(way[length])];
    }
    return length;
}

static bool is_usable(const Mover *mover, uint32_t cell, uint32_t avoided) {
    return cell != NOWHERE && cell != avoided && mover->is_open[cell];
}

/* The side of a cell that faces the target along the axis; SIDES if it is level with it. */
static uint32_t side_facing(const Site *site, const Site *target, Axis axis) {
    return site->at[axis] == target->at[axis] ? SIDES
                                              : 2 * axis + (site->at[axis] < target->at[axis]);
}

/* The cheapest step of the blank that brings it nearer, or SIDES if all are blocked. */
static uint32_t best_step(Mover *mover, const Trip *trip) {
    const Site *site = &mover->frame->sites[mover->blank];
    uint32_t best = SIDES;
    for (Axis axis = 0; axis < AXES; axis++) {
        uint32_t side = side_facing(site, &mover->frame->sites[trip->target], axis);
        if (side < SIDES && is_usable(mover, site->neighbour[side], trip->avoided) &&
            (best == SIDES || step_cost(mover, trip, mover->blank, site->neighbour[side]) <
                                  step_cost(mover, trip, mover->blank, site->neighbour[best])))
            best = side;
    }
    return best;
}

/* The cost of going round the avoided cell, which lies `ahead`, by way of that side. */
static uint32_t cost_of_passing(Mover *mover, const Trip *trip, uint32_t ahead, uint32_t side) {
    const uint32_t sides[] = {side, ahead, ahead, opposite(side)};
    uint32_t cost = 0;
    for (uint32_t i = 0, cell = mover->blank; i < COUNT_OF(sides); i++) {
        uint32_t next = mover->frame->sites[cell].neighbour[sides[i]];
        if (!is_usable(mover, next, trip->avoided))
            return UINT32_MAX;
        cost += step_cost(mover, trip, cell, next);
        cell = next;
    }
    return cost;
}

/* Takes the blank to a target that lies just behind the avoided cell, if there is room beside. */
static void pass_avoided(Mover *mover, const Trip *trip) {
    const Frame *frame = mover->frame;
    if (trip->avoided == NOWHERE || frame_steps(frame, mover->blank, trip->avoided) != 1)
        return;
    uint32_t ahead = frame_side_towards(frame, mover->blank, trip->avoided);
    if (frame->sites[trip->avoided].neighbour[ahead] != trip->target)
        return;
    uint32_t best = SIDES;
    for (uint32_t side = 0, least = UINT32_MAX; side < SIDES; side++) {
        uint32_t cost =
            side / 2 == ahead / 2 ? UINT32_MAX : cost_of_passing(mover, trip, ahead, side);
        best = cost < least ? side : best;
        least = min_u32(cost, least);
    }
    const uint32_t sides[] = {best, ahead, ahead, opposite(best)};
    for (size_t i = 0; best < SIDES && i < COUNT_OF(sides); i++)
        mover_step(mover, sides[i]);
}

void mover_walk(Mover *mover, uint32_t target, uint32_t avoided) {
    Trip trip = {FOR_BLANK, mover->blank, target, avoided, 0};
    if (mover->is_hasty) {
        for (uint32_t side; (side = best_step(mover, &trip)) < SIDES;)
            mover_step(mover, side);
        pass_avoided(mover, &trip);
        trip.start = mover->blank;
    }
    for (uint32_t left = find_way(mover, trip, mover->blank_way); left > 0; left--)
        mover_step(mover, mover->blank_way[left - 1]);
}

/* Writes a way that always shortens its longest open leg. False if it meets a dead end. */
static bool find_direct_way(Mover *mover, uint32_t cell, uint32_t target) {
    const Site *sites = mover->frame->sites;
    for (uint32_t left = frame_steps(mover->frame, cell, target); left > 0; left--) {
        uint32_t best = SIDES;
        for (uint32_t axis = 0, longest = 0; axis < AXES; axis++) {
            uint32_t leg = difference_u32(sites[cell].at[axis], sites[target].at[axis]);
            uint32_t side = side_facing(&sites[cell], &sites[target], axis);
            if (leg > longest && is_usable(mover, sites[cell].neighbour[side], NOWHERE)) {
                best = side;
                longest = leg;
            }
        }
        if (best == SIDES)
            return false;
        mover->tile_way[left - 1] = (uint8_t)best;
        cell = sites[cell].neighbour[best];
    }
    return true;
}

uint32_t mover_find_way(Mover *mover, uint32_t start, uint32_t target) {
    if (mover->is_hasty && find_direct_way(mover, start, target))
        return frame_steps(mover->frame, start, target);
    return find_way(mover, (Trip){FOR_TILE, start, target, NOWHERE, 0}, mover->tile_way);
}

void mover_carry(Mover *mover, uint32_t tile, uint32_t target) {
    for (uint32_t left = mover_find_way(mover, mover->cell_of[tile], target); left > 0; left--) {
        uint32_t cell = mover->cell_of[tile];
        uint32_t side = mover->tile_way[left - 1];
        mover_walk(mover, mover->frame->sites[cell].neighbour[side], cell);
        mover_step(mover, opposite(side));
    }
}
