#!/bin/sh
# Edits a board with awk and feeds it back: each row is reversed, and the trailer with the score
# and the seed passes through. usage: mirror.sh [FILE]
set -eu
PATH=$(dirname "$0")/../..:$PATH

2048 show --to state "$@" |
    awk '/^#/ { print; next } { for (i = NF; i > 1; i--) printf "%s ", $i; print $1 }' |
    2048 show --to state
