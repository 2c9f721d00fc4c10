load ../helper

# plays LOG OUTPUT [OPTION...]: LOG is for printf %b.
plays() {
    printf %b "$1" | gives 0 "$2" 2048 replay - --exit-zero -t '{board} {moves}' "${@:3}"
}

# fails LOG PATTERN [OPTION...]
fails() {
    printf %b "$1" | refuses "$2" 2048 replay - "${@:3}"
}

@test "a typed log gives the last state of each game" {
    gives 0 '4,0,0,0/0,0,0,0/0,0,0,2/0,0,4,4 8\n4,0,0/0,2,0 4' \
        2048 replay -t '{board} {score}' "$SAMPLES/logs/typed.log"
}

@test "any line end and byte-order mark will do" {
    plays '\xef\xbb\xbfstart seed=7\rleft\xc2\xa0@none\r' '2,0,0,0/2,0,0,0/0,0,0,0/0,0,0,0 1'
    printf '\xef\xbb\xbfstart seed=7\r\n←\r\n' | iconv -f UTF-8 -t UTF-16LE >log
    gives 0 "$SEVEN_LEFT" 2048 replay -t line log
}

@test "a log with no start is played on FILE, stdin or a new game" {
    echo left >log
    echo "$SEVEN" >game
    gives 0 "$SEVEN_LEFT" 2048 replay -t line log game
    gives 0 "$SEVEN_LEFT\n$SEVEN_LEFT" 2048 replay -t line log <<<"$SEVEN"$'\n'"$SEVEN"
    gives 0 "$SEVEN_LEFT" 2048 replay -t line log --new --seed 7
    2048 replay -i log game
    same "$(<game)" "$SEVEN_LEFT"
    gives 0 left cat log
}

@test "there must be just one board to start from" {
    echo "$SEVEN" >game
    cat game game >twice
    echo left >log
    refuses '--new --seed' 2048 replay log </dev/null
    fails left '--new --seed'
    fails 'start seed=7' 'starts its own game' game
    fails 'start seed=7' 'starts its own game' --new -s 7
    fails 'left\nstart seed=7' "stdin:2: 'start' comes after moves that have none" game
    fails left "'--new' and 'game'" --new game
    fails left "cannot both be '-'" -
    fails left 'a pipe cannot be replayed on a second board' twice
}

@test "a replay never invents a seed" {
    fails 'start 2,2/0,0\nup\nleft' "stdin:3: move 2: 'left' needs a random tile*--seed"
    fails 'start size=3' "'start' needs random tiles"
    fails left 'never invents a seed' --new
    plays 'start 2,2/0,0\nleft' '4,0/0,0 1' --no-spawn
    plays 'start\nleft' '2,0,0,0/2,0,0,0/0,0,0,0/0,0,2,0 1' --seed 7
}

@test "a fault names its line" {
    fails '# nothing\n' 'nothing in it'
    fails 'start seed=7\nLU\nlefd' "stdin:3: 'lefd' is not a move; did you mean 'left'"
    fails '2 0\n0 0' 'only one board*name the log first'
    fails 'strat seed=7' "did you mean 'start'"
    fails 'start seed=7 LU' "stdin:1: 'LU'"
    fails 'start LU' "'LU' is neither a board"
    fails 'start seed=7\nL\n@none' "stdin:3: '@none' must come directly after"
    fails 'start seed=7\nexpect' "'expect' asserts nothing"
    fails 'start seed=7 size=3' 'stdin:1: *size=3x3 but --size says 4x4' --size 4
    fails 'start seed=7' "--keys: 'qwerty'" --keys qwerty
    { printf 'start ' && repeat 20000 "$(repeat 60 ' ')"; } | refuses 'limit of 1 MiB' 2048 replay -
    fails "start seed=7\n$(repeat 50 LR)X" "stdin:2: 'X' is not a move"
}

@test "a failed expect shows both boards" {
    fails 'start 2,2/0,0\nL @none\nexpect 2,2/0,0' 'stdin:3: after move 1*expected*actual*2*2*4*'
    fails 'start seed=7\nexpect score=4' 'says score=4 but the game has score=0'
    fails 'start seed=7\nexpect status=won' 'says status=won but the game has status=playing'
    fails 'start seed=7\nexpect size=3' 'says size=3x3 but the game has size=4x4'
}

@test "--trace writes the first state and one for each move, with its placement" {
    plays 'start 2,2/0,0\nU L 2@r2c2\n4@r2c1' '2,2/0,0 0\n2,2/0,0 0\n4,0/0,2 1\n4,0/4,2 1' --trace
}

@test "--until stops each game, after the placement of its last move" {
    plays 'start 2,2/0,0\nL 2@r2c2 D @none\nexpect score=1\nstart 2,0/0,0 moves=5\nR' \
        '4,0/0,2 1\n2,0/0,0 5' --until 1
}

@test "--strict wants a change and one 2 or 4 from each move" {
    plays 'start 2,2/0,0\nL 4@r2c2' '4,0/0,4 1' --strict
    fails 'start 2,2/0,0\nU' "move 1: 'up' changes nothing" --strict
    fails 'start 2,2/0,0\nL @none' "move 1: 'left' gets no new tile" --strict
    fails 'start 2,2/0,0\nL 8@r2c2' "'8@r2c2' is not one 2 or 4" --strict
    fails 'start 2,2/0,0\nL 2@r2c2 2@r2c1' "'2@r2c1' is not one 2 or 4" --strict
}

