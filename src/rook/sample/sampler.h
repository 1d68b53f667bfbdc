/* Random placements: the board is split into parts, and each is drawn in the best way it allows. */
#ifndef ROOK_SAMPLE_SAMPLER_H
#define ROOK_SAMPLE_SAMPLER_H

#include "rook/board.h"

typedef struct Sampler Sampler;

/* The board must have room for the rooks. The sampler must be freed whatever the status. */
sam_status sampler_new(sam_context *context, const sam_rook_board *board, uint32_t rooks,
                       uint64_t seed, Sampler **sampler);
void sampler_free(Sampler *sampler);

/* Sets the columns of the rows that get a rook, and says whether the draw was exactly uniform. */
sam_status sampler_draw(sam_context *context, Sampler *sampler, uint32_t *columns,
                        bool *is_uniform);

/* An exactly uniform draw, if one succeeds within about that many seconds of a typical core. It
 * takes off those that it used. */
sam_status sampler_try(sam_context *context, Sampler *sampler, double *seconds, uint32_t *columns,
                       bool *has_drawn);

#endif
