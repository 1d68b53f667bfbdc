/* Lists the allowed runs from every cell, shortest first, as a trie with suffix links. The runs
 * that begin a refused one become the states, as in Aho and Corasick's string matcher. */
#include "slide/optimal/ida_rectangle/fsm.h"

#include "base/budget.h"
#include "base/random.h"

enum { BITS_A_CELL = 5, CELL_MASK = 31 };

__extension__ typedef unsigned __int128 Contents;

typedef struct {
    Contents contents; /* for each cell, where its content stood before the run */
    uint32_t parent;
    uint32_t suffix;      /* the run without its first move */
    uint32_t child[WAYS]; /* 0 if the way is refused: run 0 is empty, so nobody's child */
    FsmState state;
    uint8_t blank, length;
    bool is_state;
} Run;

typedef struct {
    const Grid *grid;
    Run *runs; /* the empty run from each cell comes first */
    uint32_t count;
    uint32_t *by_effect; /* a hash set of runs, each stored plus one */
    uint32_t slot_mask;
} Trie;

/* The runs that never undo a move: room enough for the trie. */
static uint32_t count_runs(const Grid *grid, uint32_t longest) {
    uint32_t ending[2][GRID_MAX_CELLS][WAYS] = {0}; /* by parity of length, cell, last way */
    uint32_t total = grid->cells;
    for (uint32_t length = 1; length <= longest; length++)
        for (uint32_t cell = 0; cell < grid->cells; cell++)
            for (Way way = 0; way < WAYS; way++) {
                const uint32_t *before = ending[(length - 1) % 2][cell];
                uint32_t entered = grid->neighbour[cell][way];
                if (entered == NO_CELL)
                    continue;
                uint32_t all = before[0] + before[1] + before[2] + before[3];
                uint32_t runs = length == 1 ? 1 : all - before[opposite_way(way)];
                total += ending[length % 2][entered][way] = runs;
            }
    return total;
}

static uint32_t first_slot(const Trie *trie, Contents contents, uint32_t blank) {
    uint64_t hash = random_mix(random_mix((uint64_t)(contents >> WORD_BITS)) + (uint64_t)contents);
    return (uint32_t)(hash + blank) & trie->slot_mask;
}

/* Adds the run unless an earlier one has its effect, and says whether it did. */
static bool add_if_new(Trie *trie, Run run) {
    uint32_t slot = first_slot(trie, run.contents, run.blank);
    for (; trie->by_effect[slot]; slot = (slot + 1) & trie->slot_mask) {
        const Run *earlier = &trie->runs[trie->by_effect[slot] - 1];
        if (earlier->contents == run.contents && earlier->blank == run.blank)
            return false;
    }
    trie->runs[trie->count++] = run;
    trie->by_effect[slot] = trie->count;
    return true;
}

static Contents exchange_cells(Contents contents, uint32_t a, uint32_t b) {
    Contents difference = (contents >> BITS_A_CELL * a ^ contents >> BITS_A_CELL * b) & CELL_MASK;
    return contents ^ difference << BITS_A_CELL * a ^ difference << BITS_A_CELL * b;
}

static void extend(Trie *trie, uint32_t parent, Way way) {
    Run *run = &trie->runs[parent];
    uint8_t entered = trie->grid->neighbour[run->blank][way];
    uint32_t suffix = run->length ? trie->runs[run->suffix].child[way] : entered;
    if (entered == NO_CELL || (run->length && suffix == 0))
        return;
    Run longer = {.contents = exchange_cells(run->contents, run->blank, entered),
                  .parent = parent,
                  .suffix = suffix,
                  .blank = entered,
                  .length = (uint8_t)(run->length + 1)};
    if (add_if_new(trie, longer))
        run->child[way] = trie->count - 1;
    else
        for (; !run->is_state; run = &trie->runs[run->parent])
            run->is_state = true;
}

/* Those that extending the run will read. */
KERNEL_INLINE void prefetch_slots(const Trie *trie, const Run *run) {
    for (Way way = 0; way < WAYS; way++) {
        uint32_t entered = trie->grid->neighbour[run->blank][way];
        if (entered != NO_CELL && trie->runs[run->suffix].child[way])
            __builtin_prefetch(&trie->by_effect[first_slot(
                trie, exchange_cells(run->contents, run->blank, entered), entered)]);
    }
}

static void grow_trie(Trie *trie, uint32_t longest) {
    enum { LOOK_AHEAD = 8 };
    Contents untouched = 0;
    for (uint32_t cell = 0; cell < trie->grid->cells; cell++)
        untouched |= (Contents)cell << BITS_A_CELL * cell;
    for (uint32_t cell = 0; cell < trie->grid->cells; cell++)
        add_if_new(trie, (Run){.contents = untouched, .blank = (uint8_t)cell, .is_state = true});
    for (uint32_t run = 0; run < trie->count && trie->runs[run].length < longest; run++) {
        prefetch_slots(trie, &trie->runs[min_u32(run + LOOK_AHEAD, trie->count - 1)]);
        for (Way way = 0; way < WAYS; way++)
            extend(trie, run, way);
    }
}

/* Gives every run the state of its longest suffix that is one. Returns the number of states. */
static uint32_t number_states(Trie *trie) {
    uint32_t states = 0;
    for (Run *run = trie->runs; run < trie->runs + trie->count; run++) {
        run->state = run->is_state ? states++ << WAYS : trie->runs[run->suffix].state;
        for (Way way = 0; way < WAYS && run->is_state; way++)
            run->state |= run->child[way] ? (uint32_t)bit(way) : 0;
    }
    return states;
}

static sam_status tabulate(sam_context *context, Trie *trie, Fsm *fsm) {
    fsm->next = budget_take(context, number_states(trie), sizeof *fsm->next);
    if (!fsm->next)
        return context_failure(context);
    for (const Run *run = trie->runs; run < trie->runs + trie->count; run++)
        for (Way way = 0; way < WAYS && run->is_state; way++)
            fsm->next[run->state >> WAYS][way] = trie->runs[run->child[way]].state;
    for (uint32_t cell = 0; cell < trie->grid->cells; cell++)
        fsm->start[cell] = trie->runs[cell].state;
    return SAM_OK;
}

sam_status fsm_build(sam_context *context, const Grid *grid, uint32_t longest, Fsm *fsm) {
    uint32_t capacity = count_runs(grid, longest);
    uint64_t slots = bit(bit_length(capacity) + 1);
    Trie trie = {.grid = grid, .slot_mask = (uint32_t)slots - 1};
    trie.runs = budget_take(context, capacity, sizeof *trie.runs);
    if (trie.runs)
        trie.by_effect = budget_take(context, slots, sizeof *trie.by_effect);
    sam_status status = context_failure(context);
    if (trie.by_effect) {
        grow_trie(&trie, longest);
        status = tabulate(context, &trie, fsm);
    }
    budget_release(context, trie.runs);
    budget_release(context, trie.by_effect);
    return status;
}
