/* The functions of conio.h, windows.h and prelude.h. It is compiled with a submission, as C or as
 * C++. Each is weak, so that a program's own takes its place. It reads through stdio, since a
 * program may well have a function called read. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif

#include "conio.h"
#include "prelude.h"
#include "windows.h"

#include <locale.h>
#include <poll.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <wchar.h>

#define WEAK __attribute__((weak))

enum { ESCAPE = 27, ARROW_PREFIX = 224, ARROW_WAIT = 25, FOR_EVER = -1 };

static int pending[2], pending_count; /* codes that getch has yet to give, last first */
static WORD attributes = FOREGROUND_RED | FOREGROUND_GREEN | FOREGROUND_BLUE;
static CONSOLE_CURSOR_INFO cursor = {25, TRUE};

/* Prints even where _setmode has made stdout a stream of wide characters. */
static BOOL say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = fwide(stdout, 0) > 0 && fflush(stdout) == 0 ? vdprintf(1, format, arguments)
                                                                   : vprintf(format, arguments);
    va_end(arguments);
    return length >= 0;
}

static int is_terminal(int stream)
{
    struct termios mode;
    return tcgetattr(stream, &mode) == 0;
}

/* Lets keys come one by one, and gives the mode to go back to. It fails if stdin is no terminal. */
static int take_keys_at_once(struct termios *cooked)
{
    fflush(stdout);
    if (tcgetattr(0, cooked) != 0)
        return 0;
    struct termios raw = *cooked;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    return tcsetattr(0, TCSANOW, &raw) == 0;
}

/* The next byte from the terminal, or EOF if none comes in time. What scanf has left in the buffer
 * of stdin is no key, as on Windows. */
static int take_byte(int milliseconds)
{
    static FILE *keyboard;
    struct pollfd input = {0, POLLIN, 0};
    if (keyboard == NULL && (keyboard = fdopen(0, "r")) != NULL)
        setvbuf(keyboard, NULL, _IONBF, 0);
    return keyboard != NULL && poll(&input, 1, milliseconds) > 0 ? getc(keyboard) : EOF;
}

/* A terminal sends an arrow as Escape, [ or O, and a letter. Windows gives 224 and a scan code.
 * For an arrow of the keypad it gives 0 first, and here such a key has a 1 before its letter. */
static void take_key(int milliseconds)
{
    static const int scan_codes[] = {72, 80, 77, 75};
    const int byte = take_byte(milliseconds);
    const int second = byte == ESCAPE ? take_byte(ARROW_WAIT) : EOF;
    const int third = second == '[' || second == 'O' ? take_byte(ARROW_WAIT) : EOF;
    const int letter = third == '1' ? take_byte(ARROW_WAIT) : third;
    if (letter >= 'A' && letter <= 'D') {
        pending[pending_count++] = scan_codes[letter - 'A'];
        pending[pending_count++] = third == '1' ? 0 : ARROW_PREFIX;
    } else if (byte != EOF || milliseconds == FOR_EVER) {
        pending[pending_count++] = byte == '\n' || byte == EOF ? '\r' : byte;
    }
}

/* With no terminal the keys are stdin, and after its end each is Enter. */
static void wait_for_key(int milliseconds)
{
    struct termios cooked;
    if (pending_count > 0)
        return;
    if (take_keys_at_once(&cooked)) {
        take_key(milliseconds);
        tcsetattr(0, TCSANOW, &cooked);
    } else {
        const int byte = getchar();
        pending[pending_count++] = byte == '\n' || byte == EOF ? '\r' : byte;
    }
}

WEAK int kbhit(void)
{
    wait_for_key(1);
    return pending_count > 0;
}

WEAK int getch(void)
{
    wait_for_key(FOR_EVER);
    return pending[--pending_count];
}

WEAK int getche(void)
{
    return putchar(getch());
}

/* A terminal tells only that a key was typed. It counts as held until it is asked for, or until so
 * many other keys have been that the program cannot want it. */
