#include "peg/read/alphabet.h"

#include "base/scan.h"

#include <stdio.h>
#include <string.h>

enum { ENCLOSED = 0x80 };

typedef struct {
    uint8_t of[MOST_SYMBOLS]; /* HOLE | OUTSIDE: a hole where the other symbols enclose it */
} Roles;

/* What each symbol is used for, somewhere. */
static const struct {
    const char *symbols; /* between spaces */
    uint8_t roles;
} CUSTOMS[] = {
    {u8" * p @ ! true \u25cf \u2022 \u25a0 \u26ab \u2b24 \u25c9 ", PEG},
    {u8" h e false \u25cb \u25e6 \u25ef \u26aa \u25a1 ", HOLE},
    {" -1 9 none null nan ", OUTSIDE},
    {" o ", PEG | HOLE},
    {" # ", PEG | OUTSIDE},
    {u8" . - _ 0 \u00b7 ", HOLE | OUTSIDE},
    {" 1 ", PEG},
    {" 2 ", HOLE | OUTSIDE},
    {" x ", PEG | HOLE | OUTSIDE},
};

static uint8_t customary_roles(const Symbol *symbol) {
    char word[SYMBOL_BYTES + 2];
    snprintf(word, sizeof word, " %s ", symbol->text);
    for (char *at = word; *at; at++)
        *at = to_lower(*at);
    for (size_t i = 0; i < COUNT_OF(CUSTOMS); i++)
        if (strstr(CUSTOMS[i].symbols, word))
            return CUSTOMS[i].roles;
    return 0;
}

/* Flags the cells of a symbol that have no way to the edge through their own kind and spaces, and
 * returns how many those are. */
static uint32_t flag_enclosed(Grid *grid, uint8_t symbol) {
    uint32_t columns = grid->columns;
    uint32_t cells = grid->rows * columns;
    uint8_t *marks = grid->marks;
    for (uint32_t i = 0; i < cells; i++)
        marks[i] |= marks[i] == symbol || marks[i] == NOTHING ? ENCLOSED : 0;
    /* Four sweeps each way find any bay that a board of a few hundred holes is drawn with. */
    for (uint32_t step = 0; step < 8 * cells; step++) {
        uint32_t i = step / cells % 2 ? cells - 1 - step % cells : step % cells;
        bool is_open =
            i < columns || i + columns >= cells || i % columns == 0 || i % columns == columns - 1;
        const uint32_t around[] = {i - 1, i + 1, i - columns, i + columns};
        for (size_t side = 0; side < COUNT_OF(around) && !is_open; side++)
            is_open = marks[around[side]] == symbol || marks[around[side]] == NOTHING;
        marks[i] &= is_open ? (uint8_t)~ENCLOSED : UINT8_MAX;
    }
    uint32_t enclosed = 0;
    for (uint32_t i = 0; i < cells; i++)
        enclosed += marks[i] == (symbol | ENCLOSED);
    return enclosed;
}

static void clear_flags(Grid *grid) {
    for (uint32_t i = 0; i < grid->rows * grid->columns; i++)
        grid->marks[i] &= (uint8_t)~ENCLOSED;
}

static bool is_ever_enclosed(Grid *grid, uint8_t symbol) {
    bool is_enclosed = flag_enclosed(grid, symbol) > 0;
    clear_flags(grid);
    return is_enclosed;
}

static bool is_in_corner(const Grid *grid, uint8_t symbol) {
    const uint8_t *last_row = grid->marks + (size_t)(grid->rows - 1) * grid->columns;
    return grid->marks[0] == symbol || grid->marks[grid->columns - 1] == symbol ||
           last_row[0] == symbol || last_row[grid->columns - 1] == symbol;
}

/* Whether the symbol could be what lies round the board: spaces do not, and it is in a corner, in
 * some other place, and nowhere inside. */
