/* The keyboard of the Windows console. console.c has the functions, so that no name from a POSIX
 * header can clash with one of the program's. */
#ifndef KIT_CONIO_H
#define KIT_CONIO_H

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

int getch(void);
int getche(void);
int kbhit(void);

#ifdef __cplusplus
}
#endif

/* Turbo C's random takes a limit. */
#ifdef randomize
#include <stdlib.h>
#define random(limit) (rand() % (limit))
#endif

#define _getch getch
#define _getwch getch
#define _getwche getche
#define _getche getche
#define _kbhit kbhit
#define putch putchar
#define _putch putchar
#define cprintf printf
#define _cprintf printf

#endif
