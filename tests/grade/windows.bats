# kit/windows/: what homework that was written on Windows counts on.
load common

@test "rand stays within the RAND_MAX of Windows in each source, unless the program is portable" {
    write a/main.c '#include <conio.h>\nint top(void);\nint main(void) { printf("%d\\n", top()); }' \
        a/top.c '#include <stdlib.h>\nint top(void) { for (int n = 0; n < 99; n++) if (rand() > RAND_MAX) return 0; return RAND_MAX + 1; }' \
        b.c '#ifdef _WIN32\n#include <conio.h>\n#endif\n#include <stdio.h>\n#include <stdlib.h>\nint main(void) { printf("%d\\n", RAND_MAX > 32767); }'
    gives 0 32768 2048 grade --run a </dev/null
    gives 0 1 2048 grade --run b.c </dev/null
}

@test "the default engine is the Mersenne Twister, unless the program has one of that name" {
    long
    needs c++
    write a.cpp '#include <random>\n#include <windows.h>\nint main() { printf("%d %lu\\n", RAND_MAX, (DWORD)std::default_random_engine()()); }' \
        b.cpp '#include <random>\n#include <windows.h>\nint mt19937 = 3, default_random_engine = 4;\nint main() { printf("%d\\n", mt19937 + default_random_engine); }'
    gives 0 '32767 3499211612' 2048 grade --run a.cpp </dev/null
    gives 0 7 2048 grade --run b.cpp </dev/null
}

@test "sounds, wide keys and wide text" {
    write a.c '#include <windows.h>\n#include <MMSystem.h>\n#include <conio.h>\n#include <tchar.h>\n#include <wchar.h>
int main(void) { _setmode(_fileno(stdout), _O_U16TEXT); PlaySound(_T("x.wav"), NULL, SND_ASYNC); timeGetTime();
wprintf(L"\\u2554%c", _getwch()); WriteConsole(GetStdHandle(STD_OUTPUT_HANDLE), L"\\u2557", 1, NULL, NULL); }'
    printf w | gives 0 ╔w╗ 2048 grade --run a.c
}

@test "a file that could not be opened can be read and closed" {
    getconf GNU_LIBC_VERSION >/dev/null 2>&1 || skip 'needs glibc'
    write a.c '#include <conio.h>\nint main(void) { FILE *f = fopen("best", "r"); char t[9]; int n = 7;
fscanf(f, "%d", &n); fscanf_s(f, "%d", &n); fgets(t, 9, f); fread(t, 1, 9, f); fgetc(f); printf("%d %d\\n", n, fclose(f)); }'
    gives 0 '7 -1' 2048 grade --run a.c </dev/null
}

@test "a screen buffer shows only while it is active" {
    write a.c '#include <windows.h>\nint main(void) { HANDLE b[2]; DWORD n;
for (n = 0; n < 2; n++) b[n] = CreateConsoleScreenBuffer(GENERIC_WRITE, 0, NULL, CONSOLE_TEXTMODE_BUFFER, NULL);
SetConsoleCursorPosition(b[0], (COORD){1, 1}); WriteFile(b[0], "a", 1, &n, NULL);
WriteConsoleOutputCharacter(b[0], "c", 1, (COORD){4, 1}, &n); WriteConsole(b[0], "b", 1, &n, NULL); WriteFile(b[1], "no", 2, &n, NULL);
SetConsoleActiveScreenBuffer(b[0]); FillConsoleOutputCharacter(b[1], 32, 999, (COORD){0, 0}, &n); SetConsoleActiveScreenBuffer(b[1]); }'
    gives 0 $'\e[?1049h\e[2H\e[K ab c\e[2H\e[K' 2048 grade --run a.c </dev/null
}

@test "an arrow of the keypad begins with 0" {
    write a.c '#include "conio.h"\nint main(void) { puts(">"); for (int key; (key = getch()) != 13;) printf(" %d", key); }'
    ${CC:-cc} -I "$ROOT/src/grade/kit/windows" -o a a.c "$ROOT/src/grade/kit/windows/console.c"
    holds "$(printf '\033[1A\033[D\n' | terminal ./a)" ' 0 72 224 75'
    needs python3
    write a.py 'import kit_msvcrt as m\nm.putch(b">")\nprint(*[ord(m.getch()) for _ in range(4)])'
    holds "$(printf '\033[1A\033[D\n' | PYTHONPATH=$ROOT/src/grade/kit/windows terminal python3 -B a.py)" '>*0 72 224 75'
}

@test "a note shows text in a code page as Windows did" {
    long
    getconf GNU_LIBC_VERSION >/dev/null 2>&1 || skip 'needs glibc'
    for case in CP936:游戏开始 CP949:게임시작 'CP1251:Новая игра'; do
        printf '#include <conio.h>\nint main(void) { puts("%s"); }\n' "${case#*:}" | iconv -f UTF-8 -t "${case%:*}" >a.c
        run -1 2048 grade --task game a.c
        holds "$output" "${case#*:}"
    done
    write a.c '#include <conio.h>\nint main(void) { printf("%c%c%c\\n", 201, 205, 187); }'
    run -1 2048 grade --task game a.c
    holds "$output" ╔═╗
}

@test "a traceback in Python has no frame of the kit" {
    needs python3
    write a.py 'import msvcrt\nmsvcrt.putch(7)'
    run 2048 grade --run a.py </dev/null
    holds "$output" 'a.py", line 2*AttributeError'
    [[ $output != *kit_msvcrt.py* ]]
}

@test "a source may end in a backslash" {
    printf '%s\n%s' 'int main(void) { puts("7"); return 0; }' "\\" >a.c
    gives 0 7 2048 grade --run a.c </dev/null
}
