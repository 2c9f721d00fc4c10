load ../helper

# slides ROW RESULT SCORE: to the left, with no new tile.
slides() {
    gives 0 "$2 $3" 2048 move --no-spawn left -t '{board} {score}' <<<"$1 size=1x4 target=none"
}

@test "a move slides, and adds the seed's tile" {
    gives 0 "$SEVEN_LEFT" 2048 move left -t line <<<"$SEVEN"
    2048 new --seed 7 --to grid >state.dat
    gives 0 "$SEVEN_LEFT" 2048 move left --seed 7 state.dat -t line
}

@test "the pair nearest the wall merges, once, and scores the new tile" {
    slides 2,2,2,0 4,2,0,0 4
    slides 2,2,4,0 4,4,0,0 4
    slides 4,4,4,4 8,8,0,0 16
    slides 2,0,0,2 4,0,0,0 4
    slides 0,2,4,2 2,4,2,0 0
    slides 32768,32768,0,0 65536,0,0,0 65536
}

@test "the exit status is won, lost, no change or changed, in that order" {
    gives 0 4,0/0,0 2048 move --no-spawn left -t '{board}' <<<2,2/0,0
    gives 1 2,2/0,0 2048 move up -t '{board}' <<<2,2/0,0
    gives 3 won 2048 move left -t '{status}' <<<1024,1024/0,0
    gives 4 lost 2048 move left -t '{status}' <<<0,8/16,32
    gives 4 lost 2048 move left -t '{status}' <<<"$DEAD"
    gives 3 won 2048 move left -t '{status}' <<<1024,1024/16,32
    gives 1 won 2048 move left -t '{status}' <<<2048,0/0,0
    gives 4 won 2048 move left -t '{status}' <<<2048,2/4,8
    gives 0 playing 2048 move left --target none -t '{status}' <<<1024,1024/0,0
    gives 3 won 2048 move left --target 4 -t '{status}' <<<4,4/0,0
    gives 0 lost 2048 move left --exit-zero -t '{status}' <<<"$DEAD"
}

@test "every spelling of the moves is the same game" {
    expected='0,0,4,2/0,0,0,2/0,0,0,2/0,0,0,0 score=4 moves=3 seed=7 status=playing'
    for moves in 'left up right' 'LEFT,Up, right' LUR 'l ur' '←↑→' '--keys wasd awd' \
        '--keys hjkl HK right' '--keys 0123=URDL 301'; do
        read -ra words <<<"$moves"
        gives 0 "$expected" 2048 move -t line "${words[@]}" <<<"$SEVEN"
    done
    gives 0 "$expected" 2048 move -t line $'left\nup right' <<<"$SEVEN"
}

@test "a word that is no move is refused with its cure" {
    refuses "'lefft' is not a move; did you mean 'left'" 2048 move lefft <<<"$SEVEN"
    refuses "'0' is not a move*--keys" 2048 move 0 <<<"$SEVEN"
    refuses "'w' is not a move*--keys" 2048 move left w up <<<"$SEVEN"
    refuses "'L' is not a move*replace the initials" 2048 move --keys wasd L <<<"$SEVEN"
    refuses "--keys: '01=L'" 2048 move --keys 01=L 0 <<<"$SEVEN"
    refuses "--keys: '00=LR'" 2048 move --keys 00=LR 0 <<<"$SEVEN"
    refuses 'no move was given' 2048 move - <<<"$SEVEN"
}

@test "a placement takes the place of the random tile, and is no move" {
    gives 0 '4,0/0,8 1' 2048 move left 8@r2c2 -t '{board} {moves}' <<<2,2/0,0
    gives 0 '4,0/0,0 1' 2048 move left @none -t '{board} {moves}' <<<2,2/0,0
    gives 0 '2,2/4,0 0' 2048 move 4@r2c1 -t '{board} {moves}' <<<2,2/0,0
}

