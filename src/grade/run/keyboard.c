#include "os/posix.h"

#include "grade/run/keyboard.h"

#include "os/file.h"
#include "os/guard.h"

#include <poll.h>
#include <termios.h>

/* The game may have been ended with its cursor hidden, or in a colour. */
static void return_keyboard(void *mode)
{
    static const char plain[] = "\033[0m\033[?25h";
    tcsetattr(STDIN_FILENO, TCSANOW, mode);
    if (isatty(STDOUT_FILENO))
        file_write(STDOUT_FILENO, plain, sizeof plain - 1);
}

void keyboard_borrow(void)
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

int keyboard_take(char *bytes, int size)
{
    if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0)
        return 0;
    const ptrdiff_t count = read(STDIN_FILENO, bytes, (size_t)size);
    return count > 0 ? (int)count : -1;
}
