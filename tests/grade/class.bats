# grade/class.c: several submissions, their notes, and the exit status.
# shellcheck disable=SC2016 # the submissions are scripts
load common

@test "a teacher sees a line a student and the common mistakes, whatever -j is" {
    class=(gap right one-merge gap.up)
    run -1 2048 grade "${class[@]}" -- student '{}'
    holds "$output" '48/48  pass  *right*44/48  wrong  *one-merge: one-merge*1 of 4 passed*2  gap:*1  one-merge:'
    gives 1 "$output" 2048 grade -j 3 "${class[@]}" -- student '{}'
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

@test "the class goes on, and what is lacking is named after the report" {
    write a '#!/usr/bin/env no-such-language' b.pas 'begin end.' c/one.sh 'echo 1' c/two.sh 'echo 2'
    cp "$BUILD/tools/student" d
    run -2 2048 grade --report csv a b.pas c d
    holds "$output" $'a,ungraded,,48,no-tool\nb.pas,ungraded,,48,no-tool\nc,ungraded,,48,several-programs\nd,pass,48,48,\n'"2048: a: *no-such-language*2048: b.pas: *.pas"
    run -1 2048 grade c d
    holds "$output" ' -/48  ungraded    c: several-programs*1  ungraded: '
    run -1 2048 grade --report gradescope c
    holds "$output" '{"score":0,"output":"c: ungraded, several-programs*one.sh'
}
