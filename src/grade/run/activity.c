/* Linux shows what a program is doing in /proc; elsewhere the walk below finds no threads.
 *
 * /proc/PID/task has a folder for each thread of a process. There `children` lists the processes
 * that the thread has started, and `stat` has its state. `syscall` has the number and the arguments
 * of the call that it sleeps in, such as "0 0x0 0x55d0c8 0x400 ..." for a read of descriptor 0, or
 * else the word "running". */
#include "os/posix.h"

#include "grade/run/activity.h"

#include "grade/run/path.h"
#include "os/system.h"

#include <dirent.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

enum { THREADS_MAX = 512 };

typedef struct {
    long process, id;
    bool has_child; /* it has started a process that still exists */
} Thread;

/* What one walk over all the threads of a child and its descendants has found. */
typedef struct ThreadCounts {
    void (*count)(struct ThreadCounts *counts, Thread thread); /* adds one thread */
    int threads;
    int runnable;       /* threads that are running, or waiting for a core */
    int64_t processor;  /* milliseconds run, with those of the children that have ended */
    dev_t terminals[2]; /* the child's terminal, as a device: under its own name, and as /dev/tty */
    int readers;        /* threads that wait for that terminal */
    int shown;          /* threads whose system calls can be seen */
} ThreadCounts;

static char *read_about(Thread thread, const char *file, char *text, size_t size)
{
    char path[80];
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/%s", thread.process, thread.id, file);
    return file_get(path, text, size);
}

static void count_threads(ThreadCounts *counts, long process)
{
    char text[256];
    snprintf(text, sizeof text, "/proc/%ld/task", process);
    DIR *threads = opendir(text);
    if (threads == NULL)
        return;
    for (const struct dirent *entry;
         counts->threads < THREADS_MAX && (entry = readdir(threads)) != NULL;) {
        Thread thread = {process, strtol(entry->d_name, NULL, 10), false};
        if (thread.id == 0)
            continue;
        char *children = read_about(thread, "children", text, sizeof text);
        thread.has_child = children[0] != '\0';
        counts->threads++;
        counts->count(counts, thread);
        for (long child; (child = strtol(children, &children, 10)) > 0;)
            count_threads(counts, child);
    }
    closedir(threads);
}

/* In `stat`, the name in brackets is followed by the state, ten other numbers and four times. */
static void count_work(ThreadCounts *counts, Thread thread)
{
    enum { OTHERS = 10, TIMES = 4 };
    char text[512], path[40];
    char *rest = strrchr(read_about(thread, "stat", text, sizeof text), ')');
    counts->runnable += rest != NULL && strncmp(rest, ") R", 3) == 0;
    if (thread.id != thread.process)
        return;
    snprintf(path, sizeof path, "/proc/%ld/stat", thread.process);
    if ((rest = strrchr(file_get(path, text, sizeof text), ')')) == NULL || strlen(rest) < 3)
        return;
    rest += 3;
    for (int field = 0; field < OTHERS + TIMES; field++) {
        const int64_t ticks = strtoll(rest, &rest, 10);
        counts->processor += field >= OTHERS ? ticks * 1000 / sysconf(_SC_CLK_TCK) : 0;
    }
}

/* If the program is asleep, all the time since the last look counts. If it wants a core, only the
 * time that it ran counts, but always a little, so that no program can hide its work for ever. */
int64_t stopwatch_read(Stopwatch *stopwatch, long process)
{
    enum { LEAST_SHARE = 50, LONGEST_STEP = 4 * STOPWATCH_PERIOD };
    const int64_t now = system_now();
    stopwatch->looked_at = stopwatch->looked_at != 0 ? stopwatch->looked_at : now;
    int64_t step = now - stopwatch->looked_at;
    if (step < STOPWATCH_PERIOD)
        return stopwatch->counted / 1000;
    ThreadCounts counts = {.count = count_work};
    count_threads(&counts, process);
    const int64_t ran = stopwatch->has_looked ? counts.processor - stopwatch->processor : 0;
    /* If we were kept waiting ourselves, the program may have slept only for our sake. */
    if (counts.runnable == 0)
        stopwatch->counted += 1000 * (step < LONGEST_STEP ? step : LONGEST_STEP);
    else if (ran > 0)
        stopwatch->counted += 1000 * (ran < step ? ran : step);
    else
        stopwatch->counted += 1000 * step / LEAST_SHARE;
    *stopwatch = (Stopwatch){stopwatch->counted, now, counts.processor, true};
    return stopwatch->counted / 1000;
}

#ifdef __linux__

enum { ARGUMENT_COUNT = 6 };

static bool is_terminal(const ThreadCounts *counts, long process, unsigned long descriptor)
{
    char path[64];
    struct stat info;
    snprintf(path, sizeof path, "/proc/%ld/fd/%lu", process, descriptor);
    return stat(path, &info) == 0 && S_ISCHR(info.st_mode) &&
           (info.st_rdev == counts->terminals[0] || info.st_rdev == counts->terminals[1]);
}

/* Whether the call waits for descriptors with no time limit. A long limit counts as none for
 * epoll, since node always has some housekeeping due in a few seconds. */
static bool polls_for_ever(long call, const unsigned long *arguments)
{
    enum { LONG_WAIT = 500 };
#ifdef SYS_poll
    if (call == SYS_poll)
        return (int)arguments[2] < 0;
    call = call == SYS_select ? SYS_pselect6 : call == SYS_epoll_wait ? SYS_epoll_pwait : call;
#endif
    return (call == SYS_ppoll && arguments[2] == 0) ||
           (call == SYS_pselect6 && arguments[0] > 0 && arguments[4] == 0) ||
           (call == SYS_epoll_pwait && (unsigned)arguments[3] > LONG_WAIT);
}

/* A main thread that polls is taken to wait for the terminal, unless it has a child. */
static void count_readers(ThreadCounts *counts, Thread thread)
{
    char text[200], *rest;
    unsigned long arguments[ARGUMENT_COUNT];
    const long call = strtol(read_about(thread, "syscall", text, sizeof text), &rest, 10);
    counts->shown += text[0] != '\0';
    counts->runnable += text[0] == 'r';
    if (rest == text)
        return;
    for (int index = 0; index < ARGUMENT_COUNT; index++)
        arguments[index] = strtoul(rest, &rest, 16);
    if (call == SYS_read || call == SYS_readv)
        counts->readers += is_terminal(counts, thread.process, arguments[0]);
    else if (thread.id == thread.process && !thread.has_child)
        counts->readers += polls_for_ever(call, arguments);
}

/* Threads are looked at one by one, so one may wake another behind our back. A second look finds
 * that. */
Activity activity_of(long process, int terminal)
{
    struct stat own = {0}, controlling = {0};
    fstat(terminal, &own);
    stat("/dev/tty", &controlling);
    for (int look = 0;; look++) {
        ThreadCounts counts = {count_readers, .terminals = {own.st_rdev, controlling.st_rdev}};
        count_threads(&counts, process);
        const bool waits = counts.readers > 0 && counts.runnable == 0;
        if (!waits || counts.threads == 1 || look > 0)
            return waits ? ACTIVITY_WAITS : counts.shown > 0 ? ACTIVITY_OTHER : ACTIVITY_UNKNOWN;
    }
}

#else

Activity activity_of(long process, int terminal)
{
    (void)process;
    (void)terminal;
    return ACTIVITY_UNKNOWN;
}

#endif
