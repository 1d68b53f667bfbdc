/* The order in which the frontier recurrence takes the rows.
 *
 * A column is open from its first row to its last. Time and memory double with each open column,
 * so the order is chosen to keep them few, on the board or on its transpose. */
#ifndef ROOK_PLAN_H
#define ROOK_PLAN_H

#include "base/context.h"
#include "rook/board.h"

/* No machine holds the states of more. */
enum { MAX_OPEN_COLUMNS = 48 };

/* One row. Open columns are numbered from 0 by age, and renumbered when some close. */
typedef struct {
    uint32_t open;          /* while the row is placed */
    uint32_t own_cells;     /* in columns that no other row has, which never open */
    uint64_t cells, closed; /* the open columns that the row has, and those it is the last of */
} Step;

typedef struct {
    Step *steps; /* to be released with budget_release */
    uint32_t step_count, most_open;
} Plan;

/* SAM_STOPPED if no order was found that stays within MAX_OPEN_COLUMNS. */
sam_status plan_frontier(sam_context *context, const sam_rook_board *board, Plan *plan);

#endif
