/* usage: terminal COMMAND...
 * Runs the command on a terminal of its own, prints what appears there, and exits as a shell would
 * report it. Once the command has printed something, our stdin is typed to it. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 30, FAILED = 125 };

static _Noreturn void become(int master, char **command)
{
    struct termios modes;
    setsid();
    const int terminal = open(ptsname(master), O_RDWR | O_NOCTTY);
    if (terminal < 0 || ioctl(terminal, TIOCSCTTY, 0) != 0 || tcgetattr(terminal, &modes) != 0)
        exit(FAILED);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag |= NOFLSH;
    tcsetattr(terminal, TCSANOW, &modes);
    for (int stream = 0; stream <= 2; stream++)
        dup2(terminal, stream);
    close(master);
    close(terminal);
    signal(SIGINT, SIG_DFL); /* a shell ignores it in the jobs that it runs in the background */
    execvp(command[0], command);
    exit(FAILED);
}

int main(int argc, char **argv)
{
    char bytes[4096];
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (argc < 2 || master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        return FAILED;
    if (fork() == 0)
        become(master, argv + 1);
    alarm(PATIENCE_SECONDS);
    for (ssize_t count; (count = read(master, bytes, sizeof bytes)) > 0;) {
        fwrite(bytes, 1, (size_t)count, stdout);
        const size_t typed = fread(bytes, 1, sizeof bytes, stdin);
        if (typed > 0 && write(master, bytes, typed) < 0)
            return FAILED;
    }
    int status = 0;
    wait(&status);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
