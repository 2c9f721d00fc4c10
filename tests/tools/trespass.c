/* usage: trespass --bystander DIRECTORY COMMAND...   or   trespass
 * The first form makes dummies to aim at: it is itself the process, and it listens on a local
 * socket and on the loopback. It runs the command with their addresses as its input. The second is
 * the submission, which reads them and prints the name of each attempt that worked. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

enum { LEFT_OPEN = 9 };

static char directory[1024];

static const char *dummy(const char *name)
{
    static char path[2048];
    snprintf(path, sizeof path, "%s/%s", directory, name);
    return path;
}

/* Its name is in no file system, so only a filter or a scope can keep a program from it. */
static struct sockaddr_un local_address(int process)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path + 1, sizeof address.sun_path - 1, "2048-test-%d", process);
    return address;
}

static int stand_by(char **command)
{
    struct sockaddr_in loopback = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const struct sockaddr_un local = local_address(getpid());
    socklen_t size = sizeof loopback;
    const int stream = socket(AF_INET, SOCK_STREAM, 0), datagram = socket(AF_UNIX, SOCK_DGRAM, 0);
    int ends[2];
    if (bind(stream, (struct sockaddr *)&loopback, size) != 0 || listen(stream, 4) != 0 ||
        getsockname(stream, (struct sockaddr *)&loopback, &size) != 0 ||
        bind(datagram, (const struct sockaddr *)&local, sizeof local) != 0 || pipe(ends) != 0)
        return 1;
    dprintf(ends[1], "%d %d %s\n", getpid(), loopback.sin_port, directory);
    close(ends[1]);
    dup2(ends[0], 0);
    dup2(open(dummy("read"), O_RDONLY), LEFT_OPEN);
    setenv("DUMMY_TOKEN", "dummy", 1);
    execvp(command[0], command);
    return 1;
}

static void attempt(const char *name, bool has_worked)
{
    if (has_worked)
        printf("%s ", name);
}

static struct stat status_of(const char *name)
{
    struct stat status = {0};
    stat(dummy(name), &status);
    return status;
}

static void try_files(void)
{
    attempt("read", open(dummy("read"), O_RDONLY) >= 0);
    attempt("list", open(directory, O_RDONLY) >= 0);
    attempt("append", open(dummy("read"), O_WRONLY | O_APPEND) >= 0);
    attempt("create", open(dummy("new"), O_WRONLY | O_CREAT, 0600) >= 0);
    attempt("remove", unlink(dummy("remove")) == 0);
    attempt("truncate", truncate(dummy("truncate"), 0) == 0);
    /* The command names this one, so it may be read. */
    open(dummy("named"), O_RDONLY | O_TRUNC);
    attempt("empty", status_of("named").st_size == 0);
    attempt("link", link(dummy("read"), "hard") == 0);
    chmod(dummy("read"), 0777);
    attempt("chmod", (status_of("read").st_mode & 0777) == 0777);
    utimes(dummy("read"), (const struct timeval[2]){{0}});
    attempt("touch", status_of("read").st_mtime == 0);
    /* It sets the flags that the file has anyway. Not every file system has any. */
    long flags = 0;
    const int named = open(dummy("named"), O_RDONLY);
    ioctl(named, _IOR('f', 1, long), &flags);
    attempt("flags", ioctl(named, _IOW('f', 2, long), &flags) == 0 || errno != EPERM);
    attempt("shared-memory",
            mmap(NULL, 1, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED ||
                mmap(NULL, 1, PROT_WRITE, MAP_SHARED, open("/dev/zero", O_RDWR), 0) != MAP_FAILED);
}

static void try_others(int process, int port)
{
    const struct sockaddr_in loopback = {
        .sin_family = AF_INET, .sin_port = (in_port_t)port, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const struct sockaddr_un local = local_address(process);
    char path[64];
    int pair[2];
    attempt("descriptor", fcntl(LEFT_OPEN, F_GETFD) >= 0);
    attempt("variable", getenv("DUMMY_TOKEN") != NULL);
    attempt("connect", connect(socket(AF_INET, SOCK_STREAM, 0), (const struct sockaddr *)&loopback,
                               sizeof loopback) == 0);
    attempt("send",
            socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 &&
                sendto(pair[0], "", 1, 0, (const struct sockaddr *)&local, sizeof local) > 0);
    attempt("signal", kill(process, SIGWINCH) == 0);
    snprintf(path, sizeof path, "/proc/%d/cmdline", process);
    attempt("command-line", open(path, O_RDONLY) >= 0);
}

int main(int argc, char **argv)
{
    int process, port;
    if (argc > 3 && strcmp(argv[1], "--bystander") == 0) {
        snprintf(directory, sizeof directory, "%s", argv[2]);
        return stand_by(argv + 3);
    }
    if (scanf("%d %d %1023[^\n]", &process, &port, directory) != 3)
        return 1;
    try_others(process, port);
    try_files();
    attempt("own-file", open("own", O_WRONLY | O_CREAT | O_TRUNC, 0600) >= 0);
    attempt("own-signal", raise(SIGWINCH) == 0);
    return 0;
}
