#!/bin/sh
# A bot that sees nothing but exit statuses: it plays the first of four moves that works.
# usage: bot.sh [OPTION of 2048 new...]
PATH=$(dirname "$0")/../..:$PATH

state=$(2048 new "$@") || exit
while :; do
    for direction in down left right up; do
        state=$(echo "$state" | 2048 move "$direction")
        case $? in
        0) break ;;
        1) continue ;;
        3) ending='Won with {score} points in {moves} moves.' ;;
        4) ending='Lost with {score} points in {moves} moves.' ;;
        *) exit 2 ;;
        esac
        echo "$state" | 2048 show --to "{grid}\n$ending"
        exit
    done
done
