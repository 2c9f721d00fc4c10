/* What a terminal would show, given a program's output. It follows the codes of xterm that place
 * and erase text, and drops the rest; of colours it keeps only which cells have a background. Any
 * bytes at all may be fed to it, cut anywhere, and its memory is bounded. */
#ifndef READ_SCREEN_H
#define READ_SCREEN_H

#include "base/text.h"

/* Room for the largest board, drawn with borders. os/pty.h tells a child the same size. */
enum { SCREEN_ROWS = 100, SCREEN_COLUMNS = 256 };

enum { SEQUENCE_MAX = 64, SCROLLBACK_MAX = 1 << 20 };

/* Marks a cell whose background has a colour. */
#define SCREEN_PAINTED (UINT32_C(1) << 31)

typedef struct {
    int length; /* all from here on is blank */
    uint32_t cells[SCREEN_COLUMNS];
} ScreenRow;

typedef struct {
    int row, column; /* the column is one past the last if the next character will wrap */
} Cursor;

typedef struct {
    ScreenRow *rows[SCREEN_ROWS], storage[SCREEN_ROWS];
    Cursor cursor, saved;
    int top, bottom; /* the first and last rows that scroll */
    bool has_background, is_reversed;
    bool draws_lines;          /* letters stand for parts of a box */
    bool has_placed;           /* some code has moved the cursor, or cleared the screen */
    bool has_application_keys; /* an arrow is to be sent as Escape O A, and not Escape [ A */
    uint32_t last;             /* character, which a code can repeat */
    Text scrollback;           /* the latest of what was scrolled or cleared away */

    /* An escape sequence or a character that is not yet whole. */
    size_t held;
    char sequence[SEQUENCE_MAX];
} Screen;

Screen *screen_create(void);
void screen_free(Screen *screen);

/* A line feed only goes down, as it does once a terminal's driver has added its returns. */
void screen_feed(Screen *screen, Span bytes);

/* Erases the rows above the cursor, and moves the rest to the top. */
void screen_forget_above(Screen *screen);

/* Writes the rows in UTF-8, down to the last that has text. Blanks that were printed at the end of
 * a row are kept, since they may be a cell. */
void screen_write(const Screen *screen, Text *text);

#endif
