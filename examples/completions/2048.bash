# Completion of 2048 for bash.

_2048_options() {
    local reading='--size --from --keys' rules='--seed --target --four --spawn'
    local filtering="$reading --to --output --in-place --exit-zero"
    local moving="$filtering $rules --score --no-spawn" watching='--trace --until --delay'
    local cases='--seed --size --keys --input --random --check --cases --weight'
    case $1 in
    new) echo "$rules --score --size --tiles --count --to --output --exit-zero" ;;
    move) echo "$moving --all" ;;
    review) echo "$reading --seed --four --spawn --no-spawn --ahead --all --to" ;;
    show) echo "$filtering --score" ;;
    status) echo "$reading --target --exit-zero" ;;
    replay) echo "$moving $watching --new --strict" ;;
    undo) echo "$moving --count" ;;
    verify) echo "$reading $rules --no-spawn --tiles --check" ;;
    diff) echo "$reading --score --check --trace" ;;
    cases) echo "$cases --to --exit-zero" ;;
    grade) echo "$cases --target --four --spawn --count --until --task --with --main --exact --timeout --jobs --isolate --no-isolate --report --feedback --run" ;;
    hint) echo "$reading $rules --score --effort --all --to --exit-zero" ;;
    auto) echo "$filtering $rules --score $watching --effort --new --count" ;;
    esac
    echo '--quiet --color --help --version'
}

_2048() {
    local commands='new move show status replay undo verify review diff cases grade hint auto'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' words='' wants_files='' word
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands help " == *" $word "* ]] && command=$word
    done
    # Bash splits --to=json into three words.
    [[ $current == = ]] && current=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    case $previous in
    -t | --to)
        words='state log grid line box json csv web hex bitboard svg'
        [[ $command == replay || $command == auto ]] && words+=' animation'
        [[ $command == review ]] && words=json
        ;;
    -f | --from) words='hex bitboard exponents' ;;
    --spawn) words='moved always' ;;
    --color) words='auto always never' ;;
    --report) words='text csv groups json gradescope' ;;
    --check)
        case $command in
        verify) words='move seed' ;;
        diff) words=score ;;
        *) words='spawn seed score status exit tokens' ;;
        esac
        ;;
    --task) words='slide game bot' ;;
    --keys) words='wasd hjkl' ;;
    --target) words=none ;;
    -o | --output | --feedback | --with | --cases) wants_files=yes ;;
    -s | --seed | --score | -n | --count | -j | --jobs | --size | --four | --tiles | --effort | --ahead) ;;
    --until | --delay | --input | --random | --timeout | --weight | --main) ;;
    *)
        case $command,$current in
        *,-*) words=$(_2048_options "$command") ;;
        ,*) words="$commands help" ;;
        help,*) words="$commands formats templates" ;;
        move,*) words='left up right down' wants_files=yes ;;
        new,*) ;;
        *) wants_files=yes ;;
        esac
        ;;
    esac

    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(
        compgen -W "$words" -- "$current"
        [[ -z $wants_files ]] || compgen -f -- "$current"
    )
}

complete -o filenames -F _2048 2048
