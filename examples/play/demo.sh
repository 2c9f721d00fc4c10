#!/bin/sh
# Plays a short seeded game, and shows each command with the board that it gives.
set -eu
PATH=$(dirname "$0")/../..:$PATH

echo '$ 2048 new --seed 7'
state=$(2048 new --seed 7)
echo "$state" | 2048 show
for moves in left 'up right' DLDRDLDR; do
    printf '\n$ ... | 2048 move %s\n' "$moves"
    state=$(echo "$state" | 2048 move "$moves")
    echo "$state" | 2048 show
done
printf '\n$ ... | 2048 auto --until 1000\n'
echo "$state" | 2048 auto --until 1000 --exit-zero | 2048 show
printf '\nTo play a game of your own, run examples/play/play.sh\n'
