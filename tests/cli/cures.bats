# Each cure that a message offers is followed here, with the very words of the message.
load ../helper

CELLS='2 0 0 0 0 0 2 0 0 0 0 0 0 0 0 0'
NEXT='2 0 0 0 2 0 0 0 0 0 0 0 0 0 2 0'
LAST=2,0,0,0/2,0,0,0/0,0,0,0/0,0,2,0

# offers PATTERN COMMAND...: sets `cure` to the first part of its message that the pattern matches.
offers() {
    run -2 "${@:2}"
    cure=$(grep -Eo -- "$1" <<<"$output" | head -n 1)
    [[ -n $cure ]] || same "$output" "a message with $1"
}

# cured_by_option OPTION OUTPUT COMMAND...: the command is refused, and works with the option and
# value that the message gives.
cured_by_option() {
    offers "$1( '[^']*'| [0-9a-z][0-9x=A-Za-z]*)" "${@:3}"
    eval "gives 0 \"\$2\" \"\${@:3}\" $cure"
}

# by_template LINES TEMPLATE [OPTION...]: LINES is for printf %b, and holds the first move of seed 7.
# The message must count the words of a line, and the help must name each part of the template.
by_template() {
    printf %b "$1" >file
    run -2 2048 replay file "${@:3}"
    holds "$output" "the line has $(head -n 1 file | tr ',;|' '   ' | awk '{ print NF }') words*16 cells*--from*2048 help templates"
    while read -r part; do
        holds "$(2048 help templates | sed -n '/^With --from/,/^$/p')" "$part"
    done < <(grep -o '{[a-z]*}' <<<"$2")
    gives 0 "$LAST" 2048 replay file -t '{board}' --from "$2" "${@:3}"
}

@test "a line with a board among other words is told how a template names them" {
    wide="${CELLS// /,},3,0.0,${NEXT// /,},0\n${NEXT// /,},1,4.0,${NEXT// /,},1\n"
    by_template "$wide" '{cells} {rest}'
    by_template "$wide" '{cells} {rest}' --size 4
    by_template "1 $CELLS\n2 $NEXT\n" '{skip} {cells}'
    by_template "${CELLS//2/1} 7\n${NEXT//2/1} 9\n" '{exponents} {skip}'
    by_template "0 $CELLS Left [0]\n1 $NEXT Up [4]\n" '{skip} {cells} {move} {rest}'
    by_template "LEFT; 4; ${CELLS/0 0 0 /0 0 0|}\nUP; 0; ${NEXT/0 0 0 /0 0 0|}\n" '{move} {skip} {cells}'
    by_template "$CELLS 0.15\n$NEXT 0.25\n" '{cells} {skip}'
}

@test "the templates that the help shows read the files that it describes" {
    2048 help templates | sed -n "s/^  --from '\(.*\)'$/\1/p" >shown
    echo "1,${CELLS// /,},left,0.5,no" | gives 0 "$LAST" 2048 move -s 7 -t '{board}' --from "$(sed -n 1p shown)"
    printf '24 900\n2 0\n4 8\n' | gives 0 '2,0/4,8 24' 2048 show --size 2 -t '{board} {score}' --from "$(sed -n 2p shown)"
}

@test "so is a save with a line of numbers above it, or of numbers and a word below it" {
    rows='2 0 0\n0 0 0\n0 0 4'
    for pair in "1200 14\n$rows:{score} {skip}\n{grid}" "$rows\n1200 16 alive:{grid}\n{score} {skip} {skip}"; do
        write file "${pair%:*}"
        refuses 'put # before it*--from*2048 help templates' 2048 show file
        gives 0 1200 2048 show file --size 3 -t '{score}' --from "${pair#*:}"
        sed '/1200/s/^/#/' file | gives 0 2,0,0/0,0,0/0,0,4 2048 show -t '{board}'
    done
}

@test "no cure is offered that would give a wrong board" {
    for pair in '1 2 0 0\n2 0 4 0\n3 0 0 8:exponents' '2,,,\n4,8,0,0\n16,4,0,0\n32,16,2,0:3x4' \
        '2,0,0\n,,\n0,0,4:2x3'; do
        write file "${pair%:*}"
        run -2 2048 show file
        [[ $output != *"${pair#*:}"* ]] || same "$output" "no word of ${pair#*:}"
    done
    rejects '1 2 0 0\n2 0 4 0\n3 0 0 8' 'first column numbers the rows'
}

@test "a file that -i cannot keep is told how to become one that it can" {
    for pair in '[[2,2],[0,0]]:' '1 1 0 0 0 0:--size 2x3 --from exponents'; do
        echo "${pair%:*}" >FILE
        offers '--to state -o FILE' sh -c "2048 move -i --no-spawn left ${pair#*:} FILE"
        sh -c "2048 move $cure --no-spawn left ${pair#*:} FILE"
        gives 0 '4 2' 2048 move -i down FILE -t '{score} {moves}'
    done
}

