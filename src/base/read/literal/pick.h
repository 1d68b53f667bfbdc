/* Literals as formats: picking puzzles, lists of puzzles and goals from the tree. */
#ifndef BASE_READ_LITERAL_PICK_H
#define BASE_READ_LITERAL_PICK_H

#include "base/read/format.h"

/* Each reads the first puzzle, and leaves any others in the progress. The first is used only if it
 * is forced, and takes nothing but JSON. */
extern const Format JSON_FORMAT, NESTED_FORMAT;

/* Reads the next of those others. */
sam_status read_pick(Reader *reader);

#endif
