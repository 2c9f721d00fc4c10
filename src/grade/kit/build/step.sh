# shellcheck shell=sh
# What each step of a build begins with. A step is a script of its own, and shares only files with
# the others: unpack.sh makes the copy, list.sh lists its programs, and a recipe such as c.sh builds
# one of those. build/build.c runs them.
#
# A step that fails prints a sentence on one line, and then any lines to be quoted.
#
# Lists have an item on each line, and are never globbed, so a file's name is only ever data.
set -fu
kit=${0%/*}
export LC_ALL=C TMPDIR="$kit" HOME="${HOME:-$kit}"
IFS='
'

lines() {
    printf '%s\n' "$@"
}

# The submission cannot be built.
refuse() {
    lines "$@"
    exit 1
}

# This machine lacks a tool.
lack() {
    lines "$@"
    exit 3
}

# The teacher's own files are at fault.
blame_teacher() {
    lines "$@"
    exit 5
}

needs() {
    command -v "$1" >/dev/null || lack "'$1' is not installed; install it, or put it on the PATH."
}

# rewrite FILE COMMAND...: passes the file through the command.
rewrite() (
    file=$1
    shift
    "$@" <"$file" >"$kit/changed" 2>/dev/null
    cat "$kit/changed" >"$file"
)

# ending_in ENDINGS: passes on the paths that have one of these endings, which | separates.
ending_in() {
    grep -iE "\\.($1)\$"
}

# matching PATTERN FILE...: prints the files that have a line like this.
matching() {
    grep -lE -e "$@" /dev/null
}
