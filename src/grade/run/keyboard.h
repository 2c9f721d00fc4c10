/* The teacher's own keyboard, for playing a student's game by hand. */
#ifndef GRADE_RUN_KEYBOARD_H
#define GRADE_RUN_KEYBOARD_H

/* Has the terminal on our stdin, if there is one, pass on each key at once, except for Ctrl-C. It
 * is set back when the program ends. */
void keyboard_borrow(void);

/* Reads what has been typed on our stdin, without waiting. Returns -1 at its end. */
int keyboard_take(char *bytes, int size);

#endif
