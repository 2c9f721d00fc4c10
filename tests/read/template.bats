# --from TEMPLATE.
load ../helper

# takes TEMPLATE INPUT OUTPUT [OPTION...]: INPUT is for printf %b.
takes() {
    printf %b "$2" | gives 0 "$3" 2048 show --size 2 --from "$1" -t '{board} {score} {move}' "${@:4}"
}

# declines TEMPLATE INPUT PATTERN [OPTION...]
declines() {
    printf %b "$2" | refuses "$3" 2048 show --size 2 --from "$1" "${@:4}"
}

@test "cells are taken from one line, as tiles or exponents, or from any number" {
    takes '{cells}' '2 0 0 4\n. 8 - 2.0\n' '2,0/0,4 0 \n0,8/0,2 0 '
    takes 'D {score} {exponents}' 'D 8.0 1 0 0 11' '2,0/0,2048 8 '
    takes '{score}\n{grid}' '4\n2\n0 0\n\n# a note\n4 # more\n8\n2 2 2 2\n' '2,0/0,4 4 \n2,2/2,2 8 '
}

# shellcheck disable=SC2016 # the backquotes are a code fence
@test "any separator stands for any other, and a blank word is an empty cell" {
    takes '{skip}, {cells}|{score}' 'a;2\t|0 , 4   8\n  b,,,,2,\n' '2,0/0,4 8 \n0,0/0,2 0 '
    takes '{grid}' ',\n,4\n' '0,0/0,4 0 '
    takes '{cells},{rest}' '```csv\n2,0,0,4\n,,,,\n2,0,0,8,x y,z\n```' '2,0/0,4 0 \n2,0/0,8 0 '
}

@test "other text must be there, and may touch a field" {
    takes 'step={skip}: <{cells}> score={score}.' 'step=1: <2 0 0 4> score=8.' '2,0/0,4 8 '
    takes '{grid}\n# score={score}' '2 0\n0 4\n# score=8\n' '2,0/0,4 8 '
    declines '<{skip}> {cells}' '<a> 2 0 0 4\n<a>b 2 0 0 4' "stdin:2: 'b' is more than"
    declines 'B {cells}' 'B 2 0 0 4\nC 2 0 0 4' "stdin:2: the template has 'B' where the line has 'C'"
}

@test "{board} reads the line form among other words" {
    takes '{move} {board};{score}' 'up 2,0/0,4;8' '2,0/0,4 8 up'
    takes '<{board}>,{move}' '<2,0/0,4> left' '2,0/0,4 0 left'
    takes '{board},{move}' '2,0/0,4,left\n4,0/0,2' '2,0/0,4 0 left\n4,0/0,2 0 '
    declines '{skip} {board}' 'a 2,0/0,4\nb c' "stdin:2: 'c' is not a board"
    declines '{board}' '2,0/0,3' "stdin:1: '3' is not a tile"
}

@test "a board that was printed as a list needs no more in the template" {
    takes '{skip},{cells},{move}' '0,"[[2, 0], [0, 4]]","up"\n1,"[[ 2 16] [ 0  4]]",left\n' '2,0/0,4 0 up\n2,16/0,4 0 left'
}

@test "the size comes from {rows} and {cols}, or --size, or is 4x4" {
    gives 0 '2,0/0,4\n2,0,0/0,0,0/0,0,4' 2048 show --from '{rows}\n{grid}' -t '{board}' <<<$'2\n2 0 0 4\n3\n2 0 0 0 0 0 0 0 4'
    gives 0 2,0,4 2048 show --from '{rows}x{cols} {cells}' -t '{board}' <<<'1x3 2 0 4'
    2048 new -s 7 -t '{seed}:{exponents}' | gives 0 "$SEVEN" 2048 show --from '{seed}:{exponents}' -t line
    declines '{rows} {cells}' '1 2 0 0 4\n3 2 0 0 4' 'size=1x1 but --size says 2x2'
    declines '{rows} {cells}' '2 2 0 0 4\n33 2 0 0 4' "stdin:2: '33' is not a size"
}

@test "a move is a word, a key, an initial or an arrow" {
    takes '{cells} {move}' '2 0 0 0 LEFT\n2 0 0 0 d\n2 0 0 0 u\n2 0 0 0 ↓\n2 0 0 0 w' \
        '2,0/0,0 0 left\n2,0/0,0 0 right\n2,0/0,0 0 up\n2,0/0,0 0 down\n2,0/0,0 0 up' --keys wasd
    takes '{cells} {move}' '2 0 0 0 1\n2 0 0 0 3.0' '2,0/0,0 0 right\n2,0/0,0 0 left' --keys 0123=URDL
}

@test "only the first and the last record may state no move" {
    takes '{move} {cells}' 'start 2 0 0 0\nup 4 0 0 0\nend 8 0 0 0' '2,0/0,0 0 \n4,0/0,0 0 up\n8,0/0,0 0 '
    takes '{grid}\n{move}' '2 0\n0 0\nup\n4 0\n0 0\n' '2,0/0,0 0 up\n4,0/0,0 0 '
    declines '{cells} {move}' '2 0 0 0 0\n2 0 0 0 1\n2 0 0 0 2' "stdin:2: '1' is not a move*--keys"
}

@test "a first line is a header if it counts up, or does not fit and is not mostly tiles" {
    for header in '0,1,2,3' ',0,1,2,3' 'a,b,c,d' '2 2' '# note\n\n2,x,y'; do
        takes '{exponents}' "$header"'\n1,0,0,2\n' '2,0/0,4 0 '
    done
    declines '{cells} {score}' '2 0 0 4\n2 0 0 4 8' 'stdin:1: the line has fewer words'
    declines '{cells}' '2 0 3 4\n2 0 0 4' "stdin:1: '3' is not a tile"
    declines '{cells}' 'a\nb 1\n2 0 0 4' "stdin:2: 'b' is not a tile"
    declines '{skip} {skip} {skip} {board}' 'a b c 2,0/0,3\na b c 2,0/0,4' "stdin:1: '3' is not a tile"
    declines '{cells}' 'just a title' 'no line fits the template'
}

