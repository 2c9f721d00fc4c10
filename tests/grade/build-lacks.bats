# grade/build.c: what this machine lacks costs no student a mark.
# shellcheck disable=SC2016 # the submissions are scripts
load common

# lacks PATTERN SUBMISSION [OPTION...]
lacks() {
    run -2 --separate-stderr 2048 grade --report json "${@:2}"
    holds "$output" '"verdict":"ungraded","earned":null,*"mistakes":\["no-tool"]*"failed":\[]*"reason":"'"*$1"
    # shellcheck disable=SC2154 # run sets it
    holds "$stderr" "2048: $2: ungraded: *$1"
}

@test "each task tells a failed build from a missing tool" {
    echo 'int main(void) { return }' >broken.c
    echo 'fn main() {}' >a.rs
    for task in slide:48 game:8 bot:20; do
        run -2 2048 grade --task "${task%:*}" --report csv broken.c a.rs
        holds "$output" "broken.c,not-run,0,${task#*:},*a.rs,ungraded,,${task#*:},no-tool"
    done
    holds "$output" $'no-tool,,,,\n'
    run -2 2048 grade --task bot a.rs missing
    holds "$output" 'missing: not-run*   -        -*a.rs: ungraded, no-tool'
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
