#!/bin/sh
# Builds the program four ways in the given directory, and compares what the builds print.
set -eu
directory=$1
samples=tests/samples

# exercise COMMAND...: the command runs one build.
exercise() {
    for rules in '--size 4' '--size 3x5 --four 50' '--size 6 --spawn always'; do
        # shellcheck disable=SC2086 # a list of words
        "$@" new --seed 18446744073709551614 --count 3 $rules |
            "$@" auto --exit-zero --effort 2 --until 300 --trace --to json
    done
    "$@" replay --exit-zero "$directory/long.log"
    "$@" replay --exit-zero --trace --until 40 $samples/version-1/seeds.log |
        "$@" hint --exit-zero --all --effort 3
    echo 281474976710656,65536,0,2/4,32768,32768,0/0,2,8,0/0,0,0,2 | "$@" hint --all
    for log in "$samples"/logs/*; do
        "$@" replay --exit-zero --trace "$log"
    done
    for format in state box web hex bitboard; do
        "$@" show --color always --to $format $samples/boards/*
    done
    "$@" show --to svg $samples/version-1/game.state
    rm -rf "$directory/cases"
    "$@" cases --random 40 --input '{board} {dir} {seed}' "$directory/cases"
    cat "$directory"/cases/*
}

# check NAME COMPILER [EMULATOR]
check() {
    ${MAKE:-make} -s BUILD="$directory/$1" PROGRAM="$directory/$1/2048" CC="$2" LDFLAGS=-static
    exercise ${3:+"$3"} "$directory/$1/2048" >"$directory/$1.out"
    cmp "$directory/gcc.out" "$directory/$1.out"
    echo "portable: $1: $(cksum <"$directory/$1.out")"
}

# Long enough to take the fast path.
mkdir -p "$directory"
for _ in 1 2 3 4 5 6 7 8; do
    cat $samples/version-1/seeds.log
done >"$directory/long.log"

check gcc gcc
check clang clang
check musl musl-gcc
check powerpc powerpc-linux-gnu-gcc qemu-ppc
