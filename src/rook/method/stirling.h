/* Stirling numbers of the second kind and Bell numbers, each from its explicit sum. */
#ifndef ROOK_METHOD_STIRLING_H
#define ROOK_METHOD_STIRLING_H

#include "rook/method/method.h"

enum { MOST_THINGS = 100000 };

/* In place of a number of blocks: any number. */
#define ANY_BLOCKS UINT32_MAX

Cost partitions_cost(uint32_t things, uint32_t blocks);

/* The partitions of up to MOST_THINGS things into that many blocks. */
sam_status partitions_count(sam_context *context, uint32_t things, uint32_t blocks, mpz_ptr count);

#endif
