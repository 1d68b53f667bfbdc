#include "slide/optimal/astar.h"

#include "base/budget.h"
#include "base/random.h"
#include "slide/optimal/lone_tile.h"
#include "slide/partial/task.h"

#include <string.h>

enum { FIRST_CAPACITY = 1 << 10, BUCKETS = 64, EXPANSIONS_A_CHECK = 1 << 10, NO_NODE = 0 };

/* The blank's cell, and then the named tiles' by kind. Equal tiles' cells ascend. */
typedef Cell Position[ASTAR_MAX_TILES + 1];

/* Nodes are numbered from 1. A shorter way to a position makes a new one. */
typedef struct {
    uint32_t parent, next; /* `next` waits in the same bucket */
    uint32_t moves : 31, is_outdone : 1;
    Cell position[];
} Node;

typedef struct {
    uint32_t cell;
    uint32_t first, end; /* the slots of the position whose tiles would do there */
} Home;

typedef struct {
    sam_context *context;
    const sam_slide_puzzle *task;
    uint32_t slots;
    Tile kind_in[ASTAR_MAX_TILES + 2]; /* by slot, with one past the last */
    Home homes[ASTAR_MAX_TILES];
    uint32_t home_count, blank_home; /* that may be NOWHERE */

    char *nodes;
    size_t stride;
    uint32_t count, capacity;
    uint32_t *table; /* twice the capacity; open addressing */

    /* The open nodes, by their estimate of a whole solution. None is below `bound`. */
    uint32_t buckets[BUCKETS];
    uint32_t bound;
} Search;

static Node *node_at(const Search *search, uint32_t number) {
    return (Node *)(search->nodes + number * search->stride);
}

static void read_position(Search *search, const Tile *tiles, Position position) {
    const sam_slide_puzzle *task = search->task;
    for (Tile kind = BLANK; kind < unnamed_kind(task); kind++) {
        uint32_t first = search->slots;
        for (uint32_t cell = 0; cell < task->frame.cells; cell++)
            if (tiles[cell] == kind) {
                search->kind_in[search->slots] = kind;
                position[search->slots++] = (Cell)cell;
            }
        for (uint32_t cell = 0; cell < task->frame.cells && kind != BLANK; cell++)
            if (task->goal[cell] == kind)
                search->homes[search->home_count++] = (Home){cell, first, search->slots};
    }
    search->blank_home = blank_roams(task) ? NOWHERE : blank_cell(task->goal);
    search->stride = sizeof(Node) + (search->slots + 1) / 2 * sizeof(uint32_t);
}

/* The blank's way to its home from a cell, less the steps that are `spared`. */
static uint32_t blank_moves(const Search *search, uint32_t cell, uint32_t spared) {
    if (search->blank_home == NOWHERE)
        return 0;
    uint32_t steps = frame_steps(&search->task->frame, cell, search->blank_home) - spared;
    return search->task->metric == SAM_SLIDE_SINGLE ? steps : steps > 0 && !spared;
}

/* The most that any one home needs, or else the sum of the tiles' own steps. A tile's last step
 * leaves the blank beside its home. It is 0 just at the goal. */
static uint32_t estimate(const Search *search, const Position position) {
    const sam_slide_puzzle *task = search->task;
    uint32_t most = blank_moves(search, position[0], 0);
    uint32_t sum = 0;
    for (const Home *home = search->homes; home < search->homes + search->home_count; home++) {
        uint32_t moves = UINT32_MAX;
        uint32_t steps = UINT32_MAX;
        for (uint32_t slot = home->first; slot < home->end; slot++) {
            moves = min_u32(moves, lone_tile_moves(task, position[slot], home->cell, position[0]));
            steps = min_u32(steps, frame_steps(&task->frame, position[slot], home->cell));
        }
        most = max_u32(most, moves > 0 ? moves + blank_moves(search, home->cell, 1) : 0);
        sum += steps;
    }
    return task->metric == SAM_SLIDE_SINGLE ? max_u32(most, sum) : most;
}

static uint32_t *table_slot(const Search *search, const Position position) {
    uint64_t hash = 0;
    for (uint32_t slot = 0; slot < search->slots; slot++)
        hash = hash * (FRAME_MAX_PLACES + 1) + position[slot];
    size_t mask = 2 * (size_t)search->capacity - 1;
    size_t at = (size_t)random_mix(hash) & mask;
    while (search->table[at] != NO_NODE && memcmp(node_at(search, search->table[at])->position,
                                                  position, search->slots * sizeof(Cell)) != 0)
        at = (at + 1) & mask;
    return &search->table[at];
}

