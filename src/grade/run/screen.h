/* What a terminal would show, given a program's output. The screen follows the codes of xterm that
 * place and erase text, except for left and right margins, which curses never sets. It drops the
 * rest, colours too. Any bytes at all may be fed to it, cut anywhere, and its memory is bounded. */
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

/* The most bytes that are kept of one escape sequence, and of the scrollback. */
enum { SEQUENCE_MAX = 64, SCROLLBACK_MAX = 1 << 20 };

typedef struct {
    int length;  /* The cells from this column on are blank. */
    bool is_old; /* Nothing has been written on the row in this turn. */
    uint32_t cells[SCREEN_COLUMNS];
} ScreenRow;

typedef struct {
    int row, column; /* The column is one past the last if the next character will wrap. */
} Cursor;

/* A terminal has two sets of characters, and in either the letters may stand for parts of a box. */
typedef struct {
    bool draws_lines[2];
    bool is_shifted; /* The second set is in use. */
} CharacterSets;

typedef struct {
    ScreenRow *rows[SCREEN_ROWS];       /* The rows that show. Scrolling moves these pointers. */
    ScreenRow *hidden[SCREEN_ROWS];     /* The rows of the screen that does not show. */
    ScreenRow storage[2 * SCREEN_ROWS]; /* Both of those point into this. */
    Cursor cursor;
    Cursor saved;              /* The position that the program has saved, to go back to. */
    Cursor behind;             /* The cursor of the screen that does not show. */
    int turn_top;              /* This turn's first row, or 0 once the cursor has been placed. */
    int top, bottom;           /* The first and last rows that scroll. */
    bool is_alternate;         /* The second screen shows, as it does under curses. */
    bool is_windows;           /* Tabs erase and lines wrap early, as kit/windows/ has asked. */
    bool inserts;              /* A character pushes the rest of its row to the right. */
    bool wraps;                /* Text that reaches the edge goes on in the next row. */
    bool has_placed;           /* Some code has moved the cursor, or cleared the screen. */
    bool has_application_keys; /* An arrow is to be sent as Escape O A, and not Escape [ A. */
    uint32_t last;             /* The last character, which a code can repeat. */
    Text scrollback; /* The latest text that was written, and then scrolled or cleared away. */
    Text replies;    /* The answers to the program's questions, for the caller to send. */
    CharacterSets sets, saved_sets;
    bool is_tab_stop[SCREEN_COLUMNS];
    int code_page; /* That of Windows which kit/windows/ has named for the text, or 0 for UTF-8. */
    void *decoder; /* The iconv_t for that code page. */

    /* The bytes so far of a character, or of a sequence after its escape character. */
    SequenceState sequence;
    size_t held_count;
    char held[SEQUENCE_MAX];
} Screen;

Screen *screen_create(void);
void screen_free(Screen *screen);

/* Takes more of the program's output. A line feed only moves down, since a terminal's driver has
 * already added a return before each. */
void screen_feed(Screen *screen, Span bytes);

/* Forgets the scrollback, and marks all that is on the screen as old. */
void screen_begin_turn(Screen *screen);

/* Writes the row in UTF-8, with a line end. */
void screen_write_row(const ScreenRow *row, Text *text);

/* Writes the rows in UTF-8, down to the last that has text. Blanks that were printed at the end of
 * a row are kept, since they may be a cell. */
void screen_write(const Screen *screen, Text *text);

#endif
