/* Tables in the cache folder. A table's name identifies it. docs/tables.md gives the format. */
#ifndef SLIDE_TABLE_FILE_H
#define SLIDE_TABLE_FILE_H

#include "base/context.h"
#include "samotnik/slide.h"
#include "slide/frame.h"

typedef struct {
    char text[64];
} TableName;

/* What the names of all tables for frames of that size start with, whichever way they lie. With
 * NULL, those of every size. */
TableName table_name_prefix(const Extent *extent);

/* The format gives what tells this table from others of that size. */
PRINTF_LIKE(2) TableName table_name(Extent extent, const char *format, ...);

/* Whether the cache has a file of that name, be it sound or not. */
bool table_file_exists(const sam_context *context, TableName name);

/* Takes `entries` from the budget and fills them. They stay NULL if the file is missing, damaged or
 * holds another table; that is no failure. */
sam_status table_file_load(sam_context *context, TableName name, size_t bytes, void **entries);

/* Makes the cache folder if need be, and fails if it cannot be written. */
sam_status table_file_prepare_folder(sam_context *context);

sam_status table_file_save(sam_context *context, TableName name, const void *entries, size_t bytes);

/* The same, but a failure is only a warning, given once. */
void table_file_try_to_save(sam_context *context, TableName name, const void *entries,
                            size_t bytes);

/* Judges a file by its name, header and size, and if `thoroughly`, by its checksum. */
bool table_file_is_sound(sam_context *context, const char *path, bool thoroughly);

typedef struct {
    sam_table_visitor visit; /* may be NULL */
    void *user;
} TableReporter;

/* Unless the file is sound, calls `build_and_save`. Then reports it. */
sam_status table_file_ensure(sam_context *context, TableName name,
                             sam_status (*build_and_save)(sam_context *context, void *table),
                             void *table, TableReporter reporter);

#endif
