/* As much of the Windows console as homework uses. The cursor, the colours and the keys work as
 * Microsoft describes them; titles, sounds, windows and the like are accepted and do nothing. */
#ifndef KIT_WINDOWS_H
#define KIT_WINDOWS_H

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE, *HWND;
typedef int BOOL;
typedef char CHAR, TCHAR;
typedef const char *LPCSTR;
typedef short SHORT;
typedef long LONG;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;

typedef struct _COORD {
    SHORT X, Y;
} COORD;

typedef struct {
    SHORT Left, Top, Right, Bottom;
} SMALL_RECT;

typedef struct {
    LONG x, y;
} POINT;

typedef struct {
    LONG left, top, right, bottom;
} RECT;

typedef struct {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;

typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define WINAPI
#define TEXT(text) text
#ifndef __cplusplus
#define max(one, other) ((one) > (other) ? (one) : (other))
#define min(one, other) ((one) < (other) ? (one) : (other))
#endif
#define INVALID_HANDLE_VALUE ((HANDLE)0)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4

enum { STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE, MB_OK = 0, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum {
    BACKGROUND_BLUE = 16,
    BACKGROUND_GREEN = 32,
    BACKGROUND_RED = 64,
    BACKGROUND_INTENSITY = 128
};
enum { VK_BACK = 8, VK_RETURN = 13, VK_ESCAPE = 27, VK_SPACE = 32 };
enum { VK_LEFT = 37, VK_UP, VK_RIGHT, VK_DOWN, SW_MAXIMIZE = 3 };

#ifdef __cplusplus
extern "C" {
#endif

void Sleep(DWORD milliseconds);
DWORD GetTickCount(void);
SHORT GetAsyncKeyState(int key);
HANDLE GetStdHandle(DWORD which);
BOOL SetConsoleCursorPosition(HANDLE console, COORD place);
BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *info);
BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info);
BOOL SetConsoleTextAttribute(HANDLE console, WORD colors);
BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info);
BOOL FillConsoleOutputCharacter(HANDLE console, CHAR fill, DWORD count, COORD place, DWORD *done);
BOOL console_ignore(int unused, ...);

#ifdef __cplusplus
}
#endif

#define GetKeyState GetAsyncKeyState
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
#define GetConsoleWindow() GetStdHandle(STD_OUTPUT_HANDLE)
#define Beep(...) console_ignore(0, __VA_ARGS__)
#define CloseHandle(...) console_ignore(0, __VA_ARGS__)
#define FillConsoleOutputAttribute(...) console_ignore(0, __VA_ARGS__)
#define FlushConsoleInputBuffer(...) console_ignore(0, __VA_ARGS__)
#define GetConsoleMode(...) console_ignore(0, __VA_ARGS__)
#define GetWindowRect(...) console_ignore(0, __VA_ARGS__)
#define MessageBox(...) console_ignore(0, __VA_ARGS__)
#define MoveWindow(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleCP(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleMode(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleOutputCP(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleScreenBufferSize(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleTitle(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleTitleA(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleWindowInfo(...) console_ignore(0, __VA_ARGS__)
#define ShowWindow(...) console_ignore(0, __VA_ARGS__)

#endif
