/* Bytes are held until they make a whole character or escape sequence. A character is put at the
 * cursor, and a sequence is obeyed. Rows that scroll or are cleared away go to the scrollback, so
 * that a message which was wiped at once can still be read. */
#include "grade/run/screen.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/* Elsewhere iconv is not part of the C library. */
#ifdef __linux__
#include <iconv.h>
#include <stdio.h>
#endif

enum {
    TAB_WIDTH = 8,
    WINDOWS_COLUMNS = 120, /* The usual width of a console on Windows. */
    ARGUMENT_MAX =
        9999, /* A larger number in a sequence counts as this, which is off the screen. */
};

enum { SHIFT_OUT = 0x0E, SHIFT_IN = 0x0F, NO_BREAK_SPACE = 0xA0 };

/* In the code pages for Japanese, Chinese and Korean, most characters take two bytes. */
enum { PAIRED_PAGE_FIRST = 932, PAIRED_PAGE_LAST = 950 };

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

/* A soft reset leaves the text, the cursor and the tab stops as they are. */
static void reset_modes(Screen *screen)
{
    screen->saved = (Cursor){0};
    screen->sets = screen->saved_sets = (CharacterSets){0};
    screen->top = 0;
    screen->bottom = SCREEN_ROWS - 1;
    screen->inserts = screen->has_application_keys = false;
    screen->wraps = true;
}

static void reset(Screen *screen)
{
    erase_rows(screen, 0, SCREEN_ROWS);
    reset_modes(screen);
    screen->cursor = (Cursor){0};
    for (int column = 0; column < SCREEN_COLUMNS; column++)
        screen->is_tab_stop[column] = column % TAB_WIDTH == 0;
}

#ifdef __linux__
/* A code page that the C library does not know counts as 0. */
static void set_code_page(Screen *screen, int page)
{
    char name[sizeof "CP-2147483648"];
    if (screen->code_page != 0)
        iconv_close(screen->decoder);
    snprintf(name, sizeof name, "CP%d", page);
    screen->decoder = page != 0 ? iconv_open("UTF-8", name) : NULL;
    screen->code_page = (intptr_t)screen->decoder != -1 ? page : 0;
}

/* Gives the character that the held bytes stand for in the code page. */
static uint32_t decode_held(Screen *screen)
{
    char bytes[SEQUENCE_MAX], *from = screen->held, *to = bytes;
    size_t left = screen->held_count, room = sizeof bytes;
    iconv(screen->decoder, &from, &left, &to, &room);
    return to > bytes ? span_take_character(&(Span){bytes, to}) : '?';
}
#else
static void set_code_page(Screen *screen, int page)
{
    (void)screen, (void)page;
}

static uint32_t decode_held(Screen *screen)
{
    return (unsigned char)screen->held[0];
}
#endif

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
    set_code_page(screen, 0);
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

/* Moves the cursor down, or up for a negative count. It stops at an edge of the region. */
static void move_down(Screen *screen, int count, int column)
{
    const int row = screen->cursor.row;
    place(screen,
          clamp(row + count, row >= screen->top ? screen->top : 0,
                row <= screen->bottom ? screen->bottom : SCREEN_ROWS - 1),
          column);
}

/* Gives the column that is so many tab stops to the right, or to the left for a negative count. */
static int find_tab_stop(const Screen *screen, int count)
{
    const int step = count > 0 ? 1 : -1, edge = count > 0 ? SCREEN_COLUMNS - 1 : 0;
    int column = clamp(screen->cursor.column, 0, SCREEN_COLUMNS - 1);
    while (count != 0 && column != edge) {
        column += step;
        count -= screen->is_tab_stop[column] ? step : 0;
    }
    return column;
}

/* These are the ranges whose East Asian Width in Unicode 14 is wide or full: Chinese, Japanese and
 * Korean characters, and emoji. */
