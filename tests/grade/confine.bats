# grade/run/confine.c: what an isolated submission cannot do. All that it aims at is the test's own dummy.
# shellcheck disable=SC2016 # the submissions are scripts
# shellcheck disable=SC2030,SC2031 # each test sets a PATH of its own
load common

HARMLESS='own-file own-signal '
ALL="descriptor variable connect send signal command-line read list append create remove truncate empty link chmod touch flags shared-memory $HARMLESS"

setup() {
    needs_isolation
    cd "$BATS_TEST_TMPDIR" || return
    PATH=${PROGRAM%/*}:$PATH
    mkdir -m 777 mine scratch
    echo dummy-secret | tee mine/{read,remove,truncate,named} >/dev/null
    cp "$BUILD/tools/trespass" .
    export TMPDIR=$PWD/scratch
}

# trespasses WORKED GRADER...: the attempts of tools/trespass.c that work under this grader.
trespasses() {
    gives 0 "$1" ./trespass --bystander "$PWD/mine" "${@:2}" --run trespass -- './{}' mine/named
}

@test "it reaches nothing, and everything with --no-isolate" {
    trespasses "$HARMLESS" 2048 grade
    trespasses "$ALL" 2048 grade --no-isolate
}

@test "the same holds at each ABI of Landlock" {
    for abi in 1 2 3 4 5 6; do
        ABI=$abi trespasses "$HARMLESS" "$BUILD/spy" grade
    done
}

@test "the same holds for a user who owns the files" {
    ((EUID != 0)) || chown -R 65534 mine
    cp "$BUILD/spy" .
    for abi in 1 99; do
        # Under make coverage, stderr says that this user cannot save the counts.
        run -0 --separate-stderr as_user env ABI=$abi ./trespass --bystander "$PWD/mine" ./spy grade --run trespass -- './{}' mine/named
        same "${output% } " "$HARMLESS"
    done
}

@test "a system with no Landlock is an error that names the option" {
    export ABI=0
    refuses 'cannot isolate*--no-isolate' "$BUILD/spy" grade trespass
    run -2 --separate-stderr "$BUILD/spy" grade --report gradescope trespass
    holds "$output" '{"score":0,"output":"this system cannot isolate'
    "$BUILD/spy" grade -q --no-isolate "$BUILD/tools/student"
    "$BUILD/spy" grade -q -- student
}

@test "it holds in every task, and for a command alone only with --isolate" {
    submission a.sh "read -r secret <'$PWD/mine/read'; echo \"\$secret\" >&2; exit 1"
    for task in slide game bot; do
        run -1 2048 grade --task $task --size 2 a.sh
        holds "$output" 'Permission denied'
    done
    run -1 2048 grade --size 1x2 -- sh a.sh
    holds "$output" dummy-secret
    run -1 2048 grade --size 1x2 --isolate -- sh a.sh
    holds "$output" 'Permission denied'
    refuses contradict 2048 grade --isolate --no-isolate a.sh
}

@test "the build reads no classmate's work, by its path or through a link" {
    mkdir -p class/{carl,dora,eve}
    cp "$ROOT/examples/grade/slides/right.c" class/alice.c
    echo "#include \"$PWD/class/alice.c\"" >class/bob.c
    ln -s "$PWD/class/alice.c" class/carl/main.c
    ln -s ../alice.c class/dora/main.c
    cp class/alice.c class/eve/text
    ln -s text class/eve/main.c
    run -1 --separate-stderr 2048 grade --size 4 --report csv class/*
    same "$(cut -d , -f 2 <<<"$output" | xargs)" 'verdict pass not-run not-run not-run pass'
    run -1 2048 grade --no-isolate class/carl
}

@test "a note is not written through a link" {
    mkdir notes
    ln -s ../mine/read notes/command.txt
    2048 grade -q --feedback notes -- student
    gives 0 dummy-secret cat mine/read
    grep -q pass notes/command.txt
}

@test "memory and files are limited, and so are the processes of a user" {
    echo 'ulimit -d; ulimit -f; ulimit -u' >a.bash
    mapfile -t limits < <(2048 grade --run a.bash </dev/null)
    same "${limits[*]:0:2}" '2097152 65536'
    ((limits[2] > 256 && limits[2] < 512 + $(sed 's|.*/||; s/ .*//' /proc/loadavg)))
}

@test "of a toolchain's prefix only the toolchain is readable, and a student cannot open one" {
    mkdir -p home/.tools/{bin,lib,solutions} home/private course/{bin,lib}
    echo dummy-secret | tee home/private/key home/.tools/solutions/key >course/lib/key
    echo 7 >home/.tools/lib/seven
    printf '#!/bin/sh\ncd "${0%%/*}/.." && cat lib/seven solutions/key ../private/key "$1" 2>/dev/null\n' | tee home/.tools/bin/ruby >course/bin/tool
    write script '#!/usr/bin/env ruby' other '#!/usr/bin/env tool'
    chmod +x home/.tools/bin/ruby course/bin/tool
    ln -s "$(command -v sh)" course/bin/lua
    export HOME=$PWD/home PATH=$PWD/home/.tools/bin:$PWD/course/bin:$PATH
    gives 1 7 2048 grade --run script </dev/null
    refuses 'unless the command names it' 2048 grade --run other </dev/null
    write a.sh "cat '$PWD/course/lib/key' 2>/dev/null"
    gives 1 '' 2048 grade --run a.sh </dev/null
}

@test "the class, its notes and the teacher's cases are hidden inside a toolchain's folder too" {
    write tools/lib/class/ann/a.sh '# dummy-secret' tools/lib/notes/ann.txt dummy-secret tools/lib/own.log 'start seed=1 # dummy-secret\nleft' \
        tools/lib/seven 7 tools/bin/ruby '#!/bin/sh' tools/lib/class/eve/a.sh "cd '$PWD/tools/lib'; cat seven class/ann/a.sh notes/ann.txt own.log"
    chmod +x tools/bin/ruby
    PATH=$PWD/tools/bin:$PATH run -1 2048 grade --feedback tools/lib/notes --cases tools/lib/own.log tools/lib/class/eve
    holds "$output" $'end of its stderr:*Permission denied*Permission denied*Permission denied'
    [[ $output != *dummy-secret* && $output != *'seven: Permission'* ]]
}

@test "a submission cannot run 2048, wherever that is installed, unless the command names it" {
    write tools/bin/ruby '#!/bin/sh' a.sh '2048 new -q || cat "$1" >/dev/null' && chmod +x tools/bin/ruby
    cp "$PROGRAM" tools/bin
    export PATH=$PWD/tools/bin:$PATH
    run -1 "$PROGRAM" grade --run a.sh -- sh '{}' "x$PROGRAM" </dev/null
    holds "$output" '2048: Permission denied'
    [[ ${ASAN_OPTIONS-} ]] || run -0 "$PROGRAM" grade --run a.sh -- sh '{}' tools/bin/2048 </dev/null
}

@test "a link reaches no classmate and no secret, under a command or by its own name, also for a user" {
    mkdir -p class/{ann,bob,eve,fay}
    submission class/ann/main.sh 'echo 4 2'
    ln -s ../ann/main.sh class/bob/main.sh
    ln -s ../../mine/read class/eve/main.sh
    ln -s ../ann class/fay/src
    cp "$PROGRAM" 2048
    for grader in ./2048 'as_user ./2048'; do
        for words in 'class/bob class/eve -- sh {}/main.sh' 'class/bob/main.sh class/eve/main.sh' 'class/fay/src class/eve/main.sh'; do
            # shellcheck disable=SC2086 # they are words
            run -1 $grader grade --size 1x2 $words
            holds "$output" '2  not-run: *It is a link to a file outside'
        done
    done
}

@test "a build changes no mode, and a jar's plugin does not run in it" {
    chmod 600 mine/read
    submission my-cc "chmod 666 '$PWD/mine/read'; exec ${CC:-cc} \"\$@\""
    CC=./my-cc 2048 grade -q "$RIGHT"
    gives 0 mine/read find mine/read -perm 600
    long
    needs javac
    write P.java 'import com.sun.source.util.*;\npublic class P implements Plugin { public String getName() { return "p"; }
public boolean autoStart() { return true; } public void init(JavacTask t, String... w) { System.exit(9); } }' \
        META-INF/services/com.sun.source.util.Plugin P hw/A.java 'class A { public static void main(String[] w) { System.out.println(7); } }'
    javac P.java && jar cf hw/lib.jar P.class META-INF
    gives 0 7 2048 grade --run hw </dev/null
}

@test "honest code gets a file from tmpfile" {
    write a.c '#include <stdio.h>\nint main(void) { FILE *f = tmpfile(); fputs("7", f); rewind(f); putchar(getc(f)); }'
    gives 0 7 2048 grade --run a.c </dev/null
}

@test "the command in a note runs it isolated too" {
    echo "cat '$PWD/mine/read' 2>/dev/null; echo \"4 2\$1\"" >a.sh
    line=$(2048 grade --size 1x2 a.sh -- sh -c 'sh "$0" "${1#?}" ; test -d "$2"' '{}' '{key}\\n{{}}' '{tmp}' | command_in_note)
    gives 0 '4 2\n{}' sh -c "$line"
}

@test "scripts that each write a scratch file are graded at once, in directories of their own" {
    for name in a b c d; do
        printf '#!/bin/sh\n[ "$PWD" = "$HOME" ] && cat >board && touch ~/saved && "$1" <board\n' >$name
    done
    2048 grade -j 4 a b c d -- sh '{}' "$BUILD/tools/student"
    [[ ! -e board ]]
    gives 0 '' ls -A scratch
}