@test "--strict allows only the first two tiles to be placed before a move" {
    plays 'start 0,0/0,0\n2@r1c1\n4@r2c2' '2,0/0,4 0' --strict
    fails 'start 0,0/0,0\n2@r1c1 8@r2c2' "'8@r2c2' is not one 2 or 4 among the first two tiles" --strict
    fails 'start 2,0/0,0\n2@r1c2 4@r2c2' "'4@r2c2' is not" --strict
    fails 'start seed=1\n2048@r4c4' "'2048@r4c4' is not" --strict
}

@test "brackets, quotes and semicolons separate moves, unless they are keys" {
    for log in '["LEFT", "UP"]' "['left','up']" 'l;u' '[\n "l",\n "u"\n]'; do
        plays "$log" '4,0,2,0/0,0,0,0/0,0,2,0/0,0,0,0 2' --new -s 7
    done
    plays '[;' '4,0,2,0/0,0,0,0/0,0,2,0/0,0,0,0 2' --new -s 7 --keys '[;]k=LURD'
}

@test "the fields of a move are those of the last that was tried" {
    printf 'start 2,2/0,0\nU L 2@r2c2\n4@r2c1\nR @none\nstart seed=7\nL' >log
    gives 0 ';;;\n2,2/0,0;up;0;\n2,2/0,0;left;4;2@r2c2\n4,0/4,2;right;0;\n;;;
2,0,0,0/0,0,2,0/0,0,0,0/0,0,0,0;left;0;2@r4c3' 2048 replay log --trace -t '{before};{move};{points};{tile}'
    { echo start seed=7 && repeat 30000 L && echo U; } | gives 0 up 2048 replay - -t '{move}'
}

@test "a long log gives the same states, lines and move numbers" {
    repeat 30 "$(<"$SAMPLES/version-1/seeds.log")"$'\n' >log
    gives 0 '' 2048 replay -q --exit-zero log
    last=$(2048 replay --exit-zero -t line --until 500 "$SAMPLES/version-1/seeds.log")
    holds "$last" moves=500
    same "$(2048 replay --exit-zero -t line --until 500 log | tail -n 5)" "$last"
    printf 'start seed=7\nLU\nRR\nLLLL\n' >>log
    refuses "log:$(($(wc -l <log) - 1)): move 4: 'right' changes nothing" 2048 replay --strict log
}

@test "the fast path hands over at 32768, on a line of any length" {
    { echo 'start 32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,4,4,8 seed=1' &&
        repeat 300000 '    ' && repeat 30000 U && echo 'RRRULLLURRRULLL'; } >log
    2048 replay --exit-zero -t '{max} {score} {moves}' log >fast
    tail -n 1 <(2048 replay --trace -t '{max} {score} {moves}' log) | cmp - fast
    holds "$(<fast)" '65536 '
}

@test "a 2048verse game is read in Latin-1 and UTF-8" {
    for sample in "$SAMPLES"/logs/*.vrs; do
        gives 0 '2,2/0,0\n4,0/2,0' 2048 replay --trace -t '{board}' "$sample"
    done
    plays '2x3-1_00000g\n1x2-x_00k000' '2,2,0/0,0,0 0\n2,4 0'
}

@test "a damaged 2048verse game is refused" {
    fails '2x2-1_00000g01' 'ends inside a record'
    fails '2x2-1_00000g0!2' 'byte 0x21 is not a 2048verse digit'
    fails '2x2-1_00000g01a' 'neither a 2 nor a 4'
    fails '2x2-1_000000' 'on a cell that holds 2'
    fails '2x2-1_00000g00y' 'move 1: *off the 2x2 board'
    fails '2x2-1_00000g\n012' "stdin:2: '012' does not start a 2048verse game"
    fails '40x2-1_00000g' 'limit of 32'
}

@test "TCG episodes are read, a game a line" {
    gives 0 '2,0,0,0/0,0,0,0/0,0,0,0/4,0,0,4 4\n0,0,0,0/0,0,0,0/0,2,0,0/0,0,2,4 0' \
        2048 replay --strict -t '{board} {score}' "$SAMPLES/logs/episodes.txt"
    plays 'a b@1|0111|c d@2  \r\n' '2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0 0'
}

@test "a damaged episode, or one of Threes, is refused" {
    fails 'a@1|0111#L[8]F1|b@2' "move 1: 'left' scores 4, but the log says 8*Threes"
    fails 'a@1|0111#LF1|b@2' 'says 0'
    fails 'a@1|0111#L' 'cut off'
    fails 'a@1| 0111|b@2' "' 0111*not part of"
    fails 'a@1|0111#L[4]F1|' 'cut off'
    fails 'a@1|0111#L[4F1|b@2' "'#L\\[4F1*not part of a 2048 episode"
    fails 'a@1|0101|b@2' 'on a cell that holds 2'
    fails 'a@1|0111|b@2\nLUR' 'stdin:2: the line does not start with'
    fails 'a@1|011221324152617281#LF1|b@2' 'starts with 9 tiles*Threes'
    fails 'a@1|03E2#L|b@2' Threes
}

@test "a bot's game ends at --until, without waiting for the end of its moves" {
    yes 'left down right up' | gives 0 9 2048 replay - --new -s 7 --until 9 -t '{moves}'
}