static bool surrounds(Canvas *canvas, uint8_t symbol) {
    Grid *grid = &canvas->grid;
    return is_in_corner(grid, symbol) && grid->rows > 1 && canvas->symbols[symbol].count > 1 &&
           !memchr(grid->marks, NOTHING, (size_t)grid->rows * grid->columns) &&
           !is_ever_enclosed(grid, symbol);
}

/* They are characters, or words between commas. */
static bool split_symbols(const char *text, Symbol given[ROLES]) {
    bool has_words = strchr(text, ',') && strchr(text, ',') != strrchr(text, ',');
    uint32_t count = 0;
    for (; *text && count < ROLES; count++) {
        size_t length = has_words ? strcspn(text, ",") : utf8_length(text, strlen(text));
        if (length >= SYMBOL_BYTES || (length == 0 && !has_words))
            return false;
        memcpy(given[count].text, text, *text == ' ' ? 0 : length);
        text += length + (has_words && text[length]);
    }
    return count >= 2 && !*text && *given[0].text && strcmp(given[0].text, given[1].text) != 0 &&
           strcmp(given[0].text, given[2].text) != 0;
}

sam_status parse_symbols(sam_context *context, const char *symbols, Symbol given[ROLES]) {
    if (split_symbols(symbols, given))
        return SAM_OK;
    return context_refuse(context, in_option("symbols"),
                          "%s is not three symbols; give those for a peg, an empty hole and no "
                          "hole, as XO# or 1,0,-1",
                          quoted(symbols).text);
}

uint8_t roles_among(const Symbol given[ROLES], const char *text) {
    uint8_t exact = 0;
    uint8_t loose = 0;
    for (uint32_t role = 0; role < ROLES; role++) {
        exact |= strcmp(text, given[role].text) == 0 ? (uint8_t)bit(role) : 0;
        loose |= is_word(text, given[role].text) ? (uint8_t)bit(role) : 0;
    }
    return exact ? exact : loose;
}

/* Returns the first symbol that has no role, or NOTHING. */
static uint32_t assign_given(const Canvas *canvas, const Symbol given[ROLES], Roles *roles) {
    *roles = (Roles){{OUTSIDE}};
    for (uint32_t i = 0; i < canvas->symbol_count; i++) {
        roles->of[i] |= roles_among(given, canvas->symbols[i].text);
        if (!roles->of[i])
            return i;
    }
    return NOTHING;
}

/* Whether the reading is one that somebody could mean. It has a peg, and no role twice. */
static bool is_sensible(const Canvas *canvas, const uint8_t *possible, const Roles *roles) {
    const Symbol *of_role[OUTSIDE + 1] = {0};
    for (uint32_t i = 1; i < canvas->symbol_count; i++) {
        if (!(roles->of[i] & possible[i]) || of_role[roles->of[i]])
            return false;
        of_role[roles->of[i]] = &canvas->symbols[i];
    }
    const Symbol *peg = of_role[PEG];
    const Symbol *hole = of_role[HOLE];
    /* Of the numbers 1 and 2, either is used for pegs. A board is mostly full. */
    return peg &&
           !(hole && is_digit(*peg->text) && *hole->text == '2' && hole->count * 4 > peg->count);
}

/* Whether what is taken for no hole may be the empty holes instead, or the pegs. Alone among many
 * pegs, it may be the one empty hole even in a corner. */
static bool may_be_swapped(const Canvas *canvas, const Roles *roles) {
    uint8_t of_role[OUTSIDE + 1] = {0};
    for (uint32_t i = 1; i < canvas->symbol_count; i++)
        of_role[roles->of[i]] = (uint8_t)i;
    bool is_inside = of_role[OUTSIDE] && !is_in_corner(&canvas->grid, of_role[OUTSIDE]);
    const Symbol *symbols = canvas->symbols;
    uint32_t holes = symbols[of_role[HOLE]].count;
    is_inside |=
        symbols[of_role[OUTSIDE]].count == 1 && holes != 1 && holes < symbols[of_role[PEG]].count;
    if (of_role[HOLE])
        return is_inside && is_in_corner(&canvas->grid, of_role[HOLE]) &&
               (customary_roles(&canvas->symbols[of_role[HOLE]]) & OUTSIDE);
    return is_inside || (of_role[OUTSIDE] && canvas->symbols[of_role[OUTSIDE]].count >
                                                 2 * canvas->symbols[of_role[PEG]].count);
}

