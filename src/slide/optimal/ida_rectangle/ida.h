/* Iterative-deepening A* (IDA*) for rectangles of up to 25 cells whose tiles all differ, in the
 * single-tile metric. Its heuristic is additive pattern databases with reflected look-ups
 * (heuristic.h), and a finite-state machine prunes duplicate paths (fsm.h). A hard position may be
 * searched backwards (direction.h). This is the way in. */
#ifndef SLIDE_OPTIMAL_IDA_RECTANGLE_IDA_H
#define SLIDE_OPTIMAL_IDA_RECTANGLE_IDA_H

#include "slide/optimal/query.h"
#include "slide/tables/file.h"

bool ida_rectangle_fits(const sam_slide_puzzle *task);

/* About as many search nodes as take the time of getting its first tables; 0 if that is little. */
uint64_t ida_rectangle_entry_price(const sam_context *context, const sam_slide_puzzle *task);

/* See find_shortest. */
sam_status ida_rectangle_search(sam_context *context, const sam_slide_puzzle *task, Query *queries,
                                size_t count);

sam_status ida_rectangle_store_tables(sam_context *context, const sam_slide_puzzle *task,
                                      TableReporter reporter);

/* See slide_assist. */
sam_status ida_rectangle_assist_batch(sam_context *context, Packet key);
sam_status ida_rectangle_assist_iteration(sam_context *context, Packet key);

#endif
