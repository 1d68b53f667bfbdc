#include "slide/read/read.h"

#include "base/budget.h"
#include "base/read/reader.h"
#include "base/scan.h"
#include "slide/read/assemble.h"
#include "slide/read/from_array.h"
#include "slide/read/from_text.h"
#include "slide/read/partial_goal.h"
#include "slide/read/rules.h"

#include <string.h>

const char *const METRIC_NAMES[] = {
    [SAM_SLIDE_SINGLE] = "single", [SAM_SLIDE_MULTI] = "multi", NULL};
const char *const LETTERS_NAMES[] = {
    [SAM_SLIDE_TILE_LETTERS] = "tile", [SAM_SLIDE_BLANK_LETTERS] = "blank", NULL};

typedef struct {
    sam_slide_read_options options;
    SlideExtras extras;
    bool has_size;
    Extent size;
    NamedGoal named_goal; /* NAMED_GOALS if the goal is drawn */
    Layout goal;
    Array goal_array;
} Request;

static bool has_goal(const Request *request) {
    return request->options.goal || request->extras.goal_array;
}

static sam_status layout_read(sam_context *context, sam_input *input, const char *format,
                              Expectation expected, Layout *layout) {
    const Array *array;
    sam_status status = input_take_array(context, input, format, &array);
    if (array)
        return status == SAM_OK ? layout_from_array(context, array, layout) : status;
    status = read_record(
        &(Reader){context, input, &SLIDE_RULES, format, &expected, .record = &layout->record});
    return status == SAM_OK ? layout_from_record(context, expected, layout) : status;
}

static sam_status read_drawn_goal(sam_context *context, Request *request) {
    sam_input *input;
    sam_status status = sam_input_from_text(context, request->options.goal, &input);
    if (status != SAM_OK)
        return status;
    Layout surplus = {0};
    Expectation expected = {request->has_size ? extent_places(request->size) : 0, request->has_size,
                            true};
    status = layout_read(context, input, NULL, expected, &request->goal);
    bool is_position = status == SAM_OK && request->goal.labels.count > 1 &&
                       layout_read(context, input, NULL, expected, &surplus) == SAM_END;
    layout_free(&surplus);
    sam_input_free(input);
    if (is_position)
        return SAM_OK;
    if (status != SAM_OK && status != SAM_END)
        return context_blame(context, "goal");
    return context_refuse(context, in_option("goal"),
                          "%s is not a goal; choose last, first or spiral, or write one position",
                          quoted(request->options.goal).text);
}

/* The size and the goal come from the options, or else from the file. */
static sam_status adopt_size(sam_context *context, const char *size, Request *request) {
    request->has_size = size != NULL;
    return size ? parse_extent(context, size, &request->size) : SAM_OK;
}

static sam_status adopt_goal(sam_context *context, const char *goal, Request *request) {
    request->options.goal = goal;
    while (goal && request->named_goal < NAMED_GOALS &&
           !is_word(goal, GOAL_NAMES[request->named_goal]))
        request->named_goal++;
    return request->named_goal == NAMED_GOALS ? read_drawn_goal(context, request) : SAM_OK;
}

static sam_status adopt_goal_array(sam_context *context, Request *request) {
    request->named_goal = NAMED_GOALS;
    sam_status status = array_from_lists(context, request->extras.goal_array, &request->goal_array);
    if (status == SAM_OK)
        status = layout_from_array(context, &request->goal_array, &request->goal);
    return status == SAM_OK ? status : context_blame(context, "goal");
}

static sam_status adopt_settings(sam_context *context, const Record *record, Request *request) {
    sam_status status = SAM_OK;
    if (record_stated(record, "size")) {
        Request own = {0};
        status = adopt_size(context, record_stated(record, "size"), &own);
        if (status == SAM_OK && request->has_size && !extent_equal(own.size, request->size))
            return record_fail(context, record, 0, NULL,
                               "this is %s but `size` is %s; make them agree",
                               extent_name(own.size).text, extent_name(request->size).text);
        request->has_size = true;
        request->size = own.size;
    }
    if (status == SAM_OK && !has_goal(request))
        status = adopt_goal(context, record_stated(record, "goal"), request);
    return status == SAM_BAD_INPUT ? record_blame(context, record) : status;
}

static sam_status adopt_choices(sam_context *context, const Record *record, Request *request) {
    uint32_t metric = request->options.metric;
    uint32_t letters = request->options.letters;
    if ((request->extras.file_sets_metric &&
         record_choice(context, record, "metric", METRIC_NAMES, &metric) != SAM_OK) ||
        (request->extras.file_sets_letters &&
         record_choice(context, record, "letters", LETTERS_NAMES, &letters) != SAM_OK))
        return SAM_BAD_INPUT;
    request->options.metric = (sam_slide_metric)metric;
    request->options.letters = (sam_slide_letters)letters;
    return SAM_OK;
}

