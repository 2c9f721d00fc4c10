# grade/game/exam.c, referee.c and findings.c: what is found wrong with tools/game.c, and how it is told.
load common

setup_file() {
    share_steady_world
}

# fails GROUPS TRAITS [OPTION...]: leaves the JSON report in $output.
fails() {
    # shellcheck disable=SC2086 # a list of words
    run -1 2048 grade --task game --report json "${@:3}" -- game $2
    holds "$output" "\"failed\":\\[\"${1// /\",\"}\"]"
}

@test "a game whose screen is often misread is not accused" {
    marked ungraded,,8,no-board blinks --until 600
    marked ungraded,,8,no-board 'smudges always' --until 300
}

@test "a board that still moves but can no longer be read is no false end" {
    marked ungraded,,8,no-board restyles=32 --until 150
}

@test "a number that is no tile is a fault if it moves, and a stray digit if it stays" {
    fails spawn spawns=6 --until 200
    marked pass stains --until 400
}

@test "a tile that a wrong slide leaves behind is no wrong new tile, but a real one still is" {
    fails right keeps-partner=2 --until 100
    fails 'left up right down spawn' 'merges-twice spawns=8' --until 800
}

@test "a game that quits at Enter is not sent Enter again, and its dead key is still found" {
    fails up 'ignores=1 quits-at-enter' --until 100
}

@test "a game that does not draw its last board has still been seen to end" {
    marked pass,8,8 'hides size=3' --until 200
}

@test "a game that announces its end too soon and plays on has a false loss, not a missed one" {
    marked wrong,7,8,false-loss 'full-is-over lingers scrolls size=3' --until 300
}

@test "the example is the step that ended the game, and not a later one" {
    fails goes-on sulks --until 400
    board=${output#*'"example":{"board":'}
    direction=${board#*'"direction":"'}
    gives 1 '' 2048 move -q "${direction%%\"*}" <<<"${board%%,\"direction*}"
}

@test "a crash on a dead board fails ends, unless the game had said that it was over" {
    fails ends 'trips size=3' --until 200
    holds "$output" '"verdict":"crash"'
    marked pass,8,8 'fumbles size=3' --until 200
}

@test "a fault in one pattern costs one direction, and its example has that pattern" {
    fails right pattern=2:a.ab --until 400
    holds "$output" '"direction":"right"'
    fails 'left up right down' merges-twice --until 400
    holds "$output" '"mistakes":\["double-merge"'
}

@test "keys that are swapped or dead are named as such" {
    fails 'up down' keys=asdw --until 100
    holds "$output" '"mistakes":\["wrong-direction"]'
    fails up ignores=1 --until 100
    holds "$output" '"mistakes":\["no-move"]'
}

@test "new tiles: too many, too few, too large, and by the rules of --spawn always" {
    fails no-change always --until 100
    holds "$output" '"mistakes":\["spawn-without-move"]'
    fails spawn stingy=3 --until 100
    holds "$output" '"mistakes":\["no-spawn"]'
    fails spawn spawns=8 --until 100
    holds "$output" '"mistakes":\["bad-spawn"]'
    marked pass,8,8 'always size=3' --spawn always --until 200
    fails no-change plain --spawn always --until 100
}

@test "a crash and a hang fail goes-on, and show the screen" {
    fails goes-on crashes=20 --until 100 --feedback .
    holds "$output" '"verdict":"crash"'
    holds "$(<command.txt)" 'killed by signal*on this board:'
    fails goes-on 'hangs size=3' --timeout 0.2 --until 200
    holds "$output" '"verdict":"timeout"'
}

@test "the report tells the keys, the start, what was not reached, and the step that went wrong" {
    run -0 2048 grade --task game --until 100 -- game lines menu=1 size=6
    holds "$output" "100 keys in 1 game on 6x6*Start:  '1'*'a' left*with Enter*so not counted: ends"
    run -1 2048 grade --task game --report gradescope --feedback . -- game arrows stingy=0
    holds "$(<command.txt)" 'the arrows*Failed: spawn*no-spawn: *before left*expected*actual*the left arrow'
    holds "$output" '{"score":7,*"name":"spawn","score":0,*no-spawn*"name":"ends","score":1'
}

@test "a board that only a swapped or dead key could move is no false loss" {
    long
    same "$(printf '%s\n' keys=asdw ignores=2 | "$ROOT/tests/tools/games.sh" 3 --until 500 | grep -c false-loss)" 0
}

@test "a game that ends too soon or never is caught, with or without words" {
    long
    for traits in 'rows-only stays' 'skips-edges again' 'full-is-over lingers scrolls'; do
        marked wrong,7,8,false-loss "$traits"
    done
    run -1 2048 grade --task game -- game rows-only
    holds "$output" 'gave*still possible: up, down'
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

@test "a flood of output fails, and numbers that run together pass" {
    long
    marked flood floods=30 --until 700
    marked pass 'cramped size=5'
}

@test "--feedback writes a log of legal steps, with a start line after each that was not" {
    run -1 2048 grade --task game --feedback notes -- game always
    same "$(<notes/command.txt)" "$output"
    2048 verify notes/command.log
    holds "$(<notes/command.log)" $'# spawn-without-move, at *\nstart '
    (($(2048 replay notes/command.log --trace -t '{move}' | grep -c .) > 350))
}

@test "a game that adds a number which is no tile gets a log that replays" {
    for seed in 1 2; do
        run -1 2048 grade --task game --seed $seed --feedback . -- game spawns=6
        holds "$output" 'Failed: spawn'
        2048 replay -q --exit-zero command.log
    done
}

@test "a game whose slides are badly wrong still gets its mark" {
    run -1 2048 grade --task game --report json --until 200 -- game never-merges
    holds "$output" '"mistakes":\["missed-merge"*"failed":\["left","up","right","down"]'
    run -1 2048 grade --task game --report json --until 200 -- game shreds
    holds "$output" '"failed":\["left","up"[],]'
}

@test "a tile after a blocked move is found, though it comes only before the first move" {
    fails no-change eager --until 100
}

@test "the words of the end, said too early and at the real end too, fail goes-on" {
    fails goes-on 'cries lingers size=3' --until 700
}

@test "an end that is neither on a full board nor at a new tile is not called a loss or a win" {
    fails goes-on tires=45 --until 300
    holds "$output" '"mistakes":\["early-end"]'
}

@test "a step that no mistake explains is only shown" {
    run -1 2048 grade --task game --report json --until 200 -- game swerves
    holds "$output" '"mistakes":\["unclassified"]'
}

@test "a note speaks of Enter only if the moves need it, and of a full board only if it is one" {
    run -0 2048 grade --task game --until 100 -- game menu=1
    [[ $output != *'each with Enter'* ]]
    run -1 2048 grade --task game --until 100 --timeout 0.5 -- game stalls=60
    [[ $output == *timeout* && $output != *'full board'* ]]
}

@test "tiles that overrun their cells are not held against a game" {
    run 2048 grade --task game --report json --until 300 -- game overruns
    holds "$output" '"failed":\[]'
}