static sam_status grow(Search *search) {
    sam_context *context = search->context;
    uint64_t capacity = search->capacity ? 2 * (uint64_t)search->capacity : FIRST_CAPACITY;
    budget_release(context, search->table);
    search->table = NULL;
    char *nodes =
        budget_take(context, capacity <= INT32_MAX ? capacity : UINT64_MAX, search->stride);
    if (!nodes)
        return context_failure(context);
    if (search->nodes)
        memcpy(nodes, search->nodes, search->capacity * search->stride);
    budget_release(context, search->nodes);
    search->nodes = nodes;
    search->capacity = (uint32_t)capacity;
    if (!(search->table = budget_take(context, 2 * capacity, sizeof(uint32_t))))
        return context_failure(context);
    for (uint32_t number = 1; number <= search->count; number++) {
        *table_slot(search, node_at(search, number)->position) = number;
        if (number % (1 << 14) == 0 && budget_check(context) != SAM_OK)
            return SAM_STOPPED;
    }
    return SAM_OK;
}

/* Opens a node, unless as short a way there is known. An estimate beyond the buckets is lowered. */
static void offer(Search *search, const Position position, uint32_t parent, uint32_t moves) {
    uint32_t *known = table_slot(search, position);
    if (*known != NO_NODE && node_at(search, *known)->moves <= moves)
        return;
    if (*known != NO_NODE)
        node_at(search, *known)->is_outdone = true;
    uint32_t whole = max_u32(moves + estimate(search, position), search->bound);
    uint32_t *bucket = &search->buckets[min_u32(whole, search->bound + BUCKETS - 1) % BUCKETS];
    Node *node = node_at(search, *known = ++search->count);
    *node = (Node){parent, *bucket, moves & INT32_MAX, false};
    memcpy(node->position, position, search->slots * sizeof(Cell));
    *bucket = search->count;
}

static void step_blank(const Search *search, Position position, Cell entered) {
    uint32_t slot = 1;
    while (slot < search->slots && position[slot] != entered)
        slot++;
    if (slot < search->slots)
        place_among_equals(position, search->kind_in, slot, position[0]);
    position[0] = entered;
}

/* Returns the number of its moves. */
static uint32_t expand(Search *search, uint32_t number) {
    const Node *node = node_at(search, number);
    uint32_t count = 0;
    for (uint32_t side = 0; side < SIDES; side++) {
        Position next;
        memcpy(next, node->position, search->slots * sizeof(Cell));
        for (Cell entered;
             (entered = search->task->frame.sites[next[0]].neighbour[side]) != NOWHERE;) {
            step_blank(search, next, entered);
            offer(search, next, number, node->moves + 1U);
            count++;
            if (search->task->metric == SAM_SLIDE_SINGLE)
                break;
        }
    }
    return count;
}

/* The blank's cells on the way tell the moves. They are gathered backwards, and then turned. */
static void trace(const Search *search, const Node *node, Route *route) {
    const Site *sites = search->task->frame.sites;
    for (; node->parent != NO_NODE; node = node_at(search, node->parent)) {
        const uint8_t *to = sites[node->position[0]].at;
        const uint8_t *from = sites[node_at(search, node->parent)->position[0]].at;
        for (Axis axis = 0; axis < AXES; axis++)
            for (uint32_t left = difference_u32(from[axis], to[axis]); left > 0; left--)
                route_add(route, 2 * axis + (to[axis] < from[axis]));
    }
    route_reverse(route);
}

/* Takes up the next open node. The goal can be reached, so there is one. */
static sam_status advance(Search *search, Query *query) {
    uint32_t *bucket = &search->buckets[search->bound % BUCKETS];
    if (*bucket == NO_NODE) {
        query->lower_bound = max_u32(query->lower_bound, ++search->bound);
        describe_iteration(search->context, query->lower_bound, query->best, 0);
        return SAM_OK;
    }
    if (search->count + AXES * FRAME_MAX_SIDE >= search->capacity && grow(search) != SAM_OK)
        return context_failure(search->context);
    uint32_t number = *bucket;
    const Node *node = node_at(search, number);
    *bucket = node->next;
    query->has_route = node->moves == search->bound && estimate(search, node->position) == 0;
    if (query->has_route)
        trace(search, node, &query->route);
    else if (!node->is_outdone)
        query->nodes += expand(search, number);
    return SAM_OK;
}

sam_status astar_search(sam_context *context, const sam_slide_puzzle *task, Query *query,
                        uint64_t most_nodes) {
    Search search = {.context = context, .task = task};
    Position start = {0};
    read_position(&search, query->tiles, start);
    search.bound = estimate(&search, start);
    query->lower_bound = max_u32(query->lower_bound, search.bound);
    sam_status status = grow(&search);
    if (status == SAM_OK)
        offer(&search, start, NO_NODE, 0);
    for (uint64_t taken = 1; status == SAM_OK && query_is_open(query) && query->nodes < most_nodes;
         taken++)
        status = taken % EXPANSIONS_A_CHECK ? advance(&search, query) : budget_check(context);
    budget_release(context, search.nodes);
    budget_release(context, search.table);
    return status;
}
