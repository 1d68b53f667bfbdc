#include "slide/shorten/bypass.h"

#include "base/budget.h"
#include "base/random.h"
#include "slide/beam/beam.h"

#include <math.h>

enum {
    GRADES = 1024,
    SLOTS_A_POSITION = 16,
    WAYPOINT_SLOTS = 4 * STRETCH_MAX_MOVES,
    NOT_MET = STRETCH_MAX_MOVES + 1,
    NODES_A_CHECK = 1 << 14,
};

/* A far tile costs more than its steps, so that none straggles; see beam/conflicts.h. */
static const double STEP_COST = 4, AWAY_COST = 1;

typedef struct {
    uint64_t hash;
    int32_t score;
    int32_t distance; /* the sum of its tiles' */
    Descent descent;
    uint8_t blank;
} Node;

typedef struct {
    Node *nodes;
    uint8_t *tiles; /* [node][spot] */
    uint32_t count;
} Level;

struct Bypass {
    uint32_t width, longest_move;
    Level level, next;
    Node *candidates;
    Descent *history; /* [level][node] */
    uint64_t *seen;   /* hashes; a collision only forgets or drops a position */
    size_t seen_mask;
    Random salt;                         /* a new one for each search spares clearing `seen` */
    int32_t cost[STRETCH_MAX_SPOTS + 1]; /* by distance */
    uint32_t tally[GRADES];

    const RouteStretch *stretch;
    uint64_t waypoint_hashes[STRETCH_MAX_MOVES + 1];
    uint16_t waypoints[WAYPOINT_SLOTS]; /* by hash: a number of moves + 1 */
    uint32_t saving, best_level, best_index;
};

Bypass *bypass_new(sam_context *context, const sam_slide_puzzle *puzzle, uint32_t most_moves,
                   uint32_t width) {
    const uint32_t *along = puzzle->frame.extent.along;
    bool is_multi = puzzle->metric == SAM_SLIDE_MULTI;
    size_t spots = min_u32(puzzle->frame.cells, STRETCH_MAX_SPOTS);
    size_t children = is_multi ? min_size(spots, along[ACROSS] + along[DOWN] + along[DEEP]) : SIDES;
    size_t slots = (size_t)bit(bit_length((uint64_t)SLOTS_A_POSITION * width - 1));
    size_t nodes = (2 + children) * width;
    size_t descents = (size_t)most_moves * width;
    Bypass *bypass = budget_take(context, 1,
                                 sizeof(Bypass) + slots * sizeof(uint64_t) + nodes * sizeof(Node) +
                                     descents * sizeof(Descent) + 2 * spots * width);
    if (!bypass)
        return NULL;
    bypass->width = width;
    bypass->longest_move =
        is_multi ? max_u32(max_u32(along[ACROSS], along[DOWN]), along[DEEP]) - 1 : 1;
    bypass->seen = (uint64_t *)(bypass + 1);
    bypass->seen_mask = slots - 1;
    bypass->level.nodes = (Node *)(bypass->seen + slots);
    bypass->next.nodes = bypass->level.nodes + width;
    bypass->candidates = bypass->next.nodes + width;
    bypass->history = (Descent *)(bypass->level.nodes + nodes);
    bypass->level.tiles = (uint8_t *)(bypass->history + descents);
    bypass->next.tiles = bypass->level.tiles + spots * width;
    for (uint32_t far = 1; far <= STRETCH_MAX_SPOTS; far++)
        bypass->cost[far] = (int32_t)(AWAY_COST + STEP_COST * far * sqrt(far));
    return bypass;
}

void bypass_free(sam_context *context, Bypass *bypass) {
    budget_release(context, bypass);
}

static uint64_t position_hash(const RouteStretch *stretch, const uint8_t *tiles) {
    uint64_t hash = 0;
    for (uint32_t spot = 0; spot < stretch->spots; spot++)
        hash += tiles[spot] == BLANK ? 0 : tile_hash(tiles[spot], spot);
    return hash;
}

static size_t next_slot(size_t slot) {
    return (slot + 1) % WAYPOINT_SLOTS;
}

/* The last waypoint with these tiles, or NOT_MET. The hash has the search's salt. */
static uint32_t waypoint_of(const Bypass *bypass, uint64_t hash, const uint8_t *tiles) {
    const RouteStretch *stretch = bypass->stretch;
    for (size_t slot = (hash >> 32) % WAYPOINT_SLOTS; bypass->waypoints[slot];
         slot = next_slot(slot)) {
        uint32_t moves = bypass->waypoints[slot] - 1U;
        if (bypass->waypoint_hashes[moves] == hash &&
            memcmp(stretch->waypoints[moves].tiles, tiles, stretch->spots) == 0)
            return moves;
    }
    return NOT_MET;
}

