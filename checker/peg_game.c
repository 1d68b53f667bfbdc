#include "checker/peg_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LETTERS = 26, LONGEST_SIDE = 4096, STEPS = 4 };

/* Rows down and columns across, up to the first step of nothing. */
static const struct {
    const char *name;
    long steps[STEPS][2];
} LATTICES[] = {
    {"square", {{0, 1}, {1, 0}}},
    {"triangular", {{0, 1}, {1, 0}, {1, 1}}},
    {"diagonal", {{0, 1}, {1, 0}, {1, 1}, {1, -1}}},
    {"great13", {{0, 2}, {2, 0}, {1, 1}, {1, -1}}},
};

int peg_hole(const PegLayout *layout, const char *name, size_t length) {
    for (int hole = 0; hole < layout->holes; hole++)
        if (strlen(layout->names[hole]) == length &&
            strncmp(layout->names[hole], name, length) == 0)
            return hole;
    return NONE;
}

int peg_hole_in(const PegLayout *layout, const json_t *name) {
    return json_is_string(name)
               ? peg_hole(layout, json_string_value(name), json_string_length(name))
               : NONE;
}

static void link_holes(PegLayout *layout, int a, int b) {
    layout->neighbours[a].in[b] = layout->neighbours[b].in[a] = true;
}

static bool add_line(PegLayout *layout, int first, int middle, int last) {
    if (layout->jump_count == MOST_JUMPS || first == middle || middle == last || first == last)
        return false;
    layout->jumps[layout->jump_count++] = (Jump){first, middle, last};
    layout->jumps[layout->jump_count++] = (Jump){last, middle, first};
    link_holes(layout, first, middle);
    link_holes(layout, middle, last);
    return true;
}

static int hole_beyond(const PegLayout *layout, int hole, const long step[2]) {
    for (int other = 0; hole != NONE && other < layout->holes; other++)
        if (layout->rows[other] == layout->rows[hole] + step[0] &&
            layout->columns[other] == layout->columns[hole] + step[1])
            return other;
    return NONE;
}

static void connect_along(PegLayout *layout, const long step[2]) {
    for (int first = 0; first < layout->holes && (step[0] || step[1]); first++) {
        int middle = hole_beyond(layout, first, step);
        int last = hole_beyond(layout, middle, step);
        if (middle != NONE)
            link_holes(layout, first, middle);
        if (last != NONE)
            add_line(layout, first, middle, last);
    }
}

static void name_hole(PegLayout *layout, int hole, long row_number) {
    char letters[4] = {0};
    char *first = letters + 3;
    for (long rest = layout->columns[hole] + 1; rest > 0; rest = (rest - 1) / LETTERS)
        *--first = (char)('a' + (rest - 1) % LETTERS);
    snprintf(layout->names[hole], NAME_BYTES, "%s%d", first, (int)row_number);
}

static bool read_picture(const char *marks, bool from_bottom, PegLayout *layout) {
    long width = (long)strcspn(marks, "/");
    long height = ((long)strlen(marks) + 1) / (width + 1);
    if (width > LONGEST_SIDE || height > LONGEST_SIDE ||
        (long)strlen(marks) + 1 != height * (width + 1))
        return false;
    for (long at = 0; marks[at]; at++) {
        if (!strchr(at % (width + 1) == width ? "/" : "o._", marks[at]))
            return false;
        if (marks[at] == '/' || marks[at] == '_')
            continue;
        if (layout->holes == MOST_HOLES)
            return false;
        int hole = layout->holes++;
        layout->rows[hole] = at / (width + 1);
        layout->columns[hole] = at % (width + 1);
        layout->start.in[hole] = marks[at] == 'o';
        name_hole(layout, hole, from_bottom ? height - layout->rows[hole] : layout->rows[hole] + 1);
    }
    return layout->is_drawn = true;
}

/* Reads the names after a row's first word, and returns their number, or NONE. */
static int read_names(const char **text, bool are_new, PegLayout *layout, int *holes) {
    int count = 0;
    for (size_t length; **text == ' '; *text += length) {
        length = strcspn(++*text, " /");
        int hole = peg_hole(layout, *text, length);
        if (count == MOST_HOLES || length >= NAME_BYTES || are_new != (hole == NONE))
            return NONE;
        if (are_new)
            memcpy(layout->names[hole = layout->holes++], *text, length);
        holes[count++] = hole;
    }
    return count;
}

