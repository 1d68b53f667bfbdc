/* Direct tables: pattern databases spread out for speed, in forty times the memory.
 *
 * The cells of a pattern's tiles are the digits of an entry's index, so a move changes that index
 * by one addition. The entry has the bit of pattern.h for each cell that the blank may be in. The
 * search visits the same nodes as on the compact tables. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_DIRECT_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_DIRECT_H

#include "slide/optimal/ida_rectangle/node.h"

enum { DIRECT_MAX_TILES = 6, DIRECT_INDEX_BITS = 30 };

/* Gives a heuristic of two look-ups its direct tables. The donor, which is NULL or of the same
 * size, loses its own if they fit, and hands over those that both have. After a failure, the
 * heuristic is as it was. */
sam_status direct_spread(sam_context *context, Heuristic *heuristic, Heuristic *donor);

void direct_release(sam_context *context, Heuristic *heuristic);

/* Rewrites a node of the compact tables, which is for that board. */
void direct_convert(const Heuristic *heuristic, const Board *board, Node *node);

/* As expand_batch. */
void direct_expand(const Heuristic *heuristic, Node *parents, uint32_t count, uint32_t bound,
                   Node *children, Expansion *expansion);

#endif
