load ../helper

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
    same "$(commands | grep -c .)" 13
    gives 1 '' grep '.\{81\}' <(2048 help templates && 2048 help formats)
    for command in $(commands); do
        help=$(2048 help "$command")
        holds "$help" "usage: 2048 $command *Example:"
        same "$(2048 "$command" --help)" "$help"
        gives 1 '' grep '.\{81\}' <<<"$help"
        gives 0 '' 2048 "$command" --quiet --help
    done
}

@test "help lists a command's most used options first, and explains every format" {
    holds "$(2048 help move)" '*Options:*--seed*--in-place*Other options:*--four'
    holds "$(2048 help grade)" '*Options:*--task*--feedback*Other options:*--seed'
    gives 1 '' grep '^Formats' <(2048 help review)
    for format in $(2048 help replay | sed -n 's/^Formats://p'); do
        2048 help formats | grep -q "^  $format  *[a-z]"
    done
}

# effects ARGUMENT...: all that a call does, in a fresh directory: its output, its status, its files.
effects() (
    rm -rf call && cp -R files call && cd call || exit
    status=0
    2048 "$@" 2>&1 || status=$?
    echo "status $status"
    find . -type f | sort | xargs cksum
)

# Each line is a call, and the options that must each change what it does.
calls() {
    cat <<'END'
new -s 7 -t box: --seed --score --size --target --four --spawn --tiles --count --to --output --color
move l flat -s 7 -t box: --seed --score --size --target --four --spawn --no-spawn --keys --from --to --output --in-place --color
move l dead: --exit-zero
move l flat -s 7: --all
review risky --all: --ahead --to --four --spawn --seed
review risky: --all
review won --all: --size --from
auto -s 7 --until 1: --new
auto -s 7 --until 1 --new: --count
show flat -t box: --size --score --from --to --output --in-place --color
status full --target 16: --size --from --target
status dead: --exit-zero
replay moves flat -s 7 -t box: --seed --score --size --target --four --spawn --no-spawn --keys --trace --until --from --to --output --in-place --color
replay moves -s 7: --new
replay moves dead: --strict --exit-zero
undo played -t box: --count --to --output --in-place --color
undo played: --seed --score --size --target --four --spawn --from
undo begun: --exit-zero
verify steps: --size --spawn --no-spawn --check
verify seeded --check seed: --from --seed --four --tiles
verify won: --target
verify keyed --from {cells},{move} --check move: --keys
show keyed --from {cells},{move} -t {move}: --keys
status keyed --from {cells},{move}: --keys
diff keyed keyed --from {cells},{move}: --keys
hint keyed --from {cells},{move}: --keys
auto keyed --from {cells},{move} -s 7 --until 1: --keys
diff flat full: --size --from --color
diff scored unscored: --score
diff bare scored: --check
diff steps flat --size 4: --trace
cases cases --size 1x2 --random 1 --input {board}{seed}{key}: --seed --size --keys --input --random --to --check --cases --weight
grade --size 1x2 ./wrong: --size --keys --input --random --report --color --feedback --run --cases --weight
grade --size 1x2 --random 1 --no-isolate ./noting: --seed
grade --size 1x2 ./slow: --timeout
grade --size 1x2 ./wrong: --task
grade --size 2 -s 1 --task bot -- yes left: --count --until --target --four --spawn
grade --no-isolate --size 1x2 --input {dir}\n{grid} ./right: --check --exact
hint flat: --all --to
hint flat --all: --size --from --four --effort
hint dead: --exit-zero
review spawnless: --no-spawn
auto flat -s 7 --until 9 --effort 1 -t box: --seed --score --size --target --four --spawn --trace --until --effort --from --to --output --in-place --color
auto dead: --exit-zero
END
}

# These are taken so that a script can give one set to many commands, or show only in time.
idle_options() {
    case $1 in
    new | show) echo --exit-zero ;;
    status | verify) echo --color ;;
    review) echo --color --keys ;;
    replay | auto) echo --delay ;;
    undo) echo --keys --no-spawn ;;
    cases) echo --color --exit-zero ;;
    grade) echo --jobs --isolate --no-isolate --with --main ;; # the last four have test files
    hint) echo --color --score --seed --spawn --target ;;
    esac
}