/* As "holes A B C/jump A B C/empty C". */
static bool read_lines(Check *check, const char *text, PegLayout *layout) {
    for (bool is_first = true; *text; text += *text == '/', is_first = false) {
        const char *word = text;
        text += strcspn(text, " /");
        int holes[MOST_HOLES];
        int count = read_names(&text, is_first, layout, holes);
        bool is_jump = strncmp(word, "jump ", strlen("jump ")) == 0;
        if (is_jump ? count != 3 || is_first || !add_line(layout, holes[0], holes[1], holes[2])
                    : count == NONE ||
                          strncmp(word, is_first ? "holes " : "empty ", strlen("holes ")) != 0)
            return false;
        for (int i = 0; i < count && !is_jump; i++)
            layout->start.in[holes[i]] = is_first;
        if (!check_goes_on(check, (uint64_t)count * STEPS_A_NAME))
            return false;
    }
    return true;
}

static bool read_layout(Check *check, const json_t *result, const json_t *position,
                        PegLayout *layout) {
    const char *text = json_string_value(position);
    if (text && field_is(result, "lattice", "custom"))
        return read_lines(check, text, layout);
    for (size_t i = 0; text && i < sizeof LATTICES / sizeof *LATTICES; i++) {
        if (!field_is(result, "lattice", LATTICES[i].name))
            continue;
        bool is_read = read_picture(text, field_is(result, "origin", "bottom"), layout);
        for (int step = 0; step < STEPS; step++)
            connect_along(layout, LATTICES[i].steps[step]);
        return is_read;
    }
    return false;
}

bool peg_position_read(const PegGame *game, const json_t *result, const json_t *position,
                       Holes *pegs) {
    PegLayout *layout = check_allocate(game->check, 1, sizeof *layout);
    bool fits = layout && read_layout(game->check, result, position, layout) &&
                memcmp(layout->names, game->layout.names, sizeof layout->names) == 0;
    if (fits)
        *pegs = layout->start;
    free(layout);
    return fits;
}

static Verdict read_goal(const json_t *result, PegGame *game) {
    bool fits = peg_position_read(game, result, json_object_get(result, "goal"), &game->target);
    game->ending = PICTURE;
    return fits ? (Verdict){.outcome = CHECK_ACCEPTED}
                : conclude(CHECK_REJECTED, "Its goal is no position on the board.");
}

Verdict peg_game_read(const json_t *result, PegGame *game) {
    const json_t *finish = json_object_get(result, "finish");
    const json_t *until = json_object_get(result, "until");
    if (!read_layout(game->check, result, json_object_get(result, "position"), &game->layout) ||
        game->layout.holes == 0 || !is_either(result, "origin", "top", "bottom"))
        return conclude(CHECK_REJECTED, "Its position, lattice and origin give no board.");
    VOUCH(game->check, result, "lattice", "origin");
    if (!is_either(result, "until", "stuck", "apart") ||
        !!finish + !!until + !!json_object_get(result, "goal") > 1 ||
        (finish && peg_hole_in(&game->layout, finish) == NONE))
        return conclude(CHECK_REJECTED, "It does not state one aim on its board.");
    if (json_object_get(result, "goal"))
        return read_goal(result, game);
    for (int hole = 0; hole < game->layout.holes; hole++)
        game->target.in[hole] = !finish || hole == peg_hole_in(&game->layout, finish);
    game->ending = until ? (field_is(result, "until", "stuck") ? STUCK : APART)
                   : !finish && field_is(result, "minimize", "pegs") ? ANYTHING
                                                                     : ONE_PEG;
    return (Verdict){.outcome = CHECK_ACCEPTED};
}

int peg_total(const Holes *pegs) {
    int total = 0;
    for (int hole = 0; hole < MOST_HOLES; hole++)
        total += pegs->in[hole];
    return total;
}

bool peg_jump(Holes *pegs, Jump jump) {
    if (!pegs->in[jump.from] || !pegs->in[jump.over] || pegs->in[jump.to])
        return false;
    pegs->in[jump.from] = pegs->in[jump.over] = false;
    pegs->in[jump.to] = true;
    return true;
}

static bool overlap(const Holes *a, const Holes *b) {
    for (int hole = 0; hole < MOST_HOLES; hole++)
        if (a->in[hole] && b->in[hole])
            return true;
    return false;
}

bool peg_game_is_won(const PegGame *game, const Holes *pegs) {
    const PegLayout *layout = &game->layout;
    if (game->ending == PICTURE)
        return memcmp(pegs, &game->target, sizeof *pegs) == 0;
    if (game->ending == ONE_PEG)
        return peg_total(pegs) == 1 && overlap(pegs, &game->target);
    Holes trial = *pegs;
    for (int i = 0; game->ending == STUCK && i < layout->jump_count; i++)
        if (peg_jump(&trial, layout->jumps[i]))
            return false;
    for (int hole = 0; game->ending == APART && hole < layout->holes; hole++)
        if (pegs->in[hole] && overlap(pegs, &layout->neighbours[hole]))
            return false;
    return true;
}
