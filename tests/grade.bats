load helper

# submission NAME SCRIPT
submission() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# verdict VERDICT SCRIPT [OPTION...]: on the smallest board, which has few cases.
verdict() {
    submission program "$2"
    same "$(2048 grade --size 1x2 --report csv "${@:3}" program | sed -n 's/^program,\([^,]*\).*/\1/p')" "$1"
}

# A right answer for any size.
SLIDE=(2048 move --no-spawn --exit-zero --size '{size}' '{dir}' -t grid)

is_gone() {
    ! kill -0 "$1" 2>/dev/null
}

@test "a student sees the mark, the groups, the mistake and a board of three small tiles" {
    run -1 2048 grade -- student double-merge.up
    holds "$output" 'wrong, 47 of 48 groups passed*up  *merge-once*double-merge: A tile*up on*expected*actual'
    ((${#lines[@]} <= 20))
    run -1 2048 grade --report json -- student double-merge.up
    board=${output#*'"example":{"board":'}
    gives 0 '13 4' 2048 show -t '{empty} {max}' <<<"${board%%,\"direction*}"
}

# repeats COMMAND...: the line to paste from its report gives the answer that the report shows.
repeats() {
    local line actual
    line=$(2048 grade -- "$@" | sed -n '/To repeat it/{n;p;}')
    actual=$(2048 grade --report json -- "$@" | sed 's/.*"actual"://; s/}}//')
    TMPDIR=$PWD sh -c "$line" | 2048 diff - <(echo "$actual")
}

@test "the command in a report repeats the wrong answer" {
    repeats student gap
    # shellcheck disable=SC2016 # it is a script
    repeats sh -c $'# it\'s two\tlines\n''cd "$1" && student one-merge <"$0"' '{file}' '{tmp}'
}

@test "that command runs for any file name, and for a submission that was built" {
    for name in $'a\xff\x7f\x01 \\c\'' $'ends\n\n' $'\xe2\x80\xae=' -n; do
        submission "./$name" 'echo 4 2'
        printf '#include <stdio.h>\nint main(void) { puts("2 4"); }\n' >"./$name.c"
        line=$(2048 grade --size 1x2 "./$name" | sed -n '/To repeat it/{n;p;}')
        gives 0 '4 2' sh -c "$line"
        line=$(2048 grade --size 1x2 "./$name.c" | sed -n '/To repeat it/{n;p;}')
        gives 0 '2 4' sh -c "$line"
    done
}

# starts AWK: the verdict and the mark of a program that answers case after case, after this line of
# awk, and then how often it was started.
# shellcheck disable=SC2016 # it is a script
starts() {
    rm -f starts
    2048 grade --size 1x2 --random 12 --report csv "${@:2}" -- sh -c 'echo >>starts; exec awk "$0"' "BEGIN { print \"Ready\" }
        NF == 2 { a = \$1; b = \$2; next } { d = \$1; $1
        if (d % 2 == 0 && (!a || !b || a == b)) { a += b; b = d ? a : 0; a -= b }
        print a, b; if (a + b == 2048) print \"Big one\" } END { print \"Bye\" }" | sed -n '$s/.*",//p'
    echo $(($(wc -l <starts)))
}

@test "one start serves many cases, and never changes a mark" {
    holds "$(starts '')" $'pass,*,\n3'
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

@test "every verdict that cases got is named, with its directions" {
    # shellcheck disable=SC2016 # it is a script
    submission mixed 'input=$(cat); case $input in *[13]) ;; *2) exit 5 ;; *) echo "$input" | student wrong-pair ;; esac'
    run -1 2048 grade --no-isolate mixed
    holds "$output" 'wrong: left*48 crash: right*96 no-output: up down*wrong-pair: *crash: *status was 5*no-output: The'
    run -1 2048 grade --no-isolate mixed mixed
    holds "$output" 'mixed: wrong-pair; also crash, no-output*2  crash: *2  no-output: '
}

@test "--feedback writes each one's own report, whatever the main one is" {
    mkdir class
    submission class/a 'exec student gap'
    submission b 'exec student'
    run -1 2048 grade --no-isolate -j 2 --color always --report csv --feedback deep/notes ./class/a b class/
    same "${lines[1]%%,*}" ./class/a
    gives 0 'b.txt\nclass.txt\nclass_a.txt' ls deep/notes
    2048 grade --no-isolate ./class/a | cmp - deep/notes/class_a.txt
    2048 grade -q --feedback . -- student
    gives 0 'student: pass, 48 of 48 groups passed' cat command.txt
    refuses "'*a' and '*a' would both be written to new/class_a.txt" 2048 grade --feedback new class/a b ./class_a
    refuses 'b: cannot create' 2048 grade --feedback b b
    [[ ! -e new ]]
}

# shellcheck disable=SC2016 # they are scripts
@test "each has a fresh directory and HOME, and the command's files are made absolute" {
    needs_isolation
    mkdir class scratch sh 0
    for name in a b; do
        submission "class/$name" '[ "$PWD" = "$HOME" ] && [ "$2" != "$1" ] && [ -f "$1" ] && [ -f "${2#=}" ] &&
            [ "${#3}" = 1 ] && echo "$0" >>mine && [ "$(uniq mine)" = "$0" ] && exec "$4"'
    done
    touch a b data
    TMPDIR=scratch "$PROGRAM" grade -j 2 a b -- sh './class/{}' data '={}' '{key}' "$BUILD/tools/student"
    gives 0 '0\na\nb\nclass\ndata\nscratch\nsh' ls -A
    gives 0 '' ls -A scratch
}

@test "--check tokens demands the numbers and nothing else, spaced in any way" {
    2048 grade --check tokens flat crlf wide -- student '{}'
    2048 grade --check tokens -- sh -c 'student | xargs -n 7'
    for habit in prompt commas echo; do
        run -1 2048 grade --check tokens -- student $habit
        holds "$output" 'unreadable, 0 of 48*and nothing else'
    done
    for edit in 4d s/^/0/; do
        run -1 2048 grade --check tokens -- sh -c "student | sed $edit"
        holds "$output" 'unreadable, 0 of 48*and nothing else'
    done
    run -1 2048 grade --check tokens -- student gap.flat
    holds "$output" 'wrong, *gap: '
    refuses "'--check tokens' allows nothing but" 2048 grade --check tokens,score -- student
}

# through FILTER: the right whole game, with its output changed.
through() {
    2048 grade --check spawn,score,status -- sh -c "student game | $1"
}

@test "won't is no win, and a score may have commas" {
    echo $'Illegal moves won\'t count. They WON\xe2\x80\x99T.' >remark
    through 'cat - remark'
    through "sed '/Score/s/\([0-9]\)\([0-9]\{3\}\)\$/\1,\2/'"
    through "sed '/Score/s/\$/,12 moves/'"
}

@test "words beside the rows do not hide them, even after an echo of the input" {
    for side in '1s/$/ Score 4/; 2s/$/  best 2048/' $'1,3s/$/ \xe5\x88\x86 12/'; do
        2048 grade -- sh -c "student | sed '$side'"
    done
    2048 grade -- sh -c "student echo | sed '7s/\$/ after/'"
    run -1 2048 grade -- sh -c "student gap | sed '1s/\$/ Score 4/'"
    holds "$output" 'wrong, *gap: '
}

# shellcheck disable=SC2016 # they are scripts
@test "rows and cells may be placed by cursor codes, in any order, and then cleared" {
    submission cells 'student "$1" | awk "{ for (i = NF; i; i--) s = \"\033[\" 2 * NR \";\" 6 * i \"H\" \$i s }
        END { printf \"%s\", s }"; printf "$2"'
    2048 grade -- ./cells right '\033[H\033[2JBye'
    run -1 2048 grade -- ./cells gap ''
    holds "$output" 'wrong, *gap: '
}

@test "a command that loses a brace gets a warning" {
    run -1 2048 grade -q --size 1x2 -- awk '{ if (NF) { print }}'
    holds "$output" '2048: warning: *loses a brace*a space between'
    gives 1 '' 2048 grade -q --size 1x2 -- awk '{ if (NF) { print } }'
    gives 1 '' 2048 grade -q --size 1x2 -- awk '{{ if (NF) {{ print }}}}'
}

@test "a wrong score or exit status is spelled out" {
    checks=(--check 'spawn,score,status,exit')
    run -1 2048 grade "${checks[@]}" -- student game.wrong-score
    holds "$output" 'This move scores * and the program said'
    run -1 2048 grade --check score -- student right
    holds "$output" "no number came after the word 'score'"
    run -1 2048 grade "${checks[@]}" -- student game.wrong-exit
    holds "$output" 'It should be 1, and it was 0'
    run -1 2048 grade "${checks[@]}" -- student game.no-spawn
    holds "$output" 'One new 2 or 4 is expected'
}

@test "a teacher sees a line a student and the common mistakes, whatever -j is" {
    class=(gap right one-merge gap.up)
    run -1 2048 grade "${class[@]}" -- student '{}'
    holds "$output" '48/48  pass  *right*44/48  wrong  *one-merge: one-merge*1 of 4 passed*2  gap:*1  one-merge:'
    gives 1 "$output" 2048 grade -j 3 "${class[@]}" -- student '{}'
}

@test "csv, json and gradescope have their keys" {
    gives 1 'submission,verdict,earned,total,mistakes\none-merge.up,wrong,47,48,one-merge' \
        2048 grade --report csv one-merge.up -- student '{}'
    gives 0 '{"submission":"right","verdict":"pass","earned":48,"total":48,"mistakes":[],"verdicts":{"not-run":0,"wrong":0,"timeout":0,"flood":0,"crash":0,"unreadable":0,"no-output":0,"pass":192},"failed":[],"unreached":[]}' \
        2048 grade --report json right -- student '{}'
    run -1 2048 grade --report json -- student one-merge.up
    holds "$output" '"failed":\["two-pairs-up"\],*"example":{"board":*,"direction":"up","expected":*,"actual":'
    run -1 2048 grade --report gradescope -- student one-merge.up
    same "${lines[0]}" '{"score":47,"tests":['
    same "$(grep -c '"score":1,"max_score":1,.*"visibility":"visible"}' <<<"$output")" 47
    holds "$output" '{"name":"two-pairs-up","score":0,"max_score":1,"output":"*one-merge: '
    run -1 2048 grade --report gradescope ./missing
    holds "$output" 'not-run: *Check its name*not-run: '
    run -1 2048 grade --size 1x2 --report gradescope -- false
    holds "${lines[2]}" '"score":0,*crash: The program ended in an error'
}

@test "names and output stay inert" {
    run -1 2048 grade --report csv '=1+1' 'a,"b'
    holds "$output" $'\n"\'=1+1",not-run*\n"a,""b",not-run'
    run -1 2048 grade --report json $'a"\\\e\xff'
    holds "$output" '{"submission":"a\\"\\\\\\u001b'
    submission $'red\e[31m' 'printf "\033]0;title\007" >&2; exit 3'
    run -1 2048 grade --size 1x2 $'red\e[31m'
    holds "$output" 'crash*title'
    [[ $output != *$'\e'* ]]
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
    # shellcheck disable=SC2016 # it is a script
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

@test "three timeouts end a submission, and all that it started" {
    submission stubborn 'trap "" TERM; sleep 60 & echo $! >>children; wait'
    run -1 2048 grade --no-isolate --timeout 0.2 stubborn
    holds "$output" 'timeout, 0 of 48 groups passed*45 groups were not run*It had 0.2 s'
    while read -r child; do
        eventually is_gone "$child"
    done <children
}

@test "a child that holds the pipe, or leaves the group, delays nothing and is ended" {
    needs setsid
    submission parent 'setsid sleep 60 & echo $! >>children; sleep 60 & exec "$@"'
    2048 grade --no-isolate --size 1x2 --timeout 30 --input '{grid}' parent -- './{}' "${SLIDE[@]}"
    while read -r child; do
        is_gone "$child"
    done <children
}

@test "a program need not read an input that is larger than a pipe" {
    verdict no-output 'exit 0' --input "$(repeat 15000 '{status}')"
}

@test "{tmp} is empty for each case, whatever was left there, and is gone at the end" {
    mkdir scratch
    # shellcheck disable=SC2016 # it is a script
    submission messy '[ -z "$(ls -A "$1")" ] || exit 1; mkdir -p "$1/a/b"; chmod 0 "$1/a"; shift; exec "$@"'
    TMPDIR=scratch 2048 grade --size 1x2 --input '{grid}' -- ./messy '{tmp}' "${SLIDE[@]}" '{file}'
    gives 0 '' ls -A scratch
}

@test "Ctrl-C leaves no process and no temporary file" {
    mkdir scratch
    submission slow 'echo $$ >>children; exec sleep 60'
    TMPDIR=scratch run -130 terminal sh -c 'echo; exec 2048 grade --no-isolate -j 2 --timeout 60 slow slow -- ./{} {tmp}' \
        < <(eventually awk 'END { exit NR < 2 }' children 2>/dev/null && printf '\003')
    gives 0 '' ls -A scratch
    while read -r child; do
        is_gone "$child"
    done <children
}

# shellcheck disable=SC2016 # it is a script
@test "running out of descriptors or scratch space is our error" {
    refuses 'ulimit' bash -c 'exec 3>&- 4>&-; ulimit -n 9; "$PROGRAM" grade -- student'
    TMPDIR=missing refuses "not the submission's*TMPDIR" 2048 grade -- student '{tmp}'
}

@test "a faulty command line is refused before anything runs" {
    refuses "has no '{}'" 2048 grade first -- student
    gives 1 '' 2048 grade -q --size 1x2 -- echo '{{}}' '$''{}'
    refuses 'none was given' 2048 grade -- student '{}'
    refuses "'{dri}' is not a field*'dir'" 2048 grade -- student '{dri}'
    refuses "'{move}' is not a field*'dir'" 2048 grade -- student '{move}'
    refuses "'spwan' is not a check" 2048 grade --check spwan first
    refuses "--task: 'quiz' is not one of slide|game|bot" 2048 grade --task quiz first
    refuses "--timeout: '0'" 2048 grade --timeout 0 first
    refuses 'is for one submission' 2048 grade --report gradescope first second
    refuses "'--exact' allows nothing but the board" 2048 grade --exact --check score first
}

@test "a wrong direction is shown on one tile, and rarer mistakes are listed" {
    run -1 2048 grade --report json -- student wrong-direction.up
    board=${output#*'"example":{"board":'}
    gives 0 15 2048 show -t '{empty}' <<<"${board%%,\"direction*}"
    run -1 2048 grade -- student missed-merge
    holds "$output" 'missed-merge: *Less often:*wrong-pair: '
}

@test "the answer is found after any number of rows of debugging" {
    2048 grade --size 1x2 --input '{grid}' -- sh -c 'yes 2 2 | head -n 99; echo; exec "$@"' sh "${SLIDE[@]}"
}

# shellcheck disable=SC2016 # they are scripts
@test "an answer may be inside JSON, but JSON for debugging does not hide one" {
    for script in 'echo "{\"result\": $("$@" -t json | cut -d : -f 2 | cut -d \" -f 1)}"' \
        'echo 2 2; grid=$("$@" | sed G); echo "${grid}"; echo 0' '"$@"; echo "{\"was\": [[64, 0], [0, 0]]}"' 'echo "[[1, [2"; "$@"'; do
        2048 grade --size 2 --input '{grid}' -- sh -c "$script" sh "${SLIDE[@]}"
    done
}

# shellcheck disable=SC2016 # they are scripts
@test "a submission that signals its parent harms only itself, and leaves nothing" {
    mkdir scratch
    for signal in KILL STOP TERM INT HUP USR1; do
        submission $signal "sleep 60 & echo \$! >>children; kill -$signal \$PPID; shift; exec \"\$@\""
    done
    TMPDIR=scratch run -1 2048 grade --no-isolate -j 2 --size 1x2 --input '{grid}' --report csv --feedback notes \
        KILL STOP TERM INT HUP USR1 -- './{}' '{tmp}' "${SLIDE[@]}"
    same "$(cut -d , -f 2 <<<"$output" | xargs)" 'verdict crash crash pass pass pass pass'
    holds "$(<notes/STOP.txt)" 'killed or stopped the process that ran it'
    gives 0 '' ls -A scratch
    [[ $(uname) == Linux ]] || return 0
    for child in $(<children); do
        is_gone "$child"
    done
}

# shellcheck disable=SC2016 # they are scripts
@test "no mess in a submission's directories stops the class, or stays" {
    ((EUID != 0)) || needs setpriv
    mkdir -m 777 scratch
    submission deep "[ -e once ] || mkdir -p once \"\$1/$(repeat 1100 d/)\""
    submission locked 'mkdir -p "$1/a/b"; chmod 0 "$1/a/b" "$1/a" "$1" "${1%/*}" "$HOME" "${HOME%/*}"'
    submission gone 'rm -rf "${HOME%/*}"; echo >"${HOME%/*}"'
    ulimit -n 64
    for name in deep locked gone; do
        TMPDIR=scratch run -1 unprivileged grade --no-isolate --task bot -n 2 --size 3 --report csv $name -- 'sh' -c "$(<$name); :" sh '{tmp}' '{}'
        holds "$output" "$name,no-output"
    done
    gives 0 '' ls -A scratch
}
