# Tables whose header names the cells, as that of --to csv does.
load ../helper

HEADER=game,moves,score,r1c1,r1c2,r2c1,r2c2,move,points,status
GAME="$HEADER\n1,0,0,2,2,0,0,left,4,playing\n1,1,4,4,0,2,0,right,0,playing\n1,2,4,2,4,0,2,,,playing\n"
SHOWN='2,2/0,0 0 0 left\n4,0/2,0 1 4 right\n2,4/0,2 2 4 '

shows_game() {
    gives 0 "$SHOWN" 2048 show --to '{board} {moves} {score} {move}'
}

@test "each row gives its board, moves, score and move" {
    printf %b "$GAME" | shows_game
    printf %b "$GAME" | sed '1s/$/,chance/; 2,$s/$/,0.45/' | shows_game
}

@test "the names of the cells give the size" {
    reads 'r1c1,r1c2,r1c3,r2c1,r2c2,r2c3\n2,0,4,0,8,0\n' 2,0,4/0,8,0
    reads 'r1c1,r2c1,r1c2,r2c2\n2,4,8,16\n' 2,8/4,16
    reads 'r1c1,r1c2\n1,11\n' 2,2048 --from exponents
    rejects "$GAME" ':2: found 2 rows of 2 where the size is 4x4' --size 4
}

@test "it is read as pandas or a spreadsheet saves it" {
    printf %b "$GAME" >game
    awk '{ print (NR > 1 ? NR - 2 : "") "," $0 }' game | shows_game
    sed 's/[^,]*/"&"/g' game | shows_game
    sed 's/,/, /g' game | shows_game
    awk '{ print NR == 1 ? toupper($0) : $0 }' game | shows_game
    tr , '\t' <game | shows_game
    { printf '\357\273\277sep=;\r\n' && sed 's/,/;/g; s/$/\r/' game && printf ';;;;;;;;;\r\n'; } | shows_game
    sed '2,$s/[0-9],/&@/g; s/,@/.0,/g; s/,,,/,NaN,NaN,/' game | shows_game
    awk -F, -v OFS=, '{ print $8, $7, $6, "\"a, \"\"b\"\"\"", $5, $4, $3, $2 }' game | shows_game
    cut -d , -f 4-7 game | gives 0 '0\n0\n0' 2048 show --to '{score}'
}

@test "a title, a comment and a board of another form may stand beside it" {
    reads "My games\n8 0\n0 8\n$HEADER\n# one, only\n\n1,0,0,2,2,0,0,,,playing\n4 0\n0 4\n" '8,0/0,8\n2,2/0,0\n4,0/0,4'
}

@test "names that count from 0 are only a title" {
    reads 'r0c0,r0c1,r1c0,r1c1,r1c2\n2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4\n' 2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,4
}

@test "a new number or a new table begins a game" {
    cat >games <<'END'
game,moves,score,r1c1,r1c2,r2c1,r2c2,move,points,status
1,0,0,2,2,0,0,left,4,playing
1,1,4,4,0,2,0,right,0,playing
1,2,4,2,4,0,2,,,playing
2,0,0,0,2,0,2,up,4,playing
2,1,4,0,4,2,0,,,playing
"";"r2c1";"r2c2";"r1c1";"r1c2";"move";"score"
0;0.0;0.0;4.0;4.0;"right";0.0
1;2.0;0.0;0.0;8.0;NA;8.0
END
    gives 0 '2,4/0,2 4\n0,4/2,0 4\n0,8/2,0 8' 2048 replay --to '{board} {score}' games
    gives 0 '' 2048 verify --check move games
    printf %b "$GAME$GAME" | gives 0 '2\n2' 2048 replay --to '{moves}' -
    printf %b "$GAME" | sed '3,4s/^1/2/' | gives 0 '2,2/0,0\n2,4/0,2' 2048 replay --to '{board}' -
}

@test "a game goes on below a repeated header if its moves do" {
    printf %b "$GAME" | awk -v header="$HEADER" 'NR > 2 { print header } 1' | gives 0 2 2048 replay --to '{moves}' -
}

@test "a move goes with its own row, even where it would fit the row above" {
    printf %b "$GAME" | sed '2s/left//; 3s/right/left/; 4s/,,,/,right,0,/' >late
    run -1 2048 verify --check move late
    holds "$output" 'late:4: wrong-direction: The stated move is left'
}

@test "keys are needed only where the moves are" {
    printf %b "$GAME" | sed 's/left/3/; s/right/1/' >keyed
    gives 0 '2,2/0,0\n4,0/2,0\n2,4/0,2' 2048 show --to '{board}' keyed
    gives 0 2,4/0,2 2048 replay --to '{board}' keyed
    gives 0 '' 2048 verify --check move --keys 0123=URDL keyed
    refuses "keyed:2: column 8: '3' is not a move; name the keys" 2048 verify --check move keyed
    rejects "${GAME/left/lefft}" "'lefft' is not a move; write left"
}

@test "a fault in the header is refused" {
    rejects 'r1c1,r1c2,r2c2\n2,0,4\n' ':1: the header names cells of a 2x2 board, but not r2c1; put'
    rejects 'score,r1c2,r2c1,r2c2\n2,0,4,8\n' 'but not r1c1'
    rejects 'r1c1,r1c2,r1c1\n2,0,4\n' "the column 'r1c1' twice"
    rejects 'score,r1c1,r1c2,score\n0,2,0,4\n' "the column 'score' twice"
    rejects 'r1c1,r33c1\n2,0\n' 'beyond the limit of 32'
    rejects 'r1c1,r2c1\n2,0\n' 'at least 1 row and 2 columns'
    rejects "$HEADER\n" 'its table has only a header'
}

@test "a fault in a row is refused" {
    rejects "${GAME}1,3,4,2,4\n" ':5: the row has 5 columns but the header has 10; check'
    rejects "${GAME}1" ':5: the row has 1 column but'
    rejects "${GAME}1;3;4;2;4;0;2;;;playing\n" ':5: the row has 1 column but'
    rejects "${GAME}1,3,4,2,4,0,2,,,playing,0\n" 'the row has 11 columns'
    rejects "${GAME}1,3,4,2,4,0,2,\",,playing\n" 'a quote is not closed'
    rejects "${GAME}1,3,4,2,3,0,2,,,playing\n" ":5: '3' is not a tile"
    rejects "${GAME}1,3,4,2,2.5,0,2,,,playing\n" ":5: column 5: '2.5' is not a tile"
    rejects "${GAME}1,3,4,2,,0,2,,,playing\n" 'column 5: a cell is blank; write 0'
    rejects "${GAME}1,3,,2,4,0,2,,,playing\n" "column 3: '' is not a valid score"
    rejects "${GAME}one,3,4,2,4,0,2,,,playing\n" "'one' is not the number of a game"
}
