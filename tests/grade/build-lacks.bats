# grade/build/: no-tool is only for what the grader has itself found missing.
# shellcheck disable=SC2016 # the submissions are scripts
load common

# lacks PATTERN SUBMISSION [OPTION...]
lacks() {
    run -2 --separate-stderr 2048 grade --report json "${@:2}"
    holds "$output" '"verdict":"ungraded","earned":null,*"mistakes":\["no-tool"]*"failed":\[]*"reason":"'"*$1"
    # shellcheck disable=SC2154 # run sets it
    holds "$stderr" "2048: no mark for $2 (no-tool): *$1"
}

@test "each task tells a failed build from a missing tool" {
    long
    echo 'int main(void) { return }' >broken.c
    echo 'fn main() {}' >a.rs
    for task in slide:48 game:8 bot:20; do
        run -2 2048 grade --task "${task%:*}" --report csv broken.c a.rs
        holds "$output" "broken.c,not-run,,${task#*:},*a.rs,ungraded,,${task#*:},no-tool"
    done
    holds "$output" $'no-tool,,,,\n'
    run -2 2048 grade --task bot a.rs missing
    holds "$output" '   -        -*a.rs: ungraded, no-tool*missing: not-run'
}

@test "a missing compiler, interpreter or scratch directory" {
    cp "$RIGHT" a.c
    CC=no-such-cc lacks no-such-cc a.c
    CFLAGS=--no-such-flag lacks 'cannot build even an empty program' a.c
    lacks no-such-python a.c -- no-such-python '{}'
    TMPDIR=missing lacks TMPDIR a.c
}

@test "an archive, with no bsdtar to unpack it" {
    mkdir bin
    for tool in sh cp find chmod grep sed sort mkdir ln rm head cat awk mv cut; do
        ln -s "$(command -v $tool)" bin
    done
    echo PK >a.zip
    run -2 env PATH="$PWD/bin" "$PROGRAM" grade --no-isolate a.zip
    holds "$output" 'ungraded, no-tool*libarchive-tools'
}

@test "a missing header, module or command is not blamed on this machine" {
    long
    needs python3
    write a.c '#include <stdoi.h>\nint main(void) {}' b.py 'import randon' c.sh no-such-calculator
    for task in slide game bot; do
        run -1 2048 grade --task $task --report csv a.c b.py c.sh
        holds "$output" 'a.c,not-run,,*b.py,crash,,*c.sh,crash,,*stdoi.h*randon*no-such-calculator'
    done
}

@test "a javac with no JDK behind it" {
    mkdir bin
    printf '#!/bin/sh\necho "Unable to locate a Java Runtime." >&2; exit 1\n' | tee bin/java >bin/javac
    chmod +x bin/*
    echo 'class A { public static void main(String[] words) {} }' >A.java
    PATH=$PWD/bin:$PATH lacks 'install a JDK' A.java
}
