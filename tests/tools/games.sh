#!/bin/sh
# usage: games.sh RUNS GRADE_OPTION...
# Grades tools/game.c with so many seeds for each line of traits on stdin, and prints that line after
# each different result, with how often it came.
set -eu
runs=$1
shift
while read -r traits; do
    count=0
    while [ $((count += 1)) -le "$runs" ]; do
        # shellcheck disable=SC2086 # a list of words
        "${GRADER:-2048}" grade --task game --seed $count --report csv "$@" -- game $traits </dev/null | sed -E '1d; s/^("[^"]*"|[^,]*),//'
    done | sort | uniq -c | sed "s/^ *//; s/\$/ $traits/"
done
