#!/bin/sh
# The game at the keyboard. usage: play.sh [FILE]
# Every move is saved in FILE (2048.dat), and recorded in FILE.log for undo and replay.
set -u
PATH=$PATH:$(dirname "$0")/..
game=${1:-2048.dat}
log=$game.log
escape=$(printf '\033')
end_of_input=$(printf '\004')

# Sets $key. An arrow sends Escape, [ or O, and a letter.
read_key() {
    key=$(dd bs=1 count=1 2>/dev/null && echo .)
    key=${key%.}
    case $key in
    '' | "$end_of_input") key=q ;;
    "$escape")
        stty min 0 time 1
        key=$(dd bs=1 count=2 2>/dev/null)
        key=arrow-${key#?}
        stty min 1 time 0
        ;;
    esac
}

# Starting by way of the log lets undo tell a new game from one that it has no record of.
start_game() {
    2048 new --to 'start seed={seed}' | 2048 replay - -q --exit-zero --log "$log" -o "$game" || exit
}

move() {
    message=$(2048 move -i --log "$log" "$1" "$game" 2>&1)
}

draw() {
    2048 show "$game" || exit
    printf '\033[J'
    case $(2048 status "$game"),$(2048 status --target none "$game") in
    won,lost) echo 'You won, and no move is left. Press n for a new game.' ;;
    won,*) echo 'You won! Play on for a higher score.' ;;
    lost,*) echo 'Game over. Press u to undo, or n for a new game.' ;;
    *) echo ;;
    esac
    printf '%s\nArrows, wasd or hjkl move; u undo, ? hint, n new, q quit\n' "$message"
}

terminal=$(stty -g) || exit 2
trap 'stty "$terminal"; printf "\033[?25h"' EXIT
trap 'exit 130' HUP INT QUIT TERM
stty -icanon -echo min 1 time 0

key=n
if [ -e "$game" ]; then
    echo "Press c to continue the game in $game, or n for a new one."
    while read_key; do
        case $key in [cnq]) break ;; esac
    done
fi

printf '\033[?25l\033[2J'
while :; do
    message=
    case $key in
    a | h | arrow-D) move left ;;
    w | k | arrow-A) move up ;;
    d | l | arrow-C) move right ;;
    s | j | arrow-B) move down ;;
    u) message=$(2048 undo -i --log "$log" "$game" 2>&1) || message=${message:-Nothing to undo.} ;;
    \?) message="Hint: $(2048 hint "$game")" ;;
    n) start_game ;;
    q) exit 0 ;;
    esac
    # The board is drawn over the last one, which does not flicker as clearing the screen would.
    printf '\033[H'
    draw
    read_key
done
