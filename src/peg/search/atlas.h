/* A bit for each position of a class, set for all that lie on some solution.
 *
 * Few of the positions that can be reached do, and a bit is far cheaper than a record. So a large
 * search first marks them in bitmaps, and then carries its cargo through those alone. */
#ifndef PEG_SEARCH_ATLAS_H
#define PEG_SEARCH_ATLAS_H

#include "base/checkpoint.h"
#include "peg/search/spread.h"

/* Starts as {0}. Some other positions are marked too, all of which can reach a goal. */
typedef struct {
    Chart *chart;
    Bitmap marks;  /* the chunks of the even positions, then those of the odd */
    size_t chunks; /* of one parity */
} Atlas;

/* The positions in the problem's class, or 0 if it can have no atlas within the memory limit. */
uint64_t atlas_size(const sam_context *context, const Problem *problem, const Rules *rules);

/* Makes an atlas without marks. It must be released whatever the status. */
sam_status atlas_init(sam_context *context, const Problem *problem, const Rules *rules,
                      Atlas *atlas);
void atlas_release(sam_context *context, Atlas *atlas);

/* Sets the marks, and adds to `nodes`. Unless the description is NULL, levels are saved under it.
 */
sam_status atlas_mark(sam_context *context, const Problem *problem, const Rules *rules,
                      const Text *description, Atlas *atlas, uint64_t *nodes);

/* The size of the marks' bits. */
static inline size_t atlas_bytes(const Atlas *atlas) {
    return PARITIES * atlas->chunks * CHUNK_WORDS * sizeof(uint64_t);
}

/* Drops the records whose positions are not marked, and returns how many are left. All must have
 * equally many pegs. */
size_t atlas_sift(const Atlas *atlas, uint32_t stride, uint64_t *records, size_t count);

#endif