WEAK SHORT GetAsyncKeyState(int key)
{
    enum { QUESTIONS_MOST = 64, HELD = -32767 };
    static int questions;
    /* A round of questions makes one look at the keyboard. */
    if (pending_count == 0 && ++questions % 8 == 0)
        wait_for_key(1);
    if (pending_count == 0)
        return 0;
    const int code = pending[0];
    const int typed = pending_count == 1 ? toupper(code)
                      : code == 75       ? VK_LEFT
                      : code == 72       ? VK_UP
                      : code == 77       ? VK_RIGHT
                                         : VK_DOWN;
    if (typed == key || ++questions % QUESTIONS_MOST == QUESTIONS_MOST - 1)
        pending_count = questions = 0;
    return typed == key ? HELD : 0;
}

/* A pause is for a person's eyes, and otherwise would only use up the program's time. */
WEAK void Sleep(DWORD milliseconds)
{
    const int is_watched = is_terminal(0) && getenv("KIT_SEED") == NULL;
    fflush(stdout);
    poll(NULL, 0, is_watched ? (int)milliseconds : milliseconds > 0);
}

WEAK DWORD GetTickCount(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (DWORD)now.tv_sec * 1000 + (DWORD)now.tv_nsec / 1000000;
}

WEAK HANDLE GetStdHandle(DWORD which)
{
    return which == STD_INPUT_HANDLE ? stdin : stdout;
}

static COORD screen_size(void)
{
    struct winsize size = {0};
    ioctl(1, TIOCGWINSZ, &size);
    const COORD known = {(SHORT)size.ws_col, (SHORT)size.ws_row}, usual = {120, 9001};
    return known.X > 0 ? known : usual;
}

/* ---- Screen buffers. A handle is a standard stream, or else one of these. They have no colours.
 */

enum { BUFFER_ROWS = 100, BUFFER_COLUMNS = 200, USUAL_COLUMNS = 120 };

/* It holds the bytes of a character. The second cell of a wide one holds none. */
typedef struct {
    char bytes[5];
} Cell;

typedef struct {
    Cell cells[BUFFER_ROWS][BUFFER_COLUMNS];
    int lengths[BUFFER_ROWS]; /* The cells from this column on have never been written. */
    int columns;
    COORD cursor;
} Buffer;

static Buffer *active; /* It is NULL while the standard output shows. */
static Buffer shown;   /* This is what the terminal's second screen has on it. */

static Buffer *buffer_of(HANDLE console)
{
    return console == stdin || console == stdout || console == stderr ? NULL : (Buffer *)console;
}

/* Draws those rows of the active buffer that the terminal does not show yet. */
static void show_active(void)
{
    for (int row = 0; active != NULL && row < BUFFER_ROWS; row++) {
        const Cell *cells = active->cells[row];
        int length = active->lengths[row];
        while (length > 0 && cells[length - 1].bytes[0] == ' ')
            length--;
        if (length == shown.lengths[row] &&
            memcmp(cells, shown.cells[row], length * sizeof *cells) == 0)
            continue;
        shown.lengths[row] = length;
        memcpy(shown.cells[row], cells, length * sizeof *cells);
        say("\033[%dH\033[K", row + 1);
        for (int column = 0; column < length; column++)
            say("%s", cells[column].bytes);
    }
    fflush(stdout);
}

static void put_cell(Buffer *buffer, COORD *place, Cell cell)
{
    const Cell blank = {" "};
    if (place->X >= buffer->columns)
        place->X = 0, place->Y++;
    if (place->X < 0 || place->Y < 0 || place->Y >= BUFFER_ROWS)
        return;
    while (buffer->lengths[place->Y] <= place->X)
        buffer->cells[place->Y][buffer->lengths[place->Y]++] = blank;
    buffer->cells[place->Y][place->X++] = cell;
}

/* Takes a wide character as UTF-8, or else a character of three bytes in UTF-8, or else one byte.
 */
