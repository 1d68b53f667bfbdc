#include "slide/beam/conflicts.h"

#include "base/budget.h"

#include <math.h>
#include <string.h>

/* Found by trial on boards from 5x5 to 15x15; the score is not sensitive to them. */
static const double STEP_COST = 16, AWAY_COST = 5;
static const double CONFLICT_COST_A_SIDE[] = {14, 20, 10};
enum { SPREAD = 8 };

typedef struct {
    uint8_t neighbour[SIDES];
    uint8_t line[AXES]; /* the first spot of its unbroken run along each axis */
    uint8_t at[AXES];
} Spot;

/* A position's contents are its tiles, by spot. What they have in the blank's is ignored. */
typedef struct {
    Score score;
    bool has_layers, is_multi;
    Spot spots[BEAM_MAX_SPOTS + 1];
    int32_t cost[BEAM_MAX_SPOTS + 1][BEAM_MAX_SPOTS + 1]; /* by tile and spot; 0 at home */
    int32_t conflict_cost;
} Conflicts;

/* The tiles of its home line along the axis that `tile` would be the wrong way round with in that
 * spot. What `tiles` has in that spot is ignored. */
static inline int32_t conflicts_along(const Conflicts *self, const uint8_t *tiles, uint32_t blank,
                                      uint32_t tile, uint32_t spot, Axis axis) {
    const Spot *spots = self->spots;
    uint8_t line = spots[tile].line[axis];
    int32_t count = 0;
    for (uint32_t other = line == spots[spot].line[axis] ? line : NO_SPOT; other != NO_SPOT;
         other = spots[other].neighbour[2 * axis + 1]) {
        const Spot *home = &spots[tiles[other]];
        bool is_reversed = (spots[other].at[axis] < spots[spot].at[axis]) !=
                           (home->at[axis] < spots[tile].at[axis]);
        count += (other != spot) & (other != blank) & (home->line[axis] == line) & is_reversed;
    }
    return count;
}

/* What the score gains when the tile in `from` steps along the axis into `to`. */
static inline int32_t step_change(const Conflicts *self, const uint8_t *tiles, uint32_t blank,
                                  uint32_t from, uint32_t to, Axis axis) {
    uint32_t tile = tiles[from];
    int32_t conflicts = 0;
    for (Axis other = 0; other < AXES; other++)
        if (other != axis && (other != DEEP || self->has_layers))
            conflicts += conflicts_along(self, tiles, blank, tile, to, other) -
                         conflicts_along(self, tiles, blank, tile, from, other);
    return self->cost[tile][to] - self->cost[tile][from] + self->conflict_cost * conflicts;
}

/* 0 only at the goal. */
static int32_t score_of(const Conflicts *self, const uint8_t *tiles, uint32_t blank) {
    int32_t score = 0;
    int32_t conflict_ends = 0;
    for (uint32_t spot = 0; spot < self->score.spots; spot++) {
        score += spot == blank ? 0 : self->cost[tiles[spot]][spot];
        for (Axis axis = 0; axis < AXES && spot != blank; axis++)
            conflict_ends += conflicts_along(self, tiles, blank, tiles[spot], spot, axis);
    }
    return score + self->conflict_cost * (conflict_ends / 2);
}

static Candidate *list_moves(const Score *score, Position *parent, Candidate *children) {
    const Conflicts *self = (const Conflicts *)score;
    const uint8_t *tiles = parent->contents;
    uint32_t last_side = parent->is.descent.side;
    for (uint32_t side = 0; side < SIDES; side++) {
        if (side == opposite(last_side) || (self->is_multi && side == last_side))
            continue;
        Candidate next = parent->is;
        next.descent = (Descent){0, side % 8, 0};
        for (uint8_t from; (from = self->spots[next.blank].neighbour[side]) != NO_SPOT;) {
            next.hash += tile_hash(tiles[from], next.blank) - tile_hash(tiles[from], from);
            next.score += step_change(self, tiles, parent->is.blank, from, next.blank, side / 2);
            next.distance = next.score;
            next.blank = from;
            next.descent.steps++;
            *children++ = next;
            if (!self->is_multi)
                break;
        }
    }
    return children;
}

static void make_move(const Score *score, uint8_t *tiles, uint32_t blank, Descent move) {
    const Conflicts *self = (const Conflicts *)score;
    for (uint32_t step = 0; step < move.steps; step++) {
        uint8_t from = self->spots[blank].neighbour[move.side];
        tiles[blank] = tiles[from];
        blank = from;
    }
}

