/* From puzzles to results: solvability first, then the tuned search, one grid at a time. */
#include "base/budget.h"
#include "slide/parity.h"
#include "slide/tuned/batch.h"

#include <inttypes.h>
#include <stdlib.h>

/* A puzzle that waits for the search, and how it lies on its grid. */
typedef struct {
    const sam_slide_puzzle *puzzle;
    sam_slide_result *result;
    Grid grid;
    uint8_t grid_cell[GRID_MAX_CELLS];
} Task;

/* Every tile must take at least its steps home. */
static sam_status set_manhattan_bound(sam_context *context, const sam_slide_puzzle *puzzle,
                                      sam_slide_result *result) {
    uint32_t *home = malloc(puzzle->cells * sizeof *home);
    if (!home)
        return context_out_of_memory(context);
    for (uint32_t cell = 0; cell < puzzle->cells; cell++)
        home[puzzle->goal[cell]] = cell;
    for (uint32_t cell = 0; cell < puzzle->cells; cell++)
        if (puzzle->start[cell] != BLANK)
            result->lower_bound += steps_between(puzzle, cell, home[puzzle->start[cell]]);
    free(home);
    return SAM_OK;
}

static Attempt attempt_for(const Task *task) {
    const sam_slide_puzzle *puzzle = task->puzzle;
    uint8_t home[GRID_MAX_CELLS];
    for (uint32_t cell = 0; cell < puzzle->cells; cell++)
        home[puzzle->goal[cell]] = task->grid_cell[cell];
    Attempt attempt = {.lower_bound = (uint32_t)task->result->lower_bound};
    for (uint32_t cell = 0; cell < puzzle->cells; cell++)
        attempt.board.tile_at[task->grid_cell[cell]] = home[puzzle->start[cell]];
    attempt.board.blank = task->grid_cell[blank_cell(puzzle->start)];
    return attempt;
}

static void write_moves(const Task *task, const Attempt *attempt) {
    uint32_t frame_cell[GRID_MAX_CELLS];
    for (uint32_t cell = 0; cell < task->puzzle->cells; cell++)
        frame_cell[task->grid_cell[cell]] = cell;
    uint32_t blank = attempt->board.blank;
    for (uint32_t i = 0; i < attempt->length; i++) {
        uint32_t entered = task->grid.neighbour[blank][attempt->path[i]];
        text_add_char(&task->result->moves,
                      move_letter(task->puzzle, frame_cell[blank], frame_cell[entered]));
        blank = entered;
    }
}

static void write_result(sam_context *context, const Task *task, const Attempt *attempt) {
    sam_slide_result *result = task->result;
    result->lower_bound = attempt->lower_bound;
    result->nodes = attempt->nodes;
    result->has_moves = attempt->has_path;
    write_moves(task, attempt);
    if (!attempt->has_path || attempt->length > attempt->lower_bound)
        answer_give_up(&result->answer, context);
    else if (attempt->length > 0)
        text_add(&result->answer.reason, " A complete search ruled out every shorter solution.");
}

/* Moves the tasks that share the first one's grid to the front, and returns their number. */
static size_t gather_same_grid(Task *tasks, size_t count) {
    size_t gathered = 1;
    for (size_t i = 1; i < count; i++)
        if (grid_equal(&tasks[i].grid, &tasks[0].grid)) {
            Task displaced = tasks[gathered];
            tasks[gathered++] = tasks[i];
            tasks[i] = displaced;
        }
    return gathered;
}

static sam_status search_tasks(sam_context *context, Task *tasks, size_t count, Attempt *attempts) {
    for (size_t group; count > 0; tasks += group, count -= group) {
        group = gather_same_grid(tasks, count);
        for (size_t i = 0; i < group; i++)
            attempts[i] = attempt_for(&tasks[i]);
        sam_status status = solve_attempts(context, &tasks[0].grid, attempts, group);
        if (status != SAM_OK && status != SAM_STOPPED)
            return status;
        for (size_t i = 0; i < group; i++)
            write_result(context, &tasks[i], &attempts[i]);
    }
    return SAM_OK;
}

/* Does all that needs no search, and adds a task if one is needed. */
static sam_status prepare(sam_context *context, const sam_slide_puzzle *puzzle,
                          sam_slide_result *result, Task *tasks, size_t *task_count) {
    sam_status status = decide_solvability(context, puzzle, &result->answer);
    if (status != SAM_OK || result->answer.verdict == SAM_IMPOSSIBLE)
        return status;
    if (puzzle->cells > GRID_MAX_CELLS) {
        result->answer.verdict = SAM_UNKNOWN;
        text_printf(&result->answer.reason, " Solutions are searched for only on up to %d cells.",
                    GRID_MAX_CELLS);
    } else {
        Task *task = &tasks[(*task_count)++];
        *task = (Task){.puzzle = puzzle, .result = result};
        task->grid = grid_for_frame(puzzle->rows, puzzle->columns, blank_cell(puzzle->goal),
                                    task->grid_cell);
    }
    return set_manhattan_bound(context, puzzle, result);
}

static sam_status solve_all(sam_context *context, const sam_slide_puzzle *const *puzzles,
                            size_t count, sam_slide_result **results) {
    Task *tasks = calloc(count, sizeof *tasks);
    Attempt *attempts = calloc(count, sizeof *attempts);
    sam_status status = tasks && attempts ? SAM_OK : context_out_of_memory(context);
    size_t task_count = 0;
    for (size_t i = 0; i < count && status == SAM_OK; i++) {
        results[i] = calloc(1, sizeof **results);
        status = results[i] ? prepare(context, puzzles[i], results[i], tasks, &task_count)
                            : context_out_of_memory(context);
    }
    if (status == SAM_OK)
        status = search_tasks(context, tasks, task_count, attempts);
    for (size_t i = 0; i < count && status == SAM_OK; i++)
        status = results[i]->moves.failed ? context_out_of_memory(context)
                                          : answer_check(context, &results[i]->answer);
    free(tasks);
    free(attempts);
    return status;
}

sam_status sam_slide_solve_batch(sam_context *context, const sam_slide_puzzle *const *puzzles,
                                 size_t count, sam_slide_result **results) {
    budget_begin(context);
    for (size_t i = 0; i < count; i++)
        results[i] = NULL;
    sam_status status = count ? solve_all(context, puzzles, count, results) : SAM_OK;
    for (size_t i = 0; i < count && status != SAM_OK; i++) {
        sam_slide_result_free(results[i]);
        results[i] = NULL;
    }
    return status;
}

sam_status sam_slide_solve(sam_context *context, const sam_slide_puzzle *puzzle,
                           sam_slide_result **result) {
    return sam_slide_solve_batch(context, &puzzle, 1, result);
}
