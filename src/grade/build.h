/* Makes a program of a submission's sources. The work is done by kit/build.sh, which the Makefile
 * embeds with the files beside it; this only unpacks and runs it. kit/languages.sh has the table.
 */
#ifndef GRADE_BUILD_H
#define GRADE_BUILD_H

#include "base/error.h"
#include "os/child.h"

/* The end of the message for an error of the system. */
#define NOT_ITS_FAULT "the fault is not the submission's, so check ulimit and TMPDIR, or lower -j"

/* For each file of the kit its name, a NUL, its text and a NUL. An empty name ends it. */
extern const unsigned char kit_files[];

typedef enum {
    BUILD_DONE,
    BUILD_FAILED,     /* by the submission's fault */
    BUILD_IMPOSSIBLE, /* by ours, or the machine's */
} BuildResult;

/* Whether the path is a file or a directory that cannot be started as it is. */
bool build_is_needed(const char *path);

typedef struct {
    Text words;     /* of its command, each ended by a NUL */
    Text directory; /* to run it in, from the top of the copy */
} Program;

/* Builds the submission in a new directory, with its files in `copy` there. Both paths are
 * absolute. When it is done, this process has the program's environment. Otherwise `text` gets the
 * reason. */
BuildResult build(const char *submission, const char *directory, Child *child, Program *program,
                  Text *text);

#endif
