# grade --task game: what it finds wrong with tools/game.c, and how it says so.
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load helper

# fails GROUPS TRAITS [OPTION...]: leaves the JSON report in $output.
fails() {
    # shellcheck disable=SC2086 # a list of words
    run -1 2048 grade --task game --report json "${@:3}" -- game $2
    holds "$output" "\"failed\":\\[\"${1// /\",\"}\"]"
}

@test "where the system cannot tell that a game waits, the verdicts are the same" {
    export GRADER=$BUILD/spy NO_PROC=1
    marked wrong,7,8,spawn-without-move 'always size=3' --until 100 --timeout 0.5
}

@test "so they are for games that scroll, flush, poll, never end or hang" {
    long
    export GRADER=$BUILD/spy NO_PROC=1
    marked pass,8,8 'lines scrolls menu=1 size=3' --until 200
    marked pass,8,8 'flushes animates=5 overdraws size=3' --until 120
    marked pass,8,8 'polls stutters overdraws size=3' --until 120
    marked wrong,7,8,missed-loss 'endless size=3' --until 200 --timeout 1
    marked timeout,7,8 'hangs size=3' --until 200 --timeout 0.5
}

@test "the report, the note and the log are the same bytes at any -j, and follow --seed" {
    for run in 1:1 3:1 3:2; do
        2048 grade --task game -j "${run%:*}" --seed "${run#*:}" --until 300 --report json --feedback $run "$ROOT"/examples/class/* >$run.json || true
    done
    cmp 1:1.json 3:1.json
    diff -r 1:1 3:1
    run -1 cmp -s 3:1.json 3:2.json
    run -1 grep -r vary 1:1
}

@test "a game whose chance is its own is graded, and its note says that the mark may vary" {
    run -0 2048 grade --task game --until 100 -- env -u LD_PRELOAD game
    holds "$output" 'the mark may vary'
}

@test "a game whose screen is often misread is not accused" {
    long
    marked ungraded,,8,no-board blinks
    marked ungraded,,8,no-board 'smudges always'
}

@test "the example is the step that ended the game, and not a later one" {
    fails goes-on sulks
    board=${output#*'"example":{"board":'}
    direction=${board#*'"direction":"'}
    gives 1 '' 2048 move -q "${direction%%\"*}" <<<"${board%%,\"direction*}"
}

@test "a crash on a dead board fails ends, unless the game had said that it was over" {
    fails ends trips
    holds "$output" '"verdict":"crash"'
    marked pass,8,8 fumbles
}

@test "--run lets a person play, and keeps the game's strings from their terminal" {
    # shellcheck disable=SC2016 # it is a script
    printf '%s\n' 'printf "\033]0;title\007key?"; read -r key; echo "got $key"; exit 3' >a.sh
    run -0 terminal sh -c 'stty -g >before; 2048 grade --task game --run a.sh; echo "status $?"; stty -g >after' <<<w
    holds "$output" 'key?*got w*status 3'
    [[ $output != *$'\e]'* ]]
    cmp before after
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
    long
    same "$(printf '%s\n' keys=asdw ignores=2 | "$ROOT/tests/tools/games.sh" 3 --until 500 | grep -c false-loss)" 0
}

@test "new tiles: too many, too few, too large, and by the rules of --spawn always" {
    marked wrong,7,8,spawn-without-move always
    marked wrong,7,8,no-spawn stingy=3
    marked wrong,7,8,bad-spawn eights
    marked pass,8,8 always --spawn always
    fails no-change plain --spawn always
}

@test "a game that ends too soon or never is caught, with or without words" {
    long
    for traits in 'rows-only stays' 'skips-edges again' 'full-is-over lingers scrolls'; do
        marked wrong,7,8,false-loss "$traits"
    done
    run -1 2048 grade --task game -- game rows-only
    holds "$output" 'gave, rightly*still possible: up, down'
    run -1 2048 grade --task game -- game full-is-over hides scrolls
    holds "$output" 'drew no board after that key*showed nothing more'
    marked wrong,7,8,missed-loss 'endless praises'
    fails goes-on goal=16
    holds "$output" '"mistakes":\["false-win"'
}

@test "--check score follows any number that grows by the points, and --check status a win" {
    long
    marked pass,10,10 goal=2048 --check score,status
    marked pass,8,8 counts-merges
    marked wrong,8,9,wrong-score counts-merges --check score
    marked pass,9,9 goal=64 --check status --target 64
    marked wrong,8,9,missed-win plain --check status --target 64
}

@test "a crash and a hang fail goes-on, and show the screen" {
    fails goes-on crashes=20
    holds "$output" '"verdict":"crash"'
    fails goes-on hangs --timeout 0.3
    holds "$output" '"verdict":"timeout"'
    run -1 2048 grade --task game -- game crashes=30
    holds "$output" 'killed by signal*on this board:'
}

@test "so does a flood, but not numbers that run together" {
    long
    marked flood floods=30 --until 700
    marked pass 'cramped size=5'
}

@test "the report tells the keys, the start, what was not reached, and the step that went wrong" {
    run -0 2048 grade --task game --until 100 -- game lines menu=1 size=6
    holds "$output" "100 keys in 1 game on 6x6*Start:  '1'*'a' left*with Enter*so not counted: ends"
    run -1 2048 grade --task game -- game arrows stingy=0
    holds "$output" 'the arrows*Failed: spawn*no-spawn: *left on*expected*actual*the left arrow'
    run -1 2048 grade --task game --report gradescope -- game stingy=0
    holds "$output" '{"score":7,*"name":"spawn","score":0,*no-spawn*"name":"ends","score":1'
}

@test "a game that cannot be found out is shown, with the option that settles it" {
    run -1 2048 grade --task game -- game menu=+
    holds "$output" 'ungraded, no-board*--input*Выбор?'
    marked pass,8,8 'menu=+- lines' --input '+\n-'
    run -1 2048 grade --task game -- game 'keys=<^>%'
    holds "$output" 'ungraded, no-keys*--keys*Рекорд'
    marked pass,8,8 'keys=<^>%' --keys '<^>%=LURD'
    marked pass,8,8 size=2 --size 2
    run -1 2048 grade --task game -- sh -c 'echo TODO; exit 3'
    holds "$output" 'no-board*exited with status 3 before it asked for a key*TODO'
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
