#!/bin/sh
# usage: run.sh [speed | grade | mutants | bots | waits | drivers | wrong | games:RUNS | EFFORT:GAMES]...   tests/README.md explains each line.
# shellcheck disable=SC2016 # the quoted words are awk, or are for an inner shell
set -eu
PATH=${PROGRAM%/*}:$BUILD/bench:$BUILD/tools:$PATH
right=$PWD/examples/grade/slides/right.c
right_game=$PWD/examples/grade/class/right.c
tools=$PWD/tests/tools
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
awk=$(command -v mawk || command -v awk)

# report TITLE EXPRESSION MEASURE_ARGUMENT...: over cpu[], elapsed[] and memory[] of each command.
report() {
    title=$1 expression=$2
    shift 2
    measure "$@" >measured
    awk -v title="$title" '{ cpu[NR] = $1; elapsed[NR] = $2; memory[NR] = $3 }
        END { printf "%7.2f  %s\n", '"$expression"', title }' measured
}

tenfold() {
    cat "$1" "$1" "$1" "$1" "$1" "$1" "$1" "$1" "$1" "$1"
}

speed() {
    2048 new --seed 7 -o start
    report 'one move, against an empty C program linked alike' 'cpu[1] / cpu[2]' 2001 2048 move left start :: empty
    2048 auto --exit-zero --effort 1 --until 500 start -o middle
    report 'one hint after 500 moves, against that empty program' 'cpu[1] / cpu[2]' 501 2048 hint middle :: empty

    # Both boards are past their openings, in which a search has less to do.
    2048 new --seed 8 --size 5 | 2048 auto --exit-zero --effort 1 --until 6000 -o larger
    report "2,000 of the computer's moves on 5x5, against as many on 4x4" 'cpu[1] / cpu[2]' \
        7 2048 auto --until 8000 larger :: 2048 auto --until 2500 middle

    2048 replay --exit-zero --to '{score}' short.log >scores
    yardstick short.log | cmp - scores
    tenfold short.log >long.log
    report 'speed of replaying keys, against the yardstick' 'cpu[2] / cpu[1]' \
        7 2048 replay --to line long.log :: yardstick long.log
    report 'a log ten times as long' 'cpu[1] / cpu[2]' 7 2048 replay long.log :: 2048 replay short.log
    report 'MiB for the long log' 'memory[1] / 1024' 1 2048 replay long.log

    "$tools/recordings.sh" games.log
    for form in tiles vrs tcg; do
        tenfold games.log.$form >recording
        report "those games as .$form, against keys" 'cpu[1] / cpu[2]' 7 2048 replay recording :: 2048 replay short.log
    done

    2048 replay --trace --to line games.log | head -n 100000 >short.boards
    tenfold short.boards >long.boards
    report "a million boards, against ${awk##*/}" 'cpu[1] / cpu[2]' \
        5 2048 move left --to line long.boards :: "$awk" -F '[,/ ]' '{ $1 = $1; print }' long.boards
    report 'ten times as many boards' 'cpu[1] / cpu[2]' \
        5 2048 move left long.boards :: 2048 move left short.boards
    report 'MiB for a million boards' 'memory[1] / 1024' 1 2048 move left long.boards

    head -n 150000 games.log.boards >series
    report "replaying a series of boards, against ${awk##*/}" 'cpu[1] / cpu[2]' \
        5 2048 replay series :: "$awk" -F '[,/ ]' '{ $1 = $1; print }' series
    for format in json box csv; do
        2048 replay --trace --exit-zero --to $format series >series.$format
        report "reading those boards as $format, against ${awk##*/}" 'cpu[1] / cpu[2]' \
            5 2048 show --to line series.$format :: "$awk" -F '[,/ ]' '{ $1 = $1; print }' series.$format
    done
    report "writing them as csv, against ${awk##*/}" 'cpu[1] / cpu[2]' \
        5 2048 show --to csv series :: "$awk" -F '[,/ ]' -v OFS=, '{ $1 = $1; print }' series
    2048 auto --new --seed 7 --until 3000 --exit-zero --to log -o reviewed
    report 'reviewing 3,000 moves, against playing them' 'cpu[1] / cpu[2]' \
        5 2048 review reviewed :: 2048 auto --new --seed 7 --until 3000
    { echo '[' && 2048 show --to json series | sed 's/"board"/"state"/; s/$/,/' && echo ']'; } | tr -d '\n' >series.json
    report "MiB for $(($(wc -c <series.json) / 1000000)) MB of JSON on one line" 'memory[1] / 1024' 1 2048 show -q series.json

    # A game that is played move by move has a line for each.
    2048 new --seed 8 --size 5 --to log | tee fresh | 2048 auto --exit-zero --effort 2 --until 20000 --to log >played
    { cat fresh && sed 1d played | fold -w 1; } >game
    report "a move in a game file of $(2048 show --to '{moves}' game), against one in a new file" \
        'elapsed[1] / elapsed[2]' 21 2048 move -i LR game :: 2048 move -i LR fresh
    report 'an undo in that game file, against a move in it' 'cpu[1] / cpu[2]' \
        51 2048 undo -i game :: 2048 move -i LR game
}

