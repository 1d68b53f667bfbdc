/* The atlas's kernel: marking, in one bitmap, the children of the positions in another. A bitmap
 * has a bit for each index of a chart, and holds the least images of positions of one parity. */
#ifndef PEG_SEARCH_SPREAD_H
#define PEG_SEARCH_SPREAD_H

#include "peg/search/chart.h"

enum { CHUNK_WORDS = DIGIT_VALUES, CHUNK_BITS = CHUNK_WORDS * WORD_BITS };

typedef struct {
    uint64_t *bits;
    bool *is_used; /* for each chunk; one that is not counts as empty */
} Bitmap;

/* In the mirror, a position's only child is its complement. */
typedef enum { SPREAD_FORWARD, SPREAD_BACKWARD, SPREAD_MIRROR } Heading;

typedef struct {
    const Chart *chart;
    Heading heading;
    Bitmap parents, children;
    uint32_t parity;               /* of the parents' pegs */
    size_t first_chunk, end_chunk; /* of the parents */
} Spread;

/* Returns how many children there were. */
uint64_t spread(SimdLevel simd, const Spread *task);

static inline void bitmap_add(Bitmap bitmap, uint64_t index) {
    bitmap.bits[index / WORD_BITS] |= bit(index % WORD_BITS);
    bitmap.is_used[index / CHUNK_BITS] = true;
}

#endif
