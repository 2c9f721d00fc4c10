#!/bin/sh
# usage: bats.sh JOBS FILE...
# Runs the files with the bats on PATH if that is 1.7 or later, or else with a pinned bats-core that
# npm fetches into $BUILD.
# Bats's own --jobs would need GNU parallel.
set -eu

version=1.13.0
integrity=sha512-giSYKGTOcPZyJDbfbTtzAedLcNWdjCLbXYU3/MwPnjyvDXzu6Dgw8d2M+8jHhZXSmsCMSQqCp+YBsJ603UO4vQ==
fetched=$BUILD/bats/package/bin/bats

fetch() (
    mkdir -p "$BUILD/bats" && cd "$BUILD/bats" &&
        npm pack --json "bats@$version" | grep -qF "\"$integrity\"" &&
        tar -xzf "bats-$version.tgz"
)

bats=bats
if ! bats --version 2>/dev/null | grep -qE '^Bats (1\.([7-9]|[1-9][0-9])|[2-9])\.'; then
    bats=$fetched
    [ -x "$bats" ] || fetch 2>/dev/null || {
        echo "The tests need bats-core 1.7 or later: 'apt-get install bats', 'brew install bats-core', or npm to fetch it" >&2
        exit 2
    }
fi

jobs=$1
shift
# shellcheck disable=SC2016 # the inner shell expands its own arguments
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" sh -c '
    results=$("$0" --tap "$1" 2>&1 </dev/null) || results="$results
FAILED $1"
    printf "# %s\n%s\n" "$1" "$results"' "$bats" |
    awk '{ print; fflush() } /^ok .* # skip/ { skipped++; next } /^ok / { passed++ } /^not ok / { failed++ }
        /^FAILED / { broken++ }
        END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped; exit broken > 0 || passed + skipped == 0 }'
