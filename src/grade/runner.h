/* A submission made ready to run, whatever its task: isolated unless that is declined, built if it
 * must be, and cleaned up after. All of this happens in the submission's own worker. */
#ifndef GRADE_RUNNER_H
#define GRADE_RUNNER_H

#include "grade/task.h"

/* All that a worker of the grader can tell the process that started it. */
typedef enum {
    MESSAGE_TICK, /* one more case, key or game; this and the next two are for showing progress */
    MESSAGE_BUILDING,
    MESSAGE_BUILT,  /* says no more than that the building is over */
    MESSAGE_REPORT, /* the submission's part of the report */
    MESSAGE_NOTE,
    MESSAGE_LOG,
    MESSAGE_LACK,      /* what this machine lacks, in a sentence */
    MESSAGE_ERROR,     /* a reason that is the teacher's fault, and ends the whole run */
    MESSAGE_MARK,      /* a Mark, which comes last */
    MESSAGE_SCORECARD, /* how one game of a bot went */
    MESSAGE_REASON,    /* why that bot cannot go on */
    MESSAGE_STATUS,    /* the exit status of --run, in one byte */
} MessageKind;

/* One that has been cut short is too long for any system call, and so names no other file. */
typedef struct {
    char text[PATH_SIZE + 1];
} Path;

Path path_of(const char *format, ...) LIKE_PRINTF(1);

struct Runner {
    const Task *task;
    const char *name; /* of the submission, as it was given */
    Text submission;  /* the same, with ./ before it if a command would need that */

    /* A pass while it can be run. Any other verdict is that of the whole submission. */
    Verdict verdict;
    Obstacle obstacle; /* if it is ungraded */
    Text reason;       /* for that verdict: a sentence, and then any lines to be quoted */

    /* Where it runs. runner.c says what the scratch directory holds. */
    bool has_home;  /* otherwise it runs where the grader was started */
    Path origin;    /* that directory, if it has a home */
    Path scratch;   /* a private directory; empty if none could be made */
    Path place;     /* the part of that which the program may write in */
    uint64_t stamp; /* of the place when it was fresh, or 0 */
    Confinement confinement;
    Places places;            /* for the templates */
    Path absolute, file, tmp; /* what those point to */

    /* What the build has made. */
    bool is_built;   /* so it runs in a copy of the build, by the command below */
    Phrase language; /* as kit/languages.sh names it, or "" */
    Path folder;     /* of the copy, to run it in: "", or a slash and a path */
    Text command;    /* words that each end in a NUL; ~/ stands for the top of the copy */

    Text input;   /* that the child is being given */
    Child *child; /* the present run, or what came of the last */
};

/* Calls `use` in a process of its own, with the submission made ready. If the submission kills that
 * process, `use` is called again in this one, with a runner whose verdict says so. */
typedef void RunnerUse(Runner *runner, void *context);
void runner_serve(const Task *task, const char *name, RunnerUse *use, void *context);

/* Grades it by its task, into a zeroed result. */
void runner_examine(Runner *runner, Result *result);

/* Gives a forked process a place apart from those of the other numbers. */
void runner_branch(Runner *runner, int number);

/* Ends any run, and gives the next a fresh directory, or a fresh copy of the build. */
void runner_renew(Runner *runner);

/* Ends any run and starts another. `input` comes in place of the question's, unless it is NULL. If
 * the runner is not ready afterwards, the child has not started. */
void runner_start(Runner *runner, Question question, const Span *input, Wiring wiring,
                  bool closes_input);

/* Runs it to its end, on pipes. Returns whether the runner is still ready. */
bool runner_run(Runner *runner, Question question, const Span *input);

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

static inline Span output_of(const Child *child)
{
    return (Span){child->output, child->output + child->output_length};
}

static inline Span errors_of(const Child *child)
{
    return (Span){child->tail, child->tail + child->tail_length};
}

/* ---- build.c */

/* Whether the path is a file or a directory that cannot be started as it is. */
bool build_is_needed(const char *path);

/* The program that a script's #! line names, whether or not through env, or else "". */
Path build_interpreter(const char *path);

/* Builds the sources at this absolute path, with the teacher's at `with`; either may be "". With no
 * sources it only sets up the steady world. This process gets the program's environment. */
void build(Runner *runner, const char *sources, const char *with);

/* For a build or a program that has failed with these words. Gives up if they show that it needs
 * something that this machine lacks. */
void build_diagnose(Runner *runner, Span words);

/* For the process that gets MESSAGE_ERROR. */
_Noreturn void build_refuse_driver(const Task *task, Message message);

#endif
