#include "slide/matching.h"

#include <stdlib.h>
#include <string.h>

/* Of many equal tiles, the nearest home is sought among this many. */
enum { MOST_HOMES_COMPARED = 256, MATCHER_ARRAYS = 6 };

/* The arrays are by cell, with the blank brought to its home. */
typedef struct {
    const Frame *frame;
    const Tile *goal;
    Tile *tiles;
    Cell *origin;                 /* where the tile stood at the start */
    Cell *home;                   /* the cell that it is given */
    Cell *first_free, *next_free; /* for each kind, a list of the block's homes not yet given */
    Cell *scratch;
} Matcher;

static Obstacle match_ring(const Matcher *matcher, const Block *ring) {
    uint32_t rotation = ring_rotation(ring, matcher->tiles, matcher->goal, matcher->scratch);
    for (uint32_t i = 0; i < ring->size; i++)
        matcher->home[ring->cells[i]] = ring->cells[(i + rotation) % ring->size];
    return rotation < ring->size ? OBSTACLE_NONE : OBSTACLE_ORDER;
}

/* NOWHERE if the block has no home left for this tile. */
static Cell take_nearest_home(const Matcher *matcher, uint32_t cell) {
    Cell *nearest = &matcher->first_free[matcher->tiles[cell]];
    Cell *link = nearest;
    for (uint32_t i = 0; *link != NOWHERE && i < MOST_HOMES_COMPARED; i++) {
        if (frame_steps(matcher->frame, cell, *link) < frame_steps(matcher->frame, cell, *nearest))
            nearest = link;
        link = &matcher->next_free[*link];
    }
    Cell home = *nearest;
    if (home != NOWHERE)
        *nearest = matcher->next_free[home];
    return home;
}

/* Returns BLANK, or the kind of a tile for which the block has no home. */
static Tile match_kinds(const Matcher *matcher, const Block *block) {
    for (const Cell *cell = block->cells + block->size; cell-- > block->cells;) {
        Tile wanted = matcher->goal[*cell];
        matcher->home[*cell] = *cell;
        if (matcher->tiles[*cell] != wanted) {
            matcher->next_free[*cell] = matcher->first_free[wanted];
            matcher->first_free[wanted] = *cell;
        }
    }
    for (const Cell *cell = block->cells; cell < block->cells + block->size; cell++)
        if (matcher->tiles[*cell] != matcher->goal[*cell] &&
            (matcher->home[*cell] = take_nearest_home(matcher, *cell)) == NOWHERE)
            return matcher->tiles[*cell];
    return BLANK;
}

static bool is_odd(const Matcher *matcher, const Block *room) {
    Cell *home = matcher->scratch;
    bool odd = false;
    for (uint32_t i = 0; i < room->size; i++)
        home[room->cells[i]] = matcher->home[room->cells[i]];
    for (uint32_t i = 0; i < room->size; i++)
        for (Cell cell = room->cells[i]; home[cell] != cell; odd = !odd)
            swap_tiles(home, cell, home[cell]);
    return odd;
}

/* Exchanges the homes of two equal tiles, as near each other as one pass finds, if there are any.
 */
static bool exchange_twins(const Matcher *matcher, const Block *room) {
    Cell *last_of_kind = matcher->first_free; /* all its lists are empty by now */
    uint32_t nearest = UINT32_MAX;
    Cell twins[2];
    for (const Cell *cell = room->cells; cell < room->cells + room->size; cell++) {
        Cell *last = &last_of_kind[matcher->tiles[*cell]];
        if (*last != NOWHERE && frame_steps(matcher->frame, *last, *cell) < nearest) {
            nearest = frame_steps(matcher->frame, *last, *cell);
            twins[0] = *last;
            twins[1] = *cell;
        }
        *last = *cell;
    }
    for (uint32_t i = 0; i < room->size; i++)
        last_of_kind[matcher->tiles[room->cells[i]]] = NOWHERE;
    if (nearest != UINT32_MAX)
        swap_tiles(matcher->home, twins[0], twins[1]);
    return nearest != UINT32_MAX;
}

static Obstacle match_block(const Matcher *matcher, const Block *block, Tile *stray) {
    *stray = match_kinds(matcher, block);
    if (*stray != BLANK)
        return OBSTACLE_TILES;
    if (block->kind == BLOCK_RING)
        return match_ring(matcher, block);
    return !is_odd(matcher, block) || exchange_twins(matcher, block) ? OBSTACLE_NONE
                                                                     : OBSTACLE_PARITY;
}

static void match_all(const Matcher *matcher, const Tile *start, Matching *matching) {
    uint32_t cells = matcher->frame->cells;
    for (uint32_t cell = 0; cell < cells; cell++) {
        matcher->origin[cell] = matcher->home[cell] = (Cell)cell;
        matcher->first_free[cell] = NOWHERE;
    }
    memcpy(matcher->tiles, start, cells * sizeof *start);
    blocks_bring_blank_to_root(&matching->blocks, matcher->tiles, blank_cell(start));
    blocks_bring_blank_to_root(&matching->blocks, matcher->origin, blank_cell(start));
    for (uint32_t i = 0; i < matching->blocks.count && !matching->obstacle; i++) {
        matching->blocked = &matching->blocks.blocks[i];
        matching->obstacle = match_block(matcher, matching->blocked, &matching->stray);
    }
    for (uint32_t cell = 0; cell < cells; cell++)
        matching->home[matcher->origin[cell]] = matcher->home[cell];
}

sam_status matching_find(sam_context *context, const sam_slide_puzzle *puzzle, const Tile *goal,
                         Matching *matching) {
    size_t cells = puzzle->frame.cells;
    *matching = (Matching){.home = calloc(cells, (1 + MATCHER_ARRAYS) * sizeof(Cell))};
    if (!matching->home)
        return context_out_of_memory(context);
    if (blocks_find(context, &puzzle->frame, blank_cell(goal), &matching->blocks) != SAM_OK)
        return context_failure(context);
    Cell *next = matching->home;
    Matcher matcher = {.frame = &puzzle->frame, .goal = goal};
    Cell **arrays[MATCHER_ARRAYS] = {&matcher.tiles,      &matcher.origin,    &matcher.home,
                                     &matcher.first_free, &matcher.next_free, &matcher.scratch};
    for (size_t i = 0; i < MATCHER_ARRAYS; i++)
        *arrays[i] = next += cells;
    match_all(&matcher, puzzle->start, matching);
    return SAM_OK;
}

void matching_free(Matching *matching) {
    blocks_free(&matching->blocks);
    free(matching->home);
}
