#!/bin/sh
# Grades with nothing but files and diff, as a judge that cannot run 2048 would.
# usage: cases-and-diff.sh COMMAND...
set -eu
PATH=$(dirname "$0")/../..:$PATH
cases=$(mktemp -d)
trap 'rm -r "$cases"' EXIT

2048 cases "$cases"
passed=0 failed=0
for input in "$cases"/*.in; do
    # -b forgives spaces at the end of a line. '2048 diff' would forgive prompts and frames too.
    if "$@" <"$input" | diff -b "${input%.in}.ans" - >/dev/null; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        basename "$input" .in
    fi
done
echo "$passed right, $failed wrong"
[ "$failed" -eq 0 ]
