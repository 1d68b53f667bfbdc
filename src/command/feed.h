/* Feeding a command's input to its handler, one puzzle after another. */
#ifndef COMMAND_FEED_H
#define COMMAND_FEED_H

#include "command/run.h"

/* Reads one puzzle or more and reports on them. Returns the status of the last call that it made
 * into the library, whose error must still stand. */
typedef sam_status (*AnswerNext)(Run *run, sam_input *input, void *state);

/* Opens the operand, as a file if there is one of that name and else as a puzzle, and answers all
 * of it. Bad input is reported and passed over; any other failure ends the run. */
void answer_each(Run *run, AnswerNext answer_next, void *state);

/* For the status of answering one puzzle: reports SAM_STOPPED, which then does not end the input.
 */
sam_status pass_over_limit(Run *run, sam_status status);

/* As UTF-8 with plain line ends. A NULL path is standard input. */
sam_status read_whole_file(Run *run, const char *path, Text *text);

/* Unless the input is the operand itself, reads all of it into the run before any is answered. */
sam_status read_ahead(Run *run);

#endif
