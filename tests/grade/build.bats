# grade/build/ and kit/build/: making a program of sources. Most tests run it once, with --run.
# shellcheck disable=SC2016 # the submissions are scripts
load common

C_SEVEN='#include <stdio.h>\nint main(void) { puts("7"); return 0; }'

# prints_seven SUBMISSION...
prints_seven() {
    for submission; do
        gives 0 7 2048 grade --run "$submission" </dev/null || same "$submission" 'one that prints 7'
    done
}

# unbuilt PATTERN SUBMISSION
unbuilt() {
    run -1 2048 grade "$2"
    holds "$output" "not-run, no mark*$1"
}

@test "a class of sources is built, graded and left as it was, whatever the names" {
    mkdir class scratch
    for name in '-o$(touch ran) b.C' $'@line\nend.c' '*.c'; do
        cp "$RIGHT" "class/$name"
    done
    cp "$ROOT/examples/grade/slides/eager.c" class
    write class/broken.c 'int main(void) { return missing; }' class/notes.txt hello
    cp -R class before
    TMPDIR=$PWD/scratch run -1 sh -c 'cd class && 2048 grade -j 4 --report csv ./*'
    same "$(grep -c ,pass,48,48, <<<"$output")" 3
    holds "$output" 'broken.c,not-run,,48,*eager.c,wrong,40,48,double-merge*notes.txt,not-run'
    diff -r class before
    gives 0 '' ls -A scratch
}

@test "a build that fails shows the compiler's first messages" {
    write a.c 'int main(void) { return missing; }' lib/lib.c 'int f;' notes.txt hello
    unbuilt 'No source has a function main' lib
    unbuilt 'has no source' notes.txt
    refuses 'a.c: not-run: The build failed*a.c:1*missing' 2048 grade --run a.c </dev/null
    write b/game.c 'int play(void);\nint main(void) { return play(); }' b/rules.c 'int play(void) { return 0 }\n/*\nmain() calls it */'
    unbuilt 'rules.c:1' b
}

@test "CC and CFLAGS are honoured, also by a relative path" {
    write a.c '#include <stdio.h>\nint main(void) { int idle; printf("%d\\n", ONE + SIX); return 0; }' \
        my-cc "#!/bin/sh\nexec ${CC:-cc} -DONE=1 \"\$@\""
    chmod +x my-cc
    CC='./my-cc -O1' CFLAGS='-g -DSIX=6' prints_seven a.c
    CC=./my-cc CFLAGS='-DSIX=6 -Wall -Werror' unbuilt idle a.c
}

@test "sources as editors save them, and with all permissions or none" {
    write crlf.c "${C_SEVEN//\\n/\\r\\n}\r\n\x1a" \
        locked/old-mac.c '#define ONE 1\rint a(void) { return ONE; }' locked/bom.c '\xef\xbb\xbf#define ONE 1\nint b = ONE;' \
        locked/gbk.c 'int c = 0 // \xd7\xf7\x81\\\n+ 5;' \
        locked/latin.c '/* caf\xe9 */\n#include <stdio.h>\nextern int a(void), b, c;\nint main(void) { printf("%d\\n", a() + b + c); }'
    { printf '\xff\xfe' && printf '%b\n' "$C_SEVEN" | iconv -t UTF-16LE; } >wide.c
    chmod +x ./*.c
    chmod -R a-w locked
    prints_seven ./*.c locked
    chmod -R u+w locked
}

@test "archives are unpacked, at any depth and in any letter case, within limits" {
    needs bsdtar
    write src/作业/main.c "$C_SEVEN" broken.zip 'PK\3\4 cut off'
    mkdir -p moodle/Ann_7_assignsubmission_file both
    LC_ALL=C.UTF-8 bsdtar -a -cf a.zip src
    bsdtar -czf moodle/Ann_7_assignsubmission_file/HW.TGZ a.zip
    cp broken.zip a.zip src/作业/main.c both
    bsdtar -P -cf out.tar -s '|.*|../../../out.c|' src/作业/main.c
    prints_seven a.zip moodle/* both
    unbuilt 'broken.zip is damaged' broken.zip
    unbuilt 'no source' out.tar
    dd if=/dev/null of=src/large bs=1 seek=300000000 2>/dev/null
    bsdtar -cf large.tar src/large
    unbuilt 'over 256 MiB' large.tar
}

@test "a terminal is told of a build, and Ctrl-C in one leaves nothing" {
    mkdir scratch
    write a.c "$C_SEVEN"
    submission slow-cc 'touch "$TMPDIR/started"; exec sleep 60'
    CC=./slow-cc TMPDIR=scratch run -130 terminal 2048 grade a.c \
        < <(eventually compgen -G 'scratch/*/build/started' >/dev/null && printf '\003')
    holds "$output" 'grading 1 of 1, 1 building'
    gives 0 '' ls -A scratch
}

