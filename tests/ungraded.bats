# A mark is earned or lost only by the submission.
# shellcheck disable=SC2016 # the submissions are scripts
load helper

RIGHT=$ROOT/examples/slides/right.c

# lacks PATTERN SUBMISSION [OPTION...]
lacks() {
    run -2 --separate-stderr 2048 grade --report json "${@:2}"
    holds "$output" '"verdict":"ungraded","earned":null,*"mistakes":\["no-tool"]*"failed":\[]*"reason":"'"*$1"
    # shellcheck disable=SC2154 # run sets it
    holds "$stderr" "2048: $2: ungraded: *$1"
}

@test "the class goes on, and what is lacking is named after the report" {
    echo '#!/usr/bin/env no-such-language' >a
    echo 'begin end.' >b.pas
    mkdir c
    cp "$RIGHT" c/one.c
    cp "$ROOT/examples/slides/eager.c" c/two.c
    cp "$RIGHT" d.c
    run -2 2048 grade --report csv a b.pas c d.c
    holds "$output" $'a,ungraded,,48,no-tool\nb.pas,ungraded,,48,no-tool\nc,ungraded,,48,several-programs\nd.c,pass,48,48,\n'"2048: a: *no-such-language*2048: b.pas: *.pas"
    run -1 2048 grade c d.c
    holds "$output" ' -/48  ungraded    c: several-programs*1  ungraded: '
    run -1 2048 grade --report gradescope c
    holds "$output" '{"score":0,"output":"c: ungraded, several-programs*one.c'
}

@test "each task tells a failed build from a missing tool" {
    echo 'int main(void) { return }' >broken.c
    echo 'fn main() {}' >a.rs
    for task in slide:48 game:8 bot:20; do
        run -2 2048 grade --task "${task%:*}" --report csv broken.c a.rs
        holds "$output" "broken.c,not-run,0,${task#*:},*a.rs,ungraded,,${task#*:},no-tool"
    done
    holds "$output" $'no-tool,,,,\n'
    run -2 2048 grade --task bot a.rs broken.c
    holds "$output" 'broken.c: not-run*   -        -*a.rs: ungraded, no-tool'
}

@test "a missing compiler, header, interpreter or command" {
    cp "$RIGHT" a.c
    CC=no-such-cc lacks no-such-cc a.c
    CFLAGS=--no-such-flag lacks 'cannot build even an empty program' a.c
    printf '#include <no_such_library.h>\nint main(void) {}\n' >b.c
    lacks no_such_library.h b.c
    printf '#include <windows.h>\nint main(void) { WIN32_FIND_DATA found; }\n' >c.c
    lacks WIN32_FIND_DATA c.c
    lacks no-such-python a.c -- no-such-python '{}'
    echo no-such-calculator >d.sh
    lacks no-such-calculator d.sh
    TMPDIR=missing lacks TMPDIR a.c
}

@test "an archive, with no bsdtar to unpack it" {
    mkdir bin
    for tool in sh cp find chmod grep sed sort mkdir ln rm head cat awk; do
        ln -s "$(command -v $tool)" bin
    done
    echo PK >a.zip
    run -2 env PATH="$PWD/bin" "$PROGRAM" grade --no-isolate a.zip
    holds "$output" 'ungraded, no-tool*libarchive-tools'
}

@test "Python 2, or a package that is not installed" {
    needs python3
    echo 'print "old"' >a.py
    echo 'raw_input()' >b.py
    printf 'def play():\n    import no_such_package\nplay()\n' >c.py
    lacks 'Python 2' a.py
    lacks 'Python 2' b.py --task bot
    lacks no_such_package c.py --task game
}

@test "a package of node's, but not a file of the student's own" {
    long
    needs node
    echo 'require("no-such-package")' >a.js
    echo 'require("./forgotten")' >b.js
    lacks no-such-package a.js
    run -1 2048 grade --size 1x2 b.js
    holds "$output" 'crash, 0 of'
}

@test "a javac with no JDK behind it, and a JDK that is too old" {
    mkdir bin
    printf '#!/bin/sh\necho "Unable to locate a Java Runtime." >&2; exit 1\n' | tee bin/java >bin/javac
    chmod +x bin/*
    echo 'class A { public static void main(String[] words) {} }' >A.java
    PATH=$PWD/bin:$PATH lacks 'install a JDK' A.java
    printf '#!/bin/sh\necho javac 17.0.2\n' >bin/javac
    echo 'void main() {}' >B.java
    PATH=$PWD/bin:$PATH lacks 'Java 25' B.java
}

@test "a sanitizer, which reserves more memory than an isolated program has" {
    needs_isolation
    cp "$RIGHT" a.c
    ${CC:-cc} -fsanitize=address -o a a.c 2>/dev/null || skip 'the compiler has no sanitizer'
    PATH=${PROGRAM%/*}:$PATH lacks --no-isolate a
}

@test "a full disk" {
    mkdir small
    unshare -m mount -t tmpfs none small 2>/dev/null || skip 'only root can make a small disk'
    cp "$RIGHT" a.c
    for size in 16k 200k; do
        run -2 unshare -m sh -c "mount -t tmpfs -o size=$size none small && head -c 90000 /dev/zero >small/filler
            TMPDIR=small 2048 grade --report csv a.c"
        holds "$output" 'a.c,ungraded,,48,no-tool*disk is full'
    done
}

@test "waiting for a core is not counted, but running and sleeping are" {
    needs taskset
    printf '#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 4) continue; }\n' >busy.c
    ${CC:-cc} -o busy busy.c
    core=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')
    taskset -c "$core" sh -c 'for hog in 1 2 3 4 5; do ./busy & done; 2048 grade --run --timeout 0.6 -- ./busy; s=$?; wait; exit $s' </dev/null
    refuses 'did not end in time' 2048 grade --run --timeout 0.05 -- ./busy </dev/null
    refuses 'did not end in time' 2048 grade --run --timeout 0.05 -- sleep 9 </dev/null
}

@test "--report groups has a column for each group" {
    echo 'begin end.' >c.pas
    run -2 --separate-stderr 2048 grade --report groups "$ROOT/examples/slides/eager.c" c.pas
    same "$(cut -d , -f 2-5,29 <<<"$output" | xargs)" 'verdict,earned,total,slide-left,merge-once-left wrong,40,48,1,0 ungraded,,48,,'
}

@test "a group that play did not reach is left out, and Gradescope scales the rest" {
    set -- --task game --until 150 -- game size=6 always
    run -1 2048 grade --report json "$@"
    holds "$output" '"earned":6,"total":7,*"unreached":\["ends"]'
    run -1 2048 grade --report groups "$@"
    holds "$output" ',wrong,6,7,1,1,1,1,1,0,1,'
    run -1 2048 grade --report gradescope "$@"
    holds "$output" '{"score":6.857143,*"name":"ends","score":0,"max_score":0'
}

@test "a note is written as soon as its submission is done" {
    2048 grade -q --no-isolate -j 2 --timeout 20 --size 1x2 --feedback notes slow quick -- \
        sh -c '[ "$0" = quick ] || until [ -e notes/quick.txt ]; do sleep 0.01; done; echo 4 2' '{}' || true
    grep -q 'slow: wrong' notes/slow.txt
}
