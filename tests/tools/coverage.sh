#!/bin/sh
# Lists the lines of src that the tests never ran, from the counts in the given build directory.
set -eu

find "$1/src" -name '*.gcda' -exec gcov --stdout {} + | awk -F : '
    $3 == "Source" { file = $4 }
    file ~ /^src\/.*\.c$/ && $1 !~ /-$/ {
        lines++
        if ($1 ~ /#####/) { missed++; print file ":" $2 + 0 ":" substr($0, 17) }
    }
    END { printf "%d of %d lines ran (%.1f%%)\n", lines - missed, lines, 100 - 100 * missed / lines }'