static Cell take_cell(const char **text, const char *end, size_t size)
{
    Cell cell = {""};
    const char *at = *text;
    const unsigned code = size == sizeof(wchar_t) ? (unsigned)*(const wchar_t *)at & 0xFFFF : 0;
    if (code >= 0x80) {
        const int last = code < 0x800 ? 1 : 2;
        for (int index = 0; index <= last; index++)
            cell.bytes[index] = (char)((index > 0   ? 0x80
                                        : last == 1 ? 0xC0
                                                    : 0xE0) |
                                       (code >> 6 * (last - index) & 63));
    } else if (size == 1 && end - at >= 3 && (at[0] & 0xF0) == 0xE0 && (at[1] & 0xC0) == 0x80 &&
               (at[2] & 0xC0) == 0x80) {
        memcpy(cell.bytes, at, size = 3);
    } else {
        cell.bytes[0] = (char)(size == sizeof(wchar_t) ? (int)code : *at);
    }
    *text += size;
    return cell;
}

/* Writes at the place, and moves that on. Only at the cursor do line ends and the like move it. */
static BOOL write_text(Buffer *buffer, COORD *place, const void *text, size_t size, DWORD count)
{
    const Cell blank = {" "}, rest = {""};
    const int is_at_cursor = place == NULL;
    place = is_at_cursor && buffer != NULL ? &buffer->cursor : place;
    size = size == sizeof(wchar_t) ? size : 1;
    for (const char *at = (const char *)text, *end = at + count * size; at < end;) {
        const Cell cell = take_cell(&at, end, size);
        const unsigned char first = (unsigned char)cell.bytes[0];
        if (buffer == NULL) {
            say("%s", first == 0 || (first < ' ' && !is_at_cursor) ? " " : cell.bytes);
        } else if (is_at_cursor && (first == '\n' || first == '\r')) {
            place->X = 0;
            if (first == '\n' && place->Y < BUFFER_ROWS)
                place->Y++;
        } else if (is_at_cursor && first == '\t') {
            for (int left = 8 - place->X % 8; left > 0; left--)
                put_cell(buffer, place, blank);
        } else {
            put_cell(buffer, place, first < ' ' ? blank : cell);
            /* Chinese, Japanese and Korean characters begin with these bytes. */
            if (cell.bytes[2] != '\0' && first >= 0xE3)
                put_cell(buffer, place, rest);
        }
    }
    if (buffer == active)
        show_active();
    return TRUE;
}

WEAK HANDLE CreateConsoleScreenBuffer(DWORD access, DWORD sharing, const void *security, DWORD kind,
                                      void *unused)
{
    Buffer *buffer = (Buffer *)calloc(1, sizeof *buffer);
    (void)access, (void)sharing, (void)security, (void)kind, (void)unused;
    if (buffer != NULL)
        buffer->columns = USUAL_COLUMNS;
    return buffer;
}

WEAK BOOL SetConsoleActiveScreenBuffer(HANDLE console)
{
    if ((active == NULL) != (buffer_of(console) == NULL)) {
        say(active == NULL ? "\033[?1049h" : "\033[?1049l");
        memset(shown.lengths, 0, sizeof shown.lengths);
    }
    active = buffer_of(console);
    show_active();
    return TRUE;
}

WEAK BOOL console_write(HANDLE console, const void *text, size_t size, DWORD count, DWORD *done,
                        const void *unused)
{
    (void)unused;
    if (done != NULL)
        *done = count;
    return write_text(buffer_of(console), NULL, text, size, count);
}

/* It leaves the cursor where it was. */
WEAK BOOL console_write_at(HANDLE console, const void *text, size_t size, DWORD count, COORD place,
                           DWORD *done)
{
    Buffer *buffer = buffer_of(console);
    if (done != NULL)
        *done = count;
    if (buffer == NULL)
        say("\0337\033[%d;%dH", place.Y + 1, place.X + 1);
    write_text(buffer, &place, text, size, count);
    return buffer != NULL || say("\0338");
}