static sam_status parse_options(sam_context *context, const sam_slide_read_options *given,
                                Request *request) {
    sam_slide_read_options *options = &request->options;
    if (context_copy_options(context, options, sizeof *options, given) != SAM_OK)
        return context_failure(context);
    if (options->metric > SAM_SLIDE_MULTI || options->letters > SAM_SLIDE_BLANK_LETTERS)
        return context_fail(context, SAM_BAD_INPUT,
                            "the metric or the letters are none of their enum");
    sam_status status = adopt_size(context, options->size, request) == SAM_OK
                            ? SAM_OK
                            : context_blame(context, "size");
    if (status != SAM_OK)
        return status;
    return request->extras.goal_array ? adopt_goal_array(context, request)
                                      : adopt_goal(context, options->goal, request);
}

/* Either of a position and its goal may take its shape from the other. */
static sam_status shape_both(sam_context *context, Request *request, Layout *start) {
    bool is_drawn = request->named_goal == NAMED_GOALS;
    bool goal_has_shape = is_drawn && !request->goal.is_flat;
    sam_status status =
        request->has_size ? layout_shape(context, start, &request->size,
                                         request->options.size ? "`size`" : "its stated size")
        : goal_has_shape  ? layout_shape(context, start, &request->goal.extent, "the goal")
                          : layout_shape(context, start, NULL, NULL);
    uint32_t rows = start->record.row_count;
    if (status == SAM_OK && !request->has_size && !goal_has_shape && !start->record.is_shaped &&
        rows >= 4 && rows == start->labels.count)
        record_doubt(context, &start->record, start->record.rows[0].line,
                     "this is read as a frame of one column; give `size` if it lists another");
    if (status != SAM_OK || !is_drawn)
        return status;
    status = layout_shape(context, &request->goal, &start->extent, "the position");
    return status == SAM_OK ? status : context_blame(context, "goal");
}

static sam_status assemble_with_drawn_goal(sam_context *context, const Request *request,
                                           const Layout *start, sam_slide_puzzle **puzzle) {
    if (is_partial_goal(start, &request->goal))
        return assemble_with_partial_goal(context, start, &request->goal, puzzle);
    sam_slide_puzzle *goal = NULL;
    sam_status status = assemble_start(context, &request->goal, &goal) == SAM_OK
                            ? SAM_OK
                            : context_blame(context, "goal");
    if (status == SAM_OK)
        status = assemble_start(context, start->labels.all ? start : &request->goal, puzzle);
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
    if (!start->labels.all)
        memcpy((*puzzle)->start, (*puzzle)->goal, puzzle_bytes(*puzzle));
    return status;
}

static sam_status read_puzzle(sam_context *context, sam_input *input, Request *request,
                              sam_slide_puzzle **puzzle) {
    Layout start = {0};
    Expectation expected = {request->has_size ? extent_places(request->size)
                                              : (uint32_t)request->goal.labels.count,
                            request->has_size, has_goal(request)};
    sam_status status = layout_read(context, input, request->options.format, expected, &start);
    if (status == SAM_OK)
        status = adopt_settings(context, &start.record, request);
    if (status == SAM_OK)
        status = adopt_choices(context, &start.record, request);
    if (status == SAM_OK)
        status = shape_both(context, request, &start);
    if (status == SAM_OK)
        status = request->named_goal == NAMED_GOALS
                     ? assemble_with_drawn_goal(context, request, &start, puzzle)
                     : assemble_with_named_goal(context, request, &start, puzzle);
    record_name_form(context, status, &start.record);
    layout_free(&start);
    if (status != SAM_OK || !*puzzle)
        return status;
    (*puzzle)->metric = request->options.metric;
    (*puzzle)->letters = request->options.letters;
    return puzzle_finish(context, *puzzle);
}

sam_status slide_read(sam_context *context, sam_input *input, const sam_slide_read_options *options,
                      SlideExtras extras, sam_slide_puzzle **puzzle) {
    budget_begin(context);
    *puzzle = NULL;
    Request request = {.extras = extras};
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

sam_status sam_slide_read(sam_context *context, sam_input *input,
                          const sam_slide_read_options *options, sam_slide_puzzle **puzzle) {
    return slide_read(context, input, options, (SlideExtras){0}, puzzle);
}