@test "what a spreadsheet adds is passed over: its separator's name, a title, and a separator at each end" {
    takes '{skip},{cells}' 'sep=;\nGames of 2024;;;;\n;;;;\nn;a;b;c;d;\n1;2;0;0;4;\n' '2,0/0,4 0 '
    takes '{cells},{move}' 'a,b,c,d,key\n,,,,(word)\n2,0,0,4,up\n' '2,0/0,4 0 up'
    takes '{cells}' 'Mine\n0,1,2,3\n2,,,,\n' '2,0/0,0 0 '
    takes '{score}\n{grid}' '8,\n2,,\n,4,\n' '2,0/0,4 8 '
}

@test "any other line that does not fit is refused" {
    declines '{cells}' '2 0 0 4\n2 0 0 4 8' "stdin:2: '8' is more than the template has a place for"
    declines '{cells}' '2,0,0,4,,' "stdin:1: ',' is more than"
    declines '{grid}' '2 0 0 4\n2 0\n0' 'stdin:2: the input ends inside a record'
    declines '{exponents}' '1 0 0 2\n1 0 0 64' "stdin:2: '64' is not an exponent"
    declines '{cells} {score}' '2 0 0 4 0.5' "stdin:1: '0.5' is not a valid score"
}

@test "a faulty template is refused before anything is read" {
    declines '{cell}' '' "--from: '{cell}' is not a field that can be read; did you mean 'cells'"
    declines '{cells} {max}' '' "'{max}' is not a field that can be read; {skip}"
    declines '{cells' '' "stray '{'"
    declines '{score}' '' 'reads no board'
    declines '{move}' '' 'only replay takes a list of moves'
    declines '{move} {score}' '' 'a list of moves has no board'
    declines '{cells} {grid}' '' 'a record has one board'
    declines '{move} {cells} {move}' '' 'a record has one move'
    declines '{cells} {rows}' '' 'the size must come before'
    declines '{rest} {cells}' '' '{rest} takes all that is left'
    declines '{score}{cells}' '' 'two fields touch'
    declines hexx '' "did you mean 'hex'"
}

@test "move with no move plays each board's own" {
    printf '2 left\n2 2\n0 4\n3 up\n0 0 0\n2 4 0\n2 0 0\n' >cases
    gives 0 '4,0/4,0\n4,4,0/0,0,0/0,0,0' 2048 move --from '{rows} {move}\n{grid}' --no-spawn -t '{board}' cases
    gives 0 '0,4/0,4\n0,0,0/0,2,4/0,0,2' 2048 move --from '{rows} {move}\n{grid}' --no-spawn -t '{board}' right <cases
    for pair in "start:'start' is not a move" ':this board comes with no move'; do
        refuses "stdin:1: ${pair#*:}" 2048 move --size 2 --from '{cells} {move}' <<<"2 2 0 0 ${pair%%:*}"$'\n2 2 0 0 left'
    done
    refuses "'0' is not a move*--keys" 2048 move --size 2 --from '{grid}\n{move}' <<<$'2 2\n0 0\n0'
    refuses 'no move was given' 2048 move --from '{rows} {skip}\n{grid}' cases
    refuses '-i would change the form' 2048 move -i --from '{rows} {move}\n{grid}' cases
}

@test "in replay it describes the log, and with no board that is a list of moves" {
    printf 'n,key,time\n1,a,0.5\n2,w,0.9\n' >moves.csv
    echo "$SEVEN" >game
    expected=$(2048 move left up game)
    gives 0 "$expected" 2048 replay --from '{skip},{move},{rest}' --keys wasd moves.csv game
    echo 3,x,1.2 >>moves.csv
    refuses "moves.csv:4: 'x' is not a move" 2048 replay --from '{skip},{move},{rest}' --keys wasd moves.csv game
}

@test "a first record with a mistake is no header" {
    declines '{cells};{move}' '2 2 0 0;lefft\n2 2 0 0;left' "stdin:1: 'lefft' is not a move"
    declines '{skip},{cells},{move}' '1,2,,,O,left\n2,4,0,0,2,up' "stdin:1: 'O' is not a tile*header"
    refuses "stdin:1: 'x' is not a move" 2048 replay - --new -s 7 --from '{skip},{move}' <<<$'1,x\n2,up'
    takes '{skip},{cells},{move}' 'Games of 2024 by the class\n2,4,0,0,2,up' '4,0/0,2 0 up'
}

@test "a header may number its columns among names" {
    gives 0 2,0,0/0,0,0/0,0,4 2048 show --size 3 --from '{skip},{exponents}' -t '{board}' \
        <<<$'step,1,2,3,4,5,6,7,8,9\n0,1,0,0,0,0,0,0,0,2'
}

@test "the trace of several games reads back" {
    2048 new -s 1 -n 3 --size 2 >starts
    for template in '{cells};{move}' '{move};{cells}' '{move} {cells}' '{score} {move} {cells}' \
        '{grid}\n{move}' '{cells} {move} {points}'; do
        2048 auto --exit-zero --trace -t "$template" starts >rows
        gives 0 "$(2048 auto --trace -t '{board} {move}' starts)" \
            2048 show --size 2 --from "${template/points/skip}" -t '{board} {move}' rows
    done
}
