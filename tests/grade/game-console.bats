# grade/game/console.c and kit/steady/: turns, with and without the help of the system.
# shellcheck disable=SC2016,SC2030,SC2031 # there are scripts, and each test has its own variables
load common

@test "where the system cannot tell that a game waits, the verdicts are the same" {
    long
    export GRADER=$BUILD/spy NO_PROC=1
    marked wrong,7,8,spawn-without-move 'always size=3' --until 100 --timeout 0.5
}

@test "the verdicts are also the same there for games that scroll, flush, poll, never end or hang" {
    long
    export GRADER=$BUILD/spy NO_PROC=1
    marked pass,8,8 'lines scrolls menu=1 size=3' --until 200
    marked pass,8,8 'flushes animates=5 overdraws size=3' --until 120
    marked pass,8,8 'polls stutters overdraws size=3' --until 120
    marked wrong,7,8,missed-loss 'endless size=3' --until 200 --timeout 1
    marked timeout,7,8 'hangs size=3' --until 200 --timeout 0.5
}

@test "a new tile in the wrong cell is forgiven only where the picture may be half drawn" {
    long
    marked wrong 'tears size=3' --until 100
    GRADER=$BUILD/spy NO_PROC=1 marked pass 'tears size=3' --until 100 --timeout 0.5
}

@test "the report, the note and the log are the same bytes at any -j, and follow --seed" {
    share_steady_world
    for run in 1:1 3:1 3:2; do
        2048 grade --task game --no-isolate -j "${run%:*}" --seed "${run#*:}" --until 100 --report json --feedback $run plain always -- game '{}' >$run.json || true
    done
    cmp 1:1.json 3:1.json
    diff -r 1:1 3:1
    run -1 cmp -s 3:1.json 3:2.json
    run -1 grep -r vary 1:1
}

@test "a game whose random numbers cannot be seeded is graded, and its note says that the mark may vary" {
    run -0 2048 grade --task game --until 100 -- env -u LD_PRELOAD game
    holds "$output" 'the mark may vary'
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
    cat - "$ROOT/examples/grade/class/right.c" >a.c <<'END'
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
    2048 grade --task game --until 100 a.c
}

@test "sources are built once, and each start has a fresh copy" {
    mkdir hw scratch
    echo "test -e data && rm data && exec ./game" >hw/play.sh
    cp "$BUILD/tools/game" hw
    touch hw/data
    TMPDIR=scratch 2048 grade --task game --until 100 hw
    gives 0 '' ls -A scratch
}

@test "Ctrl-C leaves no process, no directory and no change to the terminal" {
    mkdir scratch
    echo 'echo $$ >"$1"; stty raw; exec env -u LD_PRELOAD sleep 60' >slow.sh
    run -0 terminal sh -c 'stty -g >before; trap : INT
        TMPDIR=scratch 2048 grade --task game --timeout 60 -- sh slow.sh "$PWD/pid"; echo "status $?"; stty -g >after' \
        < <(eventually test -s pid && printf '\003')
    holds "$output" 'status 130'
    cmp before after
    is_gone "$(<pid)"
    gives 0 '' ls -A scratch
}
