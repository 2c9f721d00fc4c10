# grade/slide/exam.c and trial.c: the cases of one move, their verdicts, and the example.
# shellcheck disable=SC2016 # the submissions are scripts
load common

@test "a student sees the mark, the groups, the mistake and a board of three small tiles" {
    run -1 2048 grade --report json --feedback . -- student double-merge.up
    holds "$(<command.txt)" 'wrong, 47 of 48 groups passed*up  *merge-once*double-merge: A tile*before up*expected*actual'
    (($(grep -c . command.txt) <= 20))
    board=${output#*'"example":{"board":'}
    gives 0 '13 4' 2048 show -t '{empty} {max}' <<<"${board%%,\"direction*}"
}

# repeats SIZE COMMAND...: the line to paste from its note gives the answer that the report shows.
repeats() {
    local actual
    actual=$(2048 grade --report json --feedback . --size "$1" -- "${@:2}" | sed 's/.*"actual"://; s/}}//')
    TMPDIR=$PWD sh -c "$(command_in_note <command.txt)" | 2048 diff --size "$1" - <(echo "$actual")
}

@test "the command in a report repeats the wrong answer" {
    repeats 4 student gap
    repeats 1x2 sh -c $'# it\'s two\tlines\n''cd "$1" && read -r a b <"$0" && echo "$b $a"' '{file}' '{tmp}'
}

@test "that command runs for any file name, and for a submission that was built" {
    for name in $'a\xff\x7f\x01 \\c\'' $'ends\n\n' $'\xe2\x80\xae=' -n; do
        submission "./$name" 'echo 4 2'
        gives 0 '4 2' sh -c "$(2048 grade --size 1x2 "./$name" | command_in_note)"
    done
    name=$'./-n\xff\x7f\x01 \\c\'\xe2\x80\xae=\n\n.c'
    printf '#include <stdio.h>\nint main(void) { puts("2 4"); }\n' >"$name"
    gives 0 '2 4' sh -c "$(2048 grade --size 1x2 "$name" | command_in_note)"
}

# starts AWK: the verdict and the mark of a program that answers case after case, after this line of
# awk, and then how often it was started.
starts() {
    rm -f starts
    2048 grade --size 1x2 --random 12 --report csv --no-isolate any -- sh -c 'echo >>starts; exec awk "$1"' '{}' "BEGIN { print \"Ready\" }
        NF == 2 { a = \$1; b = \$2; next } { d = \$1; $1
        if (d % 2 == 0 && (!a || !b || a == b)) { a += b; b = d ? a : 0; a -= b }
        print a, b; if (a + b == 2048) print \"Big one\" } END { print \"Bye\" }" | sed -n '$s/^any,//p'
    echo $(($(wc -l <starts)))
}

@test "one start serves many cases, and never changes a mark" {
    holds "$(starts '')" $'pass,*,\n[3-9]'
    for habit in 'if (n++) exit' 'if (n++) d = 1' 'if (n++ > 5) exit 1'; do
        holds "$(starts "$habit")" 'pass,'
    done
    # Each is wrong alone, and the last is right once it has seen another case.
    for fault in 'if (d == 2) d = 0' 'if (d == 2) exit 1' 'if (d == 2 && !n) d = 0; n++'; do
        same "$(starts "$fault" | sed '$d')" "$(starts "if (m++) exit; $fault" | sed '$d')"
    done
}

@test "tiles are made as small as the mistake allows" {
    run -1 2048 grade --report json -- student tile-lost.up.line2
    holds "$output" '"board":\[\[0,0,[02],0\],\[0,0,[02],0\],\[0,0,[02],0\],\[0,0,[02],0\]\]'
    run -1 2048 grade --report json -- student tile-lost.at-1024
    holds "$output" '"board":*1024*1024*"direction"'
}

@test "a wrong direction is shown on one tile, and rarer mistakes are listed" {
    run -1 2048 grade --report json -- student wrong-direction.up
    board=${output#*'"example":{"board":'}
    gives 0 15 2048 show -t '{empty}' <<<"${board%%,\"direction*}"
    run -1 2048 grade -- student missed-merge
    holds "$output" 'missed-merge: *Also:*wrong-pair: '
}

@test "every verdict that cases got is named, with its directions" {
    submission mixed 'read -r a; read -r b; read -r c; read -r d; read -r key
        case $key in [13]) ;; 2) exit 5 ;; *) echo "$a $b $c $d 0" | student wrong-pair ;; esac'
    submission other 'exit 1'
    run -1 2048 grade --no-isolate --feedback . mixed other
    holds "$(<mixed.txt)" 'wrong: left*12 crash: right*24 no-output: up down*wrong-pair: *crash: *status was 5*no-output: The'
    holds "$output" 'mixed: wrong-pair; also crash, no-output*2  crash: *1  no-output: '
}

