#include "os/posix.h"

#include "os/child.h"
#include "os/file.h"

#include <sys/select.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static int lifeline = -1;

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
    lifeline = lifeline >= 0 ? lifeline : descriptor;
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

static void close_all(Child *child)
{
    for (int stream = 0; stream < CHILD_STREAMS; stream++)
        close_end(&child->streams[stream]);
    close_end(&child->pty.master);
    close_end(&child->pty.slave);
}

/* `theirs` gets the child's end of each stream. */
static bool open_streams(Child *child, Wiring wiring, int theirs[CHILD_STREAMS])
{
    if (wiring != WIRING_PIPES && !pty_open(&child->pty))
        return false;
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        int *ours = &child->streams[stream], ends[2];
        if (wiring == WIRING_TERMINAL || (wiring != WIRING_PIPES && stream == STDOUT_FILENO)) {
            *ours = file_duplicate(child->pty.master);
            theirs[stream] = file_duplicate(child->pty.slave);
        } else if (file_pipe(ends)) {
            *ours = ends[stream == STDIN_FILENO];
            theirs[stream] = ends[stream != STDIN_FILENO];
        }
        if (*ours < 0 || theirs[stream] < 0)
            return false;
        fcntl(*ours, F_SETFL, O_NONBLOCK);
    }
    if (wiring == WIRING_TERMINAL)
        close_end(&child->streams[STDERR_FILENO]);
    return true;
}

/* In the new process. It returns only if it fails: with an errno if the program cannot be started,
 * and with a negative one if it cannot be confined. */
static int execute(const Confinement *confinement, char *words, size_t length)
{
    char **arguments = calloc(length + 1, sizeof *arguments);
    sigset_t none;
    if (arguments == NULL)
        return errno;
    for (size_t count = 0, at = 0; at < length; at += strlen(words + at) + 1)
        arguments[count++] = words + at;
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    const bool may_run = confinement == NULL || confine_self(confinement);
    /* execvp would give a file that is no program to the shell. */
    if (may_run)
        (strchr(words, '/') != NULL ? execv : execvp)(words, arguments);
    const int error = may_run ? errno : -errno;
    free(arguments);
    return error;
}

/* Returns 0, or else as `execute` does. The pipe closes when the program starts, and else tells why
 * it did not. */
static int spawn(Child *child, char *words, size_t length, Wiring wiring, const int *streams)
{
    int ends[2], error = 0;
    if (!file_pipe(ends))
        return errno;
    const pid_t process = fork();
    if (process == 0) {
        if (wiring == WIRING_TERMINAL)
            pty_control(&child->pty);
        else
            setpgid(0, 0);
        for (int stream = 0; stream < CHILD_STREAMS; stream++)
            dup2(streams[stream], stream);
        error = execute(child->confinement, words, length);
        file_write(ends[1], (const char *)&error, sizeof error);
        _exit(EXIT_FAILURE);
    }
    error = process < 0 ? errno : 0;
    close(ends[1]);
    if (file_read(ends[0], (char *)&error, sizeof error) > 0)
        waitpid(process, NULL, 0);
    close(ends[0]);
    child->process = process;
    return error;
}

/* A child need not read its input, so a failed write only ends it. */
void child_send(Child *child, Feed input)
{
    int *descriptor = &child->streams[STDIN_FILENO];
    const ptrdiff_t count =
        *descriptor < 0 || input.length == 0 ? 0 : write(*descriptor, input.bytes, input.length);
    if (count > 0) {
        input.bytes += count;
        input.length -= (size_t)count;
    }
    if ((input.length == 0 && input.is_last) || (count < 0 && errno != EAGAIN))
        close_end(descriptor);
    child->unsent = *descriptor >= 0 ? input : (Feed){0};
}