@test "a mistyped move has no line number, and an old 2048verse game is named" {
    refuses "2048: 'lfet' is not a move; did you mean 'left'" 2048 move lfet state.dat
    refuses "older 'replay_' format of 2048verse" 2048 replay - <<<'replay_ #5aH'
    gives 0 4 2048 replay - -t '{score}' <<<$'replay_3\n2,2/0,0\n4,0/0,2'
}

@test "a pandas table is told how to lose its index" {
    printf ',0,1,2\n0,2,0,0\n1,0,0,0\n2,0,0,4\n' >file
    offers 'tail .*' 2048 show file
    gives 0 2,0,0/0,0,0/0,0,4 sh -c "<file $cure | 2048 show -t '{board}'"
}

@test "a series with no new tiles is shown the option that allows that" {
    printf '%s\n' 2,2/0,0 0,4/0,0 >file
    offers --no-spawn 2048 replay file
    gives 0 0,4/0,0 2048 replay file -t '{board}' "$cure"
    offers --no-spawn 2048 review file
    holds "$(2048 review --all file "$cure")" 'move 1: right had'
}

@test "moves in a table or as digits are shown the option that reads them" {
    for last in 0.5 0; do
        printf 'n,key,time\n1,left,%s\n' "$last" >file
        refuses '--from*2048 help templates' 2048 replay file --new -s 7
        gives 0 "$LAST" 2048 replay file --new -s 7 -t '{board}' --from '{skip},{move},{rest}'
    done
    refuses "'left' is a move*with {move} in its place" 2048 replay file --new -s 7
    for moves in 3 '3 3' '3,3,3,3' 3333333333333333; do
        echo "$moves" >file
        cured_by_option --keys "$LAST" 2048 replay file --new -s 7 --until 1 -t '{board}'
    done
}

@test "the options for a size, for exponents and for hex digits work" {
    for rows in '2 0 0 0 0 0 0 0 4' '2 0 0\n0 0 4' '2 0\n0 0\n0 0\n0 4'; do
        printf %b "$rows" >file
        offers '--size [0-9x]+' 2048 show file
        eval "2048 show file $cure"
    done
    echo "[[${CELLS// /,}], [${NEXT// /,}]]" >file
    cured_by_option --size "$LAST" 2048 replay file -t '{board}'
    echo 1,0/2,11 >file
    cured_by_option --from 2,0/4,2048 2048 show file -t '{board}'
    echo 1000001000000000 >file
    cured_by_option --from "${SEVEN%% *}" 2048 show file -t '{board}'
    run -2 2048 show <<<$'4 32\n1 1'
    [[ $output != *exponents* ]]
}

# by_jq JSON OUTPUT COMMAND...: the command refuses the JSON on stdin, and takes what jq makes of it.
by_jq() {
    offers "jq (-c )?('.*'|[.a-z]+)" "${@:3}" <<<"$1"
    sh -c "$cure" <<<"$1" | gives 0 "$2" "${@:3}"
}

@test "each jq command works" {
    needs jq
    board='[[2,0],[0,4]]'
    show=(2048 show -t '{board}')
    by_jq "[{\"it's \$(a) \\\"b\\\"\": $board, \"next\": [[4,0],[0,0]]}]" 2,0/0,4 "${show[@]}"
    by_jq "[{\"s\": $board, \"a\": \"up\", \"next\": $board}]" up 2048 show -t '{move}'
    by_jq "{\"game\": {\"0\": $board, \"1\": [[4,0],[0,0]]}}" '2,0/0,4\n4,0/0,0' "${show[@]}"
    by_jq "[{\"s\": [${NEXT// /,}]}]" "$LAST" "${show[@]}"
    by_jq "{\"all\": [[${CELLS// /,}], [${NEXT// /,}]]}" "$LAST" 2048 replay - -t '{board}'
    by_jq "{\"board\": [$board, $board]}" '2,0/0,4\n2,0/0,4' "${show[@]}"
    by_jq "[{\"s\": $board, \"moves\": 0.5}]" 2,0/0,4 "${show[@]}"
    by_jq "{\"board\": $board, \"note\": \"$(repeat 110000 0123456789)\"}" 2,0/0,4 "${show[@]}"
    by_jq '{"moves": ["left"]}' "$LAST" 2048 replay - --new -s 7 -t '{board}'
}

@test "a series with scores of its own kind can be replayed without them" {
    printf '%s\n' '2,2,0 score=0 size=1x3' '4,0,2 score=1 size=1x3' >file
    offers "2048 show --to '[^']*'" 2048 replay file
    gives 0 4 sh -c "$cure file | 2048 replay - -t '{score}'"
}

