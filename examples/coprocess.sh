#!/bin/sh
# A bot that talks to one long-lived 2048: it reads a state and writes a move.
# usage: coprocess.sh [SEED]
set -eu
PATH=$PATH:$(dirname "$0")/..
directory=$(mktemp -d)
trap 'rm -r "$directory"' EXIT
mkfifo "$directory/moves"

bot() {
    while read -r score moves legal; do
        case $legal in
        *down*) echo down ;;
        ?*) echo "${legal%% *}" ;;
        *) break ;;
        esac
    done >"$directory/moves"
    echo "$score points in $moves moves"
}

2048 replay - --new --seed "${1:-7}" --trace --to '{score} {moves} {legal}' <"$directory/moves" | bot