bool child_start(Child *child, char *words, size_t length, Wiring wiring, Feed input)
{
    int theirs[CHILD_STREAMS] = {-1, -1, -1};
    memcpy(child->streams, theirs, sizeof theirs);
    child->pty = (Pty){-1, -1};
    child->output_length = child->tail_length = 0;
    const bool opened =
        open_streams(child, wiring, theirs) &&
        (child->confinement == NULL || confine_prepare(child->confinement, child->pty.slave));
    if (opened)
        child_send(child, input);
    const int error = child->code = opened ? spawn(child, words, length, wiring, theirs) : errno;
    for (int stream = 0; stream < CHILD_STREAMS; stream++)
        close_end(&theirs[stream]);
    child->end = error == 0 ? CHILD_RUNNING : CHILD_NOT_STARTED;
    if (error != 0)
        close_all(child);
    errno = abs(error);
    return opened && error >= 0 && error != EAGAIN && error != ENOMEM && error != EMFILE &&
           error != ENFILE;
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

static bool take_output(Child *child)
{
    return take(&child->streams[STDOUT_FILENO], child->output, &child->output_length,
                sizeof child->output);
}

static bool take_errors(Child *child)
{
    char bytes[1 << 16];
    size_t length = child->tail_length;
    memcpy(bytes, child->tail, length);
    const bool took = take(&child->streams[STDERR_FILENO], bytes, &length, sizeof bytes);
    child->tail_length = length < sizeof child->tail ? length : sizeof child->tail;
    memcpy(child->tail, bytes + length - child->tail_length, child->tail_length);
    return took;
}

void child_end_orphans(void)
{
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended > 0)
            continue;
        char path[64], text[64];
        snprintf(path, sizeof path, "/proc/self/task/%ld/children", (long)getpid());
        const pid_t orphan = (pid_t)strtol(file_get(path, text, sizeof text), NULL, 10);
        if (orphan <= 0)
            return;
        kill(-orphan, SIGKILL);
        if (kill(orphan, SIGKILL) != 0)
            return;
        waitpid(orphan, NULL, 0);
    }
}

void child_stop(Child *child, ChildEnd end)
{
    const pid_t process = (pid_t)child->process;
    int status = 0;
    if (child->end != CHILD_RUNNING)
        return;
    kill(-process, SIGKILL);
    kill(process, SIGKILL);
    /* On a BSD a process does not end before what it wrote to a terminal has been read. */
    while (child->pty.master >= 0 && take_output(child))
        continue;
    waitpid(process, &status, 0);
    child_end_orphans();
    while (take_output(child))
        continue;
    for (int reads = 0; reads < 16 && take_errors(child);)
        reads++;
    close_all(child);
    child->end = child->output_length > CHILD_OUTPUT_MAX      ? CHILD_FLOODED
                 : end == CHILD_EXITED && WIFSIGNALED(status) ? CHILD_SIGNALLED
                                                              : end;
    child->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

/* It stays a zombie, so that no other process can take the number of its group. */
static bool has_exited(pid_t process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool is_in(const fd_set *set, int descriptor)
{
    return descriptor >= 0 && FD_ISSET(descriptor, set);
}

/* SIGCHLD is let in only during the wait, so it cannot slip between a check and the wait. */
bool child_listen(Child *child, int64_t microseconds)
{
    const int *streams = child->streams;
    fd_set readable, writable;
    sigset_t others;
    int limit = lifeline + 1;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_SET(lifeline, &readable);
    sigfillset(&others);
    sigdelset(&others, SIGCHLD);
    for (int stream = child->unsent.length == 0; stream < CHILD_STREAMS; stream++) {
        if (streams[stream] >= 0)
            FD_SET(streams[stream], stream == STDIN_FILENO ? &writable : &readable);
        limit = streams[stream] >= limit ? streams[stream] + 1 : limit;
    }
    const int64_t longest = STOPWATCH_PERIOD * INT64_C(1000);
    const struct timespec time = {0,
                                  1000 * (long)(microseconds < longest ? microseconds : longest)};
    if (pselect(limit, &readable, &writable, NULL, &time, &others) <= 0) {
        if (has_exited((pid_t)child->process))
            child_stop(child, CHILD_EXITED);
        return true;
    }
    if (is_in(&writable, streams[STDIN_FILENO]))
        child_send(child, child->unsent);
    if (is_in(&readable, streams[STDOUT_FILENO]))
        take_output(child);
    if (is_in(&readable, streams[STDERR_FILENO]))
        take_errors(child);
    if (!is_in(&readable, lifeline))
        return true;
    child_stop(child, CHILD_TIMED_OUT);
    errno = EINTR;
    return false;
}

bool child_await(Child *child, int64_t milliseconds)
{
    Stopwatch stopwatch = {0};
    while (child->end == CHILD_RUNNING) {
        if (!child_listen(child, milliseconds * 1000))
            return false;
        /* What it left running may keep its streams too busy for the signal to come in. */
        if (child->end == CHILD_RUNNING && has_exited((pid_t)child->process))
            child_stop(child, CHILD_EXITED);
        if (stopwatch_read(&stopwatch, child->process) > milliseconds ||
            child->output_length > CHILD_OUTPUT_MAX)
            child_stop(child, CHILD_TIMED_OUT);
    }
    return true;
}

const char *child_signal_name(int number)
{
    return strsignal(number);
}
