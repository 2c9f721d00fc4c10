# What changes no result: whether data reaches the disk, and whether the fast path is taken.
load helper

# spied ARGUMENT...: runs the copy of 2048 that tells of its calls, and prints what it told.
spied() {
    { "$BUILD/spy" "$@" >/dev/null; } 2>&1
}

size() {
    echo $(($(wc -c <"$1")))
}

@test "a state is on the disk before its rename, and its name after it" {
    calls=$(spied new -s 7 -o game)
    same "$calls" "fsync $(size game) bytes"$'\nrename to game\nfsync directory'
}

@test "a log is on the disk before its state replaces the old one" {
    2048 new -s 7 -o game
    calls=$(spied move -i --log log left game)
    same "$calls" "fsync $(size log) bytes"$'\n'"fsync $(size game) bytes"$'\nrename to game\nfsync directory'
}

@test "an undo has both files on the disk before it renames the log, and then the state" {
    2048 new -s 7 | 2048 move -o game --log log left up
    calls=$(spied undo -i --log log game)
    same "$calls" "fsync $(size log) bytes
fsync $(size game) bytes
rename to log
fsync directory
rename to game
fsync directory"
}

@test "the fast path plays nearly all of a long log, and none of a short one" {
    repeat 3000 "start seed=1"$'\n'"$(repeat 25 LURD)"$'\n' >long
    spied replay --exit-zero long >calls
    (($(awk '{ moves += $2 } END { print moves + 0 }' calls) > 270000))
    head -n 100 long >short
    gives 0 '' spied replay --exit-zero short
}
