# shellcheck disable=SC2154 # run sets stderr
load ../helper

# finds MISTAKE BEFORE AFTER [OPTION...]
finds() {
    run -1 2048 verify "${@:4}" <<<"$2"$'\n'"$3"
    holds "$output" "stdin:2: $1[,:]"
}

@test "a traced game is legal in any form, repeated boards and all" {
    for format in state grid box json; do
        echo LLLLURDRRRDULD | 2048 replay - --new -s 7 --trace -t "$format" | gives 0 '' 2048 verify
    done
}

@test "a step that is not legal gets its mistake" {
    before=2,2,4/0,0,0/0,0,16
    finds no-spawn $before 4,4,0/0,0,0/16,0,0
    finds bad-spawn $before 4,4,0/0,8,0/16,0,0
    finds double-merge $before 8,0,0/0,2,0/16,0,0
    finds spawn-without-move 2,0/0,0 2,0/0,2
    finds wrong-score "$before score=0" '4,4,0/0,2,0/16,0,0 score=2'
    finds unclassified $before 2,0/0,0
    finds bad-spawn $before 4,4,0/0,2,2/16,0,0
    finds bad-spawn $before 4,2,0/0,0,0/16,0,0
}

@test "a sum that the new tile explains is not called too large" {
    finds gap 0,0,2,2/0,0,0,0/0,0,0,0/0,0,0,0 0,4,0,0/0,0,0,0/0,0,0,0/0,0,0,2
    finds double-merge 2,0,0,0/2,0,0,0/4,0,0,0/2,0,0,0 8,0,2,0/2,0,0,0/0,0,0,0/0,0,0,0
}

@test "the direction that is named is the one whose mistake explains the board" {
    run -1 2048 verify --size 1x4 <<<$'2,4,2,2\n2,0,2,8'
    holds "$output" 'double-merge, if the move was right'
    run -1 2048 verify --size 1x4 <<<$'2,2,4,2\n8,2,0,2'
    holds "$output" 'double-merge, if the move was left'
}

@test "every faulty step is listed" {
    run -1 2048 verify <<<$'2,0/0,0\n0,2/0,0\n0,0/4,2\n4,2/0,0'
    holds "$output" $'stdin:2: no-spawn*\nstdin:4: no-spawn'
    same "${#lines[@]}" 2
}

@test "scores count only where both boards have one, and the rules can be changed" {
    gives 0 '' 2048 verify <<<$'2,2/0,0 score=100\n4,0/0,2'
    gives 0 '' 2048 verify <<<$'Score: 0\n2,2/0,0\nScore: 100\n4,0/0,2'
    gives 0 '' 2048 verify --no-spawn <<<$'2,2/0,0\n4,0/0,0'
    gives 0 '' 2048 verify --spawn always <<<$'2,0/0,0\n2,0/0,2'
}

@test "one board is no game" {
    refuses 'only one board' 2048 verify <<<"$SEVEN"
}

@test "a game with no move is an error" {
    refuses 'no move to check' 2048 verify <<<$'2,2/0,0\n2,2/0,0'
    refuses 'no move to check' 2048 verify <<<'start seed=7'
}

@test "a labelled board is not passed over" {
    run -1 2048 verify <<<$'2,2/0,0\nafter: 64,64/64,8\n16,0/0,2'
    holds "$output" 'stdin:2: *stdin:3: '
}

@test "a fault in JSON gives the board's number" {
    run -1 2048 verify <<<'[[[2,2],[0,0]], [[4,0],[0,2]], [[4,0],[2,0]]]'
    holds "$output" 'stdin:1: no-spawn*board 3.'
}

@test "--check move holds each step to its stated move, whichever board that goes with" {
    2048 auto --effort 1 --until 60 --trace -t '{board} size={size}' <<<"$SEVEN" >boards
    2048 replay boards --trace -t '{move}' >after
    tail -n +2 after >before
    for pairing in before after; do
        paste -d '\n' boards "$pairing" | gives 0 '' 2048 verify --check move
        sed '50 { /left/ { s/left/right/; b; }; s/.*/left/; }' "$pairing" | paste -d '\n' boards - >wrong
        gives 0 '' 2048 verify wrong
        run -1 2048 verify --check move wrong
        [[ $pairing == before ]] && line=101 || line=99
        holds "$output" "wrong:$line: wrong-direction: The stated move is"
        same "${#lines[@]}" 1
    done
    refuses 'no move is stated' 2048 verify --check move boards
}

