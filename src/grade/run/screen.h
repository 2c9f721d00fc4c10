/* What a terminal would show, given a program's output. It follows the codes of xterm that place
 * and erase text, and drops the rest, colours too. Any bytes at all may be fed to it, cut anywhere,
 * and its memory is bounded. */
#ifndef GRADE_RUN_SCREEN_H
#define GRADE_RUN_SCREEN_H

#include "base/sequence.h"
#include "base/span.h"
#include "base/text.h"
#include "grade/run/child.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SCREEN_ROWS = TERMINAL_ROWS, SCREEN_COLUMNS = TERMINAL_COLUMNS };
enum { SEQUENCE_MAX = 64, SCROLLBACK_MAX = 1 << 20 };

typedef struct {
    int length;  /* all from here on is blank */
    bool is_old; /* nothing has been written on it in this turn */
    uint32_t cells[SCREEN_COLUMNS];
} ScreenRow;

typedef struct {
    int row, column; /* the column is one past the last if the next character will wrap */
} Cursor;

typedef struct {
    ScreenRow *rows[SCREEN_ROWS];       /* those that show; to scroll is to move these pointers */
    ScreenRow *hidden[SCREEN_ROWS];     /* those of the screen that does not show */
    ScreenRow storage[2 * SCREEN_ROWS]; /* what both point to */
    Cursor cursor;
    Cursor saved;              /* by a code, to go back to */
    Cursor behind;             /* that of the screen that does not show */
    int turn_top;              /* the first row of this turn; 0 once the cursor has been placed */
    int top, bottom;           /* the first and last rows that scroll */
    bool is_alternate;         /* the second screen shows, as it does under curses */
    bool is_windows;           /* tabs erase, and lines wrap at 120; the kit asks for that */
    bool draws_lines;          /* letters stand for parts of a box */
    bool has_placed;           /* some code has moved the cursor, or cleared the screen */
    bool has_application_keys; /* an arrow is to be sent as Escape O A, and not Escape [ A */
    uint32_t last;             /* the last character, which a code can repeat */
    Text scrollback; /* the latest of what was written, and then scrolled or cleared away */
    Text replies;    /* to what the program has asked, for the caller to send */

    /* The bytes so far of a character, or of a sequence after its escape character. */
    SequenceState sequence;
    size_t held_count;
    char held[SEQUENCE_MAX];
} Screen;

Screen *screen_create(void);
void screen_free(Screen *screen);

/* A line feed only goes down. On a terminal, the driver has added a return before each. */
void screen_feed(Screen *screen, Span bytes);

/* Forgets the scrollback, and marks all that is on the screen as old. */
void screen_begin_turn(Screen *screen);

/* Writes it in UTF-8, with a line end. */
void screen_write_row(const ScreenRow *row, Text *text);

/* Writes the rows in UTF-8, down to the last that has text. Blanks that were printed at the end of
 * a row are kept, since they may be a cell. */
void screen_write(const Screen *screen, Text *text);

#endif
