# shellcheck disable=SC2154 # run sets stderr
load ../helper

@test "every sample holds the same board" {
    for sample in "$SAMPLES"/boards/*; do
        gives 0 2,0,0,4/0,8,0,0/16,0,1024,0/0,0,2,2 2048 show --to '{board}' "$sample"
    done
}

@test "a board with a mark of its own for empty cells is not passed over" {
    for mark in x '?' '#' □ nil; do
        board='. . . .\n2 . . .\n. . . .\n. . . 2\n'
        rejects "2,0/0,4\n${board//./$mark}2,0/0,4" "stdin:3: '*' is not a tile*0 for an empty cell"
    done
    rejects '2,0/0,4\n| x | x | 2 |\n' "stdin:2: 'x'"
    reads '=== 2 ===\n# 2048 #\n# # # #\nRow: 2 Row: 4\n2,0/0,4' 2,0/0,4
}

@test "a spreadsheet's thousands are read within its quotes" {
    reads '"1,024",0\n0,"2,048"\n' 1024,0/0,2048
}

@test "a comment need not start with a space" {
    reads '#2,4\n#WOW! 2 4 8\n2,0 #N/A here\n0,4\n' 2,0/0,4
}

@test "boards of different forms and sizes can follow each other" {
    reads '2 0\n0 4\n[[8,0,0]]\n2,2/4,4\n2 0 0\n0 0 0\n0 0 8\n' '2,0/0,4\n8,0,0\n2,2/4,4\n2,0,0/0,0,0/0,0,8'
}

@test "bare boards are parted by a blank line, a border, text or --size" {
    for between in '\n' '-----\n' 'next\n'; do
        reads "2 0\n0 0\n${between}0 0\n0 4\n" '2,0/0,0\n0,0/0,4'
    done
    reads '2 0\n0 0\n0 0\n0 4\n' '2,0/0,0\n0,0/0,4' --size 2
    rejects '2 0\n0 0\n0 0\n0 4\n' 'stdin:1: 4 rows of 2 can be read two ways*--size 2 *--size 4x2'
}

@test "a trailer gives its rows their size, past any blank line" {
    reads '2 0\n0 0\n\n0 0\n0 4\n# size=4x2\n' 2,0/0,0/0,0/0,4
}

@test "a file that was cut off is refused" {
    rejects '2 0 0 0\n0 0 0 0\n0 0 0 0\n' 'found 3 rows of 4*--size 3x4'
    rejects '2,0,0/0,0,0\n' 'found 2 rows of 3'
    rejects '2 0\n0' 'found 1 row of 2'
    rejects '2 0 0\n# size=2x3\n' 'found 1 row of 3 where the size is 2x3'
    rejects '[[2,0],\n[0,' 'ends inside a list'
    rejects '3 3\n2 0 0\n0 0 0\n8\n' 'found 2 rows of 3 where the size is 3x3'
    rejects '\xff\xfe2\0 \0002\0\n\0002\0 \0002\0004' 'stdin:'
}

@test "a faulty row is refused at its line" {
    rejects 'title\n2 0\n0 3\n' "stdin:3: '3' is not a*power of two"
    rejects '2 0\n0 -4\n' "stdin:2: '-4'"
    rejects '2 0\n2.5 4\n' "stdin:2: '2.5'"
    rejects '2 0 0\n0 x 0\n0 0 0\n' "stdin:2: 'x'"
    rejects '2 0 0\n0 0\n0 0 0\n' 'stdin:2: this row has 2 cells but line 1 has 3'
    rejects '2,0,0\n0,,4\n0,0,0\n' 'stdin:2: *blank'
    rejects '2,0,\n,0,4\n' 'stdin:2: *different columns'
    rejects '1,024 2\n0 0\n' 'stdin:1: *mixes separators'
    rejects '#DIV/0!,0,0\n0,2,0\n0,0,0\n' "stdin:1: '#DIV/0!' is not a tile"
    rejects '#DIV/0!,0,0,0\n0,2,0,0\n0,0,0,0\n0,0,0,0\n' "stdin:1: '#DIV/0!' is not a tile"
    rejects '2\t0\t0\n0\t#N/A\t0\n0\t0\t0\n' "stdin:2: '#N/A' is not a tile"
    rejects '2,0/0\n' 'row 2 has 1 cells but the first has 2'
}

@test "a faulty trailer is refused at its line" {
    rejects '2 0\n0 0\n# score=4 sead=1\n' "stdin:3: 'sead=1'*did you mean 'seed'"
    rejects '2 0\n0 0\n# score=4 score=8\n' "stdin:3: *'score' is given twice"
    rejects '2 0\n0 0\n# score=-1\n' "stdin:3: '-1'"
    rejects '# score=4\n' 'stdin:1: the trailer has no rows'
    rejects '2,0/0,0 size=2x2\n' 'size=2x2 but --size says 1x4' --size 1x4
}

@test "hex digits need their order to be named" {
    rejects '120000000000000b\n' 'can be read two ways*--from hex*--from bitboard'
    reads '120000000000000b\n' 2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,2048 --from hex
    reads '120000000000000b\n0x21\n' '2048,0,0,0/0,0,0,0/0,0,0,0/0,0,4,2\n2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0' --from bitboard
    reads '0x120000000000000b\n' 2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,2048 --from hex
    reads '1g0002\n' 2,65536,0/0,0,4 --from hex --size 2x3
    rejects '1g0002\n' 'has 6 digits*--size' --from hex
    rejects '21\n' "'21' is not a bitboard" --from bitboard
}

@test "exponents need their option" {
    rejects '1 0\n0 11\n' '--from exponents'
    reads '1 0\n0 11\n' 2,0/0,2048 --from exponents
    rejects '1 0\n0 49\n' "'49'" --from exponents
}

@test "16 lines of 16 numbers need a size" {
    repeat 16 $'2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4\n' >lines
    refuses '--size 4 *--size 16' 2048 show lines
    gives 0 16 2048 show --size 16 -t '{rows}' lines
    same "$(2048 show --size 4 -t '{rows}' lines)" "$(repeat 16 $'4\n')"
    head -n 2 lines | gives 0 '4\n4' 2048 show -t '{rows}'
}

@test "a line of two numbers gives the size, and with two columns a score must follow" {
    reads '3 2\n2 0\n0 4\n8 0\n12\n' 2,0/0,4/8,0
    reads '1 3\n2 0 4\n# size=1x3\n' 2,0,4
    reads '2,3\nScore: 8\n2 0 4\n0 0 8\n' 2,0,4/0,0,8
    rejects '2 2\n2 0\n0 4\n' 'found 3 rows of 2'
}

@test "a web save that is row-major, or not whole, is refused" {
    rejects '{"grid":{"cells":[[null,{"position":{"x":1,"y":0},"value":2}],[null,null]]}}' 'cells\[0\]\[1\] has x=1'
    rejects '{"grid":{"size":4,"cells":[[null,null],[null,null]]}}' 'not a square of its size'
    rejects '{"grid":{"cells":[[2,0],[0,0]]}}' 'a cell of the web game is null or'
    rejects '{"grid":{"cells":[[{"id":1},null],[null,null]]}}' 'has no value'
}

@test "input with no board is refused, with the likely cause" {
    rejects '' 'stdin: there is no board*use -i'
    rejects 'just words\n' 'stdin: there is no board in it'
    refuses '.: cannot read' 2048 show .
}

@test "each limit is refused by name" {
    rejects "$(repeat 33 '0 ')" 'limit of 32'
    rejects "$(repeat 1100 '0 ')" 'limit of 32'
    rejects "$(repeat 40 '0 0\n')" 'limit of 32'
    rejects "$(repeat 1100 0,0/)0,0" 'limit of 32'
    rejects "[$(repeat 33 '[0,0],')]" 'limit of 32'
    rejects "[$(repeat 600 '[0,0],')]" 'limit of 32'
    rejects '[[2],[4]]' 'at least 1 row and 2 columns'
    rejects "$((2 ** 49)),0/0,0" '2^48'
    rejects '99999999999999999999 0\n0 0' '2^48'
    rejects '2,0/0,0 score=9223372036854775808' '2^63'
    rejects "{\"a\":$(repeat 16 '[')" 'limit of 16'
    repeat 20000 "$(repeat 60 x)" | refuses 'line is longer than the limit of 1 MiB' 2048 show
}

@test "the boards before a fault are written" {
    run -2 --separate-stderr 2048 show -t '{board}' <<<$'2,0/0,0\n3,0/0,0'
    same "$output" 2,0/0,0
}

@test "--size does not cut up a whole state" {
    for size in 2 2x4; do
        2048 new -s 7 | refuses "found 4 rows of 4 where the size is" 2048 show --size "$size"
    done
    reads '2 0 0\n0 0 4\n# seed=7\n' 2,0,0/0,0,4 --size 2x3
}

@test "blank cells outside a table's bars are read by its size, and never as smaller boards" {
    border='---+---+---+---\n'
    table="   |   |   |   \n$border   | 2 | 4 |   \n$border   | 4 | 8 |   \n$border   |   |   |   \n"
    rejects "$table" 'two ways*--size 4'
    reads "$table" 0,0,0,0/0,2,4,0/0,4,8,0/0,0,0,0 --size 4
    reads '   2|    |\n    |   4|\n' 2,0/0,4 --size 2
    reads '|   2|    \n|    |   4\n' 2,0/0,4 --size 2
    rejects '| 2 | 4 |\n| 4 | 8 |\n| 2 | 4 |\n' 'where the size is 3x3' --size 3
}

@test "a second list on a line is not dropped" {
    reads '([[2,0]], [[4,0]]) -> [[8,0]]\n' '2,0\n4,0\n8,0'
}

@test "a trailer survives having its spaces turned into commas" {
    2048 new -s 7 | tr ' ' , | gives 0 "$SEVEN" 2048 show -t line
}

@test "a log that is no game file is named as a log" {
    rejects "LU\nstart $SEVEN\n" "word of a log*'2048 replay LOG'"
    rejects 'LU\nstart seed=7\nLU\n' "it is a log*'2048 replay LOG'"
}

@test "blank fields are empty cells in a table of the wanted size" {
    for gap in ',' ';' '\t' ' ,'; do
        table=',4,32,4\n,16,16,2\n,,,\n,,,16\n'
        reads "${table//,/$gap}" 0,4,32,4/0,16,16,2/0,0,0,0/0,0,0,16
    done
    reads 'a,b,c,d\n2,4,,\n8,2,,\n,,,\n"","","",""\n\n,,,\n,,,\n,,,\n,,,2' \
        '2,4,0,0/8,2,0,0/0,0,0,0/0,0,0,0\n0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2'
    printf '2,,\n,,4\n# score=8\n' | gives 0 '2,0,0/0,0,4 8' 2048 show --size 2x3 -t '{board} {score}'
}

@test "in any other table they are a margin, which never swallows a tile" {
    reads ',,,\n,2,0,4\n,0,0,0\n,8,0,2\n' 2,0,4/0,0,0/8,0,2
    reads ',,,\n,2,4,\n,4,8,\n,,,\n,,,\n' 2,4/4,8
    rejects ',2,4,8\n,4,8,2\n,2,4,8\n,0,8,2\n' 'found 4 rows of 3'
    reads '2048,\n2,0\n0,4\n' 2,0/0,4
    reads '\t\t\t\n\t\t\t\n\t\t\t\n\t\t\t\n2,0/0,4' 2,0/0,4
    rejects ',2,0,4\n,0,0,0\n,8,0,2\n,,,16\n' 'stdin:4: a field is blank'
    rejects ',,,\n2,,,\n,,2,\n,,,\n,,,\n\n2,0/0,4' 'stdin:2: a field is blank'
    rejects '2,,,\n\n,,2,\n,,,\n,,,\n\n2,0/0,4' 'stdin:3: a field is blank'
    reads '2048,,,\n\n,2,0,\n,0,4,\n' 2,0/0,4
    reads 'best:\n\t2\n\t4\n2,0/0,4' 2,0/0,4
    rejects '8,,\n,2,4\n,4,2\n' 'stdin:1: a field is blank'
}

@test "a label may come before the line form, and text after it" {
    reads 'after: 2,2/0,0\nstep 3/9> 4,0/0,2 (left)\nold:2,0/0,0 new: 0,2/0,0' '2,2/0,0\n4,0/0,2\n2,0/0,0\n0,2/0,0'
    gives 0 8 2048 show -t '{score}' <<<'now: 2,4 score=8 size=1x2'
    reads 'Score: 2,048/4,096\nDate: 12/25,2026\n2,0/0,4' 2,0/0,4
    reads 'Move? 2,2/0,0' 2,2/0,0
    rejects '2,0/0,4\nleft 2,0,0/0,0,0/0,0,4' "stdin:2: 'left' is a move, among numbers"
    rejects 'after: 2,2/0,7' "stdin:1: '7' is not a tile"
}

@test "a remark may stand beside a row or a border" {
    reads '2 . \tMove #3: up\n. 4    best = 2 4 8\n' 2,0/0,4
    reads '+---+---+  Score: 8\n| 2 |   |  得分：8\n+---+---+  Best: 16\n|   | 4 |\n' 2,0/0,4
    rejects '2 0 0 Score: 8\n0 0 0\n0 0 4\n' "'Score:' is not a tile"
}

@test "figures with a fraction among them are text, unless most are tiles" {
    reads '2 0\n0 4\n[0.25 1.5 0.75 2]\n[[0.5 0.25]]\n0.1,3\n4 0\n0 2\n' '2,0/0,4\n4,0/0,2'
    rejects '2 0 0\n0 0.15 0\n0 0 0\n' "stdin:2: '0.15' is not a tile"
    rejects '2 0 0\n0 1.024 0\n0 0 0\n' "stdin:2: '1.024' *thousands separator"
}

@test "under --from hex, 0x is no digit, a title is no board, and dots are refused" {
    rejects '0x12000000001234\n' '14 digits and not 16' --from hex
    reads '0x1234\n' 2,4/8,16 --from hex --size 2
    reads 'Game\n1A0B\n...\n1a0b\nOver\n' '2,1024/0,2048\n2,1024/0,2048' --from hex
    rejects '..1.\n1231\n' "stdin:1: '..1.' is not a board in hex" --from hex
    rejects '....\n1231\n' "stdin:1: '....' is not a board in hex" --from hex
}

@test "a cursor movement between two cells is refused, and any other is passed over" {
    rejects '0\e[5G2 4\n0\e[5G0 8\n' 'stdin:1: a cursor movement stands between two cells'
    rejects '2 0\n| 0 |\e[2C| 4 |\n' 'stdin:2: a cursor movement'
    reads '\e[2J\e[HScore: 4\e[1Cpoints\n\e[4C2 0\e[K\n\e[4C0 4\e[1A\n' 2,0/0,4
}

@test "what is nearly a trailer is refused, before its board is written" {
    for trailer in '# seed: 7' '# Seed = 7' 'seed=7' '# scroe=120' '# Score: 120, seed: 7'; do
        run -2 2048 show <<<$'2 0\n0 4\n'"$trailer"
        holds "$output" "2048: stdin:3: '$trailer' is nearly*'# s[ec]*=VALUE'"
        same "${#lines[@]}" 1
    done
    reads 'seed=7\n2 0\n0 4\nMoves: 120\n2 0\n0 4\n# move = left\n# best: 4\n' '2,0/0,4\n2,0/0,4'
}

@test "a header that counts the columns is text" {
    reads '0,1,2\n2,0,0\n0,0,0\n0,0,4\n' 2,0,0/0,0,0/0,0,4
    reads '0,1,2\n2,0,0\n0,0,4\n' 0,2,4/4,0,0/0,0,16 --from exponents
}

@test "with --size, every blank in a table of that size is an empty cell" {
    reads ',4,8\n0,2,2\n,0,\n' 0,4,8/0,2,2/0,0,0 --size 3
}

@test "a first row may share its line with a prompt, if the rows below lack just that one" {
    reads 'Move? 2 0 0\n0 0 0\n0 0 4\nPress a key (wasd): [4, 0, 0]\n[0, 0, 0]\n[0, 0, 2]\n> ' '2,0,0/0,0,0/0,0,4\n4,0,0/0,0,0/0,0,2'
    reads 'The three best tiles: 8 4 2\n2 0 0\n0 0 0\n0 0 4\n' 2,0,0/0,0,0/0,0,4
    reads 'Move? \t2\t0\t0\n\t0\t0\t0\n\t0\t0\t4\n' 2,0,0/0,0,0/0,0,4
    rejects 'x 2 0 0\n0 0 0\n0 0 4\n' "stdin:1: 'x' is not a tile"
}

@test "with --size, each cell of a table may end in a separator" {
    reads '2\t\t4\t\n\t\t\t\n\t8\t\t\n' 2,0,4/0,0,0/0,8,0 --size 3
    rejects '2\t\t4\t\n\t\t\t\n\t8\t\t\n' 'stdin:1: *blank*--size'
}

@test "rows may be quoted as in a reply, or be the items of a list" {
    for mark in '> ' '> > ' '- '; do
        reads "${mark}2 0 0\n${mark}0 8 0\n${mark}4 4 2\n" 2,0,0/0,8,0/4,4,2
        reads "rows:\n${mark}[2, 0]\n${mark}[0, 8]\n" 2,0/0,8
    done
    printf '> 2 0 0\n> 0 0 4\n> # score=8 size=2x3\n' | gives 0 '2,0,0/0,0,4 8' 2048 show -t '{board} {score}'
    reads '- 2 0\n- 8 0\n- 4 2\n' 0,2,0/0,8,0/0,4,2
    reads '> 3 1\n2 0 0\n0 8 0\n4 4 2\n' 2,0,0/0,8,0/4,4,2
}

@test "a header of column numbers, a frame of stars and a table of counts are no boards" {
    rejects '0,1,2,3,4,5,6,7,8\n1,0,0,0,0,0,0,0,2' 'stdin:1: the row counts up*put #' --from exponents --size 3
    for rows in '* 2 0 *\n* 0 4 *' '* 2 4 8 *\n* 4 8 2 *\n* 2 4 8 *'; do
        frame=$(printf %b "$rows" | head -n 1 | tr 0-9 '*')
        rejects "$frame\n$rows\n$frame" 'may be a frame'
    done
    reads '* * * *\n* 2 * *\n* * 4 *\n* * * *' 0,0,0,0/0,2,0,0/0,0,4,0/0,0,0,0
    rows='2 0 0\n0 8 0\n4 4 2\n' table='tile count\n1024 2\n2048 8\n'
    rejects "$rows\n$table" 'stdin:6: these rows have a heading for each column'
    rejects "$table\n$rows" 'stdin:2: these rows have a heading for each column'
    reads "$rows\nCase #2:\n2 0\n0 4" '2,0,0/0,8,0/4,4,2\n2,0/0,4'
}

@test "a box reads the same in any strokes, and a fault in one is explained" {
    reads '╭────┬────╮\n│  2 │    │\n├────┼────┤\n│    │ 16 │\n╰────┴────╯\n' 2,0/0,16
    reads '╔════╦════╗\n║  2 ║  0 ║\n╠════╬════╣\n║    ┃ 16 ║\n▀▀▀▀▀▀▀▀▀▀▀\n' 2,0/0,16
    rejects '╭────┬────╮\n│  2 │    │\n├────┼────┤\n│    │ 1 6│\n╰────┴────╯\n' ':[24]: '
    rejects '+----+----+\n|  2 |    |\n+----+----+\n|    | 12 |\n+----+----+\n' ":4: '12' is not a tile"
}
