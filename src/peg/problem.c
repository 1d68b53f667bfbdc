#include "peg/problem.h"

Pegs goal_numbers(const Problem *problem) {
    return problem->aim == AIM_ONE_PEG ? problem->target : one_peg(0);
}

Pegs goal_numbered(const Problem *problem, uint32_t number) {
    return problem->aim == AIM_ONE_PEG ? one_peg(number) : problem->target;
}

uint32_t pegs_at_goal(const Problem *problem) {
    return problem->aim == AIM_PICTURE ? count_pegs(&problem->target) : 1;
}

bool meets_aim(const Problem *problem, const Pegs *pegs) {
    const PegBoard *board = problem->board;
    if (problem->aim == AIM_ONE_PEG)
        return count_pegs(pegs) == 1 && count_shared(pegs, &problem->target) == 1;
    if (problem->aim == AIM_PICTURE)
        return pegs_equal(pegs, &problem->target);
    for (uint32_t i = 0; problem->aim == AIM_STUCK && i < board->line_count; i++)
        if (line_has_jump(board->lines[i], pegs))
            return false;
    FOR_EACH_PEG (hole, pegs)
        if (problem->aim == AIM_APART && count_shared(&board->neighbours[hole], pegs) > 0)
            return false;
    return true;
}

uint32_t path_moves(const Path *path) {
    uint32_t moves = 0;
    for (uint32_t i = 0; i < path->count; i++)
        moves += begins_move(path, i);
    return moves;
}

bool is_its_own_reverse(const Problem *problem) {
    Pegs numbers = goal_numbers(problem);
    Pegs complement = pegs_flipped(problem->start, all_holes(problem->board));
    return count_pegs(&numbers) == 1 && meets_aim(problem, &complement);
}
