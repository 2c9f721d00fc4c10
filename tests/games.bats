# grade --task game: what it finds wrong with tools/game.c, and how it says so.
load helper

export GAME_SEED=1

# fails GROUPS TRAITS [OPTION...]: leaves the JSON report in $output.
fails() {
    # shellcheck disable=SC2086 # a list of words
    run -1 2048 grade --task game --report json "${@:3}" -- game $2
    holds "$output" "\"failed\":\\[\"${1// /\",\"}\"]"
}

@test "where the system cannot tell that a game waits, the verdicts are the same" {
    long
    export GRADER=$BUILD/spy
    marked pass,8,8, 'lines scrolls menu=1 size=3' --until 200
    marked pass,8,8, 'flushes animates=5 overdraws size=3' --until 120
    marked wrong,7,8,spawn-without-move 'always size=3' --until 200
    marked wrong,7,8,missed-loss 'endless size=3' --until 200 --timeout 1
    marked timeout,7,8, 'hangs size=3' --until 200 --timeout 0.5
}

@test "a fault in one pattern costs one direction, and its example has that pattern" {
    fails right pattern=2:a.ab
    holds "$output" '"direction":"right"'
    fails 'left up right down' merges-twice
    holds "$output" '"mistakes":\["double-merge"'
}

@test "keys that are swapped or dead are named as such" {
    fails 'up down' keys=asdw
    holds "$output" '"mistakes":\["wrong-direction"]'
    fails up ignores=1
    holds "$output" '"mistakes":\["no-move"]'
}

@test "a board that only a swapped or dead key could move is no false loss" {
    GAME_SEED=7 marked wrong,6,8,wrong-direction keys=asdw
    GAME_SEED=62 marked wrong,7,8,no-move ignores=2
}

@test "the keys are found though a new tile hides the first move" {
    GAME_SEED=16 marked wrong,7,8,no-move ignores=1
}

@test "new tiles: too many, too few, too large, and by the rules of --spawn always" {
    marked wrong,7,8,spawn-without-move always
    marked wrong,7,8,no-spawn stingy=3
    marked wrong,7,8,bad-spawn eights
    marked pass,8,8, always --spawn always
    fails no-change plain --spawn always
}

@test "a game that ends too soon or never is caught, with or without words" {
    for traits in 'rows-only stays' 'skips-edges again' 'full-is-over lingers scrolls'; do
        marked wrong,7,8,false-loss "$traits"
    done
    run -1 2048 grade --task game -- game rows-only
    holds "$output" 'gave, rightly*still possible: up, down'
    run -1 2048 grade --task game -- game full-is-over hides scrolls
    holds "$output" 'drew no board after that key*printed nothing more'
    marked wrong,7,8,missed-loss 'endless praises'
    marked wrong,6,7,false-win goal=16
}

@test "--check score follows any number that grows by the points, and --check status a win" {
    marked pass,10,10, goal=2048 --check score,status
    marked pass,8,8, counts-merges
    marked wrong,8,9,wrong-score counts-merges --check score
    marked pass,9,9, goal=64 --check status --target 64
    marked wrong,8,9,missed-win plain --check status --target 64
}

@test "a crash, a flood, a hang and a board that cannot be read fail goes-on, and show the screen" {
    marked crash,6,7, crashes=30
    marked flood,6,7, floods=70 --until 100
    fails goes-on hangs --timeout 0.3
    holds "$output" '"verdict":"timeout"'
    run -1 2048 grade --task game -- game cramped size=5
    holds "$output" 'unreadable, ? of ?*Failed: goes-on*The screen was:*Рекорд'
}

@test "the report tells the keys, the start, what was not reached, and the step that went wrong" {
    run -0 2048 grade --task game --until 100 -- game lines menu=1 size=6
    holds "$output" "100 keys in 1 game on 6x6*Start:  Enter, 1*'a' left*with Enter*so not counted: ends"
    run -1 2048 grade --task game -- game arrows stingy=0
    holds "$output" 'the arrows*Failed: spawn*no-spawn: *left on*expected*actual*the left arrow'
    run -1 2048 grade --task game --report gradescope -- game stingy=0
    holds "$output" '{"score":7,*"name":"spawn","score":0,*no-spawn*"name":"ends","score":1'
}

@test "a game that cannot be found out is shown, with the option that settles it" {
    run -1 2048 grade --task game -- game menu=go
    holds "$output" 'ungraded, no-board*--input TEXT*--size*Выбор?'
    marked pass,8,8, 'menu=go lines' --input 'g\no'
    run -1 2048 grade --task game -- game 'keys=<^>%'
    holds "$output" 'ungraded, no-keys*--keys*Рекорд'
    marked pass,8,8, 'keys=<^>%' --keys '<^>%=LURD'
    marked ungraded,,8,no-board size=2
    marked pass,8,8, size=2 --size 2
    run -1 2048 grade --task game -- no-such-game
    holds "$output" 'not-run, 0 of 8'
}

@test "--feedback writes a log of legal steps, with a start line after each that was not" {
    run -1 2048 grade --task game --feedback notes -- game always
    same "$(<notes/command.txt)" "$output"
    2048 verify notes/command.log
    holds "$(<notes/command.log)" $'# spawn-without-move, at *\nstart '
    (($(2048 replay notes/command.log --trace -t '{move}' | grep -c .) > 350))
}

@test "sources are built once, and each start has a fresh copy" {
    mkdir hw scratch
    echo "test -e data && rm data && exec ./game" >hw/play.sh
    cp "$BUILD/tools/game" hw
    touch hw/data
    TMPDIR=scratch 2048 grade --task game hw
    gives 0 '' ls -A scratch
}

@test "Ctrl-C leaves no process, no directory and no change to the terminal" {
    mkdir scratch
    # shellcheck disable=SC2016 # they are scripts
    echo 'echo $$ >"$1"; stty raw; exec sleep 60' >slow.sh
    # shellcheck disable=SC2016
    run -0 terminal sh -c 'stty -g >before; trap : INT
        TMPDIR=scratch 2048 grade --task game -- sh slow.sh "$PWD/pid"; echo "status $?"; stty -g >after' \
        < <(printf '\003')
    holds "$output" 'status 130'
    cmp before after
    run -1 kill -0 "$(<pid)"
    gives 0 '' ls -A scratch
}

@test "an option of another task is refused" {
    refuses "'--random' is not an option of --task game" 2048 grade --task game --random 3 a
    refuses "'--until' is not an option of --task slide" 2048 grade --until 3 a
    refuses "--check: 'exit' is not a check; list any of score,status" 2048 grade --task game --check exit a
    refuses 'too few keys' 2048 grade --task game --until 10 a
    refuses 'has none' 2048 grade --task game --check status --target none a
    refuses '{key}' 2048 grade --task bot --input '{key}' a
}
