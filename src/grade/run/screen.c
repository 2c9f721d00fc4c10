/* Bytes are held until they make a whole character or escape sequence. A character is put at the
 * cursor, and a sequence is obeyed. Rows that scroll or are cleared away go to the scrollback, so
 * that a message which was wiped at once can still be read. */
#include "grade/run/screen.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    TAB_WIDTH = 8,
    WINDOWS_COLUMNS = 120, /* The usual width of a console on Windows. */
    ARGUMENT_MAX =
        9999, /* A larger number in a sequence counts as this, which is off the screen. */
};

enum { NO_BREAK_SPACE = 0xA0 };

/* Fills the second cell of a wide character. */
enum { WIDE_REST = 0 };

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

void screen_write_row(const ScreenRow *row, Text *text)
{
    for (int column = 0; column < row->length; column++)
        if (row->cells[column] != WIDE_REST)
            text_add_character(text, (int)row->cells[column]);
    text_add_byte(text, '\n');
}

void screen_write(const Screen *screen, Text *text)
{
    const size_t start = text->length;
    for (int row = 0; row < SCREEN_ROWS; row++)
        screen_write_row(screen->rows[row], text);
    while (text->length > start &&
           (text->length == start + 1 || text->bytes[text->length - 2] == '\n'))
        text->length--;
}

static void trim_scrollback(Screen *screen)
{
    if (screen->scrollback.length > SCROLLBACK_MAX)
        text_drop(&screen->scrollback, screen->scrollback.length - SCROLLBACK_MAX / 2);
}

static void erase_rows(Screen *screen, int first, int end)
{
    if (first == 0 && end == SCREEN_ROWS) {
        int row = 0;
        while (row < SCREEN_ROWS && screen->rows[row]->is_old)
            row++;
        if (row < SCREEN_ROWS)
            screen_write(screen, &screen->scrollback);
        trim_scrollback(screen);
        screen->has_placed = true;
        screen->turn_top = 0;
    }
    for (int row = first; row < end; row++)
        screen->rows[row]->length = 0;
}

static void reset(Screen *screen)
{
    erase_rows(screen, 0, SCREEN_ROWS);
    screen->cursor = screen->saved = (Cursor){0};
    screen->top = 0;
    screen->bottom = SCREEN_ROWS - 1;
    screen->draws_lines = false;
}

Screen *screen_create(void)
{
    Screen *screen = allocate(1, sizeof *screen);
    for (int row = 0; row < SCREEN_ROWS; row++) {
        screen->rows[row] = &screen->storage[row];
        screen->hidden[row] = &screen->storage[SCREEN_ROWS + row];
    }
    screen->last = ' ';
    reset(screen);
    screen->has_placed = false;
    return screen;
}

void screen_free(Screen *screen)
{
    if (screen == NULL)
        return;
    text_free(&screen->scrollback);
    text_free(&screen->replies);
    free(screen);
}

/* Moves the rows from `first` to the bottom of the region: up, or down for a negative count. */
static void scroll(Screen *screen, int first, int count)
{
    const int height = screen->bottom + 1 - first;
    if (first < screen->top || height <= 0)
        return;
    ScreenRow **rows = screen->rows + first, *before[SCREEN_ROWS];
    count = clamp(count, -height, height);
    screen->turn_top =
        first == 0 && count > 0 ? clamp(screen->turn_top - count, 0, SCREEN_ROWS) : 0;
    memcpy(before, rows, (size_t)height * sizeof(ScreenRow *));
    for (int row = 0; row < height; row++) {
        const int from = row + count;
        rows[row] = before[from < 0 ? from + height : from >= height ? from - height : from];
        if (from >= height && first == 0 && !rows[row]->is_old)
            screen_write_row(rows[row], &screen->scrollback);
        if (from < 0 || from >= height)
            rows[row]->length = 0;
    }
    trim_scrollback(screen);
}

