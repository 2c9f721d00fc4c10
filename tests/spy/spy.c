/* Linked into a copy of the program in which some calls are renamed to these. Each says on stderr
 * that it was made, so that a test can see work that changes no result. */
#include "os/posix.h"

#include "os/blocked.h"
#include "play/fast.h"

int spy_fsync(int descriptor);
int spy_rename(const char *from, const char *to);
FastFunction spy_fast_play;
Blocked spy_blocked_on(const Pty *pty, long process);

/* A file is told by its size. */
int spy_fsync(int descriptor)
{
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        fprintf(stderr, "fsync %lld bytes\n", (long long)status.st_size);
    else
        fputs("fsync directory\n", stderr);
    return fsync(descriptor);
}

/* It fails for the name in FAILING_RENAME. */
int spy_rename(const char *from, const char *to)
{
    const char *failing = getenv("FAILING_RENAME");
    fprintf(stderr, "rename to %s\n", to);
    if (failing == NULL || strcmp(failing, to) != 0)
        return rename(from, to);
    errno = EIO;
    return -1;
}

int spy_fast_play(Game *game, const Run *run, int first, int count, bool strict)
{
    count = fast_play(game, run, first, count, strict);
    fprintf(stderr, "fast %d\n", count);
    return count;
}

/* As on a system other than Linux. It says nothing, as it is called thousands of times. */
Blocked spy_blocked_on(const Pty *pty, long process)
{
    (void)pty;
    (void)process;
    return BLOCKED_NO;
}
