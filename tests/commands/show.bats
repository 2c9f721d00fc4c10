load ../helper

BOARD='2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,2048 score=8 moves=2 seed=18446744073709551615'

@test "box is the default, in ASCII, as wide as its largest tile" {
    gives 0 '+--------+--------+\n|    2   |        |\n+--------+--------+\n| 131072 |   16   |\n+--------+--------+\n# score=0 moves=0 size=2x2 status=won' \
        2048 show <<<2,0/131072,16
}

@test "the first locale variable that is set decides on box characters" {
    holds "$(LC_ALL='' LC_CTYPE='' LANG=de_DE.utf8@euro 2048 show <<<"$DEAD")" '│   2  │'
    holds "$(LC_ALL='' LC_CTYPE=POSIX LANG=C.UTF-8 2048 show <<<"$DEAD")" '|   2  |'
}

@test "each tile that 4x4 can reach has a colour of its own" {
    row=$(for rank in {1..17}; do printf '%d ' $((2 ** rank)); done)
    same "$(2048 show --size 1x17 --color always <<<"$row" | grep -o '48;5;[0-9]*' | sort -u | grep -c .)" 17
}

@test "grid parts boards with a blank line, across files too" {
    echo 2,0/0,0 >first
    gives 0 '2 0\n0 0\n\n2 4\n8 16' 2048 show -t grid first - <<<"$DEAD"
}

@test "json has the seed as a string, and null for none" {
    gives 0 '{"board":[[2,4,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2048]],"score":8,"moves":2,"seed":"18446744073709551615","target":2048,"four":10,"spawn":"moved","status":"won","max":2048,"legal":["left","up","right","down"]}' \
        2048 show -t json <<<"$BOARD"
    holds "$(2048 show -t json <<<"$DEAD target=none")" '"seed":null,"target":null,*"legal":\[\]}'
}

@test "web is column-major" {
    gives 0 '{"grid":{"size":4,"cells":[[{"position":{"x":0,"y":0},"value":2},null,null,null],[{"position":{"x":1,"y":0},"value":4},null,null,null],[null,null,null,null],[null,null,null,{"position":{"x":3,"y":3},"value":2048}]]},"score":8,"over":false,"won":true,"keepPlaying":true,"moves":2,"seed":"18446744073709551615","target":2048,"four":10,"spawn":"moved","status":"won"}' \
        2048 show -t web <<<"$BOARD"
}

@test "hex and bitboard run in opposite orders" {
    gives 0 120000000000000b 2048 show -t hex <<<"$BOARD"
    gives 0 0xb000000000000021 2048 show -t bitboard <<<"$BOARD"
}

@test "svg has a text for each tile" {
    2048 show -t svg <<<"$BOARD" >picture
    holds "$(<picture)" '<svg xmlns=*</svg>'
    gives 0 '2\n4\n2048' sed -n 's|.*>\([0-9]*\)</text>|\1|p' picture
}

@test "a board that a format cannot hold is refused" {
    refuses "'web' holds only 4x4" 2048 show -t web <<<"$DEAD"
    refuses "'bitboard' holds tiles only up to 32768" 2048 show -t bitboard <<<"${BOARD/2048/65536}"
    refuses "'hex' holds tiles only up to $((2 ** 35))" 2048 show -t hex <<<"$((2 ** 36)),0/0,0"
}

@test "a template has every field and view" {
    gives 0 '8 2 5 2x3 none 0 always playing' \
        2048 show -t '{score} {moves} {seed} {size} {target} {four} {spawn} {status}' \
        <<<'2,0,0/8,0,0 score=8 moves=2 seed=5 size=2x3 target=none four=0 spawn=always'
    gives 0 '2,0,0/8,0,0|2 0 0\n8 0 0|2 0 0 8 0 0|2|3|8|4|right' \
        2048 show --size 2x3 -t '{board}|{grid}|{cells}|{rows}|{cols}|{max}|{empty}|{legal}' <<<2,0,0/8,0,0
}

@test "a template has the exponents, and the move that is stated with a board" {
    gives 0 '1 0 3 11' 2048 show -t '{exponents}' <<<2,0/8,2048
    gives 0 '2 up;\n4 ;\n8 left;\n16 down;' 2048 show -t '{max} {move};{points}{tile}{before}' <<'END'
2 0
0 0
Your move? UP
4,0/0,0
left or right
{"board": [[8,0],[0,0]], "action": "Left"}
16 0   Move: down
0 0
END
}

@test "a template has escapes, and ends in one line end" {
    2048 show -t '{{{max}}}\t\e\\\n' <<<"$DEAD" >actual
    printf '{16}\t\033\\\n' | cmp - actual
}

@test "a faulty template or format is refused before anything is read" {
    refuses "'{scor}' is not a field*did you mean 'score'" 2048 show -t '{scor}' </dev/null
    refuses "stray '{'" 2048 show -t '{score' </dev/null
    refuses "'jsno' is not a format; did you mean 'json'" 2048 show -t jsno </dev/null
}
