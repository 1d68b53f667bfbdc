#include "base/bits.h"
#include "command/arguments.h"
#include "reference/reference.h"
#include "samotnik/common.h"

static const char ENDING[] =
    ".SH EXIT STATUS\n"
    ".TP\n0\nA solution, or any other complete answer.\n"
    ".TP\n1\nProved impossible; for verify, rejected.\n"
    ".TP\n2\nBad input or usage.\n"
    ".TP\n3\nUnknown: a limit or an interrupt ended the work.\n"
    ".TP\n4\nThe system failed: a file, the disk, memory.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B SAMOTNIK_CACHE\nThe folder for tables; by default samotnik in the user's cache "
    "folder.\n"
    ".TP\n.B SAMOTNIK_SIMD\nThe highest kernels to use: portable, avx2 or avx512.\n"
    ".TP\n.B SAMOTNIK_CHECKPOINT_SECONDS\nThe time between saves of a checkpoint; by default 2.\n"
    ".SH SEE ALSO\n"
    "The full manual is installed in\n.IR share/doc/samotnik .\n";

/* Ends the line. Each newline in the text becomes `separator`. */
static void add_line(Text *out, const char *text, const char *separator) {
    text_add(out, "\\&");
    for (; *text; text++) {
        const char *escape = *text == '\n'   ? separator
                             : *text == '-'  ? "\\-"
                             : *text == '\\' ? "\\e"
                             : *text == '^'  ? "\\(ha"
                             : *text == '~'  ? "\\(ti"
                                             : NULL;
        text_add(out, escape ? escape : (char[]){*text, '\0'});
    }
    text_add_char(out, '\n');
}

static void add_paragraphs(Text *out, const char *text) {
    if (!text)
        return;
    text_add(out, ".PP\n");
    add_line(out, text, "\n.PP\n\\&");
}

static void add_options(Text *out, uint64_t options) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!has_bit(options, id))
            continue;
        text_add(out, ".TP\n.B ");
        add_line(out, option_usage(id).text, "");
        add_line(out, OPTIONS[id].help, "");
    }
}

static void add_command(Text *out, const Command *command) {
    Phrase name = command_name(&(Arguments){.family = command->family, .command = command});
    text_printf(out, ".SS \"%s %s\"\n%c", name.text, command->operand,
                command->summary[0] - 'a' + 'A');
    text_printf(out, "%s.\n", command->summary + 1);
    add_paragraphs(out, command->notes);
    add_options(out, command->options & lowest_bits(FIRST_COMMON_OPTION));
    if (!command->examples)
        return;
    Text separator = {0};
    text_printf(&separator, "\n%s ", name.text);
    text_printf(out, ".PP\n.EX\n%s ", name.text);
    add_line(out, command->examples, text_string(&separator));
    text_add(out, ".EE\n");
    out->failed |= separator.failed;
    text_free(&separator);
}

void write_manual_page(Text *out) {
    text_printf(out,
                ".TH SAMOTNIK 1 \"\" \"Samotnik %s\"\n.nh\n.ad l\n"
                ".SH NAME\nsamotnik \\- solve, count and prove one-player board puzzles\n"
                ".SH SYNOPSIS\n.B samotnik\n.I family verb\n.RI [ input ]\n.RI [ options ]\n"
                ".SH DESCRIPTION\n"
                "The input is a puzzle, a file, or \\- (the default) for standard input. Every "
                "answer is a solution, an exact count, a proof of impossibility, or unknown.\n"
                ".PP\n.B samotnik\\-mpi\ntakes the same arguments, under\n.BR mpiexec (1).\n"
                ".SH OPTIONS OF EVERY COMMAND\n",
                sam_version());
    add_options(out, ~lowest_bits(FIRST_COMMON_OPTION));
    for (const Command *command = COMMANDS; command->family; command++) {
        if (is_first_of_family(command)) {
            text_printf(out, ".SH \"%s: %s\"\n", command->family->name, command->family->summary);
            add_paragraphs(out, command->family->notes);
        }
        add_command(out, command);
    }
    text_add(out, ENDING);
}