static bool is_wide(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0x1100, 0x115F},   {0x231A, 0x231B},   {0x2329, 0x232A},   {0x23E9, 0x23EC},
        {0x23F0, 0x23F0},   {0x23F3, 0x23F3},   {0x25FD, 0x25FE},   {0x2614, 0x2615},
        {0x2648, 0x2653},   {0x267F, 0x267F},   {0x2693, 0x2693},   {0x26A1, 0x26A1},
        {0x26AA, 0x26AB},   {0x26BD, 0x26BE},   {0x26C4, 0x26C5},   {0x26CE, 0x26CE},
        {0x26D4, 0x26D4},   {0x26EA, 0x26EA},   {0x26F2, 0x26F3},   {0x26F5, 0x26F5},
        {0x26FA, 0x26FA},   {0x26FD, 0x26FD},   {0x2705, 0x2705},   {0x270A, 0x270B},
        {0x2728, 0x2728},   {0x274C, 0x274C},   {0x274E, 0x274E},   {0x2753, 0x2755},
        {0x2757, 0x2757},   {0x2795, 0x2797},   {0x27B0, 0x27B0},   {0x27BF, 0x27BF},
        {0x2B1B, 0x2B1C},   {0x2B50, 0x2B50},   {0x2B55, 0x2B55},   {0x2E80, 0x303E},
        {0x3041, 0x3247},   {0x3250, 0x4DBF},   {0x4E00, 0xA4C6},   {0xA960, 0xA97C},
        {0xAC00, 0xD7A3},   {0xF900, 0xFAD9},   {0xFE10, 0xFE19},   {0xFE30, 0xFE6B},
        {0xFF01, 0xFF60},   {0xFFE0, 0xFFE6},   {0x16FE0, 0x1B2FB}, {0x1F004, 0x1F004},
        {0x1F0CF, 0x1F0CF}, {0x1F18E, 0x1F18E}, {0x1F191, 0x1F19A}, {0x1F200, 0x1F320},
        {0x1F32D, 0x1F335}, {0x1F337, 0x1F37C}, {0x1F37E, 0x1F393}, {0x1F3A0, 0x1F3CA},
        {0x1F3CF, 0x1F3D3}, {0x1F3E0, 0x1F3F0}, {0x1F3F4, 0x1F3F4}, {0x1F3F8, 0x1F43E},
        {0x1F440, 0x1F440}, {0x1F442, 0x1F4FC}, {0x1F4FF, 0x1F53D}, {0x1F54B, 0x1F54E},
        {0x1F550, 0x1F567}, {0x1F57A, 0x1F57A}, {0x1F595, 0x1F596}, {0x1F5A4, 0x1F5A4},
        {0x1F5FB, 0x1F64F}, {0x1F680, 0x1F6C5}, {0x1F6CC, 0x1F6CC}, {0x1F6D0, 0x1F6D2},
        {0x1F6D5, 0x1F6DF}, {0x1F6EB, 0x1F6EC}, {0x1F6F4, 0x1F6FC}, {0x1F7E0, 0x1F7F0},
        {0x1F90C, 0x1F93A}, {0x1F93C, 0x1F945}, {0x1F947, 0x1F9FF}, {0x1FA70, 0x1FAFF},
        {0x20000, 0x3FFFD}};
    for (size_t index = 0; index < sizeof ranges / sizeof *ranges && character >= ranges[index][0];
         index++)
        if (character <= ranges[index][1])
            return true;
    return false;
}

/* Accents, joiners, and what chooses the look of an emoji. */
static bool has_no_width(uint32_t character)
{
    return (character >= 0x300 && character <= 0x36F) ||
           (character >= 0x200B && character <= 0x200F) ||
           (character >= 0xFE00 && character <= 0xFE0F);
}

/* Blanks a wide character that lies across the left edge of this column. */
static void split_cells(ScreenRow *row, int column)
{
    if (column > 0 && column < row->length && row->cells[column] == WIDE_REST)
        row->cells[column - 1] = row->cells[column] = ' ';
}

static void erase_cells(ScreenRow *row, int first, int end)
{
    split_cells(row, first);
    split_cells(row, end);
    if (end >= row->length)
        row->length = clamp(first, 0, row->length);
    for (int column = first; column < end && column < row->length; column++)
        row->cells[column] = ' ';
}

/* Moves the cells from the column on: right, or left for a negative count. */
static void shift_cells(ScreenRow *row, int column, int count)
{
    split_cells(row, column);
    split_cells(row, count < 0 ? column - count : SCREEN_COLUMNS - count);
    const ScreenRow before = *row;
    if (column >= row->length)
        return;
    row->length = clamp(row->length + count, column, SCREEN_COLUMNS);
    for (int to = column; to < row->length; to++)
        row->cells[to] = to - count >= column ? before.cells[to - count] : ' ';
}

static void put_cells(Screen *screen, uint32_t character, int width)
{
    int *column = &screen->cursor.column;
    const int edge =
        screen->is_windows && *column <= WINDOWS_COLUMNS ? WINDOWS_COLUMNS : SCREEN_COLUMNS;
    if (*column + width > edge) {
        *column = screen->wraps ? 0 : edge - width;
        if (screen->wraps)
            feed_line(screen, 1);
    }
    ScreenRow *row = screen->rows[screen->cursor.row];
    if (screen->inserts)
        shift_cells(row, *column, width);
    split_cells(row, *column);
    split_cells(row, *column + width);
    row->is_old = false;
    while (row->length < *column + width)
        row->cells[row->length++] = ' ';
    row->cells[(*column)++] = character;
    if (width > 1)
        row->cells[(*column)++] = WIDE_REST;
}

static void put(Screen *screen, uint32_t character)
{
    /* These stand for the characters from ` to ~ in the set that draws lines. */
    static const char drawn[] = "*#    '+#*+++++-----++++|<>*!f.";
    if (has_no_width(character))
        return;
    screen->last = character == NO_BREAK_SPACE ? ' ' : character;
    character = screen->last;
    if (screen->sets.draws_lines[screen->sets.is_shifted] && character >= '`' && character <= '~')
        character = (uint32_t)drawn[character - '`'];
    put_cells(screen, character, is_wide(character) ? 2 : 1);
}

/* Erases part of the screen or of the line. As in the sequence, `part` is 0 for all from the cursor
 * on, 1 for all up to the cursor, and 2 for the whole. */
