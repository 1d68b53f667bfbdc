/* A depth-first search through the full placements of a square board. It always decides the row or
 * column with the fewest cells left, and keeps a matching that shows the rest can be filled. */
#include "base/budget.h"
#include "rook/matching.h"
#include "rook/sample/ways.h"

#include <string.h>

enum { ROWS, COLUMNS, MOVES_A_CHECK = 64 };

static const double SECONDS_A_LOOK = 4e-9;

/* The rows, or the columns. A rook leads from its row to the row numbered as its column, so the
 * rooks so far make paths, each from an open column to an open row. */
typedef struct {
    const sam_rook_board *board;
    uint64_t decided[ROOK_MAX_WORDS];
    Rank partner[ROOK_MAX_SIDE];    /* NO_RANK while the line is open */
    Rank far_end[ROOK_MAX_SIDE];    /* of the path that an open line ends */
    Rank open_cells[ROOK_MAX_SIDE]; /* how many it has in open lines */
} Side;

/* A line, whose open cells are tried in turn from a random one. */
typedef struct {
    Rank side, line, first, tried;
} Choice;

typedef struct {
    const Draw *draw;
    CycleRule rule;
    Side sides[2];
    Matching matching;
    uint32_t size, placed;
    uint64_t looks;
    Choice choices[ROOK_MAX_SIDE + 1];
} Search;

/* The partner that would close a cycle against the rule, or NO_RANK. */
static uint32_t barred_partner(const Search *search, uint32_t side, uint32_t line) {
    if (search->rule == ONE_CYCLE && search->placed + 1 < search->size)
        return search->sides[side].far_end[line];
    return search->rule == NO_SWAPS ? search->sides[!side].partner[line] : NO_RANK;
}

static uint32_t count_options(const Search *search, uint32_t side, uint32_t line) {
    uint32_t barred = barred_partner(search, side, line);
    bool loses_one = barred != NO_RANK && search->sides[!side].partner[barred] == NO_RANK &&
                     bitset_has(row_cells(search->sides[side].board, line), barred);
    return search->sides[side].open_cells[line] - (uint32_t)loses_one;
}

static Choice choose_line(Search *search, uint32_t line) {
    Choice best = {0};
    uint32_t fewest = UINT32_MAX;
    for (uint32_t seen = 0; seen < search->size && fewest > 1; seen++, search->looks += 2) {
        line = line + 1 < search->size ? line + 1 : 0;
        for (uint32_t side = ROWS; side <= COLUMNS; side++) {
            bool is_open = search->sides[side].partner[line] == NO_RANK;
            uint32_t options = is_open ? count_options(search, side, line) : UINT32_MAX;
            best = options < fewest ? (Choice){(Rank)side, (Rank)line, 0, 0} : best;
            fewest = min_u32(fewest, options);
        }
    }
    best.first =
        (Rank)random_below(search->draw->random, search->sides[best.side].open_cells[best.line]);
    return best;
}

/* Puts a rook on the cell, or takes it back. */
static void toggle_rook(Search *search, const uint32_t cell[2], bool is_put) {
    uint32_t ends[] = {search->sides[COLUMNS].far_end[cell[COLUMNS]],
                       search->sides[ROWS].far_end[cell[ROWS]]};
    for (uint32_t side = ROWS; side <= COLUMNS; side++) {
        Side *own = &search->sides[side];
        own->partner[cell[side]] = is_put ? (Rank)cell[!side] : NO_RANK;
        own->far_end[ends[side]] = (Rank)(is_put ? ends : cell)[!side];
        bitset_flip(own->decided, cell[side]);
        FOR_EACH_CELL (other, own->board, cell[side]) {
            Rank *count = &search->sides[!side].open_cells[other];
            *count = (Rank)(is_put ? *count - 1 : *count + 1);
            search->looks++;
        }
        search->looks += own->board->row_words;
    }
    bitset_flip(search->matching.taken, cell[COLUMNS]);
    search->placed = is_put ? search->placed + 1 : search->placed - 1;
}

