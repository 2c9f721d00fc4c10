#!/bin/sh
# usage: sh /DIRECTORY/build.sh /SUBMISSION STEADY /WITH
# Copies a submission to DIRECTORY/copy, unpacks its archives, and makes a program of it by the recipe
# of its language, in languages.sh. WITH, unless it is empty, is the teacher's file or directory: it
# is laid over the copy, and supplies the program. If STEADY is not empty, the program gets the steady
# world that steady.c describes; with no SUBMISSION, only that is set up. What it prints depends on
# its exit status:
#
#   0  words that each end in NUL: the language, the directory of the copy to run in, settings of the
#      environment, an empty word, and the command
#   1  why the submission cannot be built
#   3  what this machine lacks
#   4  why it is unclear which program is meant
#   5  what is wrong with the teacher's files
#
# Each of the last four is a sentence on one line, and then any lines to be quoted.
#
# A build is isolated less strictly than a program, as it may change the modes of files. So it must
# never run the submission's code.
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
directory=.                    # of the copy, that the program is to run in
language=                      # its row in languages.sh
settings="PATH=$kit/bin:$PATH" # for the program's environment
steady=$2
with=$3
handed=   # under --with, the student's sources in the driver's language
culprit=1 # the exit status for a failure: 1 while it would be the student's, and 5 the teacher's

# Helpers for the languages

lines() { printf '%s\n' "$@"; }

# These three end the build, as the table above says.
refuse() {
    lines "$@"
    exit $culprit
}

lack() {
    lines "$@"
    exit 3
}

ambiguous() {
    lines "$@"
    exit $((culprit == 5 ? 5 : 4))
}

# A step leaves what it says in $kit/messages, for these three.
check_disk() {
    said 'No space left on device|Disk quota exceeded' && lack 'The disk is full; make room, or set TMPDIR.'
}