@test "each way to fail has its verdict" {
    verdict crash 'exit 1'
    verdict crash 'echo 2 2; kill -SEGV $$'
    verdict no-output 'exec <&-'
    verdict no-output 'exit 4' --check exit
    verdict crash 'exit 2' --check exit
    verdict unreadable 'echo four'
    verdict flood 'exec yes'
    verdict wrong 'echo -3 99999999999'
    verdict wrong 'read -r a b; echo $((a + b - 1)) 1'
    verdict wrong 'grep -q "^0 2" && echo 2 2'
}

@test "trouble is shown with its cause" {
    run -1 2048 grade --size 1x2 -- sh -c 'seq 20 >&2; exit 7'
    holds "$output" $'exit status was 7*end of its stderr:\n    15\n*20\n'
    run -1 2048 grade --size 1x2 -- sh -c 'kill -KILL $$'
    holds "$output" 'killed by signal 9'
    run -1 2048 grade ./missing
    holds "$output" 'not-run*No such file*Check its name'
    touch notes
    run -1 2048 grade notes ./missing
    holds "$output" '2  not-run: '
    run -1 2048 grade -- no-such-python
    holds "$output" 'Check the command'
    run -1 2048 grade -- student game
    holds "$output" 'tile-gained*--check spawn'
}

@test "a wrong score or exit status is spelled out" {
    run -1 2048 grade --check spawn,score,status -- student game.exits-0.wrong-score
    holds "$output" 'This move scores * and the program said'
    run -1 2048 grade --check score -- student right
    holds "$output" "no score was found in the output"
    run -1 2048 grade --check spawn,exit -- student game.wrong-exit
    holds "$output" 'It should be 1, and it was 0'
    run -1 2048 grade --check spawn -- student game.exits-0.no-spawn
    holds "$output" 'One new 2 or 4 is expected'
}

@test "--exact demands the bytes of grid" {
    2048 grade --task slide --exact -- student right
    run -1 2048 grade --exact -- student trailing
    holds "$output" 'unreadable*nothing else*0 $'
}

@test "the cases follow --size and --random" {
    for size in 1x2 2x3 5; do
        2048 grade --size "$size" --random 4 --input '{grid}' -- "${SLIDE[@]}"
    done
}

@test "a fault on a program's first board is seen in each direction" {
    for key in 0 1 2 3; do
        submission first "awk 'NR == 5 && \$1 == $key { \$1 = 3 - \$1 } 1' | student"
        run -1 2048 grade --no-isolate --report json first
        holds "$output" '"mistakes":\["wrong-direction"'
    done
}

@test "a wrong program that answers case after case is started once for each group that it fails" {
    run -1 2048 grade --report csv -- sh -c 'echo >>starts; exec student double-merge'
    holds "$output" 'wrong,44,48,double-merge'
    (($(wc -l <starts) <= 1 + 2 + 4))
}

@test "a program that dies at once is started once for each group" {
    run -1 2048 grade -q -- sh -c 'echo >>starts; exit 9'
    gives 0 48 awk 'END { print NR }' starts
}

@test "a program's random fault gets the same mark each time, and the note's command repeats it" {
    write a.c '#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
int main(void) { int a, b, key; srand(getpid()); scanf("%d%d%d", &a, &b, &key); printf("%d %d\\n", a + 2 * (rand() % 999), b); }'
    run -1 2048 grade --size 1x2 --seed 5 --report json --feedback . a.c
    gives 1 "$output" 2048 grade --size 1x2 --seed 5 --report json a.c
    sh -c "$(command_in_note <a.c.txt)" | tr ' ' , >again
    holds "$output" "\"actual\":\[\[$(<again)]]"
}

@test "a note names a likely reason for which nearly everything fails" {
    run -1 2048 grade "$ROOT/examples/grade/class/right.c"
    holds "$output" 'If this is a whole game, grade it with --task game'
    cp "$ROOT/examples/grade/class/right.c" driver.c
    write part.c 'int unused;'
    run -1 2048 grade --with driver.c part.c
    [[ $output != *'whole game'* ]]
    run -1 2048 grade --check spawn -- student game
    holds "$output" 'grade with --check exit'
    for traits in game.exits-0 gap no-move; do
        run -1 2048 grade -- student "$traits"
        [[ $output != *'--task game'* ]]
    done
}