grade() {
    ${CC:-cc} -O2 -o right "$right"
    2048 cases cases
    report 'grading, against a loop that only launches' 'elapsed[1] / elapsed[2]' \
        21 2048 grade --no-isolate ./right :: sh -c 'for input in cases/*.in; do ./right <"$input"; done'
    set -- right right right right right right right right
    report 'a class with -j 2, against -j 1' 'elapsed[1] / elapsed[2]' \
        9 2048 grade -j 2 "$@" :: 2048 grade -j 1 "$@"
    mkdir class
    for student in $(seq 500); do
        cp "$right" "class/$student.c"
    done
    report 'a class in C isolated, against the same with --no-isolate' 'elapsed[1] / elapsed[2]' \
        5 2048 grade -j 2 class/?0.c :: 2048 grade -j 2 --no-isolate class/?0.c
    report 'building and grading a class of 500, against one of 50' 'elapsed[1] / elapsed[2]' \
        1 2048 grade -j 2 --feedback notes class/* :: 2048 grade -j 2 --feedback notes class/*0.c
}

mutants() {
    for kind in cross-full cross-empty; do
        set -- "$@" $kind $kind.at0 $kind.at1 $kind.at2 $kind.at3 $kind.line0 $kind.line1 $kind.line2 $kind.line3
    done
    "$tools/mutants.sh" "$@" after-still after-merge wraps beside-equal beside-full beside-empty
}

bots() {
    set -- 2048 grade --task bot --seed 1 --input '{board}' --size 6 --count 5 --until 20000
    answers=$("$@" --report json -- rally | grep -oE '"moves":[0-9]+|"illegal":[0-9]+,"end' | tr -dc '0-9\n' |
        awk '{ sum += $1 } END { print sum }')
    report "refereeing $answers answers, against two processes that echo as many lines" \
        'elapsed[1] / elapsed[2]' 5 "$@" -- rally :: rally "$answers"
    report 'MiB for 10,000 short games' 'memory[1] / 1024' \
        1 2048 grade --task bot -j 2 --count 10000 --until 20 --report json --input '{board}' -- rally
}

waits() {
    set -- 2048 grade --task game
    cp "$right_game" plain.c
    sed 's/scanf(" %c", &key)/(usleep(150000), polled(\&key))/; 1i #include <conio.h>\n#include <windows.h>\nint usleep(unsigned);\nstatic int polled(char *key) { while (!kbhit()) Sleep(30); return (*key = getch()) != 0; }' plain.c >polls.c
    grep -q 'polled(&key)' polls.c
    report 'seconds to grade a plain game in C' 'elapsed[1]' 5 "$@" plain.c
    report 'a game that sleeps and polls, against that' 'elapsed[1] / elapsed[2]' 5 "$@" polls.c :: "$@" plain.c
    echo 'import itertools
for depth in itertools.count(): input("menu " + "abcdefghi"[depth] + ": 1 2 3 4 ")' >maze.py
    echo 'int main(void) { for (;;) continue; }' >hangs.c
    report 'seconds to give up on endless menus in Python' 'elapsed[1]' 1 "$@" maze.py
    report 'seconds to give up on a program that hangs' 'elapsed[1]' 1 "$@" hangs.c
}

# Against compiling a right solution and starting it once, or for a script only starting it.
drivers() {
    set -- "$tools/../../examples/grade/courses" "$tools/../samples/courses"
    printf '2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n' >case
    report 'grading a Java class' 'cpu[1] / cpu[2]' 5 2048 grade --with "$1/cs61b" --check score,status "$2/cs61b" :: \
        sh -c 'javac -d out "$0"/cs61b/*.java "$1"/cs61b/*.java && java -cp out Driver <case' "$@"
    report 'a Python class' 'cpu[1] / cpu[2]' 5 2048 grade --with "$1/rice" --check spawn "$2/rice" :: \
        sh -c 'python3 -B "$0"/rice/driver.py "$1"/rice/*.py <case' "$@"
    report 'a JavaScript class' 'cpu[1] / cpu[2]' 5 2048 grade --with "$1/mate" --check spawn,score "$2/mate" :: \
        sh -c 'node "$0"/mate/driver.mjs "$1"/mate/*.js <case' "$@"
}

# Wrong homework must not cost much more than right homework does.
wrong() {
    set -- "$tools/../../examples/grade" "$tools/../samples/courses/cs61b"
    cat "$1/rules.py" >right.py
    sed '/^from rules/d' "$1/driver.py" >>right.py
    sed 's/print(\*row)/print(*[tile % 256 for tile in row])/' right.py >wrong.py
    echo 'raise ValueError' >dead.py
    for script in wrong dead; do
        report "a $script script, against a right one" 'elapsed[1] / elapsed[2]' 5 2048 grade $script.py :: 2048 grade right.py
    done
    cp -R "$2" right-class
    mkdir wrong-driver
    sed 's/answers.print(rows[^+]*/& % 256 /' "$1/courses/cs61b/Driver.java" >wrong-driver/Driver.java
    if 2048 grade -q --with wrong-driver right-class; then exit 1; fi
    report 'a Java class with wrong answers, against a right one' 'elapsed[1] / elapsed[2]' \
        3 2048 grade --with wrong-driver right-class :: 2048 grade --with "$1/courses/cs61b" right-class
}

