load helper

setup() {
    cd "$BATS_TEST_TMPDIR" && echo "$SEVEN" >game
}

log_ends_at_game() {
    same "$(2048 show -t line log)" "$(2048 show -t line game)"
}

@test "a log gets one start, then initials for the moves that changed something" {
    2048 move -i --log log left game
    2048 move -i --log log --keys wasd wd 4@r4c1 left @none a @none game
    2048 move -i --log log 2@r4c4 game
    gives 0 "start $SEVEN\nL\nUR 4@r4c1 L @none\n2@r4c4" cat log
    log_ends_at_game
}

@test "a state that the log does not end at gets a new start, and a warning unless it is new" {
    gives 0 '' 2048 move -i --log log left game
    2048 move -i up game
    run -0 2048 move -i --log log right game
    holds "$output" '2048: log: warning: it ends at another state'
    run -0 2048 move -i --log log --four 50 down game
    holds "$output" warning
    2048 new -s 1 -o game
    gives 0 '' 2048 move -i --log log left game
    gives 0 4 grep -c start log
    log_ends_at_game
}

@test "a fresh seed is in the log" {
    echo 2,2/0,0 >game
    2048 move -i --log log left game
    log_ends_at_game
}

@test "a last line with no line end is not run into" {
    printf 'start seed=7 # mine' >log
    2048 move -i --log log left game
    gives 0 'start seed=7 # mine\nL' cat log
}

@test "replay --log converts another format" {
    2048 replay "$SAMPLES/logs/ascii.vrs" --log log -o game
    gives 0 'start 2,2/0,0 score=0 moves=0 size=2x2 status=playing\nL 2@r2c1' cat log
}

@test "a file that is no whole log of ours is not added to" {
    for text in LUR 'dear diary' 'start seed=7\nexpect score=4' 2x2-1_00000g '\xff\xfe#\0'; do
        printf %b "$text" | tee log >before
        refuses log: 2048 move -i --log log left game
        cmp log before
    done
    same "$(<game)" "$SEVEN"
}

@test "the log cannot be an input or an output too, under any name" {
    echo 'start seed=7' >log
    ln log alias
    refuses 'the log is also' 2048 move --log game left ./game
    refuses 'the log is also' 2048 move --log log -o alias left game
    refuses 'the log is also' 2048 move --log fresh -o ./fresh left game
    refuses 'the log is also' sh -c '2048 move --log log left game >>alias'
    refuses 'the log is also' 2048 replay log --log alias
    refuses 'the log is also' 2048 replay log -o alias
    refuses "'-i' needs a FILE" 2048 replay -i log
    refuses "'-' is not a file" 2048 move --log - left game
    gives 0 'start seed=7' cat log
    gives 0 'alias\ngame\nlog' ls -A
}

@test "the log is rolled back if a move fails or the state cannot be written" {
    refuses 'on a cell' 2048 move -i --log log left 2@r1c1 game
    [[ ! -e log ]]
    echo 'start seed=7' >log
    refuses 'stdout: cannot write' sh -c '2048 move --log log left game >&-'
    gives 0 'start seed=7' cat log
}

@test "the state is kept if the log cannot be written" {
    { echo 'start seed=7' && repeat 1009 '#' && echo; } | tee log >before
    refuses 'no/log: cannot write' 2048 move -i --log no/log left game
    refuses 'log: cannot write' with_disk_full 2048 move -i --log log LURD game
    cmp log before
    same "$(<game)" "$SEVEN"
}

@test "a kill between the two writes leaves a log that recovers the state" {
    # The log is written first, and the state then sticks in a pipe that nobody empties.
    mkfifo pipe
    exec 5<>pipe
    2048 move --log log -o pipe -t "$(repeat 9000 '{grid}')" left game &
    eventually grep -sqx L log
    kill -KILL $!
    ends_with 137
    refuses "'2048 show log -o FILE'" 2048 undo --log log game
    2048 show log -o game
    gives 0 "$SEVEN_LEFT" 2048 show -t line game
}

@test "calls at once keep the log and the state together" {
    2048 new -s 7 --size 16 --spawn always -o game
    2048 move -i --log log "$(repeat 8 L)" game
    for _ in {1..8}; do
        2048 move -i --log log left game &
        2048 move -i --log log up game &
        2048 undo -i --log log game &
    done
    wait
    gives 0 16 2048 replay -t '{moves}' log
    log_ends_at_game
}

@test "a log may be a FIFO" {
    mkfifo pipe
    2048 move -i --log pipe left game &
    gives 0 "start $SEVEN\nL" cat pipe
    wait $!
    refuses 'not a regular file' 2048 undo --log pipe game
}

@test "a game longer than any buffer is logged and undone whole" {
    2048 new -s 7 --size 8 -o game
    2048 move -i --exit-zero --log log "$(repeat 25000 LDRU)" game
    log_ends_at_game
    2048 undo -i --log log game
    log_ends_at_game
}

@test "each board of a stream gets its own game in the log" {
    2048 new -s 1 -n 2000 | 2048 move --log log LU >states
    2048 replay log | cmp - states
}

# shellcheck disable=SC2094 # both stages add to the log
@test "stages of a pipe on one log do not wait for each other, and each game in it is whole" {
    2048 new -s 1 -n 6000 --size 5 --spawn always -t line >first
    2048 move --log log -t line L <first | tee left | 2048 move --log log -t line U >up
    2048 replay --trace -t line log | sort -u | diff - <(sort -u first left up)
}

@test "a call that waits for input lets another have the log, and then says where it goes on from" {
    mkfifo moves
    2048 replay moves game --log log --trace -t line >states &
    exec 5>moves
    echo left >&5
    eventually grep -sqx L log
    2048 undo --log log -q <<<"$SEVEN_LEFT"
    echo up >&5
    exec 5>&-
    ends_with 0
    gives 0 "start $SEVEN\nstart $SEVEN_LEFT\nU" cat log
}

@test "a failed call does not cut off what another has added since" {
    mkfifo pipe
    exec 5<>pipe
    2048 move --log log -o pipe -t "$(repeat 9000 '{grid}')" left game &
    eventually grep -sqx L log
    2048 move --log log -q up <<<"$SEVEN_LEFT"
    kill $!
    ends_with 143
    gives 0 "start $SEVEN\nL\nU" cat log
}

@test "a failed write leaves a log that is a dangling link as it was" {
    ln -s nowhere log
    refuses 'on a cell' 2048 move --log log left 2@r1c1 game
    [[ -L log && ! -e nowhere ]]
    2048 move --log log left game
    gives 0 "start $SEVEN\nL" cat nowhere
}
