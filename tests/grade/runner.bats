# grade/runner.c, run/child.c and run/workers.c: time limits, and leaving nothing behind.
# shellcheck disable=SC2016 # the submissions are scripts
load common

@test "each has a fresh directory and HOME, and the command's files are made absolute" {
    needs_isolation
    mkdir class scratch sh 0
    for name in a b; do
        submission "class/$name" '[ "$PWD" = "$HOME" ] && [ "$2" != "$1" ] && [ -f "$1" ] && [ -f "${2#=}" ] &&
            [ "${#3}" = 1 ] && echo "$0" >>mine && read -r first <mine && [ "$first" = "$0" ] && exec "$4"'
    done
    touch a b data
    TMPDIR=scratch "$PROGRAM" grade -j 2 a b -- sh './class/{}' data '={}' '{key}' "$BUILD/tools/student"
    gives 0 '0\na\nb\nclass\ndata\nscratch\nsh' ls -A
    gives 0 '' ls -A scratch
}

@test "{tmp} is empty for each case, whatever was left there, and is gone at the end" {
    mkdir scratch
    submission messy '[ -z "$(ls -A "$1")" ] || exit 1; mkdir -p "$1/a/b"; chmod 0 "$1/a"; shift; exec "$@"'
    TMPDIR=scratch 2048 grade --size 1x2 --input '{grid}' -- ./messy '{tmp}' "${SLIDE[@]}" '{file}'
    gives 0 '' ls -A scratch
}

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

@test "three timeouts end a submission, and all that it started" {
    submission stubborn 'trap "" TERM; sleep 60 & echo $! >>children; wait'
    run -1 2048 grade --no-isolate --timeout 0.1 stubborn
    holds "$output" 'timeout, no mark*45 groups were not run*It had 0.1 s'
    while read -r child; do
        eventually is_gone "$child"
    done <children
}

@test "waiting for a core is not counted, but running and sleeping are" {
    needs taskset
    printf '#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 10) continue; }\n' >busy.c
    ${CC:-cc} -o busy busy.c
    core=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')
    taskset -c "$core" sh -c 'for hog in 1 2 3 4 5; do ./busy & done; 2048 grade --run --timeout 0.3 -- ./busy; s=$?; wait; exit $s' </dev/null
    refuses 'did not end in time' 2048 grade --run --timeout 0.02 -- ./busy </dev/null
    refuses 'did not end in time' 2048 grade --run --timeout 0.05 -- sleep 9 </dev/null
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

@test "a submission that signals its parent harms only itself, and leaves nothing" {
    mkdir scratch
    for signal in KILL STOP TERM INT HUP USR1; do
        submission $signal "sleep 60 & echo \$! >>children; kill -$signal \$PPID; shift; exec \"\$@\""
    done
    TMPDIR=scratch run -1 --separate-stderr 2048 grade --no-isolate -j 2 --size 1x2 --input '{grid}' --report csv --feedback notes \
        KILL STOP TERM INT HUP USR1 -- './{}' '{tmp}' "${SLIDE[@]}"
    same "$(cut -d , -f 2 <<<"$output" | xargs)" 'verdict crash crash pass pass pass pass'
    holds "$(<notes/STOP.txt)" 'killed or stopped the process that ran it'
    gives 0 '' ls -A scratch
    [[ $(uname) == Linux ]] || return 0
    for child in $(<children); do
        is_gone "$child"
    done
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

@test "running out of descriptors or scratch space is our error" {
    refuses 'ulimit' bash -c 'exec 3>&- 4>&-; ulimit -n 9; "$PROGRAM" grade -- student'
    TMPDIR=missing refuses "not the submission's*TMPDIR" 2048 grade -- student '{tmp}'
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

@test "a student who fills the disk for a moment costs a classmate nothing" {
    mkdir small
    unshare -m mount -t tmpfs none small 2>/dev/null || skip 'only root can make a small disk'
    submission hog '[ -e filled ] || { head -c 9000000 /dev/zero >"$1/big"; touch filled; sleep 0.5; }; exec student'
    submission victim 'until [ -e filled ]; do sleep 0.02; done; cat >"$1/board" || exit 1; student <"$1/board"'
    run -0 unshare -m sh -c "mount -t tmpfs -o size=8m none small &&
        TMPDIR=small 2048 grade --no-isolate -j 2 --timeout 30 --weight '*=0,slide-up=1' hog victim -- sh {} {tmp}"
}
