#!/bin/sh
# usage: sh /DIRECTORY/build.sh /SUBMISSION STEADY
# Copies a file or a directory to DIRECTORY/copy, and makes a program of it. If STEADY is not
# empty, the program gets the steady world; with no SUBMISSION that is all. What it prints depends on
# its exit status:
#
#   0  words that each end in NUL: the language, the directory of the copy to run in, settings of the
#      environment, an empty word, and the command
#   1  why the submission cannot be built
#   3  what this machine lacks
#   4  why it is unclear which program is meant
#
# Each of the last three is a sentence on one line, and then any lines to be quoted. No code of the
# submission's is run here, since a build may change the modes of files even when it is isolated.
#
# Lists have an item on each line, and are never globbed, so a file's name is only ever data.
# shellcheck disable=SC2086,SC2046,SC2044,SC2089,SC2090 # so such a list is expanded without quotes
# shellcheck disable=SC2317,SC2154,SC1091,SC2034 # languages.sh and c.sh share its functions and variables

set -fu
kit=${0%/*}
export LC_ALL=C TMPDIR="$kit" HOME="${HOME:-$kit}"
# A file that is too large to copy must not end the copying.
trap '' XFSZ
newline='
'
IFS=$newline
directory=.
language=
settings="PATH=$kit/bin:$PATH"
steady=$2

# Helpers for the languages

lines() { printf '%s\n' "$@"; }

refuse() {
    lines "$@"
    exit 1
}

lack() {
    lines "$@"
    exit 3
}

hesitate() {
    lines "$@"
    exit 4
}

# For a step that failed, with its messages in $kit/messages.
show_messages() {
    said 'No space left on device|Disk quota exceeded' && lack 'The disk is full; make room, or set TMPDIR.'
    refuse 'The build failed:' "$(grep -av 'note: unrecognized command-line option' "$kit/messages" | head -n 15)"
}

# said PATTERN: whether one of those messages matches. It sets $message to the first that does.
said() {
    message=$(grep -aE -m 1 "$1" "$kit/messages")
}

# code_of FILE...: prints C, C++ or Java less its comments and strings.
code_of() {
    awk "$(cat "$kit/code.awk") { print }" /dev/null "$@"
}

# rewrite FILE COMMAND...: passes the file through the command.
rewrite() {
    rewritten=$1
    shift
    "$@" <"$rewritten" >"$kit/changed" 2>/dev/null
    chmod +x "$kit/changed" && mv -f "$kit/changed" "$rewritten"
}

# distinct FILE...: prints them, less any that is a copy of an earlier one.
distinct() {
    cksum "$@" | awk '!seen[$1, $2]++ { sub(/^[^ ]* [^ ]* /, ""); print }'
}

needs() {
    command -v "$1" >/dev/null || lack "'$1' is not installed; install it, or put it on the PATH."
}

# prefer GREP_ARGUMENT...: keeps those $programs that match, unless none does.
prefer() {
    kept=$(lines $programs | grep "$@") && programs=$kept
}

# Passes over tests, and the programs that an IDE puts in a new project.
prefer_homework() {
    prefer -vE '/[Tt]ests?/|/[Tt]est[^/]+\.[a-z]+$|([_.-]t|T)ests?\.[a-z]+$'
    kept=$(grep -LE "Hello,? [Ww]orld|print_hi\('PyCharm" $programs 2>/dev/null) && programs=${kept:-$programs}
}

# Sets $main to the one of $programs that is meant, and $directory to where it is.
choose() {
    prefer_homework
    prefer -iE '/(main|__main__|index)\.[a-z+]+$' && prefer -vE '/.*/'
    set -- $(distinct $programs)
    [ $# -eq 1 ] || hesitate 'Several files could be the program; remove all but one, or name it main.' "$@"
    main=$1
    directory=${main%/*}
}

# choose_unused PATTERN: as choose, among those sources that no other names on a line that matches.
choose_unused() {
    set -- "$1" $sources
    programs=$(grep -LE '^ *(import|from) +(unittest|pytest)|^ *(describe|test)\(|from setuptools' $sources)
    programs=${programs:-$sources}
    prefer -v /__init__
    prefer_homework
    prefer -iE '/(main|__main__)\.[a-z]+$'
    unused=
    for file in $programs; do
        name=${file##*/}
        grep -hE "$1" /dev/null $(lines $programs | grep -vxF "$file") | grep -qwF -e "${name%.*}" ||
            unused=$unused$file$newline
    done
    programs=${unused:-$programs}
    readers=$(grep -lE 'stdin|input|__main__|readFileSync|read ' $programs) && programs=$readers
    choose
}

# The steady world of a program that uses the C library. Without a compiler there is none.
preload() {
    [ -n "$steady" ] && [ "$(uname)" = Linux ] || return 0
    $(words_of "${CC:-cc}") -w -shared -fPIC -o "$kit/steady.so" "$kit/steady.c" -ldl 2>/dev/null &&
        settings=$settings${newline}LD_PRELOAD=$kit/steady.so
}

set_up_python() {
    settings=$settings${newline}PYTHONHASHSEED=0${newline}PYTHONPATH=$kit${PYTHONPATH:+:$PYTHONPATH}
}

set_up_node() {
    [ -z "$steady" ] || settings="$settings${newline}NODE_OPTIONS=--require \"$kit/steady.cjs\""
}

# The program runs beside its source. Its data may be there or further up, so that is linked in.
succeed() {
    cd "$directory" || exit 1
    printf '%s\0' "$language" "$directory" $settings '' "$@"
    above=
    while [ "$directory" != . ]; do
        directory=${directory%/*} above=../$above
        set +f
        ln -s "$above"* . 2>/dev/null
        set -f
    done
    exit 0
}

# The steps before any language

# Gives each source Unix line ends and no byte-order mark. In a comment in GBK a character may end
# in a backslash, which would join the next line to it.
clean_sources() {
    needs iconv
    script=$(printf '1s/^\357\273\277//; s/\r$//; s|\\(//.*[\200-\377]\\)\\\\$|\\1|')
    for file in $sources; do
        start=$(od -A n -N 2 -t x1 "$file")
        case $start in
        *ff*fe*) iconv -c -f UTF-16 -t UTF-8 ;;
        *) cat ;;
        esac <"$file" | tr -d '\000\032' | sed "$script" | tr '\r' '\n' >"$kit/changed"
        chmod +x "$kit/changed" && mv -f "$kit/changed" "$file"
    done 2>/dev/null
}

# drop_stray_bytes FILE...: for a language that takes nothing but UTF-8.
drop_stray_bytes() {
    for file; do
        rewrite "$file" iconv -c -f UTF-8 -t UTF-8
    done
}

# Sets $files. A link that leads out of the submission could reach a classmate's work, so it goes.
# A name with a line end in it could not be imported, so it may as well change.
copy_submission() {
    mkdir "$kit/copy" && cd "$kit/copy" || exit
    if [ -d "$1" ]; then cp -RP "$1/." .; else cp "$1" .; fi 2>"$kit/messages"
    said 'No space left on device|Disk quota exceeded' && show_messages
    chmod -R u+rwX .
    find . -name .git -prune -exec rm -rf {} +
    # shellcheck disable=SC2016 # the inner shell expands its own argument
    find . -depth -name "*$newline*" \
        -exec sh -c 'mv "$1" "${1%/*}/$(printf %s "${1##*/}" | tr "\n" _)"' sh {} \;
    for link in $(find . -type l); do
        case $(readlink "$link")$newline$(readlink -f "$link") in
        [!/]*"$newline$PWD"/*) ;;
        *) rm -f "$link" ;;
        esac
    done
    files=$(find . \( -name '._*' -o -type d \( -name '.?*' -o -name __MACOSX -o -name CMakeFiles \
        -o -name node_modules -o -name site-packages -o -name venv \) \) -prune -o \( -type f -o -type l \) -print | sort)
    for file in $(lines $files | grep '/.*/pyvenv\.cfg$'); do
        files=$(lines $files | grep -vF "${file%/*}/")
    done
}

# The commands of the Windows console, and headers that its compilers add to a project.
complete_kit() {
    mkdir "$kit/bin" "$kit/include"
    chmod +x "$kit/console.sh"
    for name in cls CLS pause PAUSE color COLOR title mode chcp cmd; do
        ln -s ../console.sh "$kit/bin/$name"
    done
    ln -s ../conio.h ../windows.h "$kit/include"
    for name in stdafx pch tchar process io dos direct SDKDDKVer; do
        echo '#include <stdio.h>' >"$kit/include/$name.h"
    done
}

. "$kit/languages.sh"
. "$kit/c.sh"
complete_kit
if [ -z "$1" ]; then
    preload
    set_up_python
    set_up_node
    succeed
fi
copy_submission "$1"
for row in $languages; do
    programs=$(lines $files | grep -iE "\\.(${row#* })\$") || continue
    prefer -viE '/(old|bak|backups?)/|[ _-](copy|old|bak|backup)( ?\(?[0-9]+\)?)?\.[a-z+]+$'
    sources=$programs
    clean_sources
    language=${row%% *}
    "build_$language"
done
[ -f "$1" ] && [ -n "$files" ] && sources=$files && clean_sources && build_script
refuse 'It has no source that can be read.'
