#!/bin/sh
# Plays the same moves on five new games, and lists them by score.
# A win, a loss and a move that changes nothing are not failures here, so --exit-zero keeps them
# from ending the script. An error still does: its stage prints no board, and a stage that gets
# no board fails too.
set -eu
PATH=$(dirname "$0")/..:$PATH

scores=$(2048 new --seed 1 --count 5 |
    2048 move --exit-zero "${1:-LDRDLDRD}" |
    2048 show --to '{score} points with seed {seed}')
echo "$scores" | sort -rn
