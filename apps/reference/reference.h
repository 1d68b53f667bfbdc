/* The manual page and the shells' completions, written from the table of commands. */
#ifndef REFERENCE_REFERENCE_H
#define REFERENCE_REFERENCE_H

#include "base/text.h"

void write_manual_page(Text *out);
void write_bash_completion(Text *out);
void write_zsh_completion(Text *out);
void write_fish_completion(Text *out);

#endif
