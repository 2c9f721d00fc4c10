/* The C libraries of Linux hide posix_openpt without it. _XOPEN_SOURCE would hide more on a BSD. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#endif
#include "os/posix.h"

#include "os/file.h"
#include "os/guard.h"
#include "os/pty.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>

bool pty_open(Pty *pty)
{
    struct termios mode;
    *pty = (Pty){file_adopt(posix_openpt(O_RDWR | O_NOCTTY)), -1};
    if (pty->master < 0 || grantpt(pty->master) != 0 || unlockpt(pty->master) != 0)
        return false;
    pty->slave = file_open_with(ptsname(pty->master), O_RDWR | O_NOCTTY, 0);
    if (pty->slave < 0 || tcgetattr(pty->slave, &mode) != 0)
        return false;
    mode.c_lflag = (mode.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    tcsetattr(pty->slave, TCSANOW, &mode);
    ioctl(pty->slave, TIOCSWINSZ, &(struct winsize){.ws_row = PTY_ROWS, .ws_col = PTY_COLUMNS});
    return true;
}

void pty_control(const Pty *pty)
{
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
}

void pty_lend(const Pty *pty)
{
    struct termios mode;
    struct winsize size;
    if (tcgetattr(pty->slave, &mode) == 0) {
        mode.c_lflag |= ECHO;
        tcsetattr(pty->slave, TCSANOW, &mode);
    }
    if (ioctl(STDIN_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0)
        ioctl(pty->slave, TIOCSWINSZ, &size);
}

/* The game may have been ended with its cursor hidden, or in a colour. */
static void return_keyboard(void *mode)
{
    static const char plain[] = "\033[0m\033[?25h";
    tcsetattr(STDIN_FILENO, TCSANOW, mode);
    if (isatty(STDOUT_FILENO))
        file_write(STDOUT_FILENO, plain, sizeof plain - 1);
}

void pty_borrow_keyboard(void)
{
    static struct termios before;
    static Guard guard;
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return;
    struct termios mode = before;
    mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    mode.c_iflag &= ~(tcflag_t)ICRNL;
    mode.c_cc[VMIN] = 1;
    guard_add(&guard, return_keyboard, &before);
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

int pty_take_keys(char *bytes, int size)
{
    if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0)
        return 0;
    const ptrdiff_t count = read(STDIN_FILENO, bytes, (size_t)size);
    return count > 0 ? (int)count : -1;
}

bool pty_wants_lines(const Pty *pty)
{
    struct termios mode;
    return tcgetattr(pty->slave, &mode) != 0 || (mode.c_lflag & ICANON) != 0;
}

/* Unlike FIONREAD, this first waits for input that is still on its way through the kernel. */
bool pty_has_input(const Pty *pty)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(pty->slave, &readable);
    return select(pty->slave + 1, &readable, NULL, NULL, &(struct timeval){0}) > 0;
}
