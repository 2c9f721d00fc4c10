/* Each child leads a process group, so one kill ends all that it started. A process that leaves the
 * group is adopted by the worker once its parent has gone, and is killed as an orphan. Our ends of
 * the streams never block, so a child that neither reads nor writes cannot hold us up. */
#include "os/posix.h"

#include "grade/run/child.h"

#include "grade/run/activity.h"
#include "grade/run/directory.h"
#include "grade/run/machine.h"
#include "grade/run/path.h"
#include "grade/run/pipe.h"
#include "os/file.h"

#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>

int worker_lifeline = -1;

/* ---- Starting */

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
    close_end(&child->terminal);
}

/* Returns our end of a new terminal, or -1. It echoes only Enter, so that keys leave no marks among
 * the child's text. */
static int open_terminal(Child *child)
{
    struct termios mode;
    int ours = file_adopt(posix_openpt(O_RDWR | O_NOCTTY));
    if (ours >= 0 && grantpt(ours) == 0 && unlockpt(ours) == 0)
        child->terminal = file_open_with(ptsname(ours), O_RDWR, 0);
    if (child->terminal < 0 || tcgetattr(child->terminal, &mode) != 0) {
        close_end(&ours);
        return -1;
    }
    mode.c_lflag = (mode.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    tcsetattr(child->terminal, TCSANOW, &mode);
    ioctl(child->terminal, TIOCSWINSZ,
          &(struct winsize){.ws_row = TERMINAL_ROWS, .ws_col = TERMINAL_COLUMNS});
    return ours;
}

/* As dup, with the copy adopted and low enough for select. */
static int duplicate(int descriptor)
{
    int copy = file_adopt(dup(descriptor));
    if (copy >= FD_SETSIZE) {
        close_end(&copy);
        errno = EMFILE;
    }
    return copy;
}

/* `theirs` gets the child's end of each stream. */
static bool open_streams(Child *child, Wiring wiring, int theirs[CHILD_STREAMS])
{
    int terminal = wiring != WIRING_PIPES ? open_terminal(child) : -1;
    bool is_open = wiring == WIRING_PIPES || terminal >= 0;
    for (int stream = 0; stream < CHILD_STREAMS && is_open; stream++) {
        int *ours = &child->streams[stream], ends[2];
        if (wiring == WIRING_TERMINAL || (wiring != WIRING_PIPES && stream == STDOUT_FILENO)) {
            *ours = duplicate(terminal);
            theirs[stream] = duplicate(child->terminal);
        } else if (pipe_open(ends)) {
            *ours = ends[stream == STDIN_FILENO];
            theirs[stream] = ends[stream != STDIN_FILENO];
        }
        is_open = *ours >= 0 && theirs[stream] >= 0 && fcntl(*ours, F_SETFL, O_NONBLOCK) == 0;
    }
    close_end(&terminal);
    if (wiring == WIRING_TERMINAL)
        close_end(&child->streams[STDERR_FILENO]);
    return is_open;
}

/* Runs in the new process, and returns only if it fails. The result is an errno if the program
 * cannot be started, and minus an errno if it cannot be confined. */
static int execute(const Child *child, char *words, size_t length)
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
    for (Span rest = child->settings; !span_is_empty(rest);)
        machine_set_variable(span_cut(&rest, '\0').start);
    const bool may_run = (child->home == NULL || directory_make_home(child->home)) &&
                         (child->confinement == NULL || confine_self(child->confinement));
    /* execvp would give a file that is no program to the shell. */
    if (may_run)
        (strchr(words, '/') != NULL ? execv : execvp)(words, arguments);
    const int error = may_run ? errno : -errno;
    free(arguments);
    return error;
}

/* Returns 0, or an error as `execute` does. The new process sends that through a pipe, which
 * closes with nothing in it if the program starts. */
static int spawn(Child *child, char *words, size_t length, Wiring wiring, const int *streams)
{
    int ends[2], error = 0;
    if (!pipe_open(ends))
        return errno;
    const pid_t process = fork();
    if (process == 0) {
        if (wiring == WIRING_TERMINAL) {
            setsid();
            ioctl(child->terminal, TIOCSCTTY, 0);
        } else {
            setpgid(0, 0);
        }
        for (int stream = 0; stream < CHILD_STREAMS; stream++)
            dup2(streams[stream], stream);
        error = execute(child, words, length);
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

/* A child need not read its input, so a failed write only closes its stdin. */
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
    child->terminal = -1;
    child->output_length = child->tail_length = 0;
    const bool opened =
        open_streams(child, wiring, theirs) &&
        (child->confinement == NULL || confine_prepare(child->confinement, child->terminal));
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

/* ---- Listening and stopping */

/* Adds what can be read to the bytes, and returns whether there was any. */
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
    while (child->terminal >= 0 && take_output(child))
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

/* The process is left a zombie, so that no other can take the number of its group. */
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
    int limit = worker_lifeline + 1;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_SET(worker_lifeline, &readable);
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
    if (!is_in(&readable, worker_lifeline))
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
        /* The processes that it left may keep its streams too busy for SIGCHLD to come in. */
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

/* ---- Terminals */

bool child_wants_lines(const Child *child)
{
    struct termios mode;
    return tcgetattr(child->terminal, &mode) != 0 || (mode.c_lflag & ICANON) != 0;
}

/* Unlike FIONREAD, this first waits for input that is still on its way through the kernel. */
bool child_has_input(const Child *child)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(child->terminal, &readable);
    return select(child->terminal + 1, &readable, NULL, NULL, &(struct timeval){0}) > 0;
}

void child_show_to_person(const Child *child)
{
    struct termios mode;
    struct winsize size;
    if (tcgetattr(child->terminal, &mode) == 0) {
        mode.c_lflag |= ECHO;
        tcsetattr(child->terminal, TCSANOW, &mode);
    }
    if (ioctl(STDIN_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0)
        ioctl(child->terminal, TIOCSWINSZ, &size);
}
