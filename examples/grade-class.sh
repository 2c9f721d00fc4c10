#!/bin/sh
# Compiles each C file in a directory, and grades them all to CSV. One that does not compile gets
# the verdict not-run. usage: grade-class.sh [DIRECTORY [OPTION of 2048 grade...]]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
PATH=$PATH:$here/..
programs=$(mktemp -d)
trap 'rm -r "$programs"' EXIT

cd "${1:-$here/class}"
shift "$(($# > 0))"
for source in *.c; do
    ${CC:-cc} -o "$programs/$source" "./$source" -lm || true
done
2048 grade --report csv -j "$(getconf _NPROCESSORS_ONLN)" "$@" ./*.c -- "$programs/{}"