/* Makes the matching use the cell, unless the open lines could then not be filled. */
static bool reroute_matching(Search *search, uint32_t row, uint32_t column) {
    Matching *matching = &search->matching;
    uint32_t rival = matching->row_of[column];
    uint32_t vacated = matching->column_of[row];
    if (rival == row)
        return true;
    matching_lift(matching, row);
    matching_lift(matching, rival);
    matching_put(matching, row, column);
    bitset_flip(matching->taken, column);
    bool is_filled = matching_grow(matching);
    bitset_flip(matching->taken, column);
    search->looks += 2 * (uint64_t)search->size;
    if (!is_filled) {
        matching_lift(matching, row);
        matching_put(matching, row, vacated);
        matching_put(matching, rival, column);
    }
    return is_filled;
}

/* False if the line has no more cells to try. */
static bool advance(Search *search, Choice *choice) {
    const Side *own = &search->sides[choice->side];
    for (uint32_t cells = own->open_cells[choice->line]; choice->tried < cells;) {
        uint32_t index = ((uint32_t)choice->first + choice->tried++) % cells;
        uint32_t partner =
            nth_cell_outside(own->board, choice->line, index, search->sides[!choice->side].decided);
        uint32_t cell[] = {choice->side == ROWS ? choice->line : partner,
                           choice->side == ROWS ? partner : choice->line};
        if (partner != barred_partner(search, choice->side, choice->line) &&
            reroute_matching(search, cell[ROWS], cell[COLUMNS])) {
            toggle_rook(search, cell, true);
            return true;
        }
    }
    return false;
}

static void retreat(Search *search) {
    const Choice *choice = &search->choices[search->placed - 1];
    uint32_t partner = search->sides[choice->side].partner[choice->line];
    toggle_rook(search,
                (uint32_t[]){choice->side == ROWS ? choice->line : partner,
                             choice->side == ROWS ? partner : choice->line},
                false);
}

/* The k-th placement replaces the one kept with chance 1/k, so each is as likely to stay. */
static sam_status explore(Search *search, SearchAim aim, SearchOutcome *outcome) {
    const Draw *draw = search->draw;
    search->choices[0] = choose_line(search, random_below(draw->random, search->size));
    for (uint64_t moves = 0; (double)search->looks * SECONDS_A_LOOK < aim.seconds; moves++) {
        if (moves % MOVES_A_CHECK == 0 && budget_check(draw->context) != SAM_OK)
            return SAM_STOPPED;
        Choice *choice = &search->choices[search->placed];
        if (!advance(search, choice)) {
            outcome->is_complete = search->placed == 0;
            if (outcome->is_complete)
                break;
            retreat(search);
        } else if (search->placed < search->size) {
            choice[1] = choose_line(search, choice->line);
        } else {
            if (random_below(draw->random, ++outcome->placements) == 0)
                memcpy(draw->columns, search->sides[ROWS].partner, search->size * sizeof(Rank));
            if (aim.stops_at_first)
                break;
            retreat(search);
        }
    }
    return SAM_OK;
}

static void begin_side(Side *side, const sam_rook_board *board) {
    side->board = board;
    for (uint32_t line = 0; line < board->rows; line++) {
        side->partner[line] = NO_RANK;
        side->far_end[line] = (Rank)line;
        side->open_cells[line] = (Rank)row_length(board, line);
    }
}

sam_status draw_by_search(const Draw *draw, SearchAim aim, SearchOutcome *outcome) {
    sam_context *context = draw->context;
    *outcome = (SearchOutcome){0};
    Search *search = budget_take(context, 1, sizeof *search);
    if (!search)
        return context_failure(context);
    sam_rook_board *transposed = board_transposed(context, draw->board);
    sam_status status = transposed
                            ? matching_build(context, draw->board, draw->rooks, &search->matching)
                            : context_failure(context);
    if (status == SAM_OK) {
        search->draw = draw;
        search->rule = aim.rule;
        search->size = draw->rooks;
        begin_side(&search->sides[ROWS], draw->board);
        begin_side(&search->sides[COLUMNS], transposed);
        status = explore(search, aim, outcome);
    }
    matching_release(&search->matching);
    sam_rook_board_free(transposed);
    budget_release(context, search);
    return status;
}
