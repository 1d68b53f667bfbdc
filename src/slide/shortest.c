#include "slide/shortest.h"

#include "slide/estimate.h"
#include "slide/general/search.h"
#include "slide/tuned/entry.h"

#include <stdlib.h>

/* The general search spares easy positions the tuned tables. Its nodes are several times dearer. */
enum { PRICE_TO_PATIENCE = 16 };

sam_status find_shortest(sam_context *context, const sam_slide_puzzle *task, Query *queries,
                         size_t count, uint64_t most_nodes) {
    Homes *homes = homes_new(task);
    if (!homes)
        return context_out_of_memory(context);
    for (size_t i = 0; i < count; i++)
        queries[i].lower_bound =
            max_u32(queries[i].lower_bound, estimate_moves(task, homes, queries[i].tiles));
    bool is_tuned = tuned_path_fits(task) && most_nodes == UINT64_MAX;
    Effort effort = {most_nodes,
                     is_tuned ? tuned_entry_price(context, task) / PRICE_TO_PATIENCE : UINT64_MAX};
    sam_status status = effort.most_spent > 0
                            ? general_search(context, task, homes, queries, count, effort)
                            : SAM_OK;
    if (is_tuned && status == SAM_OK)
        status = tuned_search(context, task, queries, count);
    free(homes);
    for (size_t i = 0; i < count; i++)
        if (queries[i].route.failed)
            return context_out_of_memory(context);
    return status;
}
