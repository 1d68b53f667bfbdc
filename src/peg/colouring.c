#include "peg/colouring.h"

#include "base/json.h"

#include <inttypes.h>

enum { COLOURS = 3, NO_COLOUR = COLOURS };

typedef enum { RISING, FALLING, DIAGONALS } Diagonal;

typedef struct {
    uint32_t counts[DIAGONALS][COLOURS];
    uint32_t odd_one_out[DIAGONALS]; /* the last peg's colour; NO_COLOUR if none can remain */
} Colouring;

static uint32_t colour_of(Place place, Diagonal diagonal) {
    /* Modulo 3, subtracting the row is adding it twice. */
    return (place.column + (diagonal == RISING ? 1U : 2U) * place.row) % COLOURS;
}

static uint32_t odd_one_out(const uint32_t counts[COLOURS]) {
    for (uint32_t colour = 0; colour < COLOURS; colour++) {
        uint32_t parity = counts[colour] % 2;
        if (parity != counts[(colour + 1) % COLOURS] % 2 &&
            parity != counts[(colour + 2) % COLOURS] % 2)
            return colour;
    }
    return NO_COLOUR;
}

static Colouring colour_pegs(const sam_peg_puzzle *puzzle) {
    Colouring colouring = {0};
    for (Diagonal diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        for (uint32_t hole = 0; hole < puzzle->board.hole_count; hole++)
            colouring.counts[diagonal][colour_of(puzzle->board.places[hole], diagonal)] +=
                bitset_has(puzzle->start.words, hole);
        colouring.odd_one_out[diagonal] = odd_one_out(colouring.counts[diagonal]);
    }
    return colouring;
}

static bool allows_finish(const Colouring *colouring, Place place) {
    return colour_of(place, RISING) == colouring->odd_one_out[RISING] &&
           colour_of(place, FALLING) == colouring->odd_one_out[FALLING];
}

static void explain_counts(const Colouring *colouring, Text *reason) {
    const uint32_t *rising = colouring->counts[RISING];
    const uint32_t *falling = colouring->counts[FALLING];
    text_printf(reason,
                "Colour the diagonals in a cycle of three and count the pegs on each colour: "
                "%" PRIu32 ", %" PRIu32 ", %" PRIu32 " along the rising diagonals, and %" PRIu32
                ", %" PRIu32 ", %" PRIu32 " along the falling ones. A jump changes all three "
                "counts by one, so counts of equal parity keep equal parity. ",
                rising[0], rising[1], rising[2], falling[0], falling[1], falling[2]);
}

static void explain_finishes(const sam_peg_puzzle *puzzle, const Colouring *colouring,
                             Text *reason) {
    text_add(reason, "So a last peg must stand on the odd colour out in both directions. That ");
    uint32_t listed = 0;
    for (uint32_t hole = 0; hole < puzzle->board.hole_count; hole++)
        if (allows_finish(colouring, puzzle->board.places[hole]))
            text_printf(reason, "%s %s", listed++ ? "," : "allows",
                        hole_name(&puzzle->board, hole).text);
    if (listed)
        text_printf(reason, ", but not %s.", puzzle->finish_name.text);
    else
        text_add(reason, "allows no hole of this board.");
}

static void explain(const sam_peg_puzzle *puzzle, const Colouring *colouring, Text *reason) {
    explain_counts(colouring, reason);
    Diagonal level = colouring->odd_one_out[RISING] == NO_COLOUR ? RISING : FALLING;
    if (colouring->odd_one_out[level] != NO_COLOUR) {
        explain_finishes(puzzle, colouring, reason);
        return;
    }
    text_printf(reason,
                "Along the %s diagonals all three are %s, but a single peg counts 1, 0, 0 in some "
                "order. So one peg cannot remain.",
                level == RISING ? "rising" : "falling",
                colouring->counts[level][0] % 2 ? "odd" : "even");
}

static void certify(const Colouring *colouring, Answer *answer) {
    Text *json = answer_begin_proof(answer, "colouring");
    json_begin_array(json, "colour_counts");
    for (Diagonal diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        json_begin_array(json, NULL);
        for (uint32_t colour = 0; colour < COLOURS; colour++)
            json_add_number(json, NULL, colouring->counts[diagonal][colour]);
        json_end_array(json);
    }
    json_end_array(json);
    json_end_object(json);
}

bool colouring_refutes(const sam_peg_puzzle *puzzle, Answer *answer) {
    Colouring colouring = colour_pegs(puzzle);
    for (uint32_t hole = 0; hole < puzzle->board.hole_count; hole++)
        if ((puzzle->finish == NO_HOLE || puzzle->finish == hole) &&
            allows_finish(&colouring, puzzle->board.places[hole]))
            return false;
    explain(puzzle, &colouring, &answer->reason);
    certify(&colouring, answer);
    return true;
}