static void index_waypoints(Bypass *bypass) {
    const RouteStretch *stretch = bypass->stretch;
    memset(bypass->waypoints, 0, sizeof bypass->waypoints);
    for (uint32_t moves = stretch->moves + 1; moves-- > 0;) {
        uint64_t hash =
            bypass->salt.state + position_hash(stretch, stretch->waypoints[moves].tiles);
        size_t slot = (hash >> 32) % WAYPOINT_SLOTS;
        while (bypass->waypoints[slot])
            slot = next_slot(slot);
        bypass->waypoints[slot] = (uint16_t)(moves + 1);
        bypass->waypoint_hashes[moves] = hash;
    }
}

static void seed(Bypass *bypass) {
    const RouteStretch *stretch = bypass->stretch;
    const uint8_t *tiles = memcpy(bypass->level.tiles, stretch->waypoints->tiles, stretch->spots);
    Node start = {bypass->waypoint_hashes[0], .descent = {.side = SIDES}};
    for (uint32_t spot = 1; spot < stretch->spots; spot++) {
        start.distance += stretch->distance[tiles[spot]][spot];
        start.score += bypass->cost[stretch->distance[tiles[spot]][spot]];
    }
    bypass->level.nodes[0] = start;
    bypass->level.count = 1;
    bypass->saving = 0;
}

static bool is_new(Bypass *bypass, uint64_t hash) {
    uint64_t *slot = &bypass->seen[hash >> 32 & bypass->seen_mask];
    bool was_seen = *slot == hash;
    *slot = hash;
    return !was_seen;
}

/* Lists the new children that may still reach the end within `most_steps`. */
static Node *list_children(Bypass *bypass, uint32_t index, int32_t most_steps, Node *candidate) {
    const RouteStretch *stretch = bypass->stretch;
    const Node *parent = &bypass->level.nodes[index];
    const uint8_t *tiles = bypass->level.tiles + (size_t)index * stretch->spots;
    bool is_multi = stretch->metric == SAM_SLIDE_MULTI;
    uint32_t last = parent->descent.side;
    for (uint32_t side = 0; side < SIDES; side++) {
        if (side == opposite(last) || (is_multi && side == last))
            continue;
        Node child = *parent;
        child.descent = (Descent){index % BYPASS_MAX_WIDTH, side % 8, 0};
        for (uint8_t from; (from = stretch->neighbour[child.blank][side]) != OUTSIDE;) {
            const uint8_t *distance = stretch->distance[tiles[from]];
            child.hash += tile_hash(tiles[from], child.blank) - tile_hash(tiles[from], from);
            child.distance += distance[child.blank] - distance[from];
            child.score += bypass->cost[distance[child.blank]] - bypass->cost[distance[from]];
            child.blank = from;
            child.descent.steps++;
            if (child.distance <= most_steps && stretch->distance[BLANK][from] <= most_steps &&
                is_new(bypass, child.hash))
                *candidate++ = child;
            if (!is_multi)
                break;
        }
    }
    return candidate;
}

static uint32_t grade_of(const Node *node, int32_t lowest) {
    return min_u32((uint32_t)(node->score - lowest), GRADES - 1);
}

/* Moves the best `width` of more candidates to the front. */
static void select_best(Bypass *bypass, const Node *end) {
    int32_t lowest = INT32_MAX;
    const Node *worst = bypass->candidates;
    for (const Node *node = bypass->candidates; node < end; node++) {
        lowest = node->score < lowest ? node->score : lowest;
        worst = node->score > worst->score ? node : worst;
    }
    memset(bypass->tally, 0, (grade_of(worst, lowest) + 1) * sizeof *bypass->tally);
    for (const Node *node = bypass->candidates; node < end; node++)
        bypass->tally[grade_of(node, lowest)]++;
    uint32_t cut = 0;
    uint32_t quota = bypass->width;
    for (; bypass->tally[cut] <= quota; cut++)
        quota -= bypass->tally[cut];
    Node *kept = bypass->candidates;
    for (const Node *node = kept; node < end; node++) {
        uint32_t grade = grade_of(node, lowest);
        uint32_t takes_quota = grade == cut && quota > 0;
        quota -= takes_quota;
        *kept = *node;
        kept += (grade < cut) | takes_quota;
    }
}

