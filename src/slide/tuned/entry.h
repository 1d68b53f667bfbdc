/* The way into the tuned path: single-tile moves on rectangles of up to 25 cells whose tiles all
 * differ. */
#ifndef SLIDE_TUNED_ENTRY_H
#define SLIDE_TUNED_ENTRY_H

#include "slide/query.h"
#include "slide/table_file.h"

bool tuned_path_fits(const sam_slide_puzzle *task);

/* About as many search nodes as take the time of getting its first tables; 0 if that is little. */
uint64_t tuned_entry_price(const sam_context *context, const sam_slide_puzzle *task);

/* See find_shortest. */
sam_status tuned_search(sam_context *context, const sam_slide_puzzle *task, Query *queries,
                        size_t count);

sam_status tuned_store_tables(sam_context *context, const sam_slide_puzzle *task,
                              TableReporter reporter);

#endif
