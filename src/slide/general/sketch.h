/* A sketch of a puzzle tells only a few classes of tiles apart, so that a table can hold the
 * distance of every position. Tiles of no class are all alike. */
#ifndef SLIDE_GENERAL_SKETCH_H
#define SLIDE_GENERAL_SKETCH_H

#include "slide/puzzle.h"

enum { SKETCH_MAX_CELLS = WORD_BITS, SKETCH_MAX_CLASSES = 10 };

/* The cells of each class. */
typedef struct {
    uint64_t of[SKETCH_MAX_CLASSES];
} Placement;

/* of[k][n] is n choose k + 1, or UINT32_MAX if that is less. */
typedef struct {
    uint32_t of[SKETCH_MAX_CELLS][SKETCH_MAX_CELLS + 1];
} Binomials;

typedef struct {
    uint32_t classes;
    Placement homes;
    bool is_additive; /* it counts only the steps of its classes' tiles */
    /* Set by sketch_measure: */
    const Binomials *binomials;
    uint32_t choices[SKETCH_MAX_CLASSES]; /* among the cells that earlier classes leave */
    uint32_t free_cells;
    uint64_t entries; /* UINT64_MAX if they are countless */
    /* Each is 1 more than a lower bound of the distance. 0 stands for 255: beyond the table. */
    uint8_t *table;
} Sketch;

void binomials_init(Binomials *binomials);

void sketch_measure(Sketch *sketch, const Binomials *binomials, uint32_t cells);

/* Takes the table from the budget and fills it, on every thread. */
sam_status sketch_build(sam_context *context, const sam_slide_puzzle *task, Sketch *sketch);

/* The entry for the placement with the blank in its first free cell; the others follow. */
KERNEL_INLINE size_t placement_index(const Sketch *sketch, const Placement *placement,
                                     uint64_t *taken) {
    size_t index = 0;
    *taken = 0;
    for (uint32_t class = 0; class < sketch->classes; class ++) {
        const uint32_t(*binomials)[SKETCH_MAX_CELLS + 1] = sketch->binomials->of;
        index *= sketch->choices[class];
        for (uint64_t rest = placement->of[class]; rest; rest &= rest - 1)
            index += (*binomials++)[count_bits((rest - 1) & ~(rest | *taken))];
        *taken |= placement->of[class];
    }
    return index * sketch->free_cells;
}

KERNEL_INLINE uint8_t *sketch_entry(const Sketch *sketch, const Placement *placement,
                                    uint32_t blank) {
    uint64_t taken;
    size_t index = placement_index(sketch, placement, &taken);
    return sketch->table + index + count_bits((bit(blank) - 1) & ~taken);
}

KERNEL_INLINE uint32_t entry_distance(uint8_t entry) {
    return (uint8_t)(entry - 1);
}

/* The tile in `from`, whatever its class, slides into the blank. */
KERNEL_INLINE void placement_slide(const Sketch *sketch, Placement *placement, uint32_t from,
                                   uint32_t blank) {
    for (uint32_t class = 0; class < sketch->classes; class ++)
        placement->of[class] ^= (bit(from) | bit(blank)) & -(placement->of[class] >> from & 1);
}

#endif
