#!/bin/sh
# Every check that reads the code and does not run it. Run it from the top of the project.
set -eu

c_files=$(find src tests examples -name '*.[ch]')
warnings='-Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wcast-qual
    -Wwrite-strings -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla'

step() {
    echo "lint: $1"
}

step clang-format
echo "$c_files" | xargs clang-format --dry-run --Werror

for compiler in gcc clang; do
    step $compiler
    # It compiles in earnest, because some warnings come only from the optimiser.
    # shellcheck disable=SC2086 # a list of words
    find src -name kit -prune -o -name '*.c' -print0 |
        xargs -0 -n 1 -P 4 $compiler -std=c11 -Isrc -O2 -D_FORTIFY_SOURCE=2 $warnings -S -o - >/dev/null
done

step clang-tidy
echo "$c_files" | grep '\.c$' |
    xargs -I {} -P 4 clang-tidy --quiet {} -- -std=c11 -Isrc -idirafter src/grade/kit/windows -idirafter examples/grade/courses/ece220 -DCHECK_INPUT=check_boards -DCODE_PAGE=437 -fno-caret-diagnostics

step shellcheck
find .ci src tests examples -type f \( -name '*sh' ! -name '*.[fz]*sh' -o -name '*.bats' -o -name run -o -name run_autograder \) \
    -exec shellcheck --external-sources {} +

step mandoc
mandoc -T lint -W warning man/*

# The kit is no part of this program: it is compiled with submissions.
step 'only src/os and src/grade/run include POSIX headers'
iso='assert|errno|inttypes|limits|stdarg|stdbool|stddef|stdint|stdio|stdlib|string'
if grep -rnE '# *include *(<|"os/posix)' src | grep -vE "^src/os/|^src/grade/(kit|run)/|<($iso|unistd)\.h>|^src/play/fast\.c:.*<(cpuid|immintrin)\.h>"; then
    exit 1
fi

step 'a folder includes only those below it'
above=
for folder in commands grade cli store log play read write solve game os base; do
    if [ -n "$above" ] && grep -rnE "#include \"(${above#|})/" "src/$folder"; then
        exit 1
    fi
    above="$above|$folder"
done
if grep -rnE '#include "os/|\<(fail|fail_in|fail_to|remark|warn_in)\(' src/log src/play src/read src/write src/solve src/game; then
    exit 1
fi

step 'only the commands of the grader know cli/'
if grep -rn '#include "cli/' src/grade | grep -v '^src/grade/commands/'; then
    exit 1
fi

# tsort fails on a circle. A module is a source and its header, so the endings are dropped.
step 'no modules include each other in a circle'
grep -r --exclude-dir=kit '^#include "' src | sed 's|^src/||; s|\.[ch]:#include "| |; s|\.h"$||' | tsort >/dev/null

step 'the filter links without grade/'
program=$(mktemp)
trap 'rm -f "$program"' EXIT
# shellcheck disable=SC2046 # a list of files
echo 'const Command grade_command = {.name = "grade"}, cases_command = {.name = "cases"};' |
    gcc -std=c11 -Isrc -o "$program" $(find src -name grade -prune -o -name '*.c' -print) -include os/posix.h -include cli/command.h -x c -
