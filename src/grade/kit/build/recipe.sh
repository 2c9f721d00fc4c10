# shellcheck shell=sh disable=SC2086,SC2046,SC2034 # lists are expanded without quotes, and recipes use these
# The third step of a build is a recipe, which begins with this file:
#
#   sh /KIT/RECIPE.sh STEADY ./MAIN ./CHOSEN...
#
# It builds the program in MAIN. STEADY is never, always or if-random, and says whether the program
# gets the steady world. Where several files define something that the program needs, the recipe
# prints them and exits with 4. It is then run again for each, with that one among the CHOSEN.
#
# On success it prints words that each end in a NUL: the file that the report names, how that was
# built, the folder of the copy to run it in, settings of the environment, an empty word, and the command.
# shellcheck source=src/grade/kit/build/step.sh
. "${0%/*}/step.sh"
steady=$1 main=$2
shift 2
chosen=$(lines "$@")
origin=$PWD
settings="PATH=$kit/bin:$PATH"
out=$kit/out # what this recipe makes

has_driver() {
    [ -d "$kit/with" ]
}

# students ENDINGS, teachers ENDINGS: print their files with such an ending.
students() {
    ending_in "$1" <"$kit/students"
}

teachers() {
    ending_in "$1" <"$kit/teachers"
}

# rivals FILE...: ends the recipe if these files are not all alike.
rivals() {
    [ $# -gt 1 ] || return 0
    set -- $(cksum "$@" | awk '!seen[$1, $2]++ { sub(/^[^ ]* [^ ]* /, ""); print }')
    [ $# -gt 1 ] || return 0
    lines "$@"
    exit 4
}

# The first lines of what a tool has said on stdin, which is nearly always where the error is.
first_messages() {
    grep -av 'note: unrecognized command-line option' | head -n 15
}

# The words of a setting such as CC, with a relative path to the compiler made absolute.
words_of() (
    IFS=" 	$IFS"
    set -- $1
    case ${1-} in [!/-]*/*) printf '%s/' "$origin" ;; esac
    lines "$@"
)

# is_steady FILE...: whether a program with these sources gets the steady world.
is_steady() {
    case $steady in
    if-random) grep -qiE 'rand|shuffle|secrets' "$@" /dev/null || return ;;
    never) return 1 ;;
    esac
    settings=$settings${IFS}KIT_SEED=1
}

# The steady world of a program that uses the C library. Without a compiler there is none.
preload() {
    [ "$(uname)" = Linux ] || return 0
    [ -f "$kit/steady.so" ] || $(words_of "${CC:-cc}") -w -shared -fPIC -o "$kit/steady.so" "$kit/steady.c" -ldl 2>/dev/null || return 0
    settings=$settings${IFS}LD_PRELOAD=$kit/steady.so${IFS}ASAN_OPTIONS=verify_asan_link_order=0${ASAN_OPTIONS:+:$ASAN_OPTIONS}
}

set_up_python() {
    settings=$settings${IFS}PYTHONHASHSEED=0${IFS}PYTHONPATH=$kit${PYTHONPATH:+:$PYTHONPATH}
}

set_up_node() {
    # shellcheck disable=SC2089 # the quotes are for node
    settings="$settings${IFS}NODE_OPTIONS=--require \"$kit/steady.cjs\""
}

# succeed FILE HOW COMMAND...: the program runs beside MAIN. Its data may be further up, so that is linked in.
succeed() {
    directory=${main%/*}
    # shellcheck disable=SC2090 # the quotes in a setting are for the program
    printf '%s\0' "$1" "$2" "$directory" $settings ''
    shift 2
    printf '%s\0' "$@"
    cd "$directory" || exit
    above=
    while [ "$directory" != . ]; do
        directory=${directory%/*} above=../$above
        set +f
        ln -s "$above"* . 2>/dev/null
        set -f
    done
    exit 0
}

# For a teacher's script: sets $handed to the student's sources with such an ending, as the script gets
# them, and $shown to the one that it needs, if that is plain. The grader knows where ~ will be.
hand_over() {
    handed='' shown=$main
    has_driver || return 0
    set -- $(students "$1" | awk -F / '{ print NF, $0 }' | sort -k 1,1n -k 2 | cut -d ' ' -f 2-)
    [ $# -gt 0 ] || return 1
    if [ -z "$chosen" ]; then
        needed=$(awk -v drivers="$kit/teachers" -f "$kit/needed.awk" "$@") && likeliest=$needed
        rivals $needed
    fi
    [ $# -gt 1 ] || likeliest=$1
    shown=$(lines $chosen ${likeliest-} "$main" | head -n 1)
    handed=$(lines $chosen "$@" | awk '!seen[$0]++' | sed 's|^\./|~/|')
}

no_source() {
    refuse "It has no source in the language of the teacher's files."
}

# Prints the program that MAIN's #! line names, through env or not.
interpreter() {
    sed -n '1s|^#! *\([^ ]*/env  *\(-S *\)\{0,1\}\)\{0,1\}\([^ ]*\).*|\3|p' "$main"
}

# Ends the recipe with MAIN as a script, which says what runs it.
succeed_by_first_line() {
    set -- "$(interpreter)"
    command -v "$1" >/dev/null || set -- "${1##*/}" "${1##*/}"
    needs "$1"
    head -c 1 "$(command -v "$1")" >/dev/null 2>&1 ||
        lack "An isolated program cannot use '$1' unless the command names it; grade with: -- ${1##*/} {}"
    succeed "$shown" "run by ${1##*/}" ${2-} "./${main##*/}" $handed
}

# obey_driver USUAL: runs a teacher's script by its #! line, if that names another interpreter.
obey_driver() {
    has_driver && [ -n "$(interpreter)" ] && [ "$(interpreter)" != "$1" ] || return 0
    succeed_by_first_line
}

[ -d "$kit/bin" ] || {
    mkdir "$kit/bin"
    for name in cls CLS pause PAUSE color COLOR title mode chcp cmd; do
        ln -s ../console.sh "$kit/bin/$name"
    done
}
rm -rf "$out"
mkdir -p "$out" "$kit/copy" && cd "$kit/copy" || exit