@test "a program's parts are found in any folder, among drafts and litter" {
    write a/hw/src/game.c '#include <stdio.h>\n#include <math.h>\n#include "Board.H"\n#include "six.c"
int main(void) { printf("%d\\n", (int)sqrt(one) + six); }' \
        a/hw/src/six.c 'int six = SIX;' a/hw/include/board.h '#define SIX 6\nextern int one;' a/old/board.h '#define SIX 0' \
        a/hw/lib/board_copy.c '/* for main() */\nint one = 1;' a/hw/draft.c 'not C yet' a/__MACOSX/main.c 'int main(void) {}' \
        a/hw/src/._game.c '\0\5' a/.git/main.c 'int main(void) {}' a/run.sh 'exit 1' \
        b/run.sh 'echo 7' b/notes.h '' b/env/pyvenv.cfg '' b/env/bin/activate.py 'print(0)' c.c.txt "$C_SEVEN"
    prints_seven a b c.c.txt
}

@test "no repair breaks a source that builds as it is, and C that is really C++ is built as that" {
    write a.c '#include <stdio.h>\nint score = 0, delay = 7;\ntypedef int Cell;\nCell randomize(void) { return delay; }
int main(void) { printf("%d\\n", randomize()); }' b.c '#include <stdio.h>\nstruct S { int n = 7; };\nint main() { printf("%d\\n", S().n); }'
    prints_seven a.c
    needs c++
    prints_seven b.c
}

@test "the scripts of a build run under each awk" {
    long
    write c/main.c '#include <stdio.h>\n#include "N.h" /* " */\nint main(void) { printf("%d\\n", n()); }' c/x/n.h 'int n(void);' \
        c/x/n.c 'int n(void) { return 7; }' j/A.java 'class A { public static void main(String[] w) { System.out.println(B.n[0]); } }' \
        j/x/B.java 'class B { static int[] n = {7}; }' driver.py 'import rules' p/x/rules.py 'print(7)' p/other.py 'print(0)'
    mkdir bin
    for awk in mawk gawk busybox; do
        command -v $awk >/dev/null || continue
        ln -sf "$(command -v $awk)" bin/awk
        export PATH=$PWD/bin:$PATH
        gives 0 7 2048 grade --no-isolate --run c </dev/null
        ! command -v javac >/dev/null || gives 0 7 2048 grade --no-isolate --run j </dev/null
        ! command -v python3 >/dev/null || gives 0 7 2048 grade --no-isolate --run --with driver.py p </dev/null
    done
}

@test "what Microsoft's compiler allows" {
    long
    write a.c '#include <SDKDDKVer.h>\n#include <windows.h>\n#ifdef __cplusplus\nextern "C"\n#endif\ninline int seven(void) { return max(7, 2); }
int main(void) { char s[9]; strcpy_s(s, 9, "%d\\n"); printf(s, seven()); }'
    { printf '\xff\xfe' && printf '// 上 up\n%b\n' "$C_SEVEN" | iconv -f UTF-8 -t UTF-16LE; } >wide.c
    prints_seven a.c wide.c
    needs c++
    write b.cpp '#include <iostream>\nint main() { std::cout << strlen("seven: ") << "\\n"; }' \
        c/a.cpp '#include <cstdio>\nextern "C" int n();\nint main() { printf("%d\\n", n()); }' \
        c/n.c 'int n(void) { int new = 7; return new; }'
    prints_seven b.cpp c
}

