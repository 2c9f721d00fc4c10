# grade --task game: right games pass, whatever their habits.
load helper

@test "right games pass, however they read, draw, talk and end" {
    while read -r traits; do
        marked pass "$traits" --until 120
    done <"$SAMPLES/right-games"
}

@test "each family of keys is found, and so are keys that belong to none" {
    long
    for keys in AWDS lurd 4862 jilk hjlk 1324 LURD JIKM qzds sefd; do
        marked pass "keys=$keys size=3" --until 100
    done
}

@test "words for keys, that the screen shows or that --keys gives" {
    for words in left,up,right,down goLeft,goUp,goRight,goDown 'slide_left,slide_up,slide_right,slide_down' west,nord,ost,sued; do
        marked pass "lines words=$words hints size=3" --until 100
    done
    marked ungraded,,8,no-keys 'lines words=west,nord,ost,sued'
    marked pass 'lines words=west,nord,ost,sued' --until 100 --keys nord,ost,sued,west=URDL
}

@test "each kind of answer to a menu is found" {
    long
    for answers in 1 y,n 4,4 4x4 2048 PlayGame 2,Bob,4 7; do
        marked pass "lines asks=$answers size=3" --until 100
    done
}

@test "a goal that the grader chose from the menu is no false win" {
    marked pass 'lines asks=64 goal=64' --until 600
}

@test "games in Python, Java and JavaScript pass, and repeat" {
    long
    needs python3
    needs javac
    needs node
    for notes in first second; do
        run -0 2048 grade --task game --until 150 --feedback $notes "$SAMPLES"/games/*
    done
    holds "$output" '3 of 3 passed'
    diff -r first second
    run -1 grep -r vary first
}

@test "a game in curses, which looks for keys while it draws a tall board" {
    ${CC:-cc} -E -include curses.h - </dev/null >/dev/null 2>&1 || skip 'curses is not installed'
    cat - "$ROOT/examples/class/right.c" >a.c <<'END'
#include <curses.h>
__attribute__((constructor)) static void open_screen(void) { initscr(), cbreak(), noecho(); }
static int take(char *key) {
    static int turn;
    mvvline(0, 60 + turn++ % 2, '*', 80);
    *key = getch();
    return erase() == OK;
}
#define printf printw
#define scanf(format, key) take(key)
END
    2048 grade --task game --until 150 a.c
}

@test "a game for the Windows console, which polls keys and draws over its last picture" {
    cat >a.c <<'END'
#include <stdio.h>
#include <windows.h>
int main(void) {
    const HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO info;
    DWORD done;
    SetConsoleCursorPosition(out, (COORD){4, 2});
    SetConsoleTextAttribute(out, FOREGROUND_RED | FOREGROUND_INTENSITY | BACKGROUND_BLUE);
    printf("%d", SetConsoleCursorPosition(out, (COORD){-1, 0}));
    FillConsoleOutputCharacter(out, '#', 3, (COORD){0, 0}, &done);
    GetConsoleScreenBufferInfo(out, &info);
    while (!GetAsyncKeyState(VK_UP)) continue;
    printf("at %d,%d in %d\n", info.dwCursorPosition.X, info.dwCursorPosition.Y, info.wAttributes);
}
END
    run -0 terminal 2048 grade --task game --run a.c < <(printf '\033[3;6R\033[A')
    holds "$output" $'\e\\[3;5H\e\\[91;44m0\e7\e\\[1;1H###\e8\e\\[6n*at 5,2 in 28'
}