value_of() {
    case $1 in
    --size) echo 1x16 ;;
    --tiles | --count | --seed | --score | --target | --random) echo 4 ;;
    --until | --effort) echo 0 ;;
    --ahead) echo 1 ;;
    --four) echo 100 ;;
    --timeout) echo 0.001 ;;
    --spawn) echo always ;;
    --keys) echo lurd0=RDLUU ;;
    --output | --feedback) echo other ;;
    --input | --to) [[ $2 == review ]] && echo json || echo '{max}' ;;
    --check) case $2 in diff) echo score ;; grade) echo spawn ;; *) echo seed ;; esac ;;
    --cases) echo ../files/played ;;
    --weight) echo '*-left=0' ;;
    --report) echo csv ;;
    --task) echo bot ;;
    --from) echo exponents ;;
    --color) echo always ;;
    esac
}

@test "each option that a command lists changes what it does" {
    long
    mkdir files && cd files || return
    echo 0 2 0 2 0 0 4 0 0 0 0 0 0 0 0 0 >flat
    echo 2 4 2 4 2 8 2 4 2 4 2 4 2 8 2 4 >full
    echo "$DEAD" >dead
    echo 2,0/0,0 score=8 >scored
    echo 2,0/0,0 score=0 >unscored
    echo 2,0/0,0 >bare
    2048 auto --new -s 7 --size 2 -t log -o risky || true
    echo l >moves
    printf '%s\n' '0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0' '2 0 0 0 2 0 0 0 0 0 0 0 0 0 0 0' \
        '2 0 0 0 2 0 0 0 0 0 0 0 0 0 0 2' >steps
    2048 new -s 7 | 2048 auto --until 3 --trace >seeded
    2048 auto --until 3 --trace -t '{cells},0' <seeded | head -n 4 >keyed
    printf '%s\n' 4,4/0,0 8,0/0,2 2,0/0,2 >won
    printf '%s\n' 2,2/0,0 0,4/0,0 >spawnless
    2048 new -s 7 | 2048 move -t log -o played left up
    2048 show -t 'start {board} score={score} moves={moves} seed=7' played >begun
    printf '#!/bin/sh\n%s\n' 'echo 2 4' >wrong
    printf '#!/bin/sh\n%s\n' 'cat >>seen' >noting
    printf '#!/bin/sh\n%s\n' 'exec sleep 0.02' >slow
    # shellcheck disable=SC2016 # the submission expands it
    printf '#!/bin/sh\n%s\n' 'read -r dir; 2048 move "$dir" --size 1x2 --no-spawn --exit-zero' >right
    chmod +x wrong noting slow right
    cd ..
    while IFS=: read -r words options; do
        read -ra call <<<"$words"
        plain=$(effects "${call[@]}" </dev/null)
        for option in $options; do
            value=$(value_of "$option" "${call[0]}")
            changed=$(effects "${call[@]}" "$option" ${value:+"$value"} </dev/null)
            [[ $changed != "$plain" && $changed != *"$option: "* ]] || same "$changed" "an effect of $option on $words"
            echo "$option" >>"${call[0]}.options"
        done
    done < <(calls)
    for command in $(commands); do
        same "$({ cat "$command.options" && idle_options "$command" && echo --quiet --help --version; } | tr " " "\n" | sort -u)" \
            "$(options_of "$command")"
    done
}

@test "an option that has no effect on a command is still checked" {
    refuses "--keys: 'nonsense'" 2048 undo --keys nonsense
    refuses "--target: '3'" 2048 hint --target 3
}

@test "an option of another command is refused" {
    refuses "'--trace' is not an option of move" 2048 move --trace left
    refuses "'--in-place' is not an option of new" 2048 new -i
    for command in verify diff grade; do
        refuses "'--exit-zero' is not an option of $command" 2048 "$command" --exit-zero
    done
}