@test "the libraries of Visual C and Turbo C, unless the program has such a name of its own" {
    write a.c '#include <stdio.h>\n#include <stdlib.h>\n#include <conio.h>\nint main(void) { char t[9], w[9], c; int n, m; errno_t e = 0;
clrscr(); textcolor(RED); randomize(); delay(9); scanf_s("%c %d", &c, 1, &n); sscanf_s("ab 5", "%2s%*c%d", w, (unsigned)_countof(w), &m);
sprintf_s(t, sizeof t, "%c%s", c, w); _cputs(t); _cputs(itoa(n + m + e + random(1), t, 16)); _cputs(_itoa(-10, t, 10)); }' \
        own.c '#include <stdio.h>\nint delay = 3;\nstatic int itoa(int n) { return n + 4; }
int main(void) { if (!delay) return; printf("%d\\n", itoa(delay)); }'
    echo x 26 | gives 0 xab1f-10 2048 grade --run a.c
    prints_seven own.c
}

@test "the same in C++, and what newer compilers would refuse" {
    long
    needs c++
    write b.cpp '#include <iostream>\nint none() {}\nint main() { char t[9]; double d = 7; int n{d}; none();
sprintf_s(t, "%d", *std::make_unique<int>(n)); std::cout << t; }'
    write posix.cpp '#include <cstdlib>\n#include <cmath>\n#include <cstdio>\nint y1 = 3;\nint random();
int main() { printf("%d\\n", y1 + random()); }\nint random() { return 4; }'
    prints_seven b.cpp posix.cpp
}

@test "Python has msvcrt and winsound, and its own modules are not misled by them" {
    needs python3
    write a.py 'import msvcrt, subprocess, asyncio\nfrom winsound import Beep\nBeep(440, 9)\nprint(msvcrt.getwch())'
    printf 7 | gives 0 7 2048 grade --run a.py
}

@test "a built program runs in its copy, which is its HOME, and finds its data beside it or above" {
    write a/src/a.sh 'touch "$HOME/saved"; test -e saved && cat near far' a/src/near 7 a/far ''
    prints_seven a
    gives 0 'a.sh\nnear' ls -A a/src
}

@test "homework for the Windows console" {
    write a.c '#include "stdafx.h"\n#include <Windows.h>\n#include <conio.h>
void read(int *n) { scanf_s("%d", n); }
void main() { COORD place = {0, 0}; int n; system("cls"); system("color 0A"); read(&n);
SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), place); Sleep(60000);
printf("%d %d", n, getch()); while (!_kbhit()); _getch(); system("PAUSE"); return; }'
    printf 7w | gives 0 $'\e[1;1H7 119' 2048 grade --run a.c
}

@test "on a terminal, getch gives the arrow codes of Windows" {
    write a.c '#include "conio.h"\nint main(void) { int key; printf("%d:", kbhit());
while ((key = getch()) != 13) printf(" %d", key); }'
    ${CC:-cc} -I "$ROOT/src/grade/kit/windows" -o a a.c "$ROOT/src/grade/kit/windows/console.c"
    holds "$(printf '\033[A\033OB\033[C\033[Dw\n' | terminal ./a)" ' 224 72 224 80 224 77 224 75 119'
}

@test "a program may use curses" {
    ${CC:-cc} -E -include curses.h - </dev/null >/dev/null 2>&1 || skip 'curses is not installed'
    write a.c '#include <ncurses.h>\nint main(void) { int a, b, d; scanf("%d %d %d", &a, &b, &d);
if (d % 2 == 0 && (!a || !b || a == b)) { a += b; b = d ? a : 0; a -= b; }
initscr(); mvprintw(3, 12, "%d", b); mvprintw(3, 4, "%d", a); refresh(); endwin(); }'
    TERM='' 2048 grade --size 1x2 a.c
}

