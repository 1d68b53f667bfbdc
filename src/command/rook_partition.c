/* rook partition and placement. On the staircase of n rows, the cell (i,j) is in row n - i and
 * column n + 1 - j, both from 0. */
#include "base/context.h"
#include "base/scan.h"
#include "command/handlers.h"
#include "command/picture/picture.h"
#include "command/rook.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS = MOST_ROOK_SIDE, MOST_ROWS_DRAWN = 24 };

#define SPACES " \t\r\n"

/* Blocks come in the order of their first things, each of which starts the next block number. */
sam_status write_rook_partition(Run *run, uint32_t n, const uint32_t *columns) {
    uint32_t blocks[MOST_ROWS + 1];
    sam_status status = sam_rook_to_partition(run->context, n, columns, blocks);
    Text *out = &run->out;
    if (run->json)
        json_begin_array(out, "blocks");
    for (uint32_t first = 1, count = 0; status == SAM_OK && first <= n + 1; first++) {
        if (blocks[first - 1] != count)
            continue;
        text_add(out, !run->json ? "{" : count > 0 ? ",[" : "[");
        text_add_number(out, first);
        for (uint32_t i = first; i <= n && columns[n - i] != SAM_ROOK_NONE;) {
            i = n + 1 - columns[n - i];
            text_add_char(out, ',');
            text_add_number(out, i);
        }
        text_add_char(out, run->json ? ']' : '}');
        count++;
    }
    if (run->json)
        json_end_array(out);
    return status;
}

static void draw_staircase(Text *out, uint32_t n, const uint32_t *columns) {
    for (uint32_t row = 0; row < n; row++) {
        text_printf(out, "  %s%2" PRIu32, row == 0 ? "i =" : "   ", n - row);
        for (uint32_t column = 0; column <= row; column++)
            text_add(out, columns[row] == column ? "  R" : "  .");
        text_add_char(out, '\n');
    }
    text_add(out, "  j =  ");
    for (uint32_t column = 0; column < n; column++)
        text_printf(out, "%3" PRIu32, n + 1 - column);
    text_add(out, "\n\n");
}

static void write_cells(Run *run, uint32_t n, const uint32_t *columns) {
    Text *out = &run->out;
    size_t start = out->length;
    for (uint32_t i = 1; i <= n; i++)
        if (columns[n - i] != SAM_ROOK_NONE)
            text_printf(out,
                        run->json ? "%s[%" PRIu32 ",%" PRIu32 "]" : "%s(%" PRIu32 ",%" PRIu32 ")",
                        out->length == start ? ""
                        : run->json          ? ","
                                             : " ",
                        i, n + 1 - columns[n - i]);
    text_add(out, out->length == start && !run->json ? "none" : "");
}

static sam_status report_bijection(Run *run, uint32_t n, const uint32_t *columns) {
    Text *out = &run->out;
    report_begin(run, "ok", EXIT_ANSWERED);
    picture_staircase(run, n, columns);
    if (run->json) {
        json_add_number(out, "n", n);
        json_begin_array(out, "cells");
    } else if (n > 0 && n <= MOST_ROWS_DRAWN) {
        draw_staircase(out, n, columns);
    }
    text_add(out, run->json ? "" : "Rooks:     ");
    write_cells(run, n, columns);
    text_add(out, run->json ? "]" : "\nPartition: ");
    sam_status status = write_rook_partition(run, n, columns);
    text_add(out, run->json ? "" : "\n\n");
    report_end(run, "A rook on (i,j) says that j follows i in its block.", NULL);
    return status;
}

static sam_status fail_at(sam_context *context, const char *name, const char *text, const char *at,
                          const char *problem) {
    return context_fail(context, SAM_BAD_INPUT, "in %s, column %zu, at %s: %s", name,
                        (size_t)(at - text) + 1, *at ? quoted(at).text : "the end", problem);
}

static bool scan_pair(const char **at, uint64_t *i, uint64_t *j) {
    if (!scan_number(at, i))
        return false;
    *at += strspn(*at, SPACES ",");
    return scan_number(at, j) && !is_digit((*at)[strspn(*at, SPACES ",")]);
}

