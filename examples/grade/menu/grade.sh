#!/bin/sh
# Grades menu-driven games, such as game.c, that keep 2048.dat in their working directory.
# usage: grade.sh PROGRAM...
# For each case, the board becomes the 2048.dat of the game's own directory. The game is told to
# continue, move and quit, and what it saved is its answer.
PATH=$(dirname "$0")/../../..:$PATH

# shellcheck disable=SC2016 # the inner shell expands its own arguments
exec 2048 grade --input '{grid}' --keys wasd --check spawn "$@" -- sh -c '
    cat >2048.dat && printf "%s\n" 2 "$2" q | "$1" >/dev/null && cat 2048.dat' sh '{}' '{key}'
