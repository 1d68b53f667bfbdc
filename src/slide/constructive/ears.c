#include "slide/constructive/ears.h"

#include <stdlib.h>

typedef enum { OUTSIDE, WAITING, PLACED } Standing;

typedef struct {
    const Frame *frame;
    const Tile *goal;
    Ears *ears;
    uint32_t placed;
    uint8_t *standing;
    Cell *came_from, *queue; /* of a breadth-first search; came_from is NOWHERE between searches */
    uint64_t *agenda;        /* the block's cells, each below its priority */
} Builder;

/* A placed neighbour other than `except`, or NOWHERE. */
static uint32_t placed_neighbour(const Builder *builder, uint32_t cell, uint32_t except) {
    for (uint32_t side = 0; side < SIDES; side++) {
        uint32_t next = builder->frame->sites[cell].neighbour[side];
        if (next != NOWHERE && next != except && builder->standing[next] == PLACED)
            return next;
    }
    return NOWHERE;
}

static void place(Builder *builder, uint32_t cell) {
    builder->standing[cell] = PLACED;
    builder->ears->cells[builder->placed++] = (Cell)cell;
}

/* Places a shortest path from `last`, beside `exit`, to beside any other placed cell. */
static Ear place_path(Builder *builder, uint32_t exit, uint32_t last) {
    Ear ear = {.exit = exit, .cells = builder->ears->cells + builder->placed};
    uint32_t queued = 0;
    builder->came_from[builder->queue[queued++] = (Cell)last] = (Cell)exit;
    const Cell *cell = builder->queue;
    for (; (ear.entry = placed_neighbour(builder, *cell, exit)) == NOWHERE; cell++)
        for (uint32_t side = 0; side < SIDES; side++) {
            Cell next = builder->frame->sites[*cell].neighbour[side];
            if (next != NOWHERE && builder->standing[next] == WAITING &&
                builder->came_from[next] == NOWHERE)
                builder->came_from[builder->queue[queued++] = next] = *cell;
        }
    for (uint32_t on_path = *cell; on_path != exit;
         on_path = builder->came_from[on_path], ear.size++)
        place(builder, on_path);
    while (queued > 0)
        builder->came_from[builder->queue[--queued]] = NOWHERE;
    return ear;
}

static uint32_t waiting_neighbour(const Builder *builder, uint32_t cell, uint32_t side) {
    uint32_t next = cell == NOWHERE ? NOWHERE : builder->frame->sites[cell].neighbour[side];
    return next != NOWHERE && builder->standing[next] == WAITING ? next : NOWHERE;
}

static bool place_square_at(Builder *builder, uint32_t corner) {
    for (uint32_t pair = 0; pair < SIDES * SIDES; pair++) {
        uint32_t one = waiting_neighbour(builder, corner, pair / SIDES);
        uint32_t other = waiting_neighbour(builder, corner, pair % SIDES);
        uint32_t across = waiting_neighbour(builder, one, pair % SIDES);
        if (pair / SIDES / 2 == pair % SIDES / 2 || other == NOWHERE || across == NOWHERE)
            continue;
        place(builder, corner);
        place(builder, one);
        place(builder, across);
        place(builder, other);
        return true;
    }
    return false;
}

/* Without a square: a shortest ring through one of the cut vertex's links. */
static void place_any_ring(Builder *builder, uint32_t cut_vertex) {
    uint32_t partner = NOWHERE;
    for (uint32_t side = 0; partner == NOWHERE; side++)
        partner = waiting_neighbour(builder, cut_vertex, side);
    place(builder, cut_vertex);
    place(builder, partner);
    uint32_t last = NOWHERE;
    for (uint32_t side = 0; last == NOWHERE; side++)
        last = waiting_neighbour(builder, cut_vertex, side);
    place_path(builder, cut_vertex, last);
}

/* In growing cubes around the centre, one face after another. Once the ring is placed, open cells
 * go before all others. */
static void sort_agenda(const Builder *builder, uint32_t count, uint32_t centre) {
    enum { FIELD_BITS = 16 };
    const Site *sites = builder->frame->sites;
    for (uint64_t *key = builder->agenda; key < builder->agenda + count; key++) {
        Cell cell = (Cell)*key;
        uint64_t face = 0;
        for (Axis axis = 0; axis < AXES; axis++) {
            uint32_t leg = difference_u32(sites[cell].at[axis], sites[centre].at[axis]);
            face = max_u32((uint32_t)face, leg * SIDES + 2 * axis +
                                               (sites[cell].at[axis] > sites[centre].at[axis]));
        }
        face |= builder->placed > 0 && builder->goal[cell] != ANY_TILE ? bit(FIELD_BITS) : 0;
        *key =
            (face << FIELD_BITS | frame_steps(builder->frame, cell, centre)) << FIELD_BITS | cell;
    }
    qsort(builder->agenda, count, sizeof *builder->agenda, compare_u64);
}

static void place_all(Builder *builder, uint32_t count, uint32_t cut_vertex) {
    Ears *ears = builder->ears;
    sort_agenda(builder, count, cut_vertex);
    for (uint32_t i = 0; i < count && !place_square_at(builder, (Cell)builder->agenda[i]); i++)
        continue;
    if (builder->placed == 0)
        place_any_ring(builder, cut_vertex);
    ears->ring_size = builder->placed;
    sort_agenda(builder, count, ears->cells[0]);
    for (uint32_t first_waiting = 0, i = 0; builder->placed < count; i++) {
        Cell cell = (Cell)builder->agenda[i];
        first_waiting += i == first_waiting && builder->standing[cell] == PLACED;
        uint32_t exit =
            builder->standing[cell] == WAITING ? placed_neighbour(builder, cell, NOWHERE) : NOWHERE;
        if (exit != NOWHERE) {
            ears->ears[ears->count++] = place_path(builder, exit, cell);
            i = first_waiting - 1;
        }
    }
}

sam_status ears_find(sam_context *context, const sam_slide_puzzle *puzzle, const Block *block,
                     Ears *ears) {
    const Frame *frame = &puzzle->frame;
    uint32_t count = block->size + 1;
    *ears = (Ears){.cells = calloc(count, sizeof(Cell)), .ears = calloc(count, sizeof(Ear))};
    Builder builder = {.frame = frame,
                       .goal = puzzle->goal,
                       .ears = ears,
                       .standing = calloc(frame->cells, 1),
                       .came_from = calloc(frame->cells, 2 * sizeof(Cell)),
                       .agenda = calloc(count, sizeof(uint64_t))};
    bool has_memory =
        ears->cells && ears->ears && builder.standing && builder.came_from && builder.agenda;
    for (uint32_t i = 0; has_memory && i < count; i++) {
        uint64_t cell = builder.agenda[i] = i < block->size ? block->cells[i] : block->cut_vertex;
        builder.standing[cell] = WAITING;
        builder.came_from[cell] = NOWHERE;
    }
    if (has_memory) {
        builder.queue = builder.came_from + frame->cells;
        place_all(&builder, count, block->cut_vertex);
    }
    free(builder.standing);
    free(builder.came_from);
    free(builder.agenda);
    return has_memory ? SAM_OK : context_out_of_memory(context);
}

void ears_free(Ears *ears) {
    free(ears->cells);
    free(ears->ears);
}