/* ---- The cursor and the colours */

/* A program that draws over its last picture counts on a tab to blank what it passes, and on lines
 * to wrap at 120 columns unless it has a wider window. The grader's own screen can be told to. */
WEAK BOOL SetConsoleCursorPosition(HANDLE console, COORD place)
{
    static int widest;
    Buffer *buffer = buffer_of(console);
    if (buffer != NULL) {
        if (place.X < 0 || place.Y < 0 || place.X >= BUFFER_COLUMNS || place.Y >= BUFFER_ROWS)
            return FALSE;
        buffer->columns = place.X >= USUAL_COLUMNS ? BUFFER_COLUMNS : buffer->columns;
        buffer->cursor = place;
        return TRUE;
    }
    const COORD size = screen_size();
    if (getenv("KIT_SEED") != NULL)
        say((widest = place.X > widest ? place.X : widest) < USUAL_COLUMNS ? "\033[?9009h"
                                                                           : "\033[?9009l");
    return place.X >= 0 && place.Y >= 0 && place.X < size.X && place.Y < size.Y &&
           say("\033[%d;%dH", place.Y + 1, place.X + 1);
}

WEAK BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *info)
{
    cursor = *info;
    return console != NULL && (!is_terminal(1) || say(info->bVisible ? "\033[?25h" : "\033[?25l"));
}

WEAK BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info)
{
    *info = cursor;
    return console != NULL;
}

/* The console has blue in its lowest bit, where a terminal has red. */
static int color_code(int first_code, int color)
{
    return first_code + (color & 8 ? 60 : 0) + ((color & 2) | (color & 1) << 2 | (color & 4) >> 2);
}

/* The low four bits are the colour of the text, and the next four that behind it. */
WEAK BOOL SetConsoleTextAttribute(HANDLE console, WORD colors)
{
    attributes = colors;
    return buffer_of(console) != NULL || !is_terminal(1) ||
           say("\033[%d;%dm", color_code(30, colors & 15),
               colors >> 4 & 15 ? color_code(40, colors >> 4 & 15) : 49);
}

/* The terminal answers Escape [ 6 n with Escape [ ROW ; COLUMN R. */
static COORD ask_for_cursor(void)
{
    struct termios cooked;
    int numbers[2] = {0, 0}, count = -1, byte = 0;
    if (is_terminal(1) && take_keys_at_once(&cooked)) {
        say("\033[6n");
        fflush(stdout);
        while (byte != EOF && !(byte == 'R' && count == 1)) {
            byte = take_byte(FOR_EVER);
            count = byte == '[' ? 0 : byte == ';' && count == 0 ? 1 : count;
            if (isdigit(byte) && count >= 0)
                numbers[count] = 10 * numbers[count] + byte - '0';
        }
        tcsetattr(0, TCSANOW, &cooked);
    }
    const COORD place = {(SHORT)(numbers[1] - (count == 1)), (SHORT)(numbers[0] - (count == 1))};
    return place;
}

/* The window is of the size that Windows gives a new one. */
WEAK BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info)
{
    const COORD screen = screen_size();
    const COORD size = {(SHORT)(screen.X < 120 ? screen.X : 120),
                        (SHORT)(screen.Y < 30 ? screen.Y : 30)};
    const CONSOLE_SCREEN_BUFFER_INFO now = {size,
                                            buffer_of(console) != NULL ? buffer_of(console)->cursor
                                                                       : ask_for_cursor(),
                                            attributes,
                                            {0, 0, (SHORT)(size.X - 1), (SHORT)(size.Y - 1)},
                                            size};
    *info = now;
    return console != NULL;
}

