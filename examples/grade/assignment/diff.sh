#!/bin/sh
# Grades one solution to handout.md with files and plain diff, as a judge that has no 2048 would.
# It prints the name of each case that fails. It does not build or isolate the solution, and it
# does not check the exit status.
# usage: diff.sh COMMAND...
set -eu
here=$(dirname "$0")
PATH=$here/../../..:$PATH
cases=$(mktemp -d)
trap 'rm -r "$cases"' EXIT

2048 cases "$cases" --input state --check seed --cases "$here/cases" --to '{grid}\n# score={score}' \
    -- move '{dir}' --seed '{seed}' '{file}'

passed=0 failed=0
for arguments in "$cases"/*.args; do
    # The file has the arguments as shell words. diff -b forgives spaces at the end of a line.
    if eval '"$@"' "$(cat "$arguments")" | diff -b "${arguments%.args}.ans" - >/dev/null; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        basename "$arguments" .args
    fi
done
echo "$passed right, $failed wrong"
[ "$failed" -eq 0 ]
