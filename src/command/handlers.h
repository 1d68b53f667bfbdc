/* The handler of each command in the table. */
#ifndef COMMAND_HANDLERS_H
#define COMMAND_HANDLERS_H

#include "command/table.h"

void slide_solve(Run *run);
void slide_check(Run *run);
void slide_review(Run *run);
void slide_apply(Run *run);
void slide_scramble(Run *run);
void slide_census(Run *run);
void slide_swaps(Run *run);
void slide_show(Run *run);

void peg_solve(Run *run);
void peg_check(Run *run);
void peg_finishes(Run *run);
void peg_count(Run *run);
void peg_census(Run *run);
void peg_survey(Run *run);
void peg_apply(Run *run);
void peg_generate(Run *run);
void peg_show(Run *run);

void rook_count(Run *run);
void rook_permanent(Run *run);
void rook_hits(Run *run);
void rook_qcount(Run *run);
void rook_compare(Run *run);
void rook_sequence(Run *run);
void rook_table(Run *run);
void rook_stirling(Run *run);
void rook_bell(Run *run);
void rook_partition(Run *run);
void rook_placement(Run *run);
void rook_list(Run *run);
void rook_sample(Run *run);
void rook_show(Run *run);

void verify_results(Run *run);

void tables_build(Run *run);
void tables_list(Run *run);
void tables_check(Run *run);
void tables_clear(Run *run);

#endif
