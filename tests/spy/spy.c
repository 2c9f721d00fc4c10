/* Linked into a copy of the program in which some calls are renamed to these. Each says on stderr
 * that it was made, so that a test can see work that changes no result. */
#include "os/posix.h"

#include "game/game.h"
#include "os/system.h"
#include "play/fast.h"
#include "play/run.h"

#include <dirent.h>
#include <stdarg.h>

long spy_syscall(long number, ...);
int spy_fsync(int descriptor);
int spy_rename(const char *from, const char *to);
FastFunction spy_fast_play;
DIR *spy_opendir(const char *path);
int64_t spy_now(void);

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

int spy_rename(const char *from, const char *to)
{
    fprintf(stderr, "rename to %s\n", to);
    return rename(from, to);
}

int spy_fast_play(Game *game, const Run *run, int first, int count, bool strict)
{
    count = fast_play(game, run, first, count, strict);
    fprintf(stderr, "fast %d\n", count);
    return count;
}

#ifdef __linux__
/* Landlock seems to be of no higher an ABI than ABI says, or missing for 0. */
long spy_syscall(long number, ...)
{
    enum { CREATE_RULESET = 444, ARGUMENT_COUNT = 4 };
    const char *most = getenv("ABI");
    long given[ARGUMENT_COUNT];
    va_list arguments;
    va_start(arguments, number);
    for (int index = 0; index < ARGUMENT_COUNT; index++)
        given[index] = va_arg(arguments, long);
    va_end(arguments);
    const long result = syscall(number, given[0], given[1], given[2], given[3]);
    const bool is_abi = number == CREATE_RULESET && given[0] == 0 && most != NULL;
    return is_abi && result > strtol(most, NULL, 10) ? strtol(most, NULL, 10) : result;
}
#endif

/* With NO_PROC, grade/run/activity.c finds nothing, as on a system other than Linux. */
DIR *spy_opendir(const char *path)
{
    return getenv("NO_PROC") != NULL ? NULL : opendir(path);
}

/* With FAST_CLOCK, each of a bot's moves seems to take two minutes. */
int64_t spy_now(void)
{
    static int64_t ahead;
    ahead += getenv("FAST_CLOCK") != NULL ? 2 * 60 * 1000 : 0;
    return system_now() + ahead;
}
