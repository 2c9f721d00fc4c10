/* What a terminal would show, given a program's output. It follows the codes of xterm that place
 * and erase text, and drops the rest, colours too. Any
 * bytes at all may be fed to it, cut anywhere, and its memory is bounded. */
#ifndef SCREEN_SCREEN_H
#define SCREEN_SCREEN_H

#include "base/base.h"

/* Room for the largest board, drawn with borders. os/pty.h tells a child the same size. */
enum { SCREEN_ROWS = 100, SCREEN_COLUMNS = 256 };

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
    ScreenRow *rows[SCREEN_ROWS];
    ScreenRow *hidden[SCREEN_ROWS]; /* those of the alternate screen, or behind it */
    ScreenRow storage[2 * SCREEN_ROWS];
    Cursor cursor, saved, behind; /* the last is that of the hidden rows */
    int turn_top;    /* the first row that is of this turn: 0 once the cursor has been placed */
    int top, bottom; /* the first and last rows that scroll */
    bool is_alternate;
    bool is_windows;  /* the private mode 9009: tabs erase, and lines wrap as on that console */
    bool draws_lines; /* letters stand for parts of a box */
    bool has_placed;  /* some code has moved the cursor, or cleared the screen */
    bool has_application_keys; /* an arrow is to be sent as Escape O A, and not Escape [ A */
    uint32_t last;             /* character, which a code can repeat */
    Text scrollback; /* the latest of what was written, and then scrolled or cleared away */
    Text replies;    /* to what the program has asked, for the caller to send */

    /* An escape sequence or a character that is not yet whole. */
    size_t held;
    char sequence[SEQUENCE_MAX];
} Screen;

Screen *screen_create(void);
void screen_free(Screen *screen);

/* A line feed only goes down, as it does once a terminal's driver has added its returns. */
void screen_feed(Screen *screen, Span bytes);

/* Forgets the scrollback, and takes what is above the cursor for old. */
void screen_begin_turn(Screen *screen);

/* Writes it in UTF-8, with a line end. */
void screen_write_row(const ScreenRow *row, Text *text);

/* Writes the rows in UTF-8, down to the last that has text. Blanks that were printed at the end of
 * a row are kept, since they may be a cell. */
void screen_write(const Screen *screen, Text *text);

#endif