@test "C++ of any standard" {
    long
    needs c++
    write old.cpp '#include <string>\n#include <cstdio>\nusing namespace std;\nint size = 7;
void main() { printf("%d\\n", size); }' \
        new.CC 'consteval int seven() { return 7; }\n#include <cstdio>\nint main() { printf("%d\\n", seven()); }' \
        upper.C '#include <cstdio>\nint main() { std::puts("7"); }' \
        mixed/a.cpp '#include <conio.h>\nint seven();\nint main() { printf("%d\\n", seven()); getch(); }' \
        mixed/b.c 'int seven() { return 7; }'
    prints_seven old.cpp new.CC upper.C mixed
    CXX=no-such-c++ refuses no-such-c++ 2048 grade old.cpp
}

@test "Java, whatever its classes, packages and files are called" {
    long
    needs javac
    main='public static void main(String[] words) throws Exception'
    write 2048.JAVA "\xef\xbb\xbfpackage week.three; // \xd7\xf7\r\nclass Part { static int n = 7; }
public class Solution { $main { System.out.println(Part.n); } }" \
        a/src/game/Play.java "package game; public class Play { $main {
System.out.println(new java.util.Scanner(new java.io.File(\"data\")).nextInt() + rules.Rules.one); } }" \
        a/src/rules/Rules.java 'package rules; public class Rules { public static int one = 1; }' \
        a/src/game/PlayTest.java 'import org.junit.Test;' a/old/Draft.java 'class Draft { oops }' a/data 6 Broken.java "class Broken { $main { oops } }"
    prints_seven 2048.JAVA a
    unbuilt 'Broken.java:1: error' Broken.java
}

@test "Python: the only file, main.py, or the one that no other imports" {
    long
    needs python3
    write a.PY '\xef\xbb\xbfprint(7)\r' gbk.py '# coding: gbk\n# \xd7\xf7\xd2\xb5\nprint(7)' \
        b/main.py 'print(7)' b/other.py 'print(8)' \
        c/hw/test.py 'from rules import test\nprint(test)' c/hw/rules.py 'test = 7' \
        c/hw/checks.py 'import unittest, test' c/.venv/main.py '' \
        d/game/__init__.py '' d/game/rules.py 'n = 7' d/game/play.py 'from .rules import n\nprint(n)' \
        run.py '#!/usr/bin/env no-such-python\nprint(7)' broken.py 'print(7' \
        named.py '# coding: gbk\n\xd7\xf7 = 7\nprint(\xd7\xf7)' waits.py 'print(7)\ninput()'
    chmod +x run.py
    prints_seven a.PY gbk.py b c d run.py named.py
    same "$(2048 grade --run waits.py </dev/null 2>/dev/null && echo ends)" $'7\nends'
    unbuilt SyntaxError broken.py
}

@test "JavaScript, with require or import" {
    needs node
    write a/play.js 'console.log(require("./rules"))' a/rules.js 'module.exports = 7' \
        a/node_modules/x/index.js '' b/play.js 'import n from "./rules.js"\nconsole.log(n)' \
        b/rules.js 'export default 7' broken.js 'console.log(7'
    prints_seven a b
    unbuilt SyntaxError broken.js
}

@test "shell, awk, and a script whose #! line ends in CR" {
    write a.sh 'n=(7); echo "$n"' b.AWK 'BEGIN { print 7 }\r' c/lib.sh n=7 c/go.sh '. ./lib.sh\necho $n' \
        script '#!/bin/sh -e\r\necho 7\r' d.sh '#!/usr/bin/env sh\r\necho 7\r'
    chmod +x script d.sh
    prints_seven a.sh b.AWK c script d.sh
}

@test "a game for the Windows console, which polls keys and draws over its last picture" {
    cat >a.c <<'END'
#include <stdio.h>
#include <windows.h>
int main(void) {
    const HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO info;
    DWORD done;
    system("stty -echo"); /* the answers may be typed before they are asked for */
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
