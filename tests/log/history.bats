# A log as a game file: one file that holds a game and its history.
load ../helper

setup() {
    cd "$BATS_TEST_TMPDIR" && printf '# mine\nstart seed=7\nL # first\n' >game
}

@test "every command that reads a board takes a game file for its last state" {
    echo "$SEVEN_LEFT" >state
    echo up >moves
    for command in show status hint 'move up' 'auto --until 5' 'replay moves' 'diff state'; do
        # shellcheck disable=SC2086 # it is several words
        gives 0 "$(2048 $command state)" 2048 $command game
    done
    gives 0 '' 2048 diff game state
    run -1 2048 diff - game <<<"${SEVEN_LEFT/score=0/score=4}"
    holds "$output" 'the score should be 4, and it is 0'
    reads 'start seed=1\nLURD\nSTART 2,2/0,0\nL @none' 4,0/0,0
}

@test "a start line above boards is a title, and a fault in a game file is told as in a log" {
    reads 'Start\n2 0\n0 4\n' 2,0/0,4
    reads 'start seed=7\n2 0\n0 4\n' 2,0/0,4
    reads 'start score=0\nWelcome!\n[[2,0],[0,4]]\n' 2,0/0,4
    rejects 'start seed=7\n\nLUX\n' "stdin:3: 'LUX' is not a move"
    rejects 'start seed=7\nL\n2 0\n0 4\n' "stdin:3: '2' is not a move"
    rejects "start $SEVEN\nlfet\n" "stdin:2: *did you mean 'left'"
    rejects 'start seed=7\nL\nexpect moves=2\n' 'stdin:3: after move 1*expected*actual'
    rejects 'start seed=7\n' 'stdin:1: *size=4x4 but --size says 5x5' --size 5
}

@test "--to log writes a start or the history, and then what was played" {
    gives 0 "start $SEVEN" 2048 new -s 7 -t log
    gives 0 "start $SEVEN\nLU" 2048 move left up -t log <<<"$SEVEN"
    gives 0 "start $SEVEN\nL\nstart $SEVEN\nL" 2048 move left -t log <<<"$SEVEN"$'\n'"$SEVEN"
    gives 0 "$(<game)\nU 4@r4c4 R @none" 2048 move up 4@r4c4 right @none -t log game
    gives 0 "$(<game)\nstart $SEVEN\n$(<game)" 2048 show -t log game - game <<<"$SEVEN"
    gives 1 'start 2,0/4,0' 2048 move left -t log <<<'start 2,0/4,0'
    2048 auto --until 9 -t log game | gives 0 "$(2048 auto --until 9 game)" 2048 replay - --strict
}

@test "replay writes only what it played, unless it replaces the game file" {
    gives 0 "start $SEVEN\nL" 2048 replay game -t log
    gives 1 "start $SEVEN" 2048 replay game -t log --until 0
    gives 0 "start $SEVEN_LEFT\nU\nR" 2048 replay - game -t log --trace <<<UR
    2048 replay - game -i <<<U
    2048 replay - game -t log -o game <<<R
    gives 0 '# mine\nstart seed=7\nL # first\nU\nR' cat game
}

@test "a call that fails passes no half of a game down the pipe" {
    run -2 --separate-stderr 2048 move up 2@r1c1 -t log game
    same "$output" ''
}

@test "-i adds to a game file, whatever the keys, and keeps its comments" {
    printf '# last line' >>game
    gives 0 '' 2048 move -i --keys wasd wd game
    2048 show -i game
    gives 0 '# mine\nstart seed=7\nL # first\n# last line\nUR' cat game
    gives 0 game ls -A
}

@test "a game file from another system's editor is the same game, and loses no comment" {
    printf '\xff\xfe#\0\x3d\xd8\x00\xde\r\0\n\0' >game
    printf '%s\0' s t a r t ' ' s e e d = 7 $'\r' $'\n' >>game
    2048 move -i left game
    gives 0 $'#\xf0\x9f\x98\x80\nstart seed=7\nL' cat game
}

@test "a change of seed, rules or score is a start line that goes on with the same game" {
    cp game before
    2048 move -i --four 50 up game
    2048 move -i --four 50 right game
    gives 0 "start ${SEVEN_LEFT/status/four=50 status}\nU\nR" tail -n 3 game
    2048 move -i --seed 9 --score 100 down game
    gives 0 '0 7 10\n1 7 10\n2 7 50\n3 7 50\n4 9 50' 2048 replay --trace -t '{moves} {seed} {four}' game
    gives 0 "$(2048 show -t state game)" 2048 replay game
    2048 replay -t log game | gives 0 "$(2048 replay game)" 2048 replay -
    2048 replay -t animation game >game.svg
    gives 0 '' 2048 verify --check seed game
    gives 0 4 2048 replay --target 64 --score 8 -t '{moves}' game
    2048 undo -i -n 3 game
    cmp game before
}

@test "--until stops that game once, also on the fast path" {
    2048 new -s 7 -t log | 2048 move "$(repeat 15 LDRU)" -t log | 2048 move -s 8 LDRU -t log >game
    gives 0 '9 7' 2048 replay --until 9 -t '{moves} {seed}' game
    2048 replay --until 9 --trace game | gives 0 10 grep -c '#'
    repeat 600 "$(<game)"$'\n' | 2048 replay - --until 9 -t '{moves}' | gives 0 600 grep -cx 9
}

