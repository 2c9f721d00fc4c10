load ../helper

@test "a terminal gets a coloured box, unless it is told otherwise" {
    holds "$(terminal 2048 new -s 7 </dev/null)" $'|\e\\[*m   2  \e\\[0m|'
    holds "$(NO_COLOR='' terminal 2048 new -s 7 </dev/null)" $'\e'
    holds "$(NO_COLOR=1 terminal 2048 new -s 7 --color always </dev/null)" $'\e'
    plain=$(2048 new -s 7 -t box)
    NO_COLOR=1 gives 0 "$plain" terminal 2048 new -s 7 </dev/null
    gives 0 "$plain" terminal 2048 new -s 7 --color never </dev/null
    gives 0 "$SEVEN" terminal 2048 new -s 7 -t line </dev/null
}

@test "with -o, the file gets the state and a terminal gets the box" {
    gives 0 "$(2048 new -s 7 -t box)" terminal 2048 new -s 7 -o game --color never </dev/null
    same "$(<game)" "$(2048 new -s 7)"
    gives 0 '' terminal 2048 move -qi left game </dev/null
}

@test "only a person who sees the board is told that nothing moved, or that it was not saved" {
    echo "$SEVEN_LEFT" >game
    echo 2,0/4,0 >blocked
    echo "$DEAD" >dead
    2048 new -s 7 -t log | 2048 move left -t log -o played
    told() { terminal sh -c "2048 $1" </dev/null | sed -n 's/^2048: //p'; }
    for command in 'move up game' 'auto --until 2 game'; do
        gives 0 'this was not saved; -i writes it back to game' told "$command"
    done
    gives 0 'this was not saved; -i writes it back to played' told 'undo played'
    gives 0 'no tile can go that way, so nothing changed' told 'move left blocked'
    gives 0 'no tile can go that way, so nothing changed' told 'move -i left blocked'
    gives 0 'no move is left, so nothing changed' told 'move left dead'
    for command in 'undo -i played' 'move -i up game' 'move down <game' 'move down game | cat' \
        'move down game -t line' 'move -q left blocked' 'move left blocked 2>errors' 'show game'; do
        gives 0 '' told "$command"
    done
    gives 0 '' cat errors
    gives 0 'there is no move to undo' told 'undo -i played'
}

@test "a terminal is read only for -" {
    run -2 terminal 2048 move left </dev/null
    holds "$output" "no board to read*'2048 new"
    run -2 terminal 2048 replay <(echo L) </dev/null
    holds "$output" '--new --seed'
    run -4 terminal sh -c 'echo; 2048 status -' <<<"$DEAD"$'\n\004'
    holds "$output" lost
}

@test "--delay draws each state over the last, and only on a terminal" {
    printf 'start seed=7\nLU\n' >log
    run -0 terminal 2048 replay --delay 1 log </dev/null
    holds "$output" $'\e\\[?25l*moves=0*\e\\[10A*moves=1*\e\\[10A*moves=2*\e\\[?25h'
    run -0 terminal 2048 replay --delay 1 log -o game </dev/null
    holds "$output" $'moves=1*\e\\[10A*moves=2'
    gives 0 "$(<game)" 2048 replay --delay 3600000 log
}

@test "Ctrl-C during an animation brings the cursor back" {
    printf 'start seed=7\nLU\n' >log
    run -130 terminal 2048 replay --delay 20000 log < <(printf '\003')
    holds "$output" $'\e\\[?25l*\e\\[?25h'
}

@test "long work shows progress on a terminal, and Ctrl-C clears it" {
    2048 new -s 7 -o game
    run -130 terminal 2048 auto --effort 6 game < <(printf '\003')
    holds "$output" $'game 1: move *\r\e\\[K'
    run -130 terminal 2048 grade -- sleep 0.2 < <(printf '\003')
    holds "$output" $'grading 1 of 1, 0 building, ? cases run*\r\e\\[K'
}

@test "auto draws its game on a terminal" {
    2048 new -s 7 -o game
    run -0 terminal 2048 auto --until 2 --delay 1 game </dev/null
    holds "$output" $'moves=1*\e\\[10A*moves=2'
}

@test "progress is cleared before the result" {
    run -1 terminal 2048 grade --timeout 0.25 -- sleep 9 </dev/null
    holds "$output" $'cases run\e\\[K\r\r\e\\[Ksleep 9: '
}

@test "a verdict is coloured on a terminal" {
    holds "$(terminal 2048 grade -- student gap </dev/null)" $'\e\\[1;31mwrong\e\\[0m'
}

@test "a submission cannot write to the grader's terminal, or change it" {
    # shellcheck disable=SC2016 # it is a script
    run -1 terminal sh -c 'stty -g >before; 2048 grade -q --size 1x2 -- sh -c "$0"; s=$?; stty -g >after; exit $s' \
        'echo stu\dent >/dev/tty; stty -echo </dev/tty' </dev/null
    [[ $output != *student* ]]
    cmp before after
}

@test "where all fail the default task, a terminal is told of the others" {
    run -1 terminal 2048 grade --size 2 -- echo
    holds "$output" 'give --task game'
    run -1 terminal 2048 grade --size 2 --task slide -- echo
    [[ $output != *'give --task game'* ]]
    run -1 terminal 2048 grade -- student gap.left
    [[ $output != *'give --task game'* ]]
}
