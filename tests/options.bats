load helper

@test "an option has four spellings, and goes anywhere before --" {
    for words in 'new --seed 7' 'new --seed=7' 'new -s 7' 'new -s7' '-s 7 new' 'new -s 1 -s 7 --'; do
        read -ra arguments <<<"$words"
        gives 0 "$SEVEN" 2048 -tline "${arguments[@]}"
    done
    2048 new -qs7 -tline -o-game
    gives 0 "$SEVEN" 2048 show -t line -- -game
}

@test "a mistyped command or option gets the one that was meant" {
    refuses "'mvoe' is not a command; did you mean 'move'" 2048 mvoe
    refuses "did you mean 'move left'" 2048 left
    refuses "'xyzzy' is not a command; '2048 --help'" 2048 help xyzzy
    refuses "'--sead' is not an option; did you mean '--seed'" 2048 new --sead 7
    refuses "'--see' is not an option" 2048 new --see 7
    refuses "'-qx' is not an option" 2048 new -qx
    refuses 'no command was given' 2048
}

@test "a value is checked whole, and against its range" {
    for value in -1 7x '' ' 7' 0x10 18446744073709551616; do
        refuses "--seed: '$value'" 2048 new --seed "$value"
    done
    refuses "--four: '101'" 2048 new --four 101
    refuses "--target: '1000'" 2048 new --target 1000
    refuses "--spawn: 'never'" 2048 new --spawn never
    refuses "--count: '0'" 2048 new --count 0
    refuses "--color: 'yes' is not one of auto|always|never" 2048 new --color yes
    refuses '--output: the value is empty' 2048 new -o ''
    refuses "'--quiet' takes no value" 2048 new --quiet=1
    refuses "'--seed' needs a value*space before >" 2048 new --seed
}

@test "operands are counted" {
    refuses "'game' is one operand too many" 2048 new game
    refuses 'an operand is missing; usage: 2048 diff EXPECTED ACTUAL' 2048 diff one
}

@test "a message shows a control code as text" {
    refuses "'a?x1b?2Jb' is not a command" 2048 $'a\e[2Jb'
    refuses "'é?x9b?x*b?xe0?x80?x80' is not a command" 2048 $'é\x9b\xe2\x80\xaeb\xe0\x80\x80'
}

@test "help is the same by every way to it, and fits 80 columns" {
    same "$(2048 help)" "$(2048 --help)"
    holds "$(2048 --version)" '2048 [0-9]*.[0-9]*.[0-9]'
    same "$(commands | grep -c .)" 12
    for command in $(commands); do
        help=$(2048 help "$command")
        holds "$help" "usage: 2048 $command *Example:"
        same "$(2048 "$command" --help)" "$help"
        gives 1 '' grep '.\{81\}' <<<"$help"
    done
}

@test "each command works with every option that it lists" {
    echo L >moves
    printf '%s\n' "$SEVEN" "$SEVEN" >twice
    for command in $(commands); do
        for option in $(options_of "$command"); do
            case $option in
            --size | --tiles | --count | --until | --delay) value=(4) ;;
            --target) value=(2048) ;;
            --four) value=(10) ;;
            --seed) value=(7) ;;
            --random | --timeout | --jobs | --effort) value=(1) ;;
            --spawn) value=(moved) ;;
            --keys) value=(lurd=LURD) ;;
            --log | --output) value=("$command$option") ;;
            --input | --to) value=('{grid}') ;;
            --check) value=(exit) ;;
            --report) value=(csv) ;;
            --from) value=(hex) ;;
            --color) value=(never) ;;
            *) value=() ;;
            esac
            case $command$option in
            new*) operands=() ;;
            move*) operands=(left ./game) ;;
            replay--new) operands=(moves -s 7) ;;
            replay*) operands=(moves game) ;;
            undo*) operands=(game --log history) ;;
            verify*) operands=(twice) ;;
            diff*) operands=(game game) ;;
            cases*) operands=(cases --size 1x2) ;;
            grade*) operands=(./missing) ;;
            auto*) operands=(game --until 1 --effort 0) ;;
            *) operands=(game) ;;
            esac
            echo "$SEVEN" >game
            echo 'start seed=7' >history
            2048 "$command" "$option" "${value[@]}" "${operands[@]}" >/dev/null || same $? 1
        done
    done
}

@test "an option of another command is refused" {
    refuses "'--all' is not an option of move" 2048 move --all left
    refuses "'--in-place' is not an option of new" 2048 new -i
    for command in verify diff grade; do
        refuses "'--exit-zero' is not an option of $command" 2048 "$command" --exit-zero
    done
}
