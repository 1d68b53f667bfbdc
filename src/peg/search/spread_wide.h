/* The atlas's kernel for AVX-512. It marks the same children as the portable one. */
#ifndef PEG_SEARCH_SPREAD_WIDE_H
#define PEG_SEARCH_SPREAD_WIDE_H

#include "peg/search/spread.h"

enum { MOST_NARROW_RANK = 32 }; /* an index then fits a lane */

/* As `spread`, for a chart of at most that rank. */
uint64_t spread_wide(const Spread *task);

#endif
