#include "ask/verb.h"

#include "host/threads.h"

const Option THREADS = {"threads",  OPTION_WHOLE,
                        "N",        "threads to use (default: every core)",
                        .least = 1, .most = HOST_MAX_THREADS};
const Option TIME_LIMIT = {"time_limit", OPTION_SECONDS, "SECONDS",
                           .help = "end the run then, with what is known (default: none)"};
const Option MEMORY = {"memory", OPTION_BYTES, "SIZE",
                       .help =
                           "the most to use, as 500M or 4G (default: half of the usable memory)"};
const Option SEED = {"seed", OPTION_WHOLE, "N", "makes random output repeatable",
                     .most = INT64_MAX};
const Option CHECKPOINT_FILE = {
    "checkpoint", OPTION_PATH, "FILE",
    .help = "save a long search's or count's progress there, and resume from it"};
const Option FIGURE = {
    "figure", OPTION_CHOICE,
    .help = "add to each result what a drawing of its board, or also of each step, needs",
    .choices = CHOICES("board", "steps")};
const Option TIMED = {"timed", OPTION_FLAG,
                      .help = "give with each result the seconds that it took"};

const Option HOW_MANY = {"count",    OPTION_WHOLE,     "N", "how many to give (default: 1)",
                         .least = 1, .most = INT64_MAX};
const Option DISTINCT = {"distinct", OPTION_FLAG, .help = "give no puzzle twice"};
const Option IMPOSSIBLE = {"impossible", OPTION_WHOLE, "N",
                           "make N of them impossible, by exchanging two tiles", .most = INT64_MAX};

const Option *const COMMON_OPTIONS[] = {&THREADS,         &TIME_LIMIT, &MEMORY, &SEED,
                                        &CHECKPOINT_FILE, &FIGURE,     &TIMED,  NULL};

static const SlotType ADDED_FAMILY = {0};

void add_family(sam_context *context, const Family *family) {
    context_keep(context, &ADDED_FAMILY, (void *)family);
}

const Family *family_at(const sam_context *context, size_t index) {
    size_t own = 0;
    while (FAMILIES[own])
        own++;
    return index < own    ? FAMILIES[index]
           : index == own ? context_kept(context, &ADDED_FAMILY)
                          : NULL;
}

const Verb *verb_at(const Family *family, size_t index) {
    for (const Verb *const *rows = family->verbs; *rows; rows++)
        for (const Verb *verb = *rows; verb->name; verb++)
            if (index-- == 0)
                return verb;
    return NULL;
}

bool lists_option(const Option *const *list, const Option *option) {
    FOR_EACH_OPTION (listed, list)
        if (*listed == option)
            return true;
    return false;
}
