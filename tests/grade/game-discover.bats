# grade/game/discover.c: right games pass, whatever their habits.
load common

setup_file() {
    share_steady_world
}

@test "right games pass, however they read, draw, talk and end" {
    while read -r traits; do
        marked pass "$traits" --until 100
    done <"$SAMPLES/right-games"
}

@test "a goal that the grader chose from the menu is no false win" {
    marked pass 'lines asks=64 goal=64' --until 200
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

@test "a menu that repeats its question after a wrong answer does not use up the search" {
    marked pass 'lines asks=y,n,1 insists size=3' --until 100
}

@test "a game that cannot be found out is shown, with the option that settles it" {
    run -1 2048 grade --task game -- game menu=+
    holds "$output" 'ungraded, no-board*--input*Выбор?'
    marked pass 'menu=+- lines' --input '+\n-' --until 100
    run -1 2048 grade --task game -- game 'keys=<^>%'
    holds "$output" 'ungraded, no-keys*--keys*--run*Рекорд'
    marked pass 'keys=<^>%' --keys '<^>%=LURD' --until 100
    marked pass,8,8 size=2 --size 2 --until 100
    run -1 2048 grade --task game -- sh -c 'echo TODO; exit 3'
    holds "$output" 'crash, no mark*exited with status 3 before it asked for a key*TODO'
    run -1 2048 grade --task game --keys wasd -- game crashes=1
    holds "$output" "at the key 'a'; play it with --run"
    run -1 2048 grade --task game -- no-such-game
    holds "$output" 'not-run, no mark'
}

@test "cells that widen with the largest tile are read" {
    marked pass widens --until 300
}

@test "a goal that is chosen before the board is found, though a word hangs its prompt" {
    marked pass 'lines asks-goal' --until 100
}

@test "a game that is not found out is told only of an option that could help, in few lines" {
    run -1 2048 grade --task game -- sh -c 'while yes "|    |" | head -n 25; do read -r _; done'
    holds "$output" 'shows*a board of numbers'
    [[ $output != *--keys* ]]
    (($(grep -c '^ *|    |' <<<"$output") < 6))
}
