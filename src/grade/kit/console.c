/* The functions of conio.h, windows.h and prelude.h. It is compiled with a submission, as C or as
 * C++. Each is weak, so that a program's own takes its place. It reads through stdio, since a
 * program may well have a function called read. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif

#include "conio.h"
#include "prelude.h"
#include "windows.h"

#include <poll.h>
#include <stdarg.h>
#include <termios.h>
#include <time.h>

#define WEAK __attribute__((weak))

enum { ESCAPE = 27, ARROW_PREFIX = 224, ARROW_WAIT = 25, FOR_EVER = -1 };

static int pending[2], pending_count; /* codes that getch has yet to give, last first */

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

/* A terminal sends an arrow as Escape, [ or O, and a letter. Windows gives 224 and a scan code. */
static void take_key(int milliseconds)
{
    static const int scan_codes[] = {72, 80, 77, 75};
    const int byte = take_byte(milliseconds);
    const int second = byte == ESCAPE ? take_byte(ARROW_WAIT) : EOF;
    const int third = second == '[' || second == 'O' ? take_byte(ARROW_WAIT) : EOF;
    if (third >= 'A' && third <= 'D') {
        pending[pending_count++] = scan_codes[third - 'A'];
        pending[pending_count++] = ARROW_PREFIX;
    } else if (byte != EOF || milliseconds == FOR_EVER) {
        pending[pending_count++] = byte == '\n' || byte == EOF ? '\r' : byte;
    }
}

/* With no terminal the keys are stdin, and after its end each is Enter. */
static void wait_for_key(int milliseconds)
{
    struct termios cooked, raw;
    fflush(stdout);
    if (pending_count > 0)
        return;
    if (tcgetattr(0, &cooked) != 0) {
        const int byte = getchar();
        pending[pending_count++] = byte == '\n' || byte == EOF ? '\r' : byte;
        return;
    }
    raw = cooked;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    tcsetattr(0, TCSANOW, &raw);
    take_key(milliseconds);
    tcsetattr(0, TCSANOW, &cooked);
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

/* A pause is for a person's eyes, and would only use up the program's time. */
WEAK void Sleep(DWORD milliseconds)
{
    fflush(stdout);
    poll(NULL, 0, milliseconds > 0);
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

WEAK BOOL SetConsoleCursorPosition(HANDLE console, COORD place)
{
    return fprintf((FILE *)console, "\033[%d;%dH", place.Y + 1, place.X + 1) > 0;
}

WEAK BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info)
{
    static const CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}};
    *info = usual;
    return console != NULL;
}

/* Programs use it to clear the screen, or the rest of a line. */
WEAK BOOL FillConsoleOutputCharacter(HANDLE console, CHAR fill, DWORD count, COORD place,
                                     DWORD *done)
{
    (void)fill;
    *done = count;
    return fprintf((FILE *)console, "\0337\033[%d;%dH\033[%c\0338", place.Y + 1, place.X + 1,
                   count > 80 ? 'J' : 'K') > 0;
}

WEAK BOOL console_ignore(int unused, ...)
{
    (void)unused;
    return TRUE;
}

/* ---- Turbo C, whose columns and rows count from 1 */

void kit_clrscr(void)
{
    struct termios mode;
    if (tcgetattr(1, &mode) == 0)
        fputs("\033[H\033[2J", stdout);
}

void kit_gotoxy(int column, int row)
{
    printf("\033[%d;%dH", row, column);
}

/* The console has blue in its lowest bit, where a terminal has red. */
static void set_color(int first_code, int color)
{
    const int swapped = (color & 2) | (color & 1) << 2 | (color & 4) >> 2;
    printf("\033[%dm", first_code + (color & 8 ? 60 : 0) + swapped);
}

void kit_textcolor(int color)
{
    set_color(30, color);
}

void kit_textbackground(int color)
{
    set_color(40, color);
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
    return file != NULL ? fscanf(file, format, EIGHT(to), EIGHT(to + 8), EIGHT(to + 16))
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
