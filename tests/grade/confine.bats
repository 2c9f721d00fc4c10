# grade/run/confine.c: what an isolated submission cannot do. All that it aims at is the test's own dummy.
# shellcheck disable=SC2016 # the submissions are scripts
load common

HARMLESS='own-file own-signal '
ALL="descriptor variable connect send signal command-line read list append create remove truncate empty link chmod touch $HARMLESS"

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
    run -1 2048 grade --size 4 --report csv class/*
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

@test "a toolchain under HOME works, and opens nothing else there" {
    mkdir -p home/.tools/{bin,lib} home/{bin,lib,private}
    echo dummy-secret >home/private/key
    echo 7 | tee home/.tools/seven >home/lib/seven
    printf '#!/bin/sh\ncat "${0%%/*}/../%s" "${0%%/*}/../%s" 2>/dev/null\n' seven ../private/key >home/.tools/bin/deep
    printf '#!/bin/sh\ncat "${0%%/*}/../%s" "${0%%/*}/../%s" 2>/dev/null\n' lib/seven private/key >home/bin/shallow
    echo '#!/usr/bin/env deep' >script
    chmod +x home/.tools/bin/deep home/bin/shallow script
    export HOME=$PWD/home PATH=$PWD/home/.tools/bin:$PWD/home/bin:$PATH
    gives 1 7 2048 grade --run script </dev/null
    gives 1 7 2048 grade --run script -- shallow '{}' </dev/null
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