@test "a placement must be a tile on an empty cell" {
    refuses "'4@r1c1' is on a cell that holds 2" 2048 move 4@r1c1 <<<2,2/0,0
    refuses "'4@r3c1' is off the 2x2 board" 2048 move 4@r3c1 <<<2,2/0,0
    refuses "'3@r2c1' is not a placement" 2048 move 3@r2c1 <<<2,2/0,0
    refuses "'2@r0c1' is not a placement" 2048 move 2@r0c1 <<<2,2/0,0
    refuses "'@none' must come directly after a move" 2048 move @none left <<<2,2/0,0
}

@test "--spawn always adds a tile when nothing slid, if there is room" {
    gives 4 '2,8/16,4 1' 2048 move left --spawn always --four 100 -t '{board} {moves}' <<<2,8/16,0
    gives 4 0 2048 move left --spawn always -t '{moves}' <<<"$DEAD"
}

@test "an option overrides the state, and then travels with it" {
    2048 new -s 1 --four 0 --target 64 | 2048 move LR --four 50 --seed 9 >game
    gives 0 '9 50 64' 2048 move UD game -t '{seed} {four} {target}'
}

@test "a seed is drawn only when a tile is needed, and repeats the move" {
    gives 1 'seed:' 2048 move up -t 'seed:{seed}' <<<2,2/0,0
    2048 move down -t line >after <<<2,2,0/0,0,0/0,0,0
    gives 0 "$(<after)" 2048 move down -s "$(2048 show -t '{seed}' after)" -t line <<<2,2,0/0,0,0/0,0,0
}

@test "FILE is first or last, and initials that name a file are refused" {
    echo "$SEVEN" >url
    gives 0 "$SEVEN_LEFT" 2048 move ./url left -t line
    gives 0 "$SEVEN_LEFT" 2048 move left ./url -t line
    refuses "'url' is both moves and a file; write ./url" 2048 move url <<<"$SEVEN"
    gives 0 3 2048 move url - -t '{moves}' <<<"$SEVEN"
    refuses 'game.dat: cannot open' 2048 move left game.dat
    refuses 'game: there is no such file' 2048 move left game
}

@test "each board of a stream is moved, and the last gives the status" {
    gives 1 '4,0/0,0\n4,0/0,0' 2048 move --no-spawn left -t '{board}' <<<$'2,2/0,0\n4,0/0,0'
}

@test "a move cannot pass a limit" {
    refuses 'tile over the limit of 2^48' 2048 move left <<<"$((2 ** 48)),$((2 ** 48))/0,0"
    refuses 'score to the limit of 2^63' 2048 move left <<<'2,2/0,0 score=9223372036854775804'
    refuses 'moves to the limit of 2^63' 2048 move left <<<'2,2/0,0 moves=9223372036854775807'
}

@test "a state is answered before the next is sent" {
    for format in state line json; do
        rm -f in out
        mkfifo in
        2048 move left -t line >out <in &
        exec 5>in
        2048 new -s 7 -t "$format" >&5
        eventually grep -qx "$SEVEN_LEFT" out
        exec 5>&-
        wait $!
    done
}

@test "--all writes each board that could follow, with its chance" {
    gives 0 'left 4,2/8,16 0.9\nleft 4,4/8,16 0.1\nright 2,4/8,16 0.9\nright 4,4/8,16 0.1' 2048 move --all -t '{move} {board} {chance}' <<<2,2/8,16
    gives 0 '4,2/0,0 0.333333\n4,0/2,0 0.333333\n4,0/0,2 0.333333' 2048 move --all left --four 0 -t '{board} {chance}' <<<2,2/0,0
    gives 0 '4,0/8,16 4 1' 2048 move --all left --no-spawn -t '{board} {score} {chance}' <<<2,2/8,16
    holds "$(2048 move --all left -t json <<<2,2/8,16)" '"last":{"move":"left","points":4,"tile":"2@r1c2"},"chance":0.9}'
    holds "$(2048 move --all left -t csv <<<2,2/8,16)" $'status,last,chance\n1,1,4,4,2,8,16,,,lost,left,0.9'
    gives 1 '' 2048 move --all up <<<2,2/8,16
    gives 4 '' 2048 move --all <<<"$DEAD"
    refuses 'give one direction' 2048 move --all left up <<<2,2/8,16
    echo 2,2/8,16 >game
    refuses '-i would lose the game' 2048 move --all -i game
}
