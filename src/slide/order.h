/* Numbering the orders in which tiles can stand. A rank's digits count, for each place, the smaller
 * tiles after it. */
#ifndef SLIDE_ORDER_H
#define SLIDE_ORDER_H

#include <stdint.h>

/* More have too many orders for 64 bits. */
enum { ORDER_MAX_TILES = 20 };

/* n! / (n - k)!, or UINT64_MAX if that is less. */
uint64_t falling_power(uint32_t n, uint32_t k);

/* The rank of distinct values among their permutations: 0 when they ascend. */
uint64_t order_rank(const uint8_t *values, uint32_t count);

/* Sets the values 0 to count - 1. */
void order_unrank(uint64_t rank, uint32_t count, uint8_t *values);

/* The rank after one tile is taken from its place and put in at another. */
uint64_t order_after_move(uint64_t rank, uint32_t count, uint32_t from, uint32_t to);

#endif
