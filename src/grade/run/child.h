/* A child is a program that may do anything. This module starts one, feeds it, listens to it,
 * and leaves nothing of it running. */
#ifndef GRADE_RUN_CHILD_H
#define GRADE_RUN_CHILD_H

#include "base/span.h"
#include "grade/run/confine.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CHILD_OUTPUT_MAX = 1 << 20, CHILD_TAIL_MAX = 4096, CHILD_STREAMS = 3 };
enum { TERMINAL_ROWS = 100, TERMINAL_COLUMNS = 256 }; /* room for the largest board, with borders */

typedef enum {
    CHILD_NOT_STARTED, /* `code` is the errno */
    CHILD_RUNNING,
    CHILD_EXITED,    /* `code` is its status */
    CHILD_SIGNALLED, /* `code` is the signal */
    CHILD_TIMED_OUT,
    CHILD_FLOODED, /* it printed more than CHILD_OUTPUT_MAX */
} ChildEnd;

/* What a child's standard streams are. */
typedef enum {
    WIRING_PIPES,
    WIRING_TERMINAL_OUTPUT, /* only stdout is a terminal, so that it is flushed at each line end */
    WIRING_TERMINAL,        /* all three are its controlling terminal */
} Wiring;

/* What is to be written to a child's stdin. The bytes are only borrowed. */
typedef struct {
    const char *bytes;
    size_t length;
    bool is_last; /* stdin is closed after them */
} Feed;

/* A zeroed one has not been started. */
typedef struct {
    Confinement *confinement; /* applied at each start; NULL for none */
    const char *home;         /* Its working directory, HOME and TMPDIR, or NULL to have ours. */
    Span settings;            /* More for its environment: NAME=VALUE, each ended by a NUL. */
    ChildEnd end;
    int code;                   /* its meaning depends on `end` */
    long process;               /* its id, which is also that of its group */
    int streams[CHILD_STREAMS]; /* our end of each; -1 once closed */
    int terminal; /* the child's end, which shows us its mode and its unread input; or -1 */
    Feed unsent;  /* input that there has been no room for yet */
    size_t output_length, tail_length;
    char tail[CHILD_TAIL_MAX];         /* the end of its stderr */
    char output[CHILD_OUTPUT_MAX + 1]; /* its stdout; the caller may empty it */
} Child;

/* A socket that becomes readable when this worker is to stop. Then whatever waits for a child fails
 * with EINTR, so that its caller can clean up. */
extern int worker_lifeline;

/* Starts a command, which is `length` bytes of words that each end in a NUL. This and the next two
 * return false, with errno set, only for a fault that is ours and not the program's. */
bool child_start(Child *child, char *words, size_t length, Wiring wiring, Feed input);

/* Waits for a running child to write, to have room for input, or to end. It waits at most so long,
 * and never longer than STOPWATCH_PERIOD. */
bool child_listen(Child *child, int64_t microseconds);

/* Waits for it to end. It is stopped if it floods, or takes longer than this by a stopwatch. */
bool child_await(Child *child, int64_t milliseconds);

/* Writes as much as there is room for. The rest becomes `unsent`. */
void child_send(Child *child, Feed input);

/* If it is running, kills it and all that it started, and records this as its end. */
void child_stop(Child *child, ChildEnd end);

/* Stops a run whose end no one will judge. */
static inline void child_discard(Child *child)
{
    child_stop(child, CHILD_TIMED_OUT);
}

/* Kills every child that this process has, adopted ones too. */
void child_end_orphans(void);

/* strsignal, which ISO C lacks. */
const char *child_signal_name(int number);

/* Whether its terminal passes input on only a line at a time. */
bool child_wants_lines(const Child *child);

/* Whether its terminal has input that it could read, and has not. */
bool child_has_input(const Child *child);

/* For a person who is to play with it: gives its terminal the size of ours, and has it echo. */
void child_show_to_person(const Child *child);

static inline Span output_of(const Child *child)
{
    return (Span){child->output, child->output + child->output_length};
}

static inline Span errors_of(const Child *child)
{
    return (Span){child->tail, child->tail + child->tail_length};
}

#endif