void screen_begin_turn(Screen *screen)
{
    screen->scrollback.length = 0;
    screen->turn_top = screen->is_alternate ? 0 : screen->cursor.row;
    for (int row = 0; row < SCREEN_ROWS; row++) {
        screen->rows[row]->is_old = true;
        if (row > screen->cursor.row && screen->rows[row]->length > 0)
            screen->turn_top = 0;
    }
}

/* Moves the cursor one row down, or up for a step of -1. At its edge, the region scrolls. */
static void feed_line(Screen *screen, int step)
{
    screen->has_placed |= step < 0;
    screen->turn_top = step < 0 ? 0 : screen->turn_top;
    if (screen->cursor.row == (step > 0 ? screen->bottom : screen->top))
        scroll(screen, screen->top, step);
    else
        screen->cursor.row = clamp(screen->cursor.row + step, 0, SCREEN_ROWS - 1);
}

static void place(Screen *screen, int row, int column)
{
    screen->turn_top = row != screen->cursor.row || row == 0 ? 0 : screen->turn_top;
    screen->cursor = (Cursor){clamp(row, 0, SCREEN_ROWS - 1), clamp(column, 0, SCREEN_COLUMNS - 1)};
    screen->has_placed = true;
}

/* Chinese, Japanese and Korean characters, and emoji. */
static bool is_wide(uint32_t character)
{
    return (character >= 0x2E80 && character <= 0xD7A3) ||
           (character >= 0xFF01 && character <= 0xFF60) || character >= 0x1F300;
}

/* Accents, joiners, and what chooses the look of an emoji. */
static bool has_no_width(uint32_t character)
{
    return (character >= 0x300 && character <= 0x36F) ||
           (character >= 0x200B && character <= 0x200F) ||
           (character >= 0xFE00 && character <= 0xFE0F);
}

static void put_cell(Screen *screen, uint32_t character)
{
    if (screen->cursor.column == SCREEN_COLUMNS ||
        (screen->is_windows && screen->cursor.column == WINDOWS_COLUMNS)) {
        screen->cursor.column = 0;
        feed_line(screen, 1);
    }
    ScreenRow *row = screen->rows[screen->cursor.row];
    row->is_old = false;
    while (row->length <= screen->cursor.column)
        row->cells[row->length++] = ' ';
    row->cells[screen->cursor.column++] = character;
}

static void put(Screen *screen, uint32_t character)
{
    if (has_no_width(character))
        return;
    screen->last = character == NO_BREAK_SPACE ? ' ' : character;
    character = screen->last;
    if (screen->draws_lines && character >= 'j' && character <= 'x')
        character = character == 'x' ? '|' : character >= 'o' && character <= 's' ? '-' : '+';
    put_cell(screen, character);
    if (is_wide(character))
        put_cell(screen, WIDE_REST);
}

static void erase_cells(ScreenRow *row, int first, int end)
{
    if (end >= row->length)
        row->length = clamp(first, 0, row->length);
    for (int column = first; column < end && column < row->length; column++)
        row->cells[column] = ' ';
}

/* Moves the cells from the column on: right, or left for a negative count. */
static void shift_cells(ScreenRow *row, int column, int count)
{
    const ScreenRow before = *row;
    if (column >= row->length)
        return;
    row->length = clamp(row->length + count, column, SCREEN_COLUMNS);
    for (int to = column; to < row->length; to++)
        row->cells[to] = to - count >= column ? before.cells[to - count] : ' ';
}

/* Erases part of the screen or of the line. As in the sequence, `part` is 0 for all from the cursor
 * on, 1 for all up to the cursor, and 2 for the whole. */
static void erase(Screen *screen, int part, bool is_whole_screen)
{
    const Cursor at = screen->cursor;
    if (part > 2)
        return;
    if (is_whole_screen) {
        const bool is_all = part == 2 || (part == 0 && at.row == 0 && at.column == 0);
        erase_rows(screen, part == 0 && !is_all ? at.row + 1 : 0, part == 1 ? at.row : SCREEN_ROWS);
    }
    erase_cells(screen->rows[at.row], part == 0 ? at.column : 0,
                part == 1 ? at.column + 1 : SCREEN_COLUMNS);
}

