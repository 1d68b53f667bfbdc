/* Pattern databases in the cache folder. docs/tables.md gives the file format. */
#ifndef SLIDE_TUNED_PATTERN_FILE_H
#define SLIDE_TUNED_PATTERN_FILE_H

#include "slide/tuned/pattern.h"

/* Adds the start that the names of this grid's files share; with NULL, that of every grid's. */
void pattern_file_prefix(const Grid *grid, Text *name);

/* Adds the path of a pattern's file. The context must have a cache folder. */
void pattern_file_path(const sam_context *context, const Grid *grid, CellSet tiles, Text *path);

/* Whether the cache has a file under the pattern's name, be it sound or not. */
bool pattern_file_exists(const sam_context *context, const Grid *grid, CellSet tiles);

/* Sets the bits of an initialised pattern from its file. They stay NULL if the file is missing,
 * damaged or holds another table; that is no failure. */
sam_status pattern_file_load(sam_context *context, Pattern *pattern);

/* Makes the cache folder if need be, and fails if it cannot be written. */
sam_status pattern_file_prepare_folder(sam_context *context);

sam_status pattern_file_save(sam_context *context, const Pattern *pattern);

/* Judges a file by its name, header and size, and if `thoroughly`, by its checksum. */
bool pattern_file_is_sound(sam_context *context, const char *path, bool thoroughly);

#endif
