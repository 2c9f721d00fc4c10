#include "os/posix.h"

#include "os/child.h"
#include "os/file.h"
#include "os/system.h"

#include <spawn.h>
#include <sys/select.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ;

enum { STREAM_COUNT = 3 };

/* Our end and the child's end of each of its standard streams; -1 once closed. */
typedef struct {
    int ours[STREAM_COUNT], theirs[STREAM_COUNT];
    const char *input;
    size_t input_length;
} Streams;

static int lifeline = -1;
static bool is_abandoned; /* the other end of the lifeline has been closed */

static void wake(int number)
{
    (void)number;
}

void child_prepare(int descriptor)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    lifeline = descriptor;
    child_adopt_orphans();
}

void child_adopt_orphans(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static void close_end(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static bool open_streams(Streams *streams)
{
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        int ends[2];
        if (!file_pipe(ends))
            return false;
        streams->ours[stream] = ends[stream == STANDARD_INPUT];
        streams->theirs[stream] = ends[stream != STANDARD_INPUT];
        fcntl(streams->ours[stream], F_SETFL, O_NONBLOCK);
    }
    return true;
}

/* Returns an errno, or 0. */
static int spawn_with(pid_t *process, char *const *arguments, const Streams *streams)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t set;
    if (posix_spawn_file_actions_init(&actions) != 0 || posix_spawnattr_init(&attributes) != 0)
        return ENOMEM;
    int error = 0;
    for (int stream = 0; stream < STREAM_COUNT && error == 0; stream++)
        error = posix_spawn_file_actions_adddup2(&actions, streams->theirs[stream], stream);
    sigemptyset(&set);
    posix_spawnattr_setsigmask(&attributes, &set);
    sigaddset(&set, SIGPIPE);
    sigaddset(&set, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &set);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    if (error == 0)
        error = posix_spawnp(process, arguments[0], &actions, &attributes, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static int spawn(pid_t *process, char *words, size_t length, const Streams *streams)
{
    char **arguments = calloc(length + 1, sizeof *arguments);
    if (arguments == NULL)
        return ENOMEM;
    size_t count = 0, at = 0;
    do
        arguments[count++] = words + at;
    while ((at += strlen(words + at) + 1) < length);
    const int error = spawn_with(process, arguments, streams);
    free(arguments);
    return error;
}

/* A child need not read its input, so a failed write only ends it. */
static void feed(Streams *streams)
{
    int *descriptor = &streams->ours[STANDARD_INPUT];
    const ptrdiff_t count =
        *descriptor < 0 ? 0 : write(*descriptor, streams->input, streams->input_length);
    if (count > 0) {
        streams->input += count;
        streams->input_length -= (size_t)count;
    }
    if (streams->input_length == 0 || (count < 0 && errno != EAGAIN))
        close_end(descriptor);
}

/* Returns whether it got anything. */
static bool take(int *descriptor, char *bytes, size_t *length, size_t capacity)
{
    const ptrdiff_t count =
        *descriptor < 0 ? 0 : read(*descriptor, bytes + *length, capacity - *length);
    if (count > 0)
        *length += (size_t)count;
    else if (count == 0 || errno != EAGAIN)
        close_end(descriptor);
    return count > 0;
}

static bool take_output(Child *child, Streams *streams)
{
    return take(&streams->ours[STANDARD_OUTPUT], child->output, &child->output_length,
                sizeof child->output);
}

static bool take_errors(Child *child, Streams *streams)
{
    char bytes[1 << 16];
    size_t length = child->tail_length;
    memcpy(bytes, child->tail, length);
    const bool took = take(&streams->ours[STANDARD_ERROR], bytes, &length, sizeof bytes);
    child->tail_length = length < sizeof child->tail ? length : sizeof child->tail;
    memcpy(child->tail, bytes + length - child->tail_length, child->tail_length);
    return took;
}

/* It stays a zombie, so that no other process can take the number of its group. */
static bool has_exited(pid_t process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

/* SIGCHLD is let in only during the wait, so it cannot slip between a check and the wait. */
static void wait_for_news(const Streams *streams, int64_t milliseconds)
{
    fd_set readable, writable;
    sigset_t others;
    int limit = lifeline + 1;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_SET(lifeline, &readable);
    sigfillset(&others);
    sigdelset(&others, SIGCHLD);
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        const int descriptor = streams->ours[stream];
        if (descriptor >= 0)
            FD_SET(descriptor, stream == STANDARD_INPUT ? &writable : &readable);
        limit = descriptor >= limit ? descriptor + 1 : limit;
    }
    const struct timespec time = {(time_t)(milliseconds / 1000),
                                  (long)(milliseconds % 1000) * 1000000};
    if (pselect(limit, &readable, &writable, NULL, &time, &others) > 0)
        is_abandoned = FD_ISSET(lifeline, &readable);
}

static ChildEnd watch(Child *child, Streams *streams, pid_t process, int64_t milliseconds)
{
    const int64_t deadline = system_now() + milliseconds;
    for (;;) {
        wait_for_news(streams, milliseconds);
        if (has_exited(process))
            return CHILD_EXITED;
        feed(streams);
        take_output(child, streams);
        take_errors(child, streams);
        milliseconds = deadline - system_now();
        if (milliseconds < 0 || is_abandoned || child->output_length > CHILD_OUTPUT_MAX)
            return CHILD_TIMED_OUT;
    }
}

void child_end_orphans(void)
{
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended > 0)
            continue;
        char text[64];
        snprintf(text, sizeof text, "/proc/self/task/%ld/children", (long)getpid());
        const int list = open(text, O_RDONLY);
        const ptrdiff_t length = list < 0 ? 0 : read(list, text, sizeof text - 1);
        if (list >= 0)
            close(list);
        text[length > 0 ? length : 0] = '\0';
        const pid_t orphan = (pid_t)strtol(text, NULL, 10);
        if (orphan <= 0)
            return;
        kill(-orphan, SIGKILL);
        if (kill(orphan, SIGKILL) != 0)
            return;
        waitpid(orphan, NULL, 0);
    }
}

static void finish(Child *child, Streams *streams, pid_t process)
{
    int status = 0;
    kill(-process, SIGKILL);
    kill(process, SIGKILL);
    waitpid(process, &status, 0);
    child_end_orphans();
    while (take_output(child, streams))
        continue;
    for (int reads = 0; reads < 16 && take_errors(child, streams);)
        reads++;
    if (child->output_length > CHILD_OUTPUT_MAX)
        child->end = CHILD_FLOODED;
    else if (child->end == CHILD_EXITED && WIFSIGNALED(status))
        child->end = CHILD_SIGNALLED;
    child->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

bool child_run(Child *child, char *words, size_t length, const char *input, size_t input_length,
               int64_t milliseconds)
{
    Streams streams = {{-1, -1, -1}, {-1, -1, -1}, input, input_length};
    pid_t process = 0;
    child->output_length = child->tail_length = 0;
    child->end = CHILD_NOT_STARTED;
    const bool opened = open_streams(&streams);
    if (opened)
        feed(&streams);
    const int error = child->code = opened ? spawn(&process, words, length, &streams) : errno;
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        close_end(&streams.theirs[stream]);
    if (error == 0) {
        child->end = watch(child, &streams, process, milliseconds);
        finish(child, &streams, process);
    }
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        close_end(&streams.ours[stream]);
    errno = is_abandoned ? EINTR : error;
    return opened && errno != EINTR && errno != EAGAIN && errno != ENOMEM && errno != EMFILE &&
           errno != ENFILE;
}

const char *child_signal_name(int number)
{
    return strsignal(number);
}
