/* A submission made ready to run, whatever its task: built if it must be, isolated if that is
 * asked, and cleaned up after. */
#ifndef GRADE_RUNNER_H
#define GRADE_RUNNER_H

#include "grade/build.h"
#include "grade/task.h"

/* Bytes that tell of progress. */
enum { TICK_RUN = '.', TICK_BUILDING = '(', TICK_BUILT = ')' };

typedef enum {
    RUNNER_READY,
    RUNNER_UNBUILT, /* its build failed */
    RUNNER_KILLED,  /* it killed or stopped the process that was running it */
    RUNNER_FAILED,  /* by our fault, so it must get no mark */
} RunnerState;

struct Runner {
    const Task *task;
    int ticks; /* the descriptor for them, or -1 */
    RunnerState state;
    Text reason;     /* if it is unbuilt or has failed */
    Text submission; /* its name, as a command can use it from where the grader was started */
    Text origin;     /* that directory and a slash, if the submission runs elsewhere */
    Text copy;       /* the path of its files, if it was built */
    Program built;
    Text scratch;      /* a private directory; empty if there is none */
    int scratch_error; /* why there is none */
    Text input;        /* that the child is being given */
    Child *child;      /* the present run, or what came of the last */
};

/* Calls `use` in a process of its own, with the submission made ready. If the submission kills that
 * process, `use` is called again in this one, with a runner that says so. For a worker only. */
typedef void RunnerUse(Runner *runner, void *context);
void runner_serve(const Task *task, const char *name, int ticks, RunnerUse *use, void *context);

/* Gives a forked process a scratch directory apart from those of the other numbers. */
void runner_branch(Runner *runner, int number);

/* Ends any run, and gives the next a fresh directory, or a fresh copy of the build. */
void runner_renew(Runner *runner);

/* Ends any run and starts another. `input` comes in place of the question's, unless it is NULL. If
 * the runner is not ready, or fails, the child counts as not started. */
void runner_start(Runner *runner, Question question, const Span *input, Wiring wiring,
                  bool closes_input);

/* Gives a running child the input of another question. */
void runner_ask(Runner *runner, Question question);

/* Adds the input of a question to the text. */
void runner_input(const Runner *runner, Question question, Text *text);

/* As child_listen. */
void runner_listen(Runner *runner, int64_t microseconds);

/* Runs it to its end, on pipes. Returns false if the runner has failed. */
bool runner_run(Runner *runner, Question question, const Span *input);

/* Tells of one more case, key or game. */
void runner_tick(const Runner *runner);

/* Fails by this errno. Returns false. */
bool runner_give_up(Runner *runner, int error);

#endif
