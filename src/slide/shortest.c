#include "slide/shortest.h"

#include "slide/estimate.h"
#include "slide/general/search.h"
#include "slide/tuned/entry.h"

#include <stdlib.h>

sam_status find_shortest(sam_context *context, const sam_slide_puzzle *task, Query *queries,
                         size_t count, uint64_t most_nodes) {
    Homes *homes = homes_new(task);
    if (!homes)
        return context_out_of_memory(context);
    for (size_t i = 0; i < count; i++)
        queries[i].lower_bound =
            max_u32(queries[i].lower_bound, estimate_moves(task, homes, queries[i].tiles));
    sam_status status = tuned_path_fits(task) && most_nodes == UINT64_MAX
                            ? tuned_search(context, task, queries, count)
                            : general_search(context, task, homes, queries, count, most_nodes);
    free(homes);
    for (size_t i = 0; i < count; i++)
        if (queries[i].route.failed)
            return context_out_of_memory(context);
    return status;
}

void queries_free(Query *queries, size_t count) {
    for (size_t i = 0; queries && i < count; i++)
        text_free(&queries[i].route);
    free(queries);
}
