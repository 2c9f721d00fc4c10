# What every test file loads. Each test runs in an empty directory, with our 2048 first on PATH.
# shellcheck disable=SC2034 # the test files use these

bats_require_minimum_version 1.7.0

ROOT=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
PROGRAM=${PROGRAM:-$ROOT/2048}
BUILD=${BUILD:-$ROOT/build}
SAMPLES=$ROOT/tests/samples
PATH=${PROGRAM%/*}:$BUILD/tools:$PATH
export LC_ALL=C PROGRAM
# A sanitized 2048 needs more memory than an isolated bot, which may call it, is given.
"$PROGRAM" grade --isolate --run -- true </dev/null 2>/dev/null && CAN_ISOLATE=1 || CAN_ISOLATE=
[[ $CAN_ISOLATE && ! ${ASAN_OPTIONS-} ]] || PATH=$ROOT/tests/tools/unconfined:$PATH
unset NO_COLOR CFLAGS CXXFLAGS

# The first board of seed 7, and that board after left.
SEVEN='2,0,0,0/0,0,2,0/0,0,0,0/0,0,0,0 score=0 moves=0 seed=7 status=playing'
SEVEN_LEFT='2,0,0,0/2,0,0,0/0,0,0,0/0,0,2,0 score=0 moves=1 seed=7 status=playing'
DEAD=2,4/8,16

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# same ACTUAL EXPECTED
same() {
    [[ $1 == "$2" ]] || {
        printf 'expected:\n%s\nactual:\n%s\n' "$2" "$1" >&2
        return 1
    }
}

# holds TEXT PATTERN: some part of the text matches the shell pattern.
holds() {
    # shellcheck disable=SC2053 # it is meant as a pattern
    [[ $1 == *$2* ]] || same "$1" "something like *$2*"
}

# gives STATUS OUTPUT COMMAND...: with nothing on stderr. \n in OUTPUT is a line end.
gives() {
    local actual status=0 errors=$BATS_TEST_TMPDIR.stderr$BASH_SUBSHELL
    actual=$("${@:3}" 2>"$errors") || status=$?
    same "$(<"$errors")" '' && same "$actual" "${2//\\n/$'\n'}" && same "status $status" "status $1"
}

# refuses PATTERN COMMAND...: status 2, and a message that holds the pattern.
refuses() {
    local message status=0
    message=$("${@:2}" 2>&1 >/dev/null) || status=$?
    same "status $status" 'status 2' && same "${message:0:6}" '2048: ' && holds "$message" "$1"
}

# reads INPUT BOARDS [OPTION...]: INPUT is for printf %b.
reads() {
    printf %b "$1" | gives 0 "$2" 2048 show --to '{board}' "${@:3}"
}

# rejects INPUT PATTERN [OPTION...]
rejects() {
    printf %b "$1" | refuses "$2" 2048 show "${@:3}"
}

# repeat COUNT TEXT: on one line, with no line end.
repeat() {
    TEXT=$2 awk -v count="$1" 'BEGIN { while (count-- > 0) printf "%s", ENVIRON["TEXT"] }'
}

# write PATH TEXT [PATH TEXT...]: TEXT is for printf %b.
write() {
    while (($#)); do
        mkdir -p "$(dirname "./$1")"
        printf '%b\n' "$2" >"$1"
        shift 2
    done
}

# eventually COMMAND...: waits for it to succeed, for up to 20 seconds.
eventually() {
    local tries=1000
    until "$@"; do
        ((tries--)) || return
        sleep 0.02
    done
}

# with_disk_full COMMAND...: no file can grow past 1 KiB. That would cut off the coverage counts.
with_disk_full() (
    ulimit -f 1
    GCOV_PREFIX=$BATS_FILE_TMPDIR GCOV_ERROR_FILE=/dev/null "$@"
)

# as_user COMMAND...: the superuser may write to anything, so it becomes nobody.
as_user() {
    if ((EUID == 0)); then
        chmod a+x "$BATS_RUN_TMPDIR"
        setpriv --reuid 65534 --regid 65534 --clear-groups "$@"
    else
        "$@"
    fi
}

# unprivileged ARGUMENT...: runs a copy of 2048 so.
unprivileged() {
    cp "$PROGRAM" ./2048
    as_user ./2048 "$@"
}

# ends_with STATUS: waits for the last job in the background.
ends_with() {
    local status=0
    wait $! || status=$?
    same "status $status" "status $1"
}

needs() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

needs_isolation() {
    [[ $CAN_ISOLATE || ${MUST_ISOLATE-} ]] || skip 'this system cannot isolate a submission'
}

commands() {
    2048 --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'
}

# options_of COMMAND: as its help lists them, which is from the table of options.
options_of() {
    2048 help "$1" | sed -n 's/^  \(-[a-z],\)* *\(--[a-z-]*\).*/\2/p' | sort
}

# For the tests that together would take `make test` well past a minute.
long() {
    [[ ${LONG-} ]] || skip 'make test LONG=1 runs it'
}

# marked RESULT TRAITS [OPTION...]: the row of tools/game.c in csv starts so, after its name.
marked() {
    local row
    row=$(echo "$2" | "$ROOT/tests/tools/games.sh" 1 "${@:3}")
    [[ $row == "1 $1"[,\ ]* ]] || same "$row" "1 $1 $2"
}