@test "a game with no seed gets one without a break, and two seeds that deal alike are two games" {
    echo 'start 2,2/0,0' >game
    2048 move -i left game
    gives 0 1 2048 replay -t '{moves}' game
    gives 0 'start 2,2/0,0' 2048 undo -t log game
    # This seed would deal that very board.
    echo 'start 2,2/0,0' >game
    2048 move -i left --seed 960559910 game
    gives 0 'start 2,2/0,0' 2048 undo -t log game
    2048 new -s 1 -n 50 --size 2 -t log | 2048 replay - -t '{seed}' | gives 0 50 grep -c .
}

@test "after any calls with -i, a game file still undoes to its start" {
    RANDOM=7
    echo LU >moves
    commands=('move left' 'move URD' 'move down @none' undo 'undo -n 2' 'auto --effort 0 --until 12' 'replay moves')
    options=('--seed 3' '--seed 4' '--four 50' '--target 16' '--spawn always' '--score 100' '--size 3'
        '--to {score}' '--to log' '--to json' '--to svg' '--to web' '--trace' '--from {grid}' -q)
    for seed in {1..12}; do
        2048 new -s "$seed" -t log | 2048 move LURD -t log >game
        for _ in {1..12}; do
            read -ra call <<<"${commands[RANDOM % ${#commands[@]}]} ${options[RANDOM % ${#options[@]}]} ${options[RANDOM % ${#options[@]}]}"
            2048 "${call[@]}" -i game >/dev/null 2>&1 || true
            same "${call[*]}: $(2048 undo -n 999 -t '{board} {moves}' game)" "${call[*]}: $(2048 new -s "$seed" -t '{board} {moves}')"
            gives 0 "$(2048 show -t state game)" 2048 replay --exit-zero game
        done
    done
}

@test "only --to may drop the history" {
    refuses 'game: -o would drop the history*-i' 2048 move up game -o game
    2048 move up game -o other
    holds "$(<other)" '# score=4 moves=2'
    2048 show -i -t line game
    same "$(<game)" "$SEVEN_LEFT"
}

@test "undo writes the earlier state or the shorter log, and changes the file only with -i" {
    2048 move -i up right game
    cp game before
    gives 0 "$SEVEN_LEFT" 2048 undo -n 2 -t line game
    gives 0 '# mine\nstart seed=7\nL # first\nU' 2048 undo -t log <game
    cmp game before
    gives 0 '' 2048 undo -i -n 9 game
    gives 1 '' 2048 undo -i game
    gives 0 '# mine\nstart seed=7\n# first' cat game
}

@test "undo stops at the start of the last game" {
    gives 0 'start seed=1\nLR\nstart seed=7' 2048 undo -n 5 -t log <<<$'start seed=1\nLR\nstart seed=7\nLUR'
}

@test "undo gives the same from any distance, in a long file whose rules change on the way" {
    2048 new -s 7 --size 8 -t log -o whole
    for call in {1..60}; do
        cp whole "before-$call"
        2048 move -i --four $((call / 2)) LDR whole
    done
    for call in {1..60}; do
        count=$(($(2048 show -t '{moves}' whole) - $(2048 show -t '{moves}' "before-$call")))
        2048 undo -n "$count" -t log whole | cmp - "before-$call"
    done
    { cat whole && echo 'start seed=7' && echo LU; } >two
    gives 0 "$SEVEN_LEFT" 2048 undo -t line two
}

@test "a fault in a long game file has its line and move, near the end or far from it" {
    { echo 'start seed=7' && repeat 400 $'L\n' && echo 'expect moves=999'; } >game
    refuses 'game:402: after move 400' 2048 undo game
    repeat 400 $'L\n' >>game
    refuses 'game:402: after move 400' 2048 undo game
}

@test "placements and expectations are undone with their move" {
    printf '# mine\r\nstart 2,2/0,0\r\nleft 2@r2c2 # oops\r\n4@r2c1\r\nexpect score=4\r\n' >game
    gives 0 '# mine\nstart 2,2/0,0\n# oops' 2048 undo -t log game
}

@test "a log has initials for the moves that changed something, and the tiles that were placed" {
    2048 move --to=log --keys wasd a wd 4@r4c1 left @none a @none 2@r4c4 <<<"$SEVEN" >log
    gives 0 "start $SEVEN\nLUR 4@r4c1 L @none\n2@r4c4" cat log
    2048 new -s 1 -n 2000 >starts
    2048 move -t log LU starts | 2048 replay - | cmp - <(2048 move LU starts)
}

@test "a replay does not write its state over its log, under any name" {
    ln game alias
    refuses 'the log is also' 2048 replay game -o alias
    refuses 'the log is also' sh -c '2048 replay game >>alias'
    refuses "'-i' needs a FILE" 2048 replay -i game
}

@test "a game longer than any buffer goes through a pipe, and is undone" {
    2048 new -s 7 --size 8 -o state
    moves=$(repeat 25000 LDRU)
    2048 move --exit-zero "$moves" -t log state | 2048 move --exit-zero "$moves" -t log -o game
    gives 0 "$(2048 move "$moves" "$moves" state)" 2048 show -t state game
    gives 0 "$(2048 replay --until 9 game)" 2048 undo -n $(($(2048 show -t '{moves}' game) - 9)) game
}

@test "calls at once, and a full disk, lose nothing" {
    2048 new -s 7 --size 16 --spawn always -t log | 2048 move "$(repeat 20 L)" -t log -o game
    for _ in {1..20}; do
        2048 move -i left game &
        2048 move -i up game &
        2048 undo -i game &
    done
    wait
    gives 0 40 2048 replay -t '{moves}' game
    cp game before
    refuses 'game: cannot write' with_disk_full 2048 move -i "$(repeat 200 LURD)" game
    cmp game before
    gives 0 'before\ngame' ls -A
}
