# grade/class.c: several submissions, their notes, and the exit status.
# shellcheck disable=SC2016 # the submissions are scripts
load common

@test "a teacher sees a line a student and the common mistakes, whatever -j is" {
    class=(gap right one-merge gap.up)
    run -1 2048 grade "${class[@]}" -- student '{}'
    holds "$output" '48/48  pass  *right*44/48  wrong  *one-merge: one-merge*1 of 4 passed*2  gap:*1  one-merge:'
    gives 1 "$output" 2048 grade -j 3 "${class[@]}" -- student '{}'
    holds "${lines[-1]}" 'add --feedback'
    gives 1 "${output%$'\n\n'*}" 2048 grade --feedback notes "${class[@]}" -- student '{}'
}

@test "--feedback writes each one's own report, whatever the main one is" {
    mkdir class
    submission class/a 'exec student gap'
    submission b 'exec student'
    run -1 2048 grade --no-isolate -j 2 --color always --report csv --feedback deep/notes ./class/a b class/
    same "${lines[1]%%,*}" ./class/a
    gives 0 'b.txt\nclass.txt\nclass_a.txt' ls deep/notes
    2048 grade --no-isolate ./class/a | cmp - deep/notes/class_a.txt
    (cd class && 2048 grade -q --no-isolate --feedback notes ../b)
    gives 0 b.txt ls class/notes
    2048 grade -q --feedback . -- student
    gives 0 'student: pass, 48 of 48 groups passed' cat command.txt
    refuses "'*a' and '*a' would both be written to new/class_a.txt" 2048 grade --feedback new class/a b ./class_a
    refuses 'b: cannot create' 2048 grade --feedback b b
    [[ ! -e new ]]
}

@test "a note is written as soon as its submission is done" {
    2048 grade -q --no-isolate -j 2 --timeout 20 --size 1x2 --feedback notes slow quick -- \
        sh -c '[ "$0" = quick ] || until [ -e notes/quick.txt ]; do sleep 0.01; done; echo 4 2' '{}' || true
    grep -q 'slow: wrong' notes/slow.txt
}

@test "the class goes on, and those with no mark are listed after the report, by their reasons" {
    write a '#!/usr/bin/env no-such-language' b.pas 'begin end.' c.sh 'echo oops >&2; exit 1' e.sh 'echo oops >&2; exit 1'
    cp "$BUILD/tools/student" d
    run -2 2048 grade --report csv a b.pas c.sh d e.sh
    holds "$output" $'a,ungraded,,48,no-tool\nb.pas,ungraded,,48,no-tool\nc.sh,crash,,48,\nd,pass,48,48,\ne.sh,crash,,48,\n'
    holds "$output" '2048: no mark for a (no-tool): *no-such-language*for b.pas *.pas*for c.sh, e.sh (crash): *oops'
    run -1 2048 grade c.sh d
    holds "$output" ' -/48  crash       c.sh*1  crash: '
    run -1 2048 grade --report gradescope c.sh
    holds "$output" '{"score":0,"output":"c.sh: crash, no mark*oops*"output_format":"text"'
}

@test "a name that is too long for a note is cut short" {
    name=$(repeat 251 m)
    cp "$BUILD/tools/student" "${name}a"
    cp "$BUILD/tools/student" "${name}b"
    2048 grade -q --feedback notes "${name}a" "${name}b"
    gives 0 2 sh -c 'grep -l pass notes/mmm*.txt | grep -c .'
}

@test "one that failed while a classmate held many processes is graded again, alone" {
    [[ -r /proc/loadavg ]] || skip 'this system does not show its processes'
    submission hog '[ -e held ] || { for _ in $(seq 200); do sleep 1 & done; touch busy held; wait; rm busy; }; exec student'
    submission victim 'until [ -e held ]; do sleep 0.05; done; [ -e busy ] && sleep 0.3 && exit 1; exec student'
    2048 grade --no-isolate -j 2 --timeout 30 --size 4 --weight '*=0,slide-up=1' hog victim
}
