/* The order in which the frontier recurrence takes the rows.
 *
 * A column is open from its first row to its last. Time and memory double with each open column,
 * so the order is chosen to keep them few, on the board or on its transpose. */
#ifndef ROOK_METHOD_ORDER_H
#define ROOK_METHOD_ORDER_H

#include "rook/method/method.h"

/* No machine holds the states of more. */
enum { MAX_OPEN_COLUMNS = 48 };

/* Open columns are numbered from 0 by age, and renumbered when some close. */
typedef struct {
    uint32_t open;          /* while the row is placed */
    uint32_t own_cells;     /* in columns that no other row has, which never open */
    uint64_t cells, closed; /* the open columns that the row has, and those it is the last of */
} OrderedRow;

typedef struct {
    OrderedRow *rows; /* to be released with budget_release */
    uint32_t row_count, columns;
} RowOrder;

/* The order has no rows if none was found that stays within MAX_OPEN_COLUMNS. */
sam_status order_rows(sam_context *context, const Task *task, RowOrder *order);

#endif
