/* A submission made ready to run, whatever its task: built if it must be, isolated if that is
 * asked, and cleaned up after. */
#ifndef GRADE_RUNNER_H
#define GRADE_RUNNER_H

#include "grade/task.h"
#include "os/child.h"

/* Bytes that tell of progress. */
enum { TICK_RUN = '.', TICK_BUILDING = '(', TICK_BUILT = ')' };

typedef enum {
    RUNNER_READY,
    RUNNER_UNBUILT, /* its build failed */
    RUNNER_KILLED,  /* it killed or stopped the process that was running it */
    RUNNER_FAILED,  /* by our fault, so it must get no mark */
} RunnerState;

typedef struct {
    const Task *task;
    int ticks; /* the descriptor for them, or -1 */
    RunnerState state;
    Text reason;         /* if it is unbuilt or has failed */
    Text submission;     /* its name, as a command can use it from where the grader was started */
    Text origin;         /* that directory and a slash, if the submission runs elsewhere */
    Text built;          /* the words of its command, each ended by a NUL, if it was built */
    const char *scratch; /* a private directory, or NULL */
    int scratch_error;   /* why there is none */
    Child *child;        /* what came of the last run */
} Runner;

/* Calls `use` in a process of its own, with the submission made ready. If the submission kills that
 * process, `use` is called again in this one, with a runner that says so. For a worker only. */
typedef void RunnerUse(Runner *runner, void *context);
void runner_serve(const Task *task, const char *name, int ticks, RunnerUse *use, void *context);

/* Runs it once, on the case's input unless `input` is given. If it is unbuilt or killed, the child
 * counts as not started. Returns false if the runner has failed. */
bool runner_run(Runner *runner, const Case *test, const Span *input);

#endif
