#!/bin/sh
# usage: sh /KIT/unpack.sh /SUBMISSION /WITH
# The first step of a build. It makes these in KIT:
#
#   copy/      the submission, with its archives unpacked and its sources made plain text
#   with/      the teacher's files, unless WITH is empty. They are also laid over the copy.
#   students   a list of the student's files in the copy, and
#   teachers   one of the teacher's
#   problem    why an archive could not be unpacked, if one could not
#
# Only this step may change the modes of files, so it must never run the submission's code.
# shellcheck disable=SC2086,SC2046,SC2044 # lists are expanded without quotes
# shellcheck source=src/grade/kit/build/step.sh
. "${0%/*}/step.sh"
submission=$1 with=$2
room=$((256 << 20)) # for what is still to be unpacked

# A file that is too large to copy must not end the copying.
trap '' XFSZ

# Makes the working directory ours to change. A name with a line end could not be imported, so it may
# as well be renamed. A link that leads outside could reach a classmate's work, so it goes.
tidy() {
    chmod -R u+rwx .
    find . -name .git -prune -exec rm -rf {} +
    # shellcheck disable=SC2016 # the inner shell expands its own argument
    find . -depth -name "*$IFS*" -exec sh -c 'mv "$1" "${1%/*}/$(printf %s "${1##*/}" | tr "\n" _)"' sh {} \;
    for link in $(find . -type l); do
        case $(readlink "$link")$IFS$(readlink -f "$link") in
        [!/]*"$IFS$PWD"/*) ;;
        *) rm -f "$link" ;;
        esac
    done
}

# Prints the files of the working directory, less those that tools and systems leave there.
list_files() {
    find . \( -name '._*' -o -type d \( -name '.?*' -o -name __MACOSX -o -name CMakeFiles -o -name node_modules \
        -o -name site-packages -o -name venv \) \) -prune -o \( -type f -o -type l \) -print | sort |
        awk '{ paths[NR] = $0 }
            /^\.\/.*\/pyvenv\.cfg$/ { environments[substr($0, 1, length($0) - length("pyvenv.cfg"))] = 1 }
            END {
                for (at = 1; at <= NR; at++) {
                    is_own = 1
                    for (folder in environments)
                        is_own = is_own && index(paths[at], folder) != 1
                    if (is_own)
                        print paths[at]
                }
            }'
}

# unpack ARCHIVE ORIGINAL: puts a folder in place of the archive. The original is read if there is
# one, since the copy of a large file is cut short.
unpack() {
    mv "$1" "$kit/archive"
    if [ ! -f "$2" ] || [ -L "$2" ]; then
        set -- "$1" "$kit/archive"
    fi
    command -v bsdtar >/dev/null || {
        lines lack "'bsdtar' is not installed, and ${1#./} needs it; install libarchive-tools." >"$kit/problem"
        return
    }
    size=$(bsdtar -xOf "$2" 2>/dev/null | head -c $((room + 1)) | wc -c)
    if [ $((size)) -gt $room ]; then
        lines refuse "${1#./} holds over 256 MiB." >"$kit/problem"
        return
    fi
    room=$((room - size))
    # In the C locale, bsdtar would skip names that are not ASCII.
    mkdir "$1" && LC_ALL=C.UTF-8 bsdtar -x --no-same-owner --no-same-permissions --no-fflags -C "$1" -f "$2" \
        </dev/null >"$kit/messages" 2>&1 && return
    # It leaves out a member that would land outside the folder, or is over the limit for a file.
    grep -qvE "Path contains|File too large|Error exit delayed|Removing leading" "$kit/messages" || return 0
    rm -rf "$1"
    lines refuse "${1#./} is damaged:" "$(head -n 3 "$kit/messages" | sed "s|$2||")" >"$kit/problem"
}

# Unpacks archives, and those within them. Leaves the list of files in $files.
unpack_all() {
    [ -d "$submission" ] && originals=$submission || originals=${submission%/*}
    for _ in 1 2 3; do
        files=$(list_files)
        archives=$(lines $files | ending_in 'zip|tar|tar\.gz|tgz|7z|rar') || return
        for archive in $archives; do
            unpack "$archive" "$originals/$archive"
        done
        tidy
    done
    files=$(list_files)
}

# A browser may have added .txt to a source's name.
restore_endings() {
    saved=$(lines $files | ending_in '(c|cc|cpp|h|hpp|java|py|js|mjs|sh|awk)\.txt') || return
    for file in $saved; do
        [ -e "${file%.*}" ] || mv "$file" "${file%.*}"
    done
    files=$(list_files)
}

# clean FILE...: takes out of sources what their tools would not read: UTF-16, a byte-order mark, the
# line ends of an old Mac, and those of Windows in a script. In a comment in GBK a character may end
# in a backslash, which would join the next line to it.
clean() {
    set -- $(lines "$@" | grep -iE '\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|java|py|[cm]?js|sh|bash|awk|pl|rb)$') $(lines "$@" | grep -v '/.*\.[^/]*$' | while read -r file; do
        read -r first <"$file"
        case $first in '#!'*) lines "$file" ;; esac
    done 2>/dev/null)
    cr=$(printf '\r')
    for file in $({
        grep -IL '' "$@" /dev/null
        matching "$(printf '^\357\273\277|^\377\376|\032|\r.|^#!.*\r|//.*[\200-\377]\\\\\r?$')" "$@"
        matching "$cr" $(lines "$@" | ending_in 'sh|bash|awk')
    } | grep '^\./' | sort -u); do
        case $(od -A n -N 2 -t x1 "$file") in *ff*fe*) needs iconv && rewrite "$file" iconv -c -f UTF-16 -t UTF-8 ;; esac
        tr -d '\000\032' <"$file" | sed "$(printf '1s/^\357\273\277//; s/\r$//; s|\\(//.*[\200-\377]\\)\\\\$|\\1|')" | tr '\r' '\n' >"$kit/changed"
        cat "$kit/changed" >"$file"
    done
}

# Lays the teacher's files over the student's. A student's file with the name of one goes, at any depth.
lay_over() {
    mkdir "$kit/with" && cd "$kit/with" || exit
    if [ -d "$with" ]; then cp -RL "$with/." .; else cp "$with" .; fi 2>"$kit/messages" ||
        blame_teacher 'It cannot be copied:' "$(cat "$kit/messages")"
    tidy
    list_files >"$kit/teachers"
    clean $(cat "$kit/teachers")
    taken=$(find . -type f) paths=$(find . ! -name .)
    cd "$kit/copy" || exit
    rm -f $(lines $files | taken=$taken awk -F / '
        BEGIN { for (at = split(ENVIRON["taken"], paths, "\n"); at > 0; at--) names[parts[split(paths[at], parts, "/")]] = 1 }
        $NF in names')
    for path in $paths; do
        if [ -L "$path" ] || ! [ -d "$path" ] || ! [ -d "$kit/with/$path" ]; then rm -rf "$path"; fi
    done
    files=$(list_files)
    cp -R "$kit/with/." .
}

[ -e "$submission" ] || refuse 'There is no such file; check its name.'
mkdir "$kit/copy" && cd "$kit/copy" || exit
if [ -d "$submission" ]; then cp -RP "$submission/." .; else cp "$submission" .; fi 2>/dev/null
tidy
unpack_all
restore_endings
clean $files
: >"$kit/teachers"
[ -z "$with" ] || lay_over
lines $files >"$kit/students"
