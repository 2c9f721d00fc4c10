/* Runs a program that may do anything, and leaves nothing of it running. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include "os/census.h"
#include "os/confine.h"
#include "os/pty.h"

#include <stddef.h>
#include <stdint.h>

enum { CHILD_OUTPUT_MAX = 1 << 20, CHILD_TAIL_MAX = 4096, CHILD_STREAMS = 3 };

typedef enum {
    CHILD_NOT_STARTED, /* `code` is the errno */
    CHILD_RUNNING,
    CHILD_EXITED,    /* `code` is its status */
    CHILD_SIGNALLED, /* `code` is the signal */
    CHILD_TIMED_OUT,
    CHILD_FLOODED,
} ChildEnd;

/* What its standard streams are. */
typedef enum {
    WIRING_PIPES,
    WIRING_TERMINAL_OUTPUT, /* only stdout is a terminal, so that it is flushed at each line end */
    WIRING_TERMINAL,        /* all three are its controlling terminal */
} Wiring;

/* What is to be written to its stdin. The bytes are only borrowed. */
typedef struct {
    const char *bytes;
    size_t length;
    bool is_last; /* stdin is closed after them */
} Feed;

/* A zeroed one has not been started. */
typedef struct {
    Confinement *confinement; /* for each start; NULL for none */
    ChildEnd end;
    int code;
    long process;
    int streams[CHILD_STREAMS]; /* our end of each; -1 once closed */
    Pty pty;
    Feed unsent;
    size_t output_length, tail_length;
    char tail[CHILD_TAIL_MAX];         /* the end of its stderr */
    char output[CHILD_OUTPUT_MAX + 1]; /* its stdout; the caller may empty it */
} Child;

/* Sets this process up to do nothing but run children. From then on it takes no signal, since a
 * child can send any. It is told to stop by closing the other end of this socket; then what waits
 * for a child fails with EINTR, so that its caller can clean up. A process forked from one that is
 * set up is told by the same socket. */
void child_prepare(int descriptor);

/* The command is `length` bytes of words that each end in a NUL. These three return false, with
 * errno set, if the fault is ours and not the program's. */
bool child_start(Child *child, char *words, size_t length, Wiring wiring, Feed input);

/* Waits for a running child to write, to have room for input, or to end: at most so long, and no
 * longer than a stopwatch may go unread. */
bool child_listen(Child *child, int64_t microseconds);

/* Waits for its end, and ends it if it floods or takes longer than this by a stopwatch. */
bool child_await(Child *child, int64_t milliseconds);

/* Writes what there is room for, and keeps the rest in place of what was unsent. */
void child_send(Child *child, Feed input);

/* Ends it for this reason, if it is running. */
void child_stop(Child *child, ChildEnd end);

/* Makes the orphans of its children this process's own, which only Linux can do. child_prepare does
 * it, but it does not last through a fork. */
void child_adopt_orphans(void);

/* Ends every child that this process has. */
void child_end_orphans(void);

/* As strsignal. */
const char *child_signal_name(int number);

#endif
