#!/bin/sh
# Lets the computer play many games on all cores, and prints the win rate and the best tiles.
# usage: many-seeds.sh [GAMES [EFFORT [FIRST_SEED]]]
#
# A seed gives the same game on every machine, so GNU parallel can spread ranges of them:
#   seq 1 100 1000 | parallel -S host1,host2 '2048 new -s {} -n 100 | 2048 auto -t {max}'
set -eu
PATH=$(dirname "$0")/../..:$PATH
games=${1:-20} effort=${2:-2} first=${3:-1}

# shellcheck disable=SC2016 # the inner shell expands its own arguments
2048 new --seed "$first" --count "$games" --to '{seed}' |
    xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
        sh -c '2048 new --seed "$2" | 2048 auto --effort "$1" --to {max} --exit-zero' sh "$effort" |
    sort -n | uniq -c |
    awk -v games="$games" '
        { bar = ""; while (length(bar) < 50 * $1 / games) bar = bar "#" }
        { printf "%6d %5d %s\n", $2, $1, bar; played += $1; if ($2 >= 2048) wins += $1 }
        END { if (played != games) exit 2; printf "won %d of %d (%.0f%%)\n", wins, games, 100 * wins / games }'
