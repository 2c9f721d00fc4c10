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
    xargs -I {} -P 4 clang-tidy --quiet {} -- -std=c11 -Isrc -idirafter src/grade/kit -idirafter examples/grade/courses/ece220 -DCHECK_INPUT=check_boards -fno-caret-diagnostics

step shellcheck
find .ci src tests examples -type f \( -name '*sh' ! -name '*.[fz]*sh' -o -name '*.bats' -o -name run -o -name run_autograder \) \
    -exec shellcheck --external-sources {} +

step mandoc
mandoc -T lint -W warning man/*

# The kit is no part of this program: it is compiled with submissions.
step 'only src/os includes POSIX headers'
iso='assert|errno|inttypes|limits|stdarg|stdbool|stddef|stdint|stdio|stdlib|string'
if grep -rnE '# *include *(<|"os/posix)' src | grep -vE "^src/os/|^src/grade/kit/|<($iso|unistd)\.h>|^src/play/fast\.c:.*<(cpuid|immintrin)\.h>"; then
    exit 1
fi

step 'a folder includes only those below it'
above=
for folder in commands grade cli store log play read write solve game base os; do
    if [ -n "$above" ] && grep -rnE "#include \"(${above#|})/" "src/$folder"; then
        exit 1
    fi
    above="$above|$folder"
done
if grep -rnE '#include "os/|\<(fail|fail_in|fail_to|remark|warn_in)\(' src/log src/play src/read src/write src/solve src/game; then
    exit 1
fi