/* Makes a candidate a position of the next level, which is `moves` from the start. */
static void keep(Bypass *bypass, uint32_t index, uint32_t moves) {
    const RouteStretch *stretch = bypass->stretch;
    Node node = bypass->next.nodes[index] = bypass->candidates[index];
    uint8_t *tiles =
        memcpy(bypass->next.tiles + (size_t)index * stretch->spots,
               bypass->level.tiles + (size_t)node.descent.parent * stretch->spots, stretch->spots);
    stretch_slide(stretch, tiles, bypass->level.nodes[node.descent.parent].blank, node.descent.side,
                  node.descent.steps);
    bypass->history[(size_t)(moves - 1) * bypass->width + index] = node.descent;
    uint32_t met = waypoint_of(bypass, node.hash, tiles);
    if (met != NOT_MET && met > moves + bypass->saving) {
        bypass->saving = met - moves;
        bypass->best_level = moves;
        bypass->best_index = index;
    }
}

/* Makes the level that is `moves` from the start. Returns how many candidates it had. */
static size_t advance(Bypass *bypass, uint32_t moves) {
    /* All ways of single steps between two positions have one parity. */
    uint32_t least_gain = bypass->stretch->metric == SAM_SLIDE_MULTI ? 1 : 2;
    int32_t moves_left =
        (int32_t)bypass->stretch->moves - (int32_t)(moves + bypass->saving + least_gain);
    Node *end = bypass->candidates;
    for (uint32_t i = 0; i < bypass->level.count; i++)
        end = list_children(bypass, i, moves_left * (int32_t)bypass->longest_move, end);
    size_t count = (size_t)(end - bypass->candidates);
    if (count > bypass->width)
        select_best(bypass, end);
    bypass->next.count = (uint32_t)min_size(count, bypass->width);
    for (uint32_t i = 0; i < bypass->next.count; i++)
        keep(bypass, i, moves);
    Level spent = bypass->level;
    bypass->level = bypass->next;
    bypass->next = spent;
    return count;
}

static void trace_best(const Bypass *bypass, Descent *way) {
    for (uint32_t level = bypass->best_level, index = bypass->best_index; level-- > 0;) {
        way[level] = bypass->history[(size_t)level * bypass->width + index];
        index = way[level].parent;
    }
}

/* For `count` moves that lead from one waypoint to another. */
static sam_status offer(sam_context *context, const RouteStretch *stretch, uint32_t from,
                        uint32_t to, const Descent *way, uint32_t count, Shortcuts *found) {
    if (to <= from + count)
        return SAM_OK;
    size_t first = stretch->waypoints[from].step;
    Shortcut shortcut = {first, stretch->waypoints[to].step - first, found->ways.length,
                         .saving = to - from - count};
    for (uint32_t move = 0; move < count; move++)
        for (uint32_t step = 0; step < way[move].steps; step++)
            route_add(&found->ways, way[move].side);
    return shortcuts_add(context, found, shortcut);
}

/* Cuts the best way wherever it meets the stretch, so that each shortcut is as short as can be. */
static sam_status offer_pieces(sam_context *context, const Bypass *bypass, Shortcuts *found) {
    const RouteStretch *stretch = bypass->stretch;
    Descent way[STRETCH_MAX_MOVES];
    trace_best(bypass, way);
    Waypoint at = stretch->waypoints[0];
    uint32_t from = waypoint_of(bypass, bypass->waypoint_hashes[0], at.tiles);
    sam_status status = offer(context, stretch, 0, from, way, 0, found);
    for (uint32_t done = 0, move = 0; move < bypass->best_level && status == SAM_OK; move++) {
        at.blank = stretch_slide(stretch, at.tiles, at.blank, way[move].side, way[move].steps);
        uint32_t met =
            waypoint_of(bypass, bypass->salt.state + position_hash(stretch, at.tiles), at.tiles);
        if (met == NOT_MET)
            continue;
        status = offer(context, stretch, from, met, way + done, move + 1 - done, found);
        from = met;
        done = move + 1;
    }
    return status;
}

sam_status bypass_search(sam_context *context, Bypass *bypass, const RouteStretch *stretch,
                         Shortcuts *found, uint64_t *nodes, bool *was_full) {
    bypass->stretch = stretch;
    random_word(&bypass->salt);
    index_waypoints(bypass);
    seed(bypass);
    sam_status status = SAM_OK;
    for (uint32_t moves = 1; bypass->level.count > 0 && status == SAM_OK; moves++) {
        size_t count = advance(bypass, moves);
        *was_full |= count > bypass->width;
        if ((*nodes + count) / NODES_A_CHECK > *nodes / NODES_A_CHECK)
            status = budget_check(context);
        *nodes += count;
    }
    sam_status offered = bypass->saving > 0 ? offer_pieces(context, bypass, found) : SAM_OK;
    return offered == SAM_OK ? status : offered;
}