static void erase(Screen *screen, int part, bool is_whole_screen)
{
    const Cursor at = {screen->cursor.row, clamp(screen->cursor.column, 0, SCREEN_COLUMNS - 1)};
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

static void save_cursor(Screen *screen)
{
    screen->saved = screen->cursor;
    screen->saved_sets = screen->sets;
}

static void restore_cursor(Screen *screen)
{
    place(screen, screen->saved.row, screen->saved.column);
    screen->sets = screen->saved_sets;
}

/* Mode 9009 is our own, and kit/windows/ sets it. The others are xterm's. */
static void set_modes(Screen *screen, Span modes, bool is_on)
{
    const bool is_private = span_skip(&modes, "?");
    while (!span_is_empty(modes)) {
        const Span mode = span_cut(&modes, ';');
        if (!is_private)
            screen->inserts = span_is(mode, "4") ? is_on : screen->inserts;
        else if (span_is(mode, "1"))
            screen->has_application_keys = is_on;
        else if (span_is(mode, "7"))
            screen->wraps = is_on;
        else if (span_is(mode, "1048"))
            (is_on ? save_cursor : restore_cursor)(screen);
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

/* As in the sequence, `which` is 0 for the stop at the cursor, and 3 for all. */
static void clear_tab_stops(Screen *screen, int which, int at)
{
    for (int column = 0; column < SCREEN_COLUMNS; column++)
        if (which == 3 || (which == 0 && column == at))
            screen->is_tab_stop[column] = false;
}

/* Obeys a control sequence, which is Escape, [, the arguments and a final letter. The one
 * with = and z is our own, by which kit/windows/ names a code page. */
static void obey_control(Screen *screen, Span arguments, char final)
{
    if (is_one_of(final, "hl"))
        set_modes(screen, arguments, final == 'h');
    if (span_is(arguments, "6") && final == 'n')
        report_cursor(screen);
    if (span_is(arguments, "!") && final == 'p')
        reset_modes(screen);
    if (final == 'z' && span_skip(&arguments, "="))
        set_code_page(screen, take_argument(&arguments));
    if (!span_is_empty(span_trim(arguments, "0123456789;")))
        return;
    const Cursor at = {screen->cursor.row, clamp(screen->cursor.column, 0, SCREEN_COLUMNS - 1)};
    ScreenRow *row = screen->rows[at.row];
    const int first = take_argument(&arguments), second = take_argument(&arguments);
    const int count = first > 0 ? first : 1;
    /* clang-format off */
    switch (final) {
    case 'A': move_down(screen, -count, at.column); break;
    case 'B': case 'e': move_down(screen, count, at.column); break;
    case 'C': case 'a': place(screen, at.row, at.column + count); break;
    case 'D': place(screen, at.row, at.column - count); break;
    case 'E': move_down(screen, count, 0); break;
    case 'F': move_down(screen, -count, 0); break;
    case 'G': case '`': place(screen, at.row, count - 1); break;
    case 'I': place(screen, at.row, find_tab_stop(screen, count)); break;
    case 'Z': place(screen, at.row, find_tab_stop(screen, -count)); break;
    case 'g': clear_tab_stops(screen, first, at.column); break;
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
    case 's': save_cursor(screen); break;
    case 'u': restore_cursor(screen); break;
    case 'c':
        if (first == 0 && screen->replies.length < SEQUENCE_MAX)
            text_add(&screen->replies, "\033[?1;2c"); /* It is a VT100 with advanced video. */
        break;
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
    else if (span_is(rest, "(") || span_is(rest, ")"))
        screen->sets.draws_lines[span_is(rest, ")")] = final == '0';
    else if (span_is_empty(rest) && final == 'H')
        screen->is_tab_stop[clamp(screen->cursor.column, 0, SCREEN_COLUMNS - 1)] = true;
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
    const int tab_stop = byte == '\t' ? find_tab_stop(screen, 1) : 0;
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
    else if (byte == SHIFT_OUT || byte == SHIFT_IN)
        screen->sets.is_shifted = byte == SHIFT_OUT;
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

/* Takes a byte of a character in a code page. On Windows each byte takes a cell, so that a box or a
 * square is wide there if it has two. */
static void continue_code_page(Screen *screen, unsigned char byte)
{
    const bool is_paired =
        screen->code_page >= PAIRED_PAGE_FIRST && screen->code_page <= PAIRED_PAGE_LAST;
    screen->held[screen->held_count++] = (char)byte;
    if (is_paired && screen->held_count == 1)
        return;
    const uint32_t character = decode_held(screen);
    put_cells(screen, character > ' ' && character != NO_BREAK_SPACE ? character : ' ',
              (int)screen->held_count);
    screen->held_count = 0;
}

void screen_feed(Screen *screen, Span bytes)
{
    for (const char *at = bytes.start; at < bytes.end; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (screen->sequence != SEQUENCE_NONE)
            continue_sequence(screen, byte);
        else if (screen->code_page != 0 && byte >= (screen->held_count > 0 ? '@' : 0x80))
            continue_code_page(screen, byte);
        else
            continue_text(screen, byte);
    }
}
