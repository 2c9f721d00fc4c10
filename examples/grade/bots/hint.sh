#!/bin/sh
# The program's own search, as a bot. Rows alone do not show where a board ends, so each four get a
# line of fields below them, and 2048 hint then answers at once.
while read -r first && read -r second && read -r third && read -r fourth; do
    printf '%s\n' "$first" "$second" "$third" "$fourth" '# size=4'
done | 2048 hint --effort 1 --exit-zero