show_messages() {
    check_disk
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

# Passes over tests, and the programs that an IDE puts in a new project. Of a teacher's files,
# one named driver is the program.
prefer_homework() {
    [ -z "$with" ] || prefer -iE '/driver\.[a-z+]+$'
    prefer -vE '/[Tt]ests?/|/[Tt]est[^/]+\.[a-z]+$|([_.-]t|T)ests?\.[a-z]+$'
    kept=$(grep -LE "Hello,? [Ww]orld|print_hi\('PyCharm" $programs 2>/dev/null) && programs=${kept:-$programs}
}

# Sets $main to the one of $programs that is meant, and $directory to where it is.
choose() {
    prefer_homework
    prefer -iE '/(main|__main__|index)\.[a-z+]+$' && prefer -vE '/.*/'
    set -- $(distinct $programs)
    [ $# -eq 1 ] || ambiguous 'Several files could be the program; remove all but one, or name it main.' "$@"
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
        settings=$settings${newline}LD_PRELOAD=$kit/steady.so${newline}ASAN_OPTIONS=verify_asan_link_order=0${ASAN_OPTIONS:+:$ASAN_OPTIONS}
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
    printf '%s\0' "$language" "$directory" $settings ${steady:+KIT_SEED=1} '' "$@"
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

# Makes the working directory ours to change. A name with a line end could not be imported, so it may
# as well be renamed. A link that leads outside could reach a classmate's work, so it goes.
tidy() {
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
}

# Sets $files to those of the working directory that may be sources.
list_files() {
    files=$(find . \( -name '._*' -o -type d \( -name '.?*' -o -name __MACOSX -o -name CMakeFiles \
        -o -name node_modules -o -name site-packages -o -name venv \) \) -prune -o \( -type f -o -type l \) -print | sort)
    for file in $(lines $files | grep '/.*/pyvenv\.cfg$'); do
        files=$(lines $files | grep -vF "${file%/*}/")
    done
}

# unpack ARCHIVE ORIGINAL: into a folder beside it. The original is read if there is one, since the
# copy of a large one is cut short. In the C locale, bsdtar would skip names that are not ASCII.
unpack() {
    [ -f "$2" ] || set -- "$1" "$1"
    command -v bsdtar >/dev/null || {
        failure="lack${newline}'bsdtar' is not installed, and ${1#./} needs it; install libarchive-tools."
        return
    }
    if [ "$(bsdtar -xOf "$2" 2>/dev/null | head -c $((room + 1)) | wc -c | tee "$kit/size")" -gt $room ]; then
        failure="refuse$newline${1#./} holds over 256 MiB."
        return
    fi
    room=$((room - $(cat "$kit/size")))
    mkdir "$1.d" && LC_ALL=C.UTF-8 bsdtar -x --no-same-owner --no-same-permissions --no-fflags -C "$1.d" -f "$2" \
        </dev/null >"$kit/messages" 2>&1 && return
    check_disk
    # It leaves out a member that would land outside the folder, or is over the limit for a file.
    grep -qvE "Path contains|File too large|Error exit delayed|Removing leading" "$kit/messages" || return 0
    rm -rf "$1.d"
    failure="refuse$newline${1#./} is damaged:$newline$(head -n 3 "$kit/messages" | sed "s|$2||")"
}

# Unpacks archives, and those within them. If one fails, $failure is the command that says so.
unpack_all() {
    failure='' room=$((256 << 20))
    for _ in 1 2 3; do
        list_files
        archives=$(lines $files | grep -iE '\.(zip|tar|tar\.gz|tgz|7z|rar)$') || return
        for archive in $archives; do
            if [ -d "$1" ]; then unpack "$archive" "$1/$archive"; else unpack "$archive" "${1%/*}/$archive"; fi
            rm -f "$archive"
        done
        tidy
    done
    list_files
}

# Lays the teacher's files over the student's. Then $files are the teacher's, and $others the rest.
lay_over() {
    mkdir "$kit/with" && cd "$kit/with" || exit
    if [ -d "$with" ]; then cp -RL "$with/." .; else cp "$with" .; fi 2>"$kit/messages" || {
        culprit=5
        show_messages
    }
    tidy
    others=$(lines $files | names=$(find . -type f) awk -F / '
        BEGIN { for (at = split(ENVIRON["names"], paths, "\n"); at > 0; at--) taken[parts[split(paths[at], parts, "/")]] = 1 }
        { print ($NF in taken ? "-" : "+") $0 }')
    list_files
    cd "$kit/copy" || exit
    rm -f $(lines $others | sed -n 's/^-//p')
    others=$(lines $others | sed -n 's/^+\././p')
    for file in $(cd "$kit/with" && find . ! -name .); do
        if [ -L "$file" ] || ! [ -d "$file" ] || ! [ -d "$kit/with/$file" ]; then rm -rf "$file"; fi
    done
    cp -R "$kit/with/." .
}

# sources_among ENDINGS FILE...: sets $sources to those with such an ending, less backups.
sources_among() {
    endings=$1
    shift
    sources=
    programs=$(lines "$@" | grep -iE "\\.($endings)\$") || return
    prefer -viE '/(old|bak|backups?)/|[ _-](copy|old|bak|backup)( ?\(?[0-9]+\)?)?\.[a-z+]+$'
    sources=$programs
    clean_sources
}

# Sets $handed to the student's sources with such an ending, shallowest first.
take_handed() {
    own=$sources
    sources_among "$1" $others
    handed=$(lines $sources | awk -F / 'NF { print NF, $0 }' | sort -s -n -k 1,1 | sed 's/^[0-9]* //')
    sources=$own
}

# The student's sources, as arguments of a script. The grader knows where ~ will be.
handed_paths() {
    lines $handed | sed -n 's|^\./|~/|p'
}

# For a submission with nothing to build. An archive that failed is the likelier cause.
give_up() {
    culprit=1
    ${failure:-refuse$newline$1}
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
[ -e "$1" ] || refuse 'There is no such file; check its name.'
mkdir "$kit/copy" && cd "$kit/copy" || exit
if [ -d "$1" ]; then cp -RP "$1/." .; else cp "$1" .; fi 2>"$kit/messages"
check_disk
tidy
unpack_all "$1"
if [ -n "$with" ]; then
    [ -n "$files" ] || give_up 'It has no files.'
    lay_over
    culprit=5
fi
for row in $languages; do
    sources_among "${row#* }" $files || continue
    language=${row%% *}
    [ -z "$with" ] || take_handed "${row#* }"
    case ${with:+$language}:$handed in
    c: | java: | python: | javascript:) give_up "It has no source in the language of the teacher's files." ;;
    esac
    [ "$steady" != if-random ] || grep -qiE 'rand|shuffle|secrets' $sources $handed $(lines $files ${others-} | grep -iE '\.h[a-z]*$') || steady=
    "build_$language"
done
[ "$(lines $files | grep -c .)" -eq 1 ] && sources=$files && clean_sources && read_interpreter "$files" && build_script
[ -z "$with" ] || refuse 'It has no source that could be the program.'
give_up 'It has no source that can be read.'