/* It leaves the cursor where it was. Blanks for more than a line clear the rest of the screen. */
WEAK BOOL FillConsoleOutputCharacter(HANDLE console, CHAR fill, DWORD count, COORD place,
                                     DWORD *done)
{
    Buffer *buffer = buffer_of(console);
    const Cell cell = {{(char)(fill != '\0' ? fill : ' ')}};
    if (done != NULL)
        *done = count;
    if (buffer != NULL) {
        for (; count > 0 && place.Y < BUFFER_ROWS; count--)
            put_cell(buffer, &place, cell);
        show_active();
        return TRUE;
    }
    say("\0337\033[%d;%dH", place.Y + 1, place.X + 1);
    if (fill == ' ' && count > USUAL_COLUMNS)
        say("\033[J");
    else
        while (count-- > 0)
            say("%s", cell.bytes);
    return say("\0338");
}

WEAK BOOL PlaySoundA(const void *sound, void *module, DWORD flags)
{
    return console_ignore(0, sound, module, flags);
}

WEAK BOOL console_ignore(int unused, ...)
{
    (void)unused;
    return TRUE;
}

/* ---- Turbo C, whose columns and rows count from 1 */

void kit_clrscr(void)
{
    if (is_terminal(1))
        fputs("\033[H\033[2J", stdout);
}

void kit_gotoxy(int column, int row)
{
    printf("\033[%d;%dH", row, column);
}

void kit_textcolor(int color)
{
    SetConsoleTextAttribute(stdout, (WORD)((attributes & 0xF0) | (color & 15)));
}

void kit_textbackground(int color)
{
    SetConsoleTextAttribute(stdout, (WORD)((attributes & 15) | (color & 15) << 4));
}

void kit_delay(unsigned milliseconds)
{
    Sleep(milliseconds);
}

void kit__sleep(unsigned milliseconds)
{
    Sleep(milliseconds);
}

void kit_randomize(void)
{
    srand((unsigned)time(NULL));
}

/* ---- Visual C's library */

/* In a mode for Unicode, wide characters reach the console whatever the locale was. */
int kit__setmode(int stream, int mode)
{
    if (stream == 1 && mode >= kit__O_WTEXT && setlocale(LC_CTYPE, "C.UTF-8") != NULL)
        fwide(stdout, 1);
    return kit__O_TEXT;
}

/* Each %c, %s and %[ has its size after its pointer, which scanf does not expect. */
static int scan(FILE *file, const char *text, const char *format, va_list arguments)
{
    void *to[24] = {0};
    int count = 0;
    for (const char *at = format; (at = strchr(at, '%')) != NULL && at[1] != '\0' && count < 24;
         at++) {
        const int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLz");
        if (is_stored)
            to[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("cs[", *at) != NULL)
            (void)va_arg(arguments, unsigned);
    }
#define EIGHT(at) (at)[0], (at)[1], (at)[2], (at)[3], (at)[4], (at)[5], (at)[6], (at)[7]
    return text == NULL ? fscanf(file, format, EIGHT(to), EIGHT(to + 8), EIGHT(to + 16))
                        : sscanf(text, format, EIGHT(to), EIGHT(to + 8), EIGHT(to + 16));
}

int kit_fscanf_s(void *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int count = scan((FILE *)file, NULL, format, arguments);
    va_end(arguments);
    return count;
}

int kit_sscanf_s(const char *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int count = scan(NULL, text, format, arguments);
    va_end(arguments);
    return count;
}

int kit_sprintf_s(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return length;
}

char *kit_gets(char *text)
{
    int length = 0, byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        text[length++] = (char)byte;
    text[length] = '\0';
    return byte == EOF && length == 0 ? NULL : text;
}

char *kit_itoa(int number, char *text, int base)
{
    const int is_negative = number < 0 && base == 10;
    unsigned rest = is_negative ? 0U - (unsigned)number : (unsigned)number;
    int length = 1 + is_negative;
    for (unsigned higher = rest; (higher /= (unsigned)base) > 0;)
        length++;
    text[0] = '-';
    for (text[length] = '\0'; length > is_negative; rest /= (unsigned)base)
        text[--length] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (unsigned)base];
    return text;
}
