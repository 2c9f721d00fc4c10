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
typedef unsigned long DWORD, *LPDWORD;
typedef wchar_t WCHAR;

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
enum { GENERIC_READ = 1, GENERIC_WRITE, FILE_SHARE_READ = 1, FILE_SHARE_WRITE };
enum { CONSOLE_TEXTMODE_BUFFER = 1 };
enum { SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_LOOP = 8, SND_NOSTOP = 16, SND_PURGE = 64 };
enum { SND_ALIAS = 0x10000, SND_FILENAME = 0x20000 };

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
HANDLE CreateConsoleScreenBuffer(DWORD access, DWORD sharing, const void *security, DWORD kind,
                                 void *unused);
BOOL SetConsoleActiveScreenBuffer(HANDLE console);
BOOL console_write(HANDLE console, const void *text, size_t size, DWORD count, DWORD *done,
                   const void *unused);
BOOL console_write_at(HANDLE console, const void *text, size_t size, DWORD count, COORD place,
                      DWORD *done);
BOOL PlaySoundA(const void *sound, void *module, DWORD flags);
BOOL console_ignore(int unused, ...);

#ifdef __cplusplus
}
#endif

/* The size of a character tells whether the text is wide. */
#define WriteConsole(console, text, ...) console_write(console, text, sizeof *(text), __VA_ARGS__)
#define WriteConsoleOutputCharacter(console, text, ...) \
    console_write_at(console, text, sizeof *(text), __VA_ARGS__)
#define WriteFile(console, text, ...) console_write(console, text, 1, __VA_ARGS__)
#define WriteConsoleA WriteFile
#define WriteConsoleW WriteConsole
#define WriteConsoleOutputCharacterA WriteConsoleOutputCharacter
#define WriteConsoleOutputCharacterW WriteConsoleOutputCharacter

#define timeGetTime GetTickCount
#define GetTickCount64 GetTickCount
#define GetKeyState GetAsyncKeyState
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
#define GetConsoleWindow() GetStdHandle(STD_OUTPUT_HANDLE)
#define Beep(...) console_ignore(0, __VA_ARGS__)
#define CloseHandle(...) console_ignore(0, __VA_ARGS__)
#define FillConsoleOutputAttribute(...) console_ignore(0, __VA_ARGS__)
#define FlushConsoleInputBuffer(...) console_ignore(0, __VA_ARGS__)
#define GetConsoleMode(...) console_ignore(0, __VA_ARGS__)
#define GetWindowRect(...) console_ignore(0, __VA_ARGS__)
#define mciSendString(...) (!console_ignore(0, __VA_ARGS__))
#define mciSendStringA mciSendString
#define MessageBox(...) console_ignore(0, __VA_ARGS__)
#define MoveWindow(...) console_ignore(0, __VA_ARGS__)
#define PlaySound PlaySoundA
#define PlaySoundW PlaySoundA
#define SetConsoleCP(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleMode(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleOutputCP(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleScreenBufferSize(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleTitle(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleTitleA(...) console_ignore(0, __VA_ARGS__)
#define SetConsoleWindowInfo(...) console_ignore(0, __VA_ARGS__)
#define ShowWindow(...) console_ignore(0, __VA_ARGS__)

#endif
