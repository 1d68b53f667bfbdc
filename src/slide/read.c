/* Reading a puzzle: its options, its position, and its goal. */
#include "base/budget.h"
#include "base/scan.h"
#include "slide/assemble.h"

#include <string.h>

typedef struct {
    sam_slide_options options;
    bool has_size;
    Extent size;
    NamedGoal named_goal; /* NAMED_GOALS if the goal is drawn */
    Layout goal;
} Request;

static sam_status read_drawn_goal(sam_context *context, Request *request) {
    sam_input *input;
    sam_status status = sam_input_from_text(context, request->options.goal, &input);
    if (status != SAM_OK)
        return status;
    Layout surplus = {0};
    status = layout_read(context, input, request->has_size ? extent_places(request->size) : 0,
                         &request->goal);
    bool is_position = status == SAM_OK && request->goal.places > 1 &&
                       layout_read(context, input, 0, &surplus) == SAM_END;
    layout_free(&surplus);
    sam_input_free(input);
    if (is_position)
        return SAM_OK;
    if (status != SAM_OK && status != SAM_END)
        return context_blame(context, "--goal");
    return context_fail(context, SAM_BAD_INPUT,
                        "%s is not a goal; choose last, first or spiral, or write one position",
                        quoted(request->options.goal).text);
}

static sam_status parse_options(sam_context *context, const sam_slide_options *given,
                                Request *request) {
    sam_slide_options *options = &request->options;
    if (context_copy_options(context, options, sizeof *options, given) != SAM_OK)
        return context_failure(context);
    if (options->metric > SAM_SLIDE_MULTI || options->letters > SAM_SLIDE_BLANK)
        return context_fail(context, SAM_BAD_INPUT,
                            "the metric or the letters are none of their enum");
    request->has_size = options->size != NULL;
    if (request->has_size && parse_extent(context, options->size, &request->size) != SAM_OK)
        return context_failure(context);
    while (options->goal && request->named_goal < NAMED_GOALS &&
           !is_word(options->goal, goal_name(request->named_goal)))
        request->named_goal++;
    return request->named_goal == NAMED_GOALS ? read_drawn_goal(context, request) : SAM_OK;
}

/* Either of a position and its goal may take its shape from the other. */
static sam_status shape_both(sam_context *context, Request *request, Layout *start) {
    bool is_drawn = request->named_goal == NAMED_GOALS;
    bool goal_has_shape = is_drawn && !request->goal.is_flat;
    sam_status status = request->has_size ? layout_shape(context, start, &request->size, "--size")
                        : goal_has_shape
                            ? layout_shape(context, start, &request->goal.extent, "the goal")
                            : layout_shape(context, start, NULL, NULL);
    if (status != SAM_OK || !is_drawn)
        return status;
    status = layout_shape(context, &request->goal, &start->extent, "the position");
    return status == SAM_OK ? status : context_blame(context, "--goal");
}

static sam_status assemble_with_drawn_goal(sam_context *context, const Request *request,
                                           const Layout *start, sam_slide_puzzle **puzzle) {
    sam_slide_puzzle *goal = NULL;
    sam_status status = assemble_start(context, &request->goal, &goal) == SAM_OK
                            ? SAM_OK
                            : context_blame(context, "--goal");
    if (status == SAM_OK)
        status = assemble_start(context, start->labels ? start : &request->goal, puzzle);
    if (status == SAM_OK)
        status = assemble_drawn_goal(context, start, goal, *puzzle);
    sam_slide_puzzle_free(goal);
    return status;
}

static sam_status assemble_with_named_goal(sam_context *context, const Request *request,
                                           const Layout *start, sam_slide_puzzle **puzzle) {
    sam_status status = assemble_start(context, start, puzzle);
    if (status != SAM_OK ||
        (!(*puzzle)->is_numbered && request->options.goal_is_optional && !request->options.goal))
        return status;
    status = assemble_named_goal(context, start, request->named_goal, *puzzle);
    if (!start->labels)
        memcpy((*puzzle)->start, (*puzzle)->goal, puzzle_bytes(*puzzle));
    return status;
}

static sam_status read_puzzle(sam_context *context, sam_input *input, Request *request,
                              sam_slide_puzzle **puzzle) {
    Layout start = {0};
    uint32_t expected = request->has_size ? extent_places(request->size) : request->goal.places;
    sam_status status = layout_read(context, input, expected, &start);
    if (status == SAM_OK)
        status = shape_both(context, request, &start);
    if (status == SAM_OK)
        status = request->named_goal == NAMED_GOALS
                     ? assemble_with_drawn_goal(context, request, &start, puzzle)
                     : assemble_with_named_goal(context, request, &start, puzzle);
    layout_free(&start);
    if (status != SAM_OK || !*puzzle)
        return status;
    (*puzzle)->metric = request->options.metric;
    (*puzzle)->letters = request->options.letters;
    return puzzle_finish(context, *puzzle);
}

sam_status sam_slide_read(sam_context *context, sam_input *input, const sam_slide_options *options,
                          sam_slide_puzzle **puzzle) {
    budget_begin(context);
    *puzzle = NULL;
    Request request = {0};
    sam_status status = parse_options(context, options, &request);
    status = status == SAM_OK ? read_puzzle(context, input, &request, puzzle)
                              : input_abandon(input, status);
    layout_free(&request.goal);
    if (status != SAM_OK) {
        sam_slide_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}
