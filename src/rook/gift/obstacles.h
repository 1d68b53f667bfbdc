/* Why there is no gift draw, by name. The boards are those of gift_read. */
#ifndef ROOK_GIFT_OBSTACLES_H
#define ROOK_GIFT_OBSTACLES_H

#include "rook/matching.h"
#include "rook/sample/ways.h"

/* A set of people. */
typedef struct {
    uint64_t has[ROOK_MAX_WORDS];
} Group;

/* The person, and all that can be reached from there by cells, but not through `avoided`, which
 * may be NO_RANK. Returns how many they are. */
uint32_t reach_from(const sam_rook_board *board, uint32_t person, uint32_t avoided, Group *group);

/* After matching_build fell short: the givers who compete for too few receivers (Hall). */
void prove_shortage(const Matching *matching, Answer *answer);

/* For a circle, whose members give only to each other in every draw, where the rule forbids that:
 * they are not everyone, or they are two. */
void prove_closed(const sam_rook_board *board, const sam_rook_board *transposed,
                  const Group *circle, CycleRule rule, Answer *answer);

/* Proves that there is no single cycle, if one person is the only link between two groups. It
 * takes cubic time. */
void look_for_bottleneck(const sam_rook_board *board, const sam_rook_board *transposed,
                         Answer *answer);

/* After a complete search of a circle's draws found none that keeps the rule. */
void state_exhaustion(const sam_rook_board *board, const Group *circle, CycleRule rule,
                      Answer *answer);

#endif