@test "two logs are told how to be joined, and a log for a board how to become one" {
    printf 'start seed=7\nL\n' | tee A >B
    offers 'cat A B .*' 2048 replay A B
    gives 0 "$SEVEN_LEFT\n$SEVEN_LEFT" sh -c "$cure -t line"
    echo up >moves
    cp A LOG
    offers '2048 replay LOG' 2048 show --from exponents LOG
    sh -c "$cure" | gives 0 2 2048 replay moves -t '{moves}'
}

@test "a missing file, new's operand, play and a key of wasd each point somewhere that works" {
    for command in show 'move -i left' 'undo -i'; do
        # shellcheck disable=SC2086 # it is several words
        offers "2048 new --to log -o ('./my game')" 2048 $command './my game'
        sh -c "$cure"
        gives 1 0 2048 replay -t '{moves}' 'my game'
        rm 'my game'
    done
    offers '2048 new --to log -o FILE' 2048 move left FILE
    sh -c "$cure" && 2048 status FILE
    offers '-o FILE' 2048 new state.dat
    refuses '2048-play, or examples/play/play.sh' 2048 play
    echo "$SEVEN" >game
    cured_by_option --keys "$SEVEN_LEFT" 2048 move a game -t line
    cured_by_option --keys "$SEVEN_LEFT" 2048 move h game -t line
    refuses "'w' is not a move; *--keys wasd" 2048 move w
}

@test "undo is told how to get a history" {
    echo "$SEVEN" >FILE
    2048 new --seed 7 | 2048 move left | refuses 'give --to log to the command that wrote it' 2048 undo
    2048 new --seed 7 | 2048 move left --to log | gives 0 0 2048 undo --to '{moves}'
    offers '2048 show -i --to log FILE' 2048 undo FILE
    sh -c "$cure"
    gives 1 "$SEVEN" 2048 undo -t line FILE
}

@test "a game file below a title, or one that needs --size, is told how to become one that is read" {
    printf 'My game\nstart seed=7\nL\n' >FILE
    offers 'put # before any text' 2048 show FILE
    sed '1s/^/#/' FILE | gives 0 "$SEVEN_LEFT" 2048 show -t line
    printf 'start 2,0,0/0,0,2 seed=1\nL\n' >FILE
    offers '2048 replay FILE --to log' 2048 show --size 2x3 FILE
    sh -c "$cure --size 2x3" | gives 0 1 2048 show -t '{moves}'
}

@test "a log in other keys is told how to become one that can be changed" {
    printf 'start seed=7\na\n' >FILE
    offers '2048 replay FILE --to log' 2048 move --keys wasd w FILE
    sh -c "$cure --keys wasd" | gives 0 "$SEVEN_LEFT" 2048 show -t line
}

@test "the trailer that a refusal spells is read" {
    offers '# [a-z]*=VALUE' 2048 show <<<$'2 0\n0 4\n# Seed: 7'
    gives 0 7 2048 show -t '{seed}' <<<$'2 0\n0 4\n'"${cure/VALUE/7}"
}

@test "a sparse table is told of --size" {
    printf '2,,0\n,,\n,4,\n' >file
    refuses "give the table's --size" 2048 show file
    gives 0 2,0,0/0,0,0/0,4,0 2048 show file --size 3 -t '{board}'
}

@test "verify and review tell a bare list of moves how to become a game" {
    for command in verify 'review --all'; do
        echo left up >moves
        # shellcheck disable=SC2086 # it is several words
        offers 'start seed=7' 2048 $command moves
        echo "$cure" | cat - moves | sh -c "2048 $command"
        refuses "stdin: there is no board or 'start' line" sh -c "2048 $command </dev/null"
    done
}

@test "a series with an illegal step is told where to stop" {
    printf '%s\n' 2,2/0,0 4,0/0,2 4,0/0,2 4,2/2,0 8,8/8,8 >file
    cured_by_option --until 4,2/2,0 2048 replay file -t '{board}'
}

@test "auto with no board is told of --new, and a table with one tile a row of zeros" {
    offers --new 2048 auto -s 7 --until 1 -t '{moves}' </dev/null
    gives 0 1 2048 auto -s 7 --until 1 -t '{moves}' "$cure"
    offers '0 for an empty cell' 2048 show <<<$'2,,\n,4,\n,,2'
}

@test "undo tells a series of boards how to become a game file, with its moves" {
    2048 auto --new -s 7 --until 5 --effort 1 --trace -o FILE
    offers '2048 replay FILE -o game.log' 2048 undo FILE
    sh -c "$cure"
    gives 0 4 2048 undo game.log -t '{moves}'
}

@test "a board in place of a file is told how to be piped in" {
    offers 'echo .*\|' 2048 move left 2,2/0,0
    gives 0 4 sh -c "$cure 2048 move left -t '{score}'"
    offers 'echo .*\|' 2048 show '[[2, 2], [0, 0]]'
    gives 0 2,2/0,0 sh -c "$cure 2048 show -t '{board}'"
    offers 'lists in \[ ]' 2048 show --size 2 <<<'{{2,2},{0,0}}'
}
