/* Comes before each source in C or C++: the names that Visual C and Turbo C have of their own. It
 * includes nothing unless it is asked to, so that a source can still choose its feature macros.
 *
 * A program may well define one of these names itself. So each is here with kit_ before it, and
 * c.sh gives a program those that its errors name. console.c has the functions. */

/* Those that <iostream> brings along in other libraries. */
#ifdef KIT_USUAL_HEADERS
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <ctime>
#include <limits>
#include <memory>
#include <stdexcept>
#if __cplusplus >= 201103L
#include <array>
#include <functional>
#include <tuple>
#endif
#endif

#define LAST_OF(first, second, ...) second /* of one or two arguments, given twice */
#define kit_strcpy_s(to, ...) strcpy(to, LAST_OF(__VA_ARGS__, __VA_ARGS__, 0))
#define kit_strcat_s(to, ...) strcat(to, LAST_OF(__VA_ARGS__, __VA_ARGS__, 0))
#define kit_strtok_s strtok_r
#define kit_stricmp __builtin_strcasecmp
#define kit__stricmp __builtin_strcasecmp
#define kit_printf_s printf
#define kit_fprintf_s fprintf
#define kit_fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) == NULL)
#define kit_localtime_s(parts, time) (localtime_r(time, parts) == NULL)
#define kit_ctime_s(text, size, time) (ctime_r(time, text) == NULL)
#define kit_scanf_s(...) kit_fscanf_s(stdin, __VA_ARGS__)
#define kit_gets_s(text, ...) kit_gets(text)
#define kit__itoa kit_itoa
#define kit__itoa_s(number, text, ...) \
    (kit_itoa(number, text, LAST_OF(__VA_ARGS__, __VA_ARGS__, 0)), 0)
#define kit__cputs kit_cputs
#define kit_cputs(text) printf("%s", text)
#define kit__countof(array) (sizeof(array) / sizeof *(array))
#define kit_arc4random() ((unsigned)rand())
#define kit_arc4random_uniform(limit) ((unsigned)rand() % (limit))
#define kit_errno_t int
#define kit___int64 long long
#define kit__tmain main
#define kit__TCHAR char
#define kit__T(text) text
#define kit__tprintf printf
#define kit__fileno(file) ((file) == stdin ? 0 : (file) == stdout ? 1 : 2)
#define kit__O_TEXT 0x4000
#define kit__O_BINARY 0x8000
#define kit__O_WTEXT 0x10000
#define kit__O_U16TEXT 0x20000
#define kit__O_U8TEXT 0x40000

/* Turbo C's colours. */
#define kit_BLACK 0
#define kit_BLUE 1
#define kit_GREEN 2
#define kit_CYAN 3
#define kit_RED 4
#define kit_MAGENTA 5
#define kit_BROWN 6
#define kit_LIGHTGRAY 7
#define kit_DARKGRAY 8
#define kit_LIGHTBLUE 9
#define kit_LIGHTGREEN 10
#define kit_LIGHTCYAN 11
#define kit_LIGHTRED 12
#define kit_LIGHTMAGENTA 13
#define kit_YELLOW 14
#define kit_WHITE 15
#define kit_BLINK 128

#ifdef __cplusplus
extern "C" {
#endif

int kit_fscanf_s(void *file, const char *format, ...);
int kit_sscanf_s(const char *text, const char *format, ...);
int kit_sprintf_s(char *text, __SIZE_TYPE__ size, const char *format, ...);
char *kit_gets(char *text);
char *kit_itoa(int number, char *text, int base);
int kit__setmode(int stream, int mode);
void kit_clrscr(void);
void kit_gotoxy(int column, int row);
void kit_textcolor(int color);
void kit_textbackground(int color);
void kit_delay(unsigned milliseconds);
void kit__sleep(unsigned milliseconds);
void kit_randomize(void);

#ifdef __cplusplus
}

/* In C++ an array tells its own size. */
template <__SIZE_TYPE__ size> int kit_sprintf_s(char (&text)[size], const char *format, ...)
{
    __builtin_va_list arguments;
    __builtin_va_start(arguments, format);
    const int length = __builtin_vsnprintf(text, size, format, arguments);
    __builtin_va_end(arguments);
    return length;
}
#endif
