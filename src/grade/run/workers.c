/* Each worker has a socket to the process that started it, and one poll listens to them all. A
 * worker blocks every signal, since a child can send any. So it is told to stop by closing the
 * socket instead. */
#include "os/posix.h"

#include "grade/run/workers.h"

#include "grade/run/child.h"
#include "grade/run/pipe.h"
#include "os/file.h"
#include "os/guard.h"

#include <poll.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { WAIT_MAX = 20 }; /* milliseconds */

/* What comes before the bytes of a message. */
typedef struct {
    size_t length;
    long kind;
} MessageHead;

/* In a worker, its end of the socket to the process that started it. */
static int channel = -1;

/* The workers that are running. A guard reads this, so it changes only with signals held. */
typedef struct {
    int count;
    struct pollfd sockets[WORKERS_MAX]; /* this and the next two have one for each */
    pid_t processes[WORKERS_MAX];
    int jobs[WORKERS_MAX];
} Pool;

static void stop_all(void *data)
{
    const Pool *pool = data;
    for (int worker = 0; worker < pool->count; worker++)
        close(pool->sockets[worker].fd);
    for (int worker = 0; worker < pool->count; worker++)
        waitpid(pool->processes[worker], NULL, 0);
}

/* Makes the orphans of our children our own, which only Linux can do. A fork does not keep it. */
static void adopt_orphans(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static void wake(int number)
{
    (void)number;
}

/* A worker's own workers keep its lifeline, so that all stop together. */
static void become_worker(int socket)
{
    sigset_t all;
    guard_forget_all();
    setsid();
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    adopt_orphans();
    channel = socket;
    worker_lifeline = worker_lifeline >= 0 ? worker_lifeline : socket;
}

static bool start(Pool *pool, const Jobs *jobs, int job)
{
    int ends[2];
    if (!pipe_open_two_way(ends))
        return false;
    guard_hold();
    const pid_t process = fork();
    if (process == 0) {
        become_worker(ends[1]);
        close(ends[0]);
        for (int worker = 0; worker < pool->count; worker++)
            close(pool->sockets[worker].fd);
        jobs->work(jobs->context, job);
        exit(0);
    }
    const int error = errno;
    close(ends[1]);
    if (process > 0) {
        pool->sockets[pool->count] = (struct pollfd){.fd = ends[0], .events = POLLIN};
        pool->processes[pool->count] = process;
        pool->jobs[pool->count++] = job;
    } else {
        close(ends[0]);
    }
    guard_release();
    errno = error;
    return process > 0;
}

void worker_send(int kind, const void *bytes, size_t length)
{
    if (file_write(channel, (const char *)&(MessageHead){length, kind}, sizeof(MessageHead)))
        file_write(channel, bytes, length);
}

static bool read_whole(int descriptor, char *bytes, size_t length)
{
    for (ptrdiff_t count; length > 0; bytes += count, length -= (size_t)count)
        if ((count = file_read(descriptor, bytes, length)) <= 0)
            return false;
    return true;
}

static void retire(Pool *pool, int worker)
{
    guard_hold();
    close(pool->sockets[worker].fd);
    waitpid(pool->processes[worker], NULL, 0);
    const int last = --pool->count;
    pool->sockets[worker] = pool->sockets[last];
    pool->processes[worker] = pool->processes[last];
    pool->jobs[worker] = pool->jobs[last];
    guard_release();
}

/* A worker writes each message in one go, so the rest of one is worth waiting for. */
static void listen_to(Pool *pool, const Jobs *jobs, int worker)
{
    const int job = pool->jobs[worker], descriptor = pool->sockets[worker].fd;
    MessageHead head;
    char *bytes = NULL;
    if (read_whole(descriptor, (char *)&head, sizeof head) &&
        (bytes = calloc(head.length + 1, 1)) != NULL &&
        read_whole(descriptor, bytes, head.length)) {
        jobs->receive(jobs->context, (Message){job, (int)head.kind, bytes, head.length});
    } else {
        retire(pool, worker);
        jobs->receive(jobs->context, (Message){job, MESSAGE_END, "", 0});
    }
    free(bytes);
}

bool workers_run(const Jobs *jobs)
{
    Pool pool = {0};
    Guard guard;
    bool going = true;
    guard_add(&guard, stop_all, &pool);
    for (int next = 0, at_once = jobs->at_once; going && (next < jobs->count || pool.count > 0);) {
        if (next < jobs->count && pool.count < at_once) {
            /* If no process can be had now, one may be when a worker has ended. */
            if (start(&pool, jobs, next))
                next++;
            else
                going = (at_once = pool.count) > 0;
        } else if (poll(pool.sockets, (nfds_t)pool.count, WAIT_MAX) < 0) {
            going = errno == EINTR;
        } else {
            for (int worker = pool.count - 1; worker >= 0; worker--)
                if (pool.sockets[worker].revents != 0)
                    listen_to(&pool, jobs, worker);
            if (jobs->wait != NULL)
                jobs->wait(jobs->context);
        }
    }
    const int error = errno;
    guard_hold();
    stop_all(&pool);
    guard_remove(&guard);
    guard_release();
    errno = error;
    return going;
}

Shielded worker_shield(void (*work)(void *context), void *context)
{
    int status = 0;
    const pid_t process = fork();
    if (process < 0)
        return SHIELDED_NOT_STARTED;
    if (process == 0) {
        adopt_orphans();
        work(context);
        exit(0);
    }
    waitpid(process, &status, WUNTRACED);
    if (WIFSTOPPED(status) && kill(process, SIGKILL) == 0)
        waitpid(process, &status, 0);
    child_end_orphans();
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL ? SHIELDED_KILLED : SHIELDED_RETURNED;
}
