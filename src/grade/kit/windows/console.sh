#!/bin/sh
# Stands in for each command of the Windows console that a program may run, as in system("cls").
# Away from a terminal they do nothing, so they add nothing to an answer and take none of its input.
unset LD_PRELOAD # the steady world is not for stty and dd
case ${0##*/}\ $* in
cls* | CLS* | cmd*[cC][lL][sS]*)
    [ -t 1 ] && printf '\033[H\033[2J'
    ;;
pause* | PAUSE* | cmd*pause*)
    modes=$(stty -g 2>/dev/null) || exit 0
    echo 'Press any key to continue'
    stty -icanon -echo min 1
    dd bs=8 count=1 >/dev/null 2>&1
    stty "$modes"
    ;;
esac
exit 0