uint32_t spot_of_cell(const Region *region, uint32_t cell) {
    uint32_t spot = 0;
    while (spot < region->spots && region->cells[spot] != cell)
        spot++;
    return spot < region->spots ? spot : NO_SPOT;
}

static void link_spots(const Region *region, Spot *spots) {
    for (uint32_t spot = 0; spot < region->spots; spot++) {
        const Site *site = &region->frame->sites[region->cells[spot]];
        memcpy(spots[spot].at, site->at, sizeof site->at);
        for (uint32_t side = 0; side < SIDES; side++)
            spots[spot].neighbour[side] = (uint8_t)spot_of_cell(region, site->neighbour[side]);
    }
    for (uint32_t spot = 0; spot < region->spots; spot++)
        for (Axis axis = 0; axis < AXES; axis++) {
            uint8_t first = (uint8_t)spot;
            while (spots[first].neighbour[2 * axis] != NO_SPOT)
                first = spots[first].neighbour[2 * axis];
            spots[spot].line[axis] = first;
        }
    memset(spots[SPARE_TILE].line, NO_SPOT, sizeof spots->line);
}

static void set_costs(Conflicts *self, uint32_t tile) {
    uint8_t queue[BEAM_MAX_SPOTS] = {(uint8_t)tile};
    uint8_t steps[BEAM_MAX_SPOTS] = {0};
    for (uint32_t done = 0, queued = 1; done < queued; done++)
        for (uint32_t side = 0; side < SIDES; side++) {
            uint8_t next = self->spots[queue[done]].neighbour[side];
            if (next == NO_SPOT || next == tile || steps[next] > 0)
                continue;
            double far = steps[queue[queued++] = next] = (uint8_t)(steps[queue[done]] + 1);
            self->cost[tile][next] = (int32_t)(AWAY_COST + STEP_COST * far * sqrt(far));
        }
}

/* It must be zeroed. */
static void conflicts_init(const Region *region, uint32_t style, Conflicts *self) {
    const uint32_t *along = region->frame->extent.along;
    uint32_t in_line = min_u32(region->spots, along[ACROSS] + along[DOWN] + along[DEEP]);
    self->has_layers = along[DEEP] > 1;
    self->is_multi = region->metric == SAM_SLIDE_MULTI;
    self->score = (Score){.spots = region->spots,
                          .most_moves = self->is_multi ? in_line : SIDES,
                          .content_bytes = region->spots,
                          .spread = SPREAD,
                          .make_move = make_move,
                          .list_moves = list_moves};
    self->conflict_cost = (int32_t)(CONFLICT_COST_A_SIDE[style % COUNT_OF(CONFLICT_COST_A_SIDE)] *
                                    sqrt(region->spots));
    link_spots(region, self->spots);
    for (uint32_t tile = 0; tile < region->spots; tile++)
        set_costs(self, tile);
    self->cost[SPARE_TILE][0] = region->blank_roams ? 0 : (int32_t)AWAY_COST;
}

/* A spare tile is taken to go as far as the blank. */
static uint32_t steps_needed_in(const Region *region) {
    uint32_t steps = 0;
    for (uint32_t spot = 0; spot < region->spots; spot++) {
        uint32_t home = region->tiles[spot] == SPARE_TILE ? 0 : region->tiles[spot];
        steps += frame_steps(region->frame, region->cells[spot], region->cells[home]);
    }
    return steps;
}

sam_status region_search(sam_context *context, const Region *region, uint32_t style, uint64_t work,
                         Route *route, uint64_t *nodes) {
    Conflicts *self = budget_take(context, 1, sizeof *self);
    if (!self)
        return context_failure(context);
    conflicts_init(region, style, self);
    union {
        Position position;
        uint8_t bytes[sizeof(Position) + BEAM_MAX_SPOTS];
    } start;
    int32_t score = score_of(self, region->tiles, region->blank);
    start.position.is = (Candidate){0, score, score, {0, SIDES, 0}, 0, (uint8_t)region->blank};
    memcpy(start.position.contents, region->tiles, region->spots);
    int32_t distance;
    sam_status status = beam_search(context, &self->score, &start.position,
                                    likely_length(steps_needed_in(region), region->spots), work,
                                    route, &distance, nodes);
    budget_release(context, self);
    return status;
}
