#include "slide/tuned/beam.h"

#include "base/budget.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 512, SEEN_SLOTS = 1 << 16 };

typedef struct {
    Node level[WIDTH], children[WIDTH * WAYS];
    uint32_t width;
    /* For each node kept: its parent's place in the level before, times WAYS, plus the way. */
    uint16_t came_by[MAX_PATH][WIDTH];
    uint32_t seen[SEEN_SLOTS]; /* fingerprints; a collision only forgets or drops a node */
} Beam;

static uint64_t fingerprint(const Node *node) {
    uint64_t words[2];
    memcpy(words, &node->views[0], sizeof words);
    return random_mix(random_mix(words[0] + node->blank) + words[1]);
}

static int compare_promise(const void *a, const void *b) {
    const Node *first = a;
    const Node *second = b;
    int difference = (int)node_promise(first) - (int)node_promise(second);
    return difference ? difference : (int)first->opening - (int)second->opening;
}

/* Each parent poses as a root whose opening holds its place, so each child's holds `came_by`. */
static uint32_t expand_level(const Heuristic *heuristic, Beam *beam) {
    for (uint32_t i = 0; i < beam->width; i++) {
        beam->level[i].depth = 0;
        beam->level[i].opening = (uint64_t)i * WAYS;
    }
    uint32_t count = 0;
    for (uint32_t first = 0; first < beam->width; first += BATCH) {
        Expansion expansion;
        expand_batch(heuristic, beam->level + first, min_u32(BATCH, beam->width - first),
                     UINT32_MAX, beam->children + count, &expansion);
        count += expansion.kept;
    }
    return count;
}

static void keep_best(Beam *beam, uint32_t count, uint16_t *came_by) {
    qsort(beam->children, count, sizeof *beam->children, compare_promise);
    beam->width = 0;
    for (uint32_t i = 0; i < count && beam->width < WIDTH; i++) {
        uint64_t print = fingerprint(&beam->children[i]);
        uint32_t *slot = &beam->seen[print % SEEN_SLOTS];
        if (*slot == print >> 32)
            continue;
        *slot = (uint32_t)(print >> 32);
        came_by[beam->width] = (uint16_t)beam->children[i].opening;
        beam->level[beam->width++] = beam->children[i];
    }
}

static void trace_path(const Beam *beam, uint32_t length, Attempt *attempt) {
    attempt->has_path = true;
    attempt->length = length;
    for (uint32_t place = 0; length-- > 0; place = beam->came_by[length][place] / WAYS)
        attempt->path[length] = beam->came_by[length][place] % WAYS;
}

void beam_search(sam_context *context, const Heuristic *heuristic, Attempt *attempt) {
    Beam *beam = budget_take(context, 1, sizeof *beam);
    if (!beam)
        return;
    beam->level[0] = node_for_board(heuristic, &attempt->board);
    beam->width = 1;
    uint32_t length = 0;
    for (; length < MAX_PATH && beam->width > 0 && beam->level[0].estimate > 0; length++) {
        uint32_t count = expand_level(heuristic, beam);
        attempt->nodes += count;
        keep_best(beam, count, beam->came_by[length]);
    }
    if (beam->level[0].estimate == 0)
        trace_path(beam, length, attempt);
    budget_release(context, beam);
}
