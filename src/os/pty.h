/* A pseudo-terminal, for a child to take as its own. */
#ifndef OS_PTY_H
#define OS_PTY_H

#include <stdbool.h>

enum { PTY_ROWS = 100, PTY_COLUMNS = 256 };

/* The slave is the child's end. We hold it open too, to see its mode and its unread input. */
typedef struct {
    int master, slave;
} Pty;

/* It echoes only Enter, so that keys leave no marks among the child's text. False sets errno. */
bool pty_open(Pty *pty);

/* For the child: starts a session, with this as its controlling terminal. */
void pty_control(const Pty *pty);

/* For a person to play on it: gives it the size of the terminal on stdin, and has it echo. */
void pty_lend(const Pty *pty);

/* Has the terminal on stdin, if there is one, pass on each key as it is, but for Ctrl-C.
 * It is set back when the program ends. */
void pty_borrow_keyboard(void);

/* Reads what has been typed on stdin, without waiting. Returns -1 at its end. */
int pty_take_keys(char *bytes, int size);

/* Whether the child gets its input only a line at a time. */
bool pty_wants_lines(const Pty *pty);

/* Whether there is input that the child could read, and has not. */
bool pty_has_input(const Pty *pty);

#endif
