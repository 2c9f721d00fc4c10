/* /proc/PID/task/TID/syscall has the number and the arguments of the call that a thread sleeps in,
 * such as "0 0x0 0x55d0c8 0x400 ..." for a read of descriptor 0, or else the word "running". */
#include "os/posix.h"

#include "os/blocked.h"

#ifdef __linux__

#include <dirent.h>
#include <sys/syscall.h>

enum { THREADS_MAX = 256, ARGUMENT_COUNT = 6 };

typedef struct {
    dev_t terminals[2]; /* its own name, and /dev/tty */
    int threads, readers;
} Census;

static void read_about(long process, const char *thread, const char *file, char *text, size_t size)
{
    char path[96];
    snprintf(path, sizeof path, "/proc/%ld/task/%.20s/%s", process, thread, file);
    const int descriptor = open(path, O_RDONLY);
    const ssize_t length = descriptor < 0 ? 0 : read(descriptor, text, size - 1);
    text[length > 0 ? length : 0] = '\0';
    if (descriptor >= 0)
        close(descriptor);
}

static bool is_terminal(const Census *census, long process, unsigned long descriptor)
{
    char path[64];
    struct stat info;
    snprintf(path, sizeof path, "/proc/%ld/fd/%lu", process, descriptor);
    return stat(path, &info) == 0 && S_ISCHR(info.st_mode) &&
           (info.st_rdev == census->terminals[0] || info.st_rdev == census->terminals[1]);
}

/* Whether the call waits for any of several descriptors, with no limit on the time. */
static bool polls_for_ever(long call, const unsigned long *arguments)
{
#ifdef SYS_poll
    if (call == SYS_poll || call == SYS_epoll_wait)
        return (int)arguments[call == SYS_poll ? 2 : 3] < 0;
#endif
    return (call == SYS_ppoll && arguments[2] == 0) ||
           (call == SYS_pselect6 && arguments[0] > 0 && arguments[4] == 0) ||
           (call == SYS_epoll_pwait && (int)arguments[3] < 0);
}

/* A thread that polls is taken to wait for the terminal, unless it has a child to wait for. */
static bool is_reading(const Census *census, long process, const char *thread, bool has_child)
{
    char text[200], *rest;
    unsigned long arguments[ARGUMENT_COUNT];
    read_about(process, thread, "syscall", text, sizeof text);
    const long call = strtol(text, &rest, 10);
    if (rest == text)
        return false;
    for (int index = 0; index < ARGUMENT_COUNT; index++)
        arguments[index] = strtoul(rest, &rest, 16);
    if (call == SYS_read || call == SYS_readv)
        return is_terminal(census, process, arguments[0]);
    return !has_child && polls_for_ever(call, arguments);
}

static void count_threads(Census *census, long process)
{
    char text[256];
    snprintf(text, sizeof text, "/proc/%ld/task", process);
    DIR *threads = opendir(text);
    if (threads == NULL)
        return;
    for (const struct dirent *thread;
         census->threads < THREADS_MAX && (thread = readdir(threads)) != NULL;) {
        if (thread->d_name[0] == '.')
            continue;
        read_about(process, thread->d_name, "children", text, sizeof text);
        census->threads++;
        census->readers += is_reading(census, process, thread->d_name, text[0] != '\0');
        char *rest = text;
        for (long child; (child = strtol(rest, &rest, 10)) > 0;)
            count_threads(census, child);
    }
    closedir(threads);
}

Blocked blocked_on(const Pty *pty, long process)
{
    struct stat own = {0}, controlling = {0};
    fstat(pty->slave, &own);
    stat("/dev/tty", &controlling);
    Census census = {.terminals = {own.st_rdev, controlling.st_rdev}};
    count_threads(&census, process);
    return census.readers == 0 ? BLOCKED_NO : census.threads > 1 ? BLOCKED_IN_PART : BLOCKED_WHOLLY;
}

#else

Blocked blocked_on(const Pty *pty, long process)
{
    (void)pty;
    (void)process;
    return BLOCKED_NO;
}

#endif
