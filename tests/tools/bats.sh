#!/bin/sh
# Runs the bats on PATH, or else a pinned bats-core that npm fetches into $BUILD.
set -eu

version=1.13.0
integrity=sha512-giSYKGTOcPZyJDbfbTtzAedLcNWdjCLbXYU3/MwPnjyvDXzu6Dgw8d2M+8jHhZXSmsCMSQqCp+YBsJ603UO4vQ==
fetched=$BUILD/bats/package/bin/bats

fetch() (
    mkdir -p "$BUILD/bats" && cd "$BUILD/bats" &&
        npm pack --json "bats@$version" | grep -qF "\"$integrity\"" &&
        tar -xzf "bats-$version.tgz"
)

if command -v bats >/dev/null; then
    exec bats "$@"
elif [ -x "$fetched" ] || fetch 2>/dev/null; then
    exec "$fetched" "$@"
fi
echo "The tests need bats-core: 'apt-get install bats', or 'brew install bats-core'" >&2
exit 2
