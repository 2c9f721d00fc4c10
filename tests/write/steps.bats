# write/csv.c and json.c: a game as data.
load ../helper

GAMES='start 2,2/0,0\nleft 4@r2c1\nup 2@r2c2\nstart 0,2/0,0 score=0\ndown 2@r1c1'

@test "a traced table has the move that is played on each board, and reads back" {
    write log "$GAMES"
    2048 replay log --trace -o steps.csv
    gives 0 'game,moves,score,r1c1,r1c2,r2c1,r2c2,move,points,status
1,0,0,2,2,0,0,left,4,playing
1,1,4,4,0,4,0,up,8,playing
1,2,12,8,0,0,2,,,playing
2,0,0,0,2,0,0,down,0,playing
2,1,0,2,0,0,2,,,playing' cat steps.csv
    gives 0 '12\n0' 2048 replay steps.csv -t '{score}'
    2048 verify --check move steps.csv
    holds "$(2048 replay log --trace -t csv --keys 0123=URDL)" '0,0,3,4,playing'
}

@test "a table that is not traced has a row for each game, and no move but a hint" {
    write log "$GAMES"
    gives 0 '1,2,12,8,0,0,2,,,playing\n2,1,0,2,0,0,2,,,playing' sed 1d <(2048 replay log -t csv)
    gives 0 '1,0,0,2,4,0,8,down,0,playing' sed 1d <(2048 hint -t csv <<<2,4/0,8 | sed s/left/down/)
}

@test "a table refuses a second size, and is not rewritten in place" {
    refuses 'one size, and a 1x2 one follows 2x2' 2048 show -t csv <<<$'2,0/0,0\n2,0 size=1x2'
    2048 new -o game.csv
    refuses '-i would change' 2048 move -i left game.csv
}

@test "traced JSON has the move that made each state" {
    run -0 2048 replay --trace -t json <<<$'start 2,2/0,0\nleft 4@r2c1'
    holds "$output" '"last":null}*"last":{"move":"left","points":4,"tile":"4@r2c1"}}'
    [[ $(2048 move left -t json <<<2,2/0,0) != *last* ]]
}

@test "move plays the hint that JSON or a table states" {
    for form in json csv; do
        gives 0 "$(2048 move "$(2048 hint <<<"$SEVEN")" -t '{board}' <<<"$SEVEN")" 2048 move -s 7 -t '{board}' < <(2048 hint -t $form <<<"$SEVEN")
    done
}

@test "--delay chooses an animation for a name in .svg" {
    2048 auto --new --seed 7 --until 3 --delay 50 -o game.svg
    2048 auto --new --seed 7 --until 3 --delay 50 -t animation | cmp - game.svg
}
