/* Other processes. A child is a program that may do anything: child.c runs it and leaves nothing of
 * it running, and activity.c tells what it is doing. A worker is a fork of this program that does
 * nothing but run children: workers.c runs a few at once. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include "os/confine.h"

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

/* Has the terminal on our stdin, if there is one, pass on each key at once, except for Ctrl-C. It
 * is set back when the program ends. */
void keyboard_borrow(void);

/* Reads what has been typed on our stdin, without waiting. Returns -1 at its end. */
int keyboard_take(char *bytes, int size);

/* ---- activity.c. Only Linux shows what a program and its descendants are doing. */

/* Counts the time that a child runs or sleeps, but not the time that it waits for a core. Where
 * those cannot be told apart, it counts both. A zeroed one starts at its first reading. */
typedef struct {
    int64_t counted;   /* in microseconds */
    int64_t looked_at; /* when the child was last looked at, by system_now; or 0 */
    int64_t processor; /* the milliseconds that it had run for by then */
    bool has_looked;   /* otherwise `processor` is not known yet */
} Stopwatch;

/* Returns milliseconds. It must be called about once in each period. */
enum { STOPWATCH_PERIOD = 10 };
int64_t stopwatch_read(Stopwatch *stopwatch, const Child *child);

typedef enum {
    ACTIVITY_UNKNOWN,
    ACTIVITY_OTHER,
    ACTIVITY_WAITS, /* one thread waits for its terminal, and none is at work */
} Activity;

Activity activity_of(const Child *child);

/* ---- workers.c */

enum { WORKERS_MAX = 256, MESSAGE_END = -1 };

/* What a worker has sent. */
typedef struct {
    int job;
    int kind;          /* the caller's own, from 0; or MESSAGE_END once the worker has exited */
    const char *bytes; /* followed by a NUL, and only lent */
    size_t length;
} Message;

typedef struct {
    int count, at_once; /* how many jobs there are, and how many may run together */
    void *context;      /* for the three functions */
    void (*work)(void *context, int job);            /* runs in a worker of its own */
    void (*receive)(void *context, Message message); /* runs in the caller's process */
    void (*wait)(void *context); /* there too, at least ten times a second; it may be NULL */
} Jobs;

/* False, with errno set, if a worker could not be started. If the program ends while this runs,
 * it first stops the workers and waits for them to clean up. */
bool workers_run(const Jobs *jobs);

/* For a worker: sends a message to the process that started it. */
void worker_send(int kind, const void *bytes, size_t length);

typedef enum { SHIELDED_RETURNED, SHIELDED_KILLED, SHIELDED_NOT_STARTED } Shielded;

/* For a worker: does the work in one more process. A child can kill or stop its parent, as those
 * two signals cannot be blocked, and this way the worker survives to clean up. */
Shielded worker_shield(void (*work)(void *context), void *context);

#endif
