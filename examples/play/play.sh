#!/bin/sh
# The game at the keyboard, which make install calls 2048-play.
# Every move is saved in FILE: a game file that 2048 can show, replay and undo, or a plain state.
set -u
usage() {
    echo "usage: ${0##*/} [--seed N] [--size N] [FILE]    play the game in FILE (2048.dat), or start one there" >&2
    exit 2
}

seed='' size='' game=''
while [ $# -gt 0 ]; do
    case $#:$1 in
    *:--seed=*) seed=${1#*=} ;;
    *:--size=*) size=${1#*=} ;;
    1:-*) usage ;;
    *:-s | *:--seed) seed=$2 && shift ;;
    *:--size) size=$2 && shift ;;
    *:-*) usage ;;
    *) [ -z "$game" ] || usage && game=$1 ;;
    esac
    shift
done
game=${game:-2048.dat}
if [ -e "$game" ] && [ -n "$seed$size" ]; then
    echo "${0##*/}: --seed and --size start a new game, and $game has one already; name another FILE" >&2
    exit 2
fi

# A name such as "dull" would be read as moves.
case $game in */*) ;; *) game=./$game ;; esac

# Another program is called 2048 too, so ours goes first: beside this script, or above it.
for directory in "$(dirname "$0")/../.." "$(dirname "$0")"; do
    [ -f "$directory/2048" ] && PATH=$directory:$PATH
done
escape=$(printf '\033')
end_of_input=$(printf '\004')
color=${NO_COLOR:+never}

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

start_game() {
    2048 new -q ${seed:+--seed "$seed"} ${size:+--size "$size"} --to log -o "$game" || exit
}

# change IDLE COMMAND...: IDLE is the message if nothing changes.
change() {
    idle=$1
    shift
    message=$(2048 "$@" -i "$game" 2>&1)
    [ $? -eq 1 ] && message=$idle
}

move() {
    change 'No tile can go that way.' move "$1"
}

picture() {
    2048 show --color "${color:-always}" "$game"
    case $(2048 status "$game"),$(2048 status --target none "$game") in
    won,lost) echo 'You won, and no move is left. Press r to review it, or n for a new game.' ;;
    won,*) echo 'You won! Play on for a higher score.' ;;
    lost,*) echo 'Game over. Press r to review it, u to undo, or n for a new game.' ;;
    *) echo ;;
    esac
    printf '%s\nArrows, wasd or hjkl move; u undo, ? hint, n new, q quit\n' "$message"
}

# Each line is drawn over the last and cleared to its end, which does not flicker as clearing the
# screen would.
draw() {
    printf '\033[H%s\n\033[J' "$(picture 2>&1 | sed "s/\$/${escape}[K/")"
}

terminal=$(stty -g) || exit 2
[ -e "$game" ] || start_game
2048 status -q --exit-zero "$game" || exit

trap 'stty "$terminal"; printf "\033[?25h"' EXIT
trap 'exit 130' HUP INT QUIT TERM
stty -icanon -echo min 1 time 0
printf '\033[?25l\033[2J'
message=
while draw; do
    read_key
    message=
    case $key in
    a | h | arrow-D) move left ;;
    w | k | arrow-A) move up ;;
    d | l | arrow-C) move right ;;
    s | j | arrow-B) move down ;;
    u) change 'Nothing to undo.' undo ;;
    r)
        printf '\033[H\033[2J'
        2048 review --color "${color:-always}" "$game"
        echo 'Press any key to go back.'
        read_key
        ;;
    \?) message="Hint: $(2048 hint "$game")" ;;
    n)
        message='Drop this game, with all its history, and start a new one? Press y for yes.'
        draw
        read_key
        message=
        [ "$key" = y ] && start_game
        ;;
    q) exit 0 ;;
    esac
done