# games RUNS
games() {
    "$tools/games.sh" "$1" <"$tools/../samples/right-games"
    printf '%s\n' pattern=0:aaaa pattern=1:a.aa pattern=2:abab pattern=3:..a. full-is-over rows-only \
        skips-edges endless | "$tools/games.sh" "$1"
    STEERING_RUNS=$((10 * $1)) "$BUILD/unit" steering
}

# strength EFFORT GAMES. The cost is in moves of the yardstick, so it carries across machines.
strength() {
    2048 new --seed 1 --count "$2" -o starts
    measure 5 yardstick short.log >measured
    measure 1 2048 auto --effort "$1" --to '{score} {moves} {max}' -o results starts >>measured
    2048 replay --exit-zero --to '{moves}' short.log | awk -v effort="$1" '
        FILENAME == "measured" { cpu[FNR] = $1; memory = $3; next }
        FILENAME != "results" { yardstick_moves += $1; next }
        { games++; sum += $1; squares += $1 * $1; moves += $2; for (tile = 2048; tile <= $3; tile *= 2) reached[tile]++ }
        END {
            printf "effort=%d games=%d cost=%.0f microseconds=%.1f MiB=%.0f mean=%.0f error=%.0f", effort, games,
                cpu[2] / moves / (cpu[1] / yardstick_moves), 1e6 * cpu[2] / moves, memory / 1024,
                sum / games, sqrt((squares / games - (sum / games) ^ 2) / games)
            for (tile = 2048; tile <= 32768; tile *= 2) printf " %d=%.0f%%", tile, 100 * reached[tile] / games
            print ""
        }' - measured results
}

2048 new --seed 1 --count 100 | 2048 auto --exit-zero --effort 1 --to log -o games.log
tenfold games.log | sed 's/^start .*\(seed=[0-9]*\).*/start \1/' >short.log

[ $# -gt 0 ] || set -- speed grade mutants bots waits drivers wrong games:10 0:1000 1:300 2:100 3:30 4:10
for part; do
    case $part in
    speed) speed ;;
    grade) grade ;;
    mutants) mutants ;;
    bots) bots ;;
    waits) waits ;;
    drivers) drivers ;;
    wrong) wrong ;;
    games:*) games "${part#*:}" ;;
    *) strength "${part%:*}" "${part#*:}" ;;
    esac
done