@test "a move may be stated in a heading, in a label, or around a board that is drawn twice" {
    2048 auto --effort 1 --until 60 --trace -t '{before} {move} {board}' <<<"$SEVEN" | tail -n +2 >steps
    # shellcheck disable=SC2016 # they are awk
    for layout in '"Next: " $2 "\n" $1' '$2 ": " $1' '"move " $2 "\n" $1 "\n" $3' '$1 "\n" $2 "\n" $3 "\nyou moved " $2'; do
        awk "{ print $layout }" steps | gives 0 '' 2048 verify --check move
        awk "NR == 50 { \$2 = \$2 == \"up\" ? \"down\" : \"up\" } { print $layout }" steps >wrong
        run -1 2048 verify --check move wrong
        holds "$output" wrong-direction
    done
    gives 0 '2 left\n4 ' 2048 show -t '{max} {move}' <<<$'left: 2,2/0,0\nend: 4,0/0,2'
}

@test "--check move wants a stated move to be played, if it can be" {
    run -1 2048 verify --check move <<<$'2,2/0,0\nup\n2,2/0,0\nleft\n2,2/0,0\nleft\n4,0/0,2'
    same "$output" 'stdin:5: no-move: The stated move, left, would have changed the board.'
}

@test "--check seed wants the seed's own start and tiles" {
    2048 new -s 7 --four 50 | 2048 auto --effort 1 --until 30 --trace -t grid >boards
    gives 0 '' 2048 verify --check seed --seed 7 --four 50 boards
    run -1 2048 verify --check seed --seed 8 --four 50 boards
    holds "$output" 'boards:1: bad-spawn: The game does not start as seed 8*bad-spawn: The new tile is not'
    run -1 2048 verify --check seed --seed 7 boards
    refuses 'give --seed' 2048 verify --check seed boards
    2048 new -s 7 --tiles 3 | 2048 auto --until 3 --trace >boards
    gives 0 '' 2048 verify --check seed --tiles 3 boards
    tail -n +6 boards | gives 0 '' 2048 verify --check seed
    refuses "'sed' is not a check; the choices are move,seed" 2048 verify --check sed boards
    refuses "'--no-spawn' allows none" 2048 verify --check seed --no-spawn boards
}

@test "in a log, each move that did not get one 2 or 4 is listed" {
    for log in "$SAMPLES"/logs/{ascii.vrs,episodes.txt} "$SAMPLES/version-1/seeds.log"; do
        gives 0 '' 2048 verify "$log"
    done
    run -1 2048 verify <<<$'start 2,2,0/0,0,0/0,0,0\nU @none L @none\nR 8@r3c3\nU 2@r3c1 2@r3c2\n2@r2c2\n8@r2c1'
    same "$(cut -d : -f 2,3 <<<"$output")" '2: no-spawn, in move 2
3: bad-spawn, in move 3
4: bad-spawn, in move 4
5: spawn-without-move, after move 4
6: bad-spawn, after move 4'
    gives 0 '' 2048 verify <<<$'start 0,0/0,0 spawn=always\n2@r1c1 2@r1c2\nL 2@r2c1\n4@r1c2'
    refuses "stdin:2: 'Q' is not a move" 2048 verify <<<$'start seed=7\nQ'
}

@test "--check seed finds a chosen tile in a log" {
    gives 0 '' 2048 verify --check seed <<<$'start seed=7\nleft 2@r4c3 up'
    gives 0 '' 2048 verify --check seed <<<$'start 0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 seed=7\n2@r2c3 2@r1c1\nleft'
    gives 1 'stdin:2: bad-spawn, in move 1: The new tile is not the one that seed 7 gives.' \
        2048 verify --check seed <<<$'start seed=7\nleft 2@r4c4 up'
    run -1 2048 verify --check seed <<<$'start 2,0/0,2 seed=7\nleft'
    holds "$output" 'stdin:1: bad-spawn: The game does not start'
}

@test "a transcript that opens with a word of a log is still a series" {
    gives 0 '' 2048 verify <<<$'Left\nstart game\n2 2\n0 0\n\n4 0\n0 2'
}

@test "--check move explains a wrong board by the move that was stated" {
    run -1 2048 verify --check move <<<$'0 0 2\n4 0 0\n4 0 0\nmove: down\n0 2 2\n0 0 0\n8 0 0'
    holds "$output" 'stdin:5: gap, if the move was down'
}

@test "verify, status and hint take several files" {
    write a '2,2/0,0\n4,0/0,2' b '2,2/0,0\n4,0/0,2\n4,0/2,0' dead "$DEAD"
    run -1 2048 verify a b a
    holds "$output" 'b:3: no-spawn'
    gives 4 'playing\nplaying\nlost' 2048 status a dead
    same "$(2048 hint a dead | sed 1,2d)" none
}

@test "--keys reads the move or the action of JSON" {
    for pair in move:3 action:3.0 'move:"3"'; do
        printf '{"board":[[2,2],[0,0]],"%s":%s}\n{"board":[[4,0],[0,2]]}\n' "${pair%:*}" "${pair#*:}" >file
        gives 0 '' 2048 verify --check move --keys 0123=URDL file
        run -1 2048 verify --check move --keys 0123=ULDR file
        holds "$output" 'stated move is right, but the tiles went left'
        refuses 'no move is stated' 2048 verify --check move file
    done
}