/* Whether one of two symbols fills the corners while the other touches every side. Then it may
 * stand both for no hole and for an empty one. */
static bool may_serve_twice(const Canvas *canvas) {
    const uint8_t *marks = canvas->grid.marks;
    uint32_t last_row = (canvas->grid.rows - 1) * canvas->grid.columns;
    uint8_t corner = marks[0];
    uint32_t sides = 0;
    for (uint32_t i = 0; i < last_row + canvas->grid.columns; i++)
        if (marks[i] != corner)
            sides |= (i < canvas->grid.columns ? 1U : 0) | (i >= last_row ? 2U : 0) |
                     (i % canvas->grid.columns == 0 ? 4U : 0) |
                     ((i + 1) % canvas->grid.columns == 0 ? 8U : 0);
    return canvas->symbol_count == 3 && corner != NOTHING &&
           (customary_roles(&canvas->symbols[corner]) & OUTSIDE) && count_bits(sides) == 4 &&
           marks[canvas->grid.columns - 1] == corner && marks[last_row] == corner &&
           marks[last_row + canvas->grid.columns - 1] == corner;
}

/* Returns the number of sensible readings, and sets the last. */
static uint32_t guess(Canvas *canvas, Roles *found) {
    uint8_t possible[MOST_SYMBOLS] = {0};
    for (uint32_t i = 1; i < canvas->symbol_count; i++) {
        possible[i] = customary_roles(&canvas->symbols[i]);
        /* Beside pegs alone, dots are holes, as they are in the canonical form. */
        bool is_plain_dot =
            canvas->symbol_count <= 3 && (strcmp(canvas->symbols[i].text, ".") == 0 ||
                                          strcmp(canvas->symbols[i].text, u8"\u00b7") == 0);
        if (possible[i] != OUTSIDE && (is_plain_dot || !surrounds(canvas, (uint8_t)i)))
            possible[i] &= (uint8_t)~OUTSIDE;
    }
    uint32_t readings = 0;
    for (uint32_t choice = 0; canvas->symbol_count <= ROLES + 1 && choice < ROLES * ROLES * ROLES;
         choice++) {
        Roles roles = {{OUTSIDE}};
        uint32_t rest = choice;
        for (uint32_t i = 1; i < canvas->symbol_count; i++, rest /= ROLES)
            roles.of[i] = (uint8_t)bit(rest % ROLES);
        if (rest == 0 && is_sensible(canvas, possible, &roles)) {
            *found = roles;
            readings++;
        }
    }
    return readings;
}

static sam_status fail_unknown(sam_context *context, const Record *record, const Symbol *symbol,
                               const char *remedy) {
    return record_fail(context, record, symbol->row, symbol->at, "%s is not a cell; %s",
                       quoted(symbol->text).text, remedy);
}

static sam_status fail_unclear(sam_context *context, const Record *record, const Canvas *canvas) {
    for (uint32_t i = 1; i < canvas->symbol_count; i++)
        if (!customary_roles(&canvas->symbols[i]))
            return fail_unknown(
                context, record, &canvas->symbols[i],
                "draw o for a peg, . for an empty hole and _ for no hole, or give your own three "
                "with `symbols`, or name a board, such as english or triangle:5");
    Text used = {0};
    for (uint32_t i = 1; i < canvas->symbol_count; i++)
        text_printf(&used, "%s%s", i > 1 ? ", " : "", quoted(canvas->symbols[i].text).text);
    record_fail(context, record, 0, NULL,
                "a picture of %s has no single sensible reading; give `symbols` with those for a "
                "peg, an empty hole and no hole, as `symbols=o._` or, where spaces are both, '*  '",
                text_string(&used));
    text_free(&used);
    return SAM_BAD_INPUT;
}