/* `followed` tells for each j which i it follows. */
static sam_status place_rook(sam_context *context, uint32_t n, uint64_t i, uint64_t j,
                             uint32_t *columns, uint32_t *followed) {
    if (i < 1 || i >= j || j > n + 1)
        return context_fail(context, SAM_BAD_INPUT,
                            "the rook (%" PRIu64 ",%" PRIu64
                            ") is off the staircase; keep to 1 <= i < j <= %" PRIu32,
                            i, j, n + 1);
    bool shares_i = columns[n - i] != SAM_ROOK_NONE;
    if (shares_i || followed[j])
        return context_fail(context, SAM_BAD_INPUT,
                            "the rooks (%" PRIu64 ",%" PRIu64 ") and (%" PRIu64 ",%" PRIu64
                            ") attack each other, since both have %c = %" PRIu64 "; remove one",
                            shares_i ? i : followed[j], shares_i ? n + 1 - columns[n - i] : j, i, j,
                            shares_i ? 'i' : 'j', shares_i ? i : j);
    columns[n - i] = n + 1 - (uint32_t)j;
    followed[j] = (uint32_t)i;
    return SAM_OK;
}

static sam_status read_rooks(sam_context *context, const char *text, uint32_t n,
                             uint32_t *columns) {
    uint32_t followed[MOST_ROWS + 2] = {0};
    for (uint32_t row = 0; row < n; row++)
        columns[row] = SAM_ROOK_NONE;
    for (const char *at = text; *(at += strspn(at, SPACES "()[]{},;")) && !is_word(text, "none");) {
        const char *start = at;
        uint64_t i = 0;
        uint64_t j = 0;
        if (!scan_pair(&at, &i, &j))
            return fail_at(context, "ROOKS", text, start,
                           "a rook is two numbers in brackets, as in \"(1,5) (3,4)\"");
        if (place_rook(context, n, i, j, columns, followed) != SAM_OK)
            return SAM_BAD_INPUT;
    }
    return SAM_OK;
}

void rook_partition(Run *run) {
    uint32_t n;
    if (!read_rook_operand(run, run->arguments.operand, "N", MOST_ROWS, &n))
        return;
    uint32_t columns[MOST_ROWS];
    sam_status status = read_rooks(run->context, run->arguments.second_operand, n, columns);
    if (status == SAM_OK)
        status = report_bijection(run, n, columns);
    if (status != SAM_OK)
        report_failure(run, status, sam_context_error(run->context));
}

/* Any bracket or bar ends a block. Each block is numbered by the thing that it lists first. */
static sam_status read_blocks(sam_context *context, const char *text, uint32_t *blocks,
                              uint32_t *things) {
    memset(blocks, UINT8_MAX, (MOST_ROWS + 1) * sizeof *blocks);
    uint32_t block = SAM_ROOK_NONE;
    for (const char *at = text; *(at += strspn(at, SPACES ","));) {
        if (strchr("{}[]()|/;", *at)) {
            block = SAM_ROOK_NONE;
            at++;
            continue;
        }
        const char *start = at;
        uint64_t thing;
        if (!scan_number(&at, &thing) || thing < 1 || thing > MOST_ROWS + 1)
            return fail_at(
                context, "PARTITION", text, start,
                "a number from 1 to the limit of 10001 belongs here, as in \"{1,3}{2}\"");
        if (blocks[thing - 1] != SAM_ROOK_NONE)
            return fail_at(context, "PARTITION", text, start,
                           "this number occurs twice; keep it in one block");
        block = block == SAM_ROOK_NONE ? (uint32_t)thing - 1 : block;
        blocks[thing - 1] = block;
        *things = max_u32(*things, (uint32_t)thing);
    }
    for (uint32_t i = 0; i < max_u32(*things, 1); i++)
        if (blocks[i] == SAM_ROOK_NONE)
            return context_fail(context, SAM_BAD_INPUT,
                                "the partition lacks %" PRIu32
                                "; give every number from 1 to the largest, as in \"{1,3}{2}\"",
                                i + 1);
    return SAM_OK;
}

void rook_placement(Run *run) {
    uint32_t blocks[MOST_ROWS + 1];
    uint32_t columns[MOST_ROWS];
    uint32_t things = 0;
    sam_status status = read_blocks(run->context, run->arguments.operand, blocks, &things);
    if (status == SAM_OK)
        status = sam_rook_from_partition(run->context, things - 1, blocks, columns);
    if (status == SAM_OK)
        status = report_bijection(run, things - 1, columns);
    if (status != SAM_OK)
        report_failure(run, status, sam_context_error(run->context));
}
