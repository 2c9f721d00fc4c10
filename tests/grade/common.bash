# What the grader's test files load.
# shellcheck disable=SC2034 # they use these
load ../helper

RIGHT=$ROOT/examples/grade/slides/right.c

# A right answer for any size.
SLIDE=(2048 move --no-spawn --exit-zero --size '{size}' '{dir}' -t grid)

# submission NAME SCRIPT: one that needs no build.
submission() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# verdict VERDICT SCRIPT [OPTION...]: on the smallest board, which has few cases.
verdict() {
    submission program "$2"
    same "$(2048 grade --size 1x2 --report csv "${@:3}" program | sed -n 's/^program,\([^,]*\).*/\1/p')" "$1"
}

# The command that the note on stdin gives for repeating its first case.
command_in_note() {
    sed -n '/To repeat it/{n;p;q;}'
}

is_gone() {
    ! kill -0 "$1" 2>/dev/null
}

# For tests that grade tools/game.c. Each call of the grader compiles kit/steady/steady.c,
# which takes as long as a short game. So it is compiled once, and CC then only copies it.
share_steady_world() {
    local library=$BATS_FILE_TMPDIR/steady.so
    ${CC:-cc} -w -shared -fPIC -o "$library" "$ROOT/src/grade/kit/steady/steady.c" -ldl || return 0
    # shellcheck disable=SC2016 # it is a script
    submission "$BATS_FILE_TMPDIR/cc" '[ "${5##*/}" = steady.so ] && exec cp "${0%/*}/steady.so" "$5"'
    export CC=$BATS_FILE_TMPDIR/cc
}
