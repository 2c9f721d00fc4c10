# What changes no result: whether data reaches the disk, and whether the fast path is taken.
load ../helper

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

@test "the fast path plays nearly all of a long log, and none of a short one" {
    repeat 3000 "start seed=1"$'\n'"$(repeat 25 LURD)"$'\n' >long
    spied replay --exit-zero long >calls
    (($(awk '{ moves += $2 } END { print moves + 0 }' calls) > 270000))
    head -n 100 long >short
    gives 0 '' spied replay --exit-zero short
}

@test "it plays recordings too, to the same ends, and stops at the same faults" {
    2048 new -s 1 -n 20 | 2048 auto --exit-zero --effort 1 --to log >games
    "$ROOT/tests/tools/recordings.sh" games
    iconv -f ISO-8859-1 -t UTF-8 games.vrs >games.utf8
    sed 's/^L /Left /; s/^U /up /' games.tiles >games.words
    2048 replay --exit-zero --to log games.tiles >games.wrapped
    moves=$(grep -c @ games.tiles)
    for log in games.*; do
        gives 0 "$(2048 replay -t '{board} {score}' games)" 2048 replay --exit-zero -t '{board} {score}' "$log"
        (($(spied replay "$log" | awk '{ moves += $2 } END { print moves + 0 }') > moves - 28000)) || same "$log" fast
    done
    sed '40000s/r./r1/; 40001s/r./r1/; 40002s/r./r1/' games.tiles >bad.tiles
    sed '$s/\[16]/[12]/' games.tcg >bad.tcg
    sed '40000s/^[0-9]*/4096/' games.boards >bad.boards
    for log in bad.*; do
        run -2 --separate-stderr 2048 replay -q --trace "$log"
        # shellcheck disable=SC2154 # run sets it
        refuses "${stderr//[/\\[}" 2048 replay "$log"
    done
}
