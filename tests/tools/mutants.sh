#!/bin/sh
# usage: mutants.sh CONDITION...
# Puts the built-in cases to the student with each fault of a slide, in each direction, confined by
# each condition, which is traits of student.c. Prints the mutants that pass, and then the share that
# is caught. A mutant that also passes RANDOM_BOARDS random boards has no fault, and is not counted.
# 2048 and student must be on the PATH, and the working directory is scratch.
set -eu

2048 cases mutants
cat mutants/*.in >cases.in
awk -v boards="${RANDOM_BOARDS:-30000}" 'BEGIN {
    for (board = 0; board < boards; board++) {
        room = rand() / 2; row = int(8 * rand()); column = int(8 * rand())
        for (cell = 0; cell < 16; cell++)
            printf "%d ", (rand() < room || int(cell / 4) == row || cell % 4 == column ? 0 : 2 ^ int(1 + 3 * rand()))
        print board % 4
    } }' >random.in
for boards in cases random; do
    student <$boards.in >$boards.ans
done

passes() {
    student "$1" <"$2.in" | cmp -s - "$2.ans"
}

caught=0 missed=0
for condition; do
    for fault in no-move gap reordered missed-merge double-merge wrong-pair one-merge jumped-tile tile-lost tile-gained; do
        for direction in left up right down; do
            if ! passes "$fault.$direction.$condition" cases; then
                caught=$((caught + 1))
            elif ! passes "$fault.$direction.$condition" random; then
                missed=$((missed + 1))
                echo "$fault.$direction.$condition"
            fi
        done
    done
done
echo "caught $caught of $((caught + missed))"