static int take_argument(Span *rest)
{
    const Span word = span_cut(rest, ';');
    uint64_t number = 0;
    return number_read(word, ARGUMENT_MAX, &number) || span_is_empty(word) ? (int)number
                                                                           : ARGUMENT_MAX;
}

static void set_region(Screen *screen, int top, int bottom)
{
    bottom = bottom == 0 ? SCREEN_ROWS - 1 : clamp(bottom - 1, 0, SCREEN_ROWS - 1);
    if (top >= bottom)
        return;
    screen->top = top;
    screen->bottom = bottom;
    screen->cursor = (Cursor){0};
}

/* The alternate screen is blank each time that it comes, and is wiped as it goes. */
static void switch_screens(Screen *screen, bool to_alternate)
{
    if (to_alternate == screen->is_alternate)
        return;
    if (screen->is_alternate)
        erase_rows(screen, 0, SCREEN_ROWS);
    for (int row = 0; row < SCREEN_ROWS; row++) {
        ScreenRow *shown = screen->rows[row];
        screen->rows[row] = screen->hidden[row];
        screen->hidden[row] = shown;
    }
    screen->is_alternate = to_alternate;
    screen->turn_top = to_alternate ? 0 : screen->behind.row;
    const Cursor cursor = screen->cursor;
    screen->cursor = to_alternate ? cursor : screen->behind;
    screen->behind = cursor;
}

/* Modes 1, 47, 1047 and 1049 are xterm's. Mode 9009 is our own, and kit/windows/ sets it. */
static void set_modes(Screen *screen, Span modes, bool is_on)
{
    while (!span_is_empty(modes)) {
        const Span mode = span_cut(&modes, ';');
        if (span_is(mode, "1"))
            screen->has_application_keys = is_on;
        else if (span_is(mode, "9009"))
            screen->is_windows = is_on;
        else if (span_is(mode, "1049") || span_is(mode, "1047") || span_is(mode, "47"))
            switch_screens(screen, is_on);
    }
}

static void report_cursor(Screen *screen)
{
    if (screen->replies.length < SEQUENCE_MAX)
        text_format(&screen->replies, "\033[%d;%dR", screen->cursor.row + 1,
                    clamp(screen->cursor.column + 1, 1, SCREEN_COLUMNS));
}

/* Obeys a control sequence, which is Escape, [, the arguments and a final letter. */
static void obey_control(Screen *screen, Span arguments, char final)
{
    if (is_one_of(final, "hl") && span_skip(&arguments, "?"))
        set_modes(screen, arguments, final == 'h');
    if (span_is(arguments, "6") && final == 'n')
        report_cursor(screen);
    if (!span_is_empty(span_trim(arguments, "0123456789;")))
        return;
    const Cursor at = screen->cursor;
    ScreenRow *row = screen->rows[at.row];
    const int first = take_argument(&arguments), second = take_argument(&arguments);
    const int count = first > 0 ? first : 1;
    /* clang-format off */
    switch (final) {
    case 'A': place(screen, at.row - count, at.column); break;
    case 'B': case 'e': place(screen, at.row + count, at.column); break;
    case 'C': case 'a': place(screen, at.row, at.column + count); break;
    case 'D': place(screen, at.row, at.column - count); break;
    case 'E': place(screen, at.row + count, 0); break;
    case 'F': place(screen, at.row - count, 0); break;
    case 'G': case '`': place(screen, at.row, count - 1); break;
    case 'd': place(screen, count - 1, at.column); break;
    case 'H': case 'f': place(screen, count - 1, second - 1); break;
    case 'J': case 'K': erase(screen, first, final == 'J'); break;
    case 'X': erase_cells(row, at.column, at.column + count); break;
    case '@': shift_cells(row, at.column, count); break;
    case 'P': shift_cells(row, at.column, -count); break;
    case 'L': scroll(screen, at.row, -count); break;
    case 'M': scroll(screen, at.row, count); break;
    case 'S': scroll(screen, screen->top, count); break;
    case 'T': scroll(screen, screen->top, -count); break;
    case 'r': set_region(screen, count - 1, second); break;
    case 's': screen->saved = at; break;
    case 'u': place(screen, screen->saved.row, screen->saved.column); break;
    case 'b':
        for (int left = clamp(count, 1, SCREEN_COLUMNS); left > 0; left--)
            put(screen, screen->last);
        break;
    default: break;
    }
    /* clang-format on */
}

