load ../helper

COMPLETIONS=$ROOT/examples/completions

# Each prints what its shell offers for each line of stdin, as "LINE: WORD WORD...".
offers_of_bash() {
    # shellcheck disable=SC2016 # it is a script
    bash -c '. "$0"; while IFS= read -r line; do
        read -ra COMP_WORDS <<<"$line"
        [[ $line == *" " ]] && COMP_WORDS+=("")
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _2048
        echo "$line:" $(printf "%s\n" "${COMPREPLY[@]}" | sort)
    done' "$COMPLETIONS/2048.bash"
}

offers_of_fish() {
    # shellcheck disable=SC2016 # it is a script
    fish --no-config -c 'source $argv[1]; while read -l line
        echo "$line:" (complete -C "$line" | string replace -r "\t.*" "" | sort)
    end' "$COMPLETIONS/2048.fish"
}

# Completion needs the line editor, so the lines are typed, and what is offered is noted in passing.
offers_of_zsh() {
    mkdir ../zsh && cp "$COMPLETIONS/2048.zsh" ../zsh/_2048
    cat >../zsh/.zshrc <<'END'
fpath=($ZDOTDIR $fpath); autoload compinit; compinit -uD; bindkey -e
compadd() {
    local -a found
    (( ${@[(I)-[ADO]]} )) || builtin compadd -O found "$@"
    offered+=($found)
    builtin compadd "$@"
}
note() {
    local line=$BUFFER
    offered=()
    zle complete-word
    print -r -- "$line:" ${(ou)offered} >>$ZDOTDIR/offers
    BUFFER=
}
zle -N note; bindkey '^I' note; unsetopt auto_list auto_menu
END
    { tr '\n' '\t' && echo exit; } | ZDOTDIR=$PWD/../zsh terminal zsh -di >/dev/null
    cat ../zsh/offers
}

# All from the program's own help, and so from its tables.
expected_offers() {
    echo '2048 :' "$({ commands && echo help; } | sort | xargs)"
    echo '2048 move :' down left right up
    echo '2048 show --from :' bitboard exponents hex
    echo '2048 verify --check :' move seed
    for command in show replay auto; do
        echo "2048 $command --to :" "$(2048 help "$command" | sed -n 's/^Formats://p' | xargs -n 1 | sort | xargs)"
    done
    for command in $(commands); do
        echo "2048 $command --:" "$(options_of "$command" | xargs)"
    done
    for command in replay grade; do
        2048 help "$command" | sed -n 's/.* \(--[a-z]*\) \([a-z]*|[a-z|]*\).*/\1 \2/p' |
            while read -r option choices; do
                echo "2048 $command $option :" "$(tr '|' '\n' <<<"$choices" | sort | xargs)"
            done
    done
}

completes() {
    needs "$1"
    mkdir empty && cd empty || return
    expected=$(expected_offers)
    same "$(cut -d : -f 1 <<<"$expected" | HOME=$PWD/.. "offers_of_$1")" "$expected"
}

@test "bash offers the commands, moves, formats, options and choices of the tables" {
    completes bash
}

@test "zsh offers the same" {
    completes zsh
}

@test "fish offers the same" {
    completes fish
}
