/* Makes a program of a submission's sources. The work is done by kit/build.sh, which the Makefile
 * embeds with the files beside it; this only unpacks and runs it. kit/languages.sh has the table.
 */
#ifndef GRADE_BUILD_H
#define GRADE_BUILD_H

#include "base/base.h"
#include "os/child.h"

/* For each file of the kit its name, a NUL, its text and a NUL. An empty name ends it. */
extern const unsigned char kit_files[];

/* But for the last, these are the script's exit statuses. */
typedef enum {
    BUILD_DONE = 0,
    BUILD_FAILED = 1,    /* by the submission's fault */
    BUILD_LACKS = 3,     /* a tool that this machine does not have */
    BUILD_AMBIGUOUS = 4, /* as nothing tells which program is meant */
    BUILD_MISTAKEN = 5,  /* by the fault of the teacher's own files */
    BUILD_BROKEN,        /* by our fault, which errno tells */
} BuildResult;

/* Whether the path is a file or a directory that cannot be started as it is. */
bool build_is_needed(const char *path);

/* Returns the program that a script's #! line names, whether or not through env, or else "". It is
 * kept in the text. */
const char *build_interpreter(const char *path, Text *name);

typedef struct {
    Text words;     /* of its command, each ended by a NUL; ~/ stands for the top of the copy */
    Text language;  /* as languages.sh names it; empty if it was not built */
    Text directory; /* to run it in, from the top of the copy */
} Program;

static inline bool program_is_in(const Program *program, const char *language)
{
    return span_is(text_span(&program->language), language);
}

typedef struct {
    const char *submission; /* an absolute path, or "" to set up only the steady world */
    const char *with;       /* the same of the teacher's files, or "" */
    const char *directory;  /* a new one to work in, which gets the submission's files as `copy` */
    bool is_steady;
} Order;

/* When it is done, this process has the program's environment. Otherwise `text` gets the reason: a
 * sentence, and any lines to be quoted. */
BuildResult build(Order order, Child *child, Program *program, Text *text);

#endif