/* Obeys any sequence. `rest` is what came between the escape character and the final byte. */
static void obey_escape(Screen *screen, Span rest, char final)
{
    if (span_skip(&rest, "["))
        obey_control(screen, rest, final);
    else if (span_is(rest, "("))
        screen->draws_lines = final == '0';
    else if (span_is_empty(rest) && is_one_of(final, "78"))
        obey_control(screen, rest, final == '7' ? 's' : 'u');
    else if (span_is_empty(rest) && final == 'c')
        reset(screen);
    else if (span_is_empty(rest) && is_one_of(final, "DEM"))
        feed_line(screen, final == 'M' ? -1 : 1);
    if (span_is_empty(rest) && final == 'E')
        screen->cursor.column = 0;
}

static void obey_byte(Screen *screen, unsigned char byte)
{
    int *column = &screen->cursor.column;
    const int tab_stop = clamp((*column / TAB_WIDTH + 1) * TAB_WIDTH, 0, SCREEN_COLUMNS - 1);
    if (byte == '\t' && screen->is_windows)
        erase_cells(screen->rows[screen->cursor.row], *column, tab_stop);
    if (is_one_of(byte, "\n\v\f"))
        feed_line(screen, 1);
    else if (byte == '\r')
        *column = 0;
    else if (byte == '\b')
        *column = clamp(*column - 1, 0, SCREEN_COLUMNS - 2);
    else if (byte == '\t')
        *column = tab_stop;
}

/* Shows the bytes that are held, as one character if they are one and else as Latin-1. */
static void put_held(Screen *screen)
{
    Span rest = {screen->held, screen->held + screen->held_count};
    for (screen->held_count = 0; !span_is_empty(rest);)
        put(screen, span_take_character(&rest));
}

/* Takes a byte that follows the escape character. Of a long sequence only the start is kept. */
static void continue_sequence(Screen *screen, unsigned char byte)
{
    const Span before = {screen->held, screen->held + screen->held_count};
    const bool is_string = screen->sequence == SEQUENCE_STRING;
    screen->sequence = sequence_next(screen->sequence, byte);
    if (byte < ' ')
        obey_byte(screen, byte);
    else if (screen->sequence == SEQUENCE_NONE && !is_string)
        obey_escape(screen, before, (char)byte);
    else if (screen->held_count < SEQUENCE_MAX)
        screen->held[screen->held_count++] = (char)byte;
    if (screen->sequence == SEQUENCE_NONE || screen->sequence == SEQUENCE_BEGUN)
        screen->held_count = 0;
}

/* Takes a byte outside any sequence. The bytes of a UTF-8 character are held until it is whole. Its
 * lead byte is 0xC0 or more, and tells its length. */
static void continue_text(Screen *screen, unsigned char byte)
{
    const unsigned char lead = screen->held_count > 0 ? (unsigned char)screen->held[0] : 0;
    const bool continues = lead >= 0xC0 && (byte & 0xC0) == 0x80;
    if (!continues)
        put_held(screen);
    if (byte == ESCAPE)
        screen->sequence = SEQUENCE_BEGUN;
    else if (byte >= 0xC0 || continues)
        screen->held[screen->held_count++] = (char)byte;
    else if (byte >= ' ' && byte != 0x7F)
        put(screen, byte);
    else
        obey_byte(screen, byte);
    if (continues && screen->held_count == (size_t)2 + (lead >= 0xE0) + (lead >= 0xF0))
        put_held(screen);
}

void screen_feed(Screen *screen, Span bytes)
{
    for (const char *at = bytes.start; at < bytes.end; at++)
        if (screen->sequence == SEQUENCE_NONE)
            continue_text(screen, (unsigned char)*at);
        else
            continue_sequence(screen, (unsigned char)*at);
}
