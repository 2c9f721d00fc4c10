/* Starts a submission that has been made ready, as often as its exam needs, and keeps the reason
 * if it cannot go on. submission.c makes it ready. */
#ifndef GRADE_RUNNER_H
#define GRADE_RUNNER_H

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "grade/message.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/run/confine.h"
#include "grade/run/path.h"
#include "grade/task.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What a recipe has made. A zeroed one stands for a submission that is started as it is. */
typedef struct {
    Path file;      /* The student's file that is the program, within the submission. */
    Path chooser;   /* The file for --main to name, if the submission has other programs. */
    Phrase how;     /* How it was built, such as "built with javac". */
    bool is_c;      /* It is in C or C++, and so starts quickly. */
    bool is_script; /* It is in a language whose chance the grader cannot control. */
    bool is_steady; /* It has the steady world. */
    Path folder;    /* Where in the copy it runs: "", or a slash and a path. */
    Text settings;  /* For its environment, each ended by a NUL. */
    Text command;   /* Words that each end in a NUL. ~/ stands for the top of the copy. */
} Program;

typedef struct {
    const Task *task;
    const char *name; /* of the submission, as it was given */
    Text submission;  /* the same, with ./ before it if a command would need that */

    /* A pass while it can be run. Any other verdict is that of the whole submission. */
    Verdict verdict;
    Obstacle obstacle; /* if it is ungraded */
    bool was_short;    /* A run has failed while the machine was short of room or processes. */

    Text reason; /* for that verdict: a sentence, and then any lines to be quoted */

    /* Where it runs. runner.c says what the scratch directory holds. */
    bool has_home;  /* otherwise it runs where the grader was started */
    Path origin;    /* that directory, if it has a home */
    Path scratch;   /* a private directory; empty if none could be made */
    Path place;     /* the part of that which the program may write in */
    uint64_t stamp; /* of the place when it was fresh, or 0 */
    Confinement confinement;
    Places places;            /* for the templates */
    Path absolute, file, tmp; /* what those point to */

    Path home; /* where the program starts, inside the place */

    bool is_built; /* It runs in a copy of the build. */
    Program program;

    Text input;   /* that the child is being given */
    Child *child; /* the present run, or what came of the last */
} Runner;

/* Returns whether the word names a file where the grader was started, and gives its full path. */
bool runner_find_file(const Runner *runner, const char *word, Path *path);

/* The same for a word of the command. class/{}/main.py may name a file, but --file={} does not. Nor
 * does a word that differs from case to case, a program that is looked for on PATH, or a
 * plain word such as "move" after {}. */
bool runner_find_named_file(const Runner *runner, size_t index, Path *path);

/* Gives a forked process a place apart from those of the other numbers. */
void runner_branch(Runner *runner, int number);

/* Ends any run, and gives the next a fresh directory, or a fresh copy of the build. */
void runner_renew(Runner *runner);

/* Chooses the random numbers of the next starts, by this number and the task's seed. */
void runner_set_chance(const Runner *runner, uint64_t number);

/* Ends any run and starts another. `input` comes in place of the question's, unless it is NULL. If
 * the runner is not ready afterwards, the child has not started. */
void runner_start(Runner *runner, Question question, const Span *input, Wiring wiring,
                  bool closes_input);

/* Runs it to its end, on pipes. Returns whether the runner is still ready. */
bool runner_run(Runner *runner, Question question, const Span *input);

/* Looks at the disk if the run has failed, since whoever filled it may soon have made room again.
 */
void runner_note_end(Runner *runner);

/* As child_listen. */
void runner_listen(Runner *runner, int64_t microseconds);

/* Sends a message about progress, if anyone is watching. */
void runner_tell(const Runner *runner, MessageKind kind);

/* These four end the grading, unless it has ended already. The first leaves the submission
 * ungraded, and the second does so for an errno. The other two blame the submission. */
void runner_give_up(Runner *runner, Obstacle obstacle, const char *format, ...) LIKE_PRINTF(3);
void runner_fail(Runner *runner, int error);
void runner_blame(Runner *runner, Verdict verdict, const char *format, ...) LIKE_PRINTF(3);
void runner_blame_killing(Runner *runner);

static inline bool runner_is_ready(const Runner *runner)
{
    return runner->verdict == VERDICT_PASS;
}

#endif
