/* A submission made ready to run, whatever its task: built if it must be, isolated unless that is
 * declined, and cleaned up after. All of this happens in a worker. */
#ifndef GRADE_RUNNER_H
#define GRADE_RUNNER_H

#include "grade/build.h"
#include "grade/task.h"

/* All that a worker of the grader can tell the process that started it. */
typedef enum {
    MESSAGE_TICK, /* one more case, key or game; this and the next two are for showing progress */
    MESSAGE_BUILDING,
    MESSAGE_BUILT,
    MESSAGE_REPORT, /* its part of the report */
    MESSAGE_NOTE,
    MESSAGE_LOG,
    MESSAGE_LACK,  /* of this machine, in a sentence */
    MESSAGE_ERROR, /* of the teacher's, which ends the run: a sentence, and lines to be quoted */
    MESSAGE_MARK,  /* a Mark, which comes last */
    MESSAGE_SCORECARD, /* of one game of a bot */
    MESSAGE_DETAIL,    /* of what went wrong in that game */
    MESSAGE_REASON,    /* why that bot cannot go on */
    MESSAGE_STATUS,    /* the exit status of --run, in one byte */
} MessageKind;

struct Runner {
    const Task *task;

    /* A pass while it can be run. Any other verdict is that of the whole submission. */
    Verdict verdict;
    Obstacle obstacle; /* if it is ungraded */
    Text reason;       /* for that verdict: a sentence, and then any lines to be quoted */

    Text submission; /* its name, as a command can use it from where the grader was started */
    Text origin;     /* that directory and a slash, if the submission runs elsewhere */
    Text scratch;    /* a private directory; empty if there is none */
    Text place;      /* the part of that which the program may write in */
    Text copy;       /* the path of its files, if it was built */
    Program built;
    uint64_t stamp; /* of its directory when that was fresh */
    Confinement confinement;
    Text input;   /* that the child is being given */
    Child *child; /* the present run, or what came of the last */
};

static inline bool runner_is_ready(const Runner *runner)
{
    return runner->verdict == VERDICT_PASS;
}

/* Calls `use` in a process of its own, with the submission made ready. If the submission kills that
 * process, `use` is called again in this one, with a runner that says so. */
typedef void RunnerUse(Runner *runner, void *context);
void runner_serve(const Task *task, const char *name, RunnerUse *use, void *context);

/* For the process that has got MESSAGE_ERROR. */
_Noreturn void runner_pass_on_error(const Task *task, Message message);

/* Grades it by its task, into a zeroed result. */
void runner_examine(Runner *runner, Result *result);

/* Gives a forked process a directory apart from those of the other numbers. */
void runner_branch(Runner *runner, int number);

/* Ends any run, and gives the next a fresh directory, or a fresh copy of the build. */
void runner_renew(Runner *runner);

/* Ends any run and starts another. `input` comes in place of the question's, unless it is NULL. If
 * the runner is not ready afterwards, the child has not started. */
void runner_start(Runner *runner, Question question, const Span *input, Wiring wiring,
                  bool closes_input);

/* Gives a running child the input of another question. */
void runner_ask(Runner *runner, Question question);

/* Adds the input of a question to the text. */
void runner_input(const Runner *runner, Question question, Text *text);

/* As child_listen. */
void runner_listen(Runner *runner, int64_t microseconds);

/* Runs it to its end, on pipes. Returns whether the runner is still ready. */
bool runner_run(Runner *runner, Question question, const Span *input);

/* Tells of one more case, key or game. */
void runner_tick(const Runner *runner);

/* These end the grading, unless it has ended already. The first leaves the submission ungraded for
 * the reason given, the second does so for an errno, and the third is for one that has killed or
 * stopped the process that ran it. */
void runner_give_up(Runner *runner, Obstacle obstacle, const char *format, ...) LIKE_PRINTF(3);
void runner_fail(Runner *runner, int error);
void runner_blame_killing(Runner *runner);

/* For a program that has exited in an error: gives up if its last words show that it needs
 * something that this machine lacks. */
void runner_diagnose(Runner *runner, Span words);

#endif