static sam_status choose_roles(sam_context *context, const Record *record, const char *symbols,
                               Canvas *canvas, Roles *roles) {
    static const Symbol canonical[ROLES] = {{.text = "o"}, {.text = "."}, {.text = "_"}};
    Symbol given[ROLES] = {0};
    if (symbols && parse_symbols(context, symbols, given) != SAM_OK)
        return SAM_BAD_INPUT;
    uint32_t stranger = symbols ? assign_given(canvas, given, roles) : NOTHING;
    if (symbols && stranger == NOTHING)
        return SAM_OK;
    uint32_t pegs = 0;
    bool is_canonical = assign_given(canvas, canonical, roles) == NOTHING;
    uint32_t holes = 0;
    uint32_t outsides = 0;
    for (uint32_t i = 1; i < canvas->symbol_count; i++) {
        pegs += roles->of[i] == PEG;
        holes += roles->of[i] == HOLE;
        outsides += roles->of[i] == OUTSIDE;
    }
    /* Where spaces stand for no hole, _ is an empty one. */
    is_canonical &=
        holes > 0 || outsides == 0 ||
        !memchr(canvas->grid.marks, NOTHING, (size_t)canvas->grid.rows * canvas->grid.columns);
    /* Spaces among pegs alone may be the empty holes. */
    bool has_hollow = canvas->symbol_count == 2 && !canvas->has_coordinates &&
                      is_ever_enclosed(&canvas->grid, NOTHING);
    if (is_canonical && pegs <= 1 && !has_hollow)
        return SAM_OK;
    if (symbols)
        return fail_unknown(context, record, &canvas->symbols[stranger],
                            "`symbols` does not have it, so correct one of them");
    if (has_hollow || guess(canvas, roles) != 1 || may_be_swapped(canvas, roles) ||
        (roles->of[canvas->grid.marks[0]] == HOLE && may_serve_twice(canvas)))
        return fail_unclear(context, record, canvas);
    for (const Symbol *symbol = canvas->symbols; symbol < canvas->symbols + canvas->symbol_count;
         symbol++)
        if (*symbol->text == '2' && symbol->count > 1 &&
            roles->of[symbol - canvas->symbols] == HOLE)
            record_doubt(context, record, record->rows[symbol->row].line,
                         "2 is read as an empty hole; if it is a peg, give `symbols=210`");
    return SAM_OK;
}

static void apply_roles(Grid *grid, const Roles *roles) {
    for (uint32_t i = MOST_SYMBOLS; i-- > 0;)
        if (roles->of[i] == (HOLE | OUTSIDE)) {
            flag_enclosed(grid, (uint8_t)i);
            break;
        }
    for (uint32_t i = 0; i < grid->rows * grid->columns; i++) {
        uint8_t role = roles->of[grid->marks[i] & ~ENCLOSED];
        grid->marks[i] = role != (HOLE | OUTSIDE)    ? role
                         : grid->marks[i] & ENCLOSED ? HOLE
                                                     : OUTSIDE;
    }
}

void settle_roles(Grid *grid) {
    apply_roles(
        grid,
        &(Roles){
            {[NOTHING] = OUTSIDE, [PEG] = PEG, [HOLE] = HOLE, [HOLE | OUTSIDE] = HOLE | OUTSIDE}});
}

sam_status canvas_interpret(sam_context *context, const Record *record, const char *symbols,
                            Canvas *canvas) {
    Roles roles = {0};
    sam_status status = choose_roles(context, record, symbols, canvas, &roles);
    if (status == SAM_OK)
        apply_roles(&canvas->grid, &roles);
    return status;
}
