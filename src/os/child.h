/* Runs a program that may do anything, and leaves nothing of it running. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CHILD_OUTPUT_MAX = 1 << 20, CHILD_TAIL_MAX = 1024 };

typedef enum {
    CHILD_EXITED,    /* `code` is its status */
    CHILD_SIGNALLED, /* `code` is the signal */
    CHILD_TIMED_OUT,
    CHILD_FLOODED,
    CHILD_NOT_STARTED, /* `code` is the errno */
} ChildEnd;

typedef struct {
    ChildEnd end;
    int code;
    size_t output_length, tail_length;
    char tail[CHILD_TAIL_MAX];         /* the end of its stderr */
    char output[CHILD_OUTPUT_MAX + 1]; /* its stdout */
} Child;

/* Sets this process up to do nothing but run children. From then on it takes no signal, since a
 * child can send any. It is told to stop by closing the other end of this socket; then
 * child_run fails with EINTR, so that its caller can clean up. */
void child_prepare(int descriptor);

/* The command is `length` bytes of words that each end in a NUL. False, with errno set, if the
 * fault is ours and not the program's. */
bool child_run(Child *child, char *words, size_t length, const char *input, size_t input_length,
               int64_t milliseconds);

/* Makes the orphans of its children this process's own, which only Linux can do. child_prepare does
 * it, but it does not last through a fork. */
void child_adopt_orphans(void);

/* Ends every child that this process has. */
void child_end_orphans(void);

/* As strsignal. */
const char *child_signal_name(int number);

#endif
