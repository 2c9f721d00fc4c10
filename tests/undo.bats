load helper

@test "undo goes back through each state, and then exits with 1" {
    echo "$SEVEN" >game
    2048 move -i --log log left up game
    2048 undo -i --log log game
    same "$(<game)" "$SEVEN_LEFT"
    gives 0 "$SEVEN" 2048 undo --log log -t line game
    gives 1 "$SEVEN" 2048 undo --log log -t line <<<"$SEVEN"
    gives 0 "start $SEVEN" cat log
}

@test "--count stops at the start of the last game" {
    printf 'start seed=1\nLR\nstart seed=7\nLUR\n' >log
    2048 replay -t line log | tail -n 1 >game
    gives 0 "$SEVEN" 2048 undo -n 5 --log log -t line game
    gives 0 'start seed=1\nLR\nstart seed=7' cat log
}

@test "placements and expectations go with their move, and comments stay" {
    printf '# mine\r\nstart 2,2/0,0\r\nleft 2@r2c2 # oops\r\n4@r2c1\r\nexpect score=4\r\n' >log
    gives 0 2,2/0,0 2048 undo --log log -t '{board}' <<<'4,0/4,2 score=4 moves=1'
    gives 0 '# mine\nstart 2,2/0,0\n# oops' cat log
}

@test "undo needs a log that ends at the one state" {
    echo 'start seed=7 ' >log
    refuses 'no history*give --log LOG' 2048 undo <<<"$SEVEN"
    refuses 'missing: cannot change' 2048 undo --log missing <<<"$SEVEN"
    refuses 'log: the log does not end at the state in stdin' 2048 undo --log log <<<"$SEVEN_LEFT"
    refuses 'as the options change it' 2048 undo --log log --four 0 <<<"$SEVEN"
    refuses 'stdin:2: undo takes one board' 2048 undo --log log <<<"$SEVEN"$'\n'"$SEVEN"
}

@test "the log keeps its move if the state cannot be written" {
    printf 'start seed=7\nL\n' >log
    refuses 'stdout: cannot write' sh -c '2048 undo --log log >&-' <<<"$SEVEN_LEFT"
    gives 0 'start seed=7\nL' cat log
    gives 0 log ls -A
}

@test "the state is kept if the shorter log cannot be written" {
    { echo 'start seed=7' && repeat 2000 '#' && printf '\nL\n'; } | tee log >before
    echo "$SEVEN_LEFT" >game
    refuses 'log: cannot write' with_disk_full 2048 undo -i --log log game
    cmp log before
    same "$(<game)" "$SEVEN_LEFT"
}

@test "if either file cannot be renamed into place, neither changes" {
    printf '\xef\xbb\xbfstart seed=7\r\nL # mine\r\n' | tee log >before
    echo "$SEVEN_LEFT" >game
    for name in log game; do
        FAILING_RENAME=$name run -2 "$BUILD/spy" undo -i --log log game
        holds "$output" "2048: $name: cannot write"
        cmp log before
        same "$(<game)" "$SEVEN_LEFT"
        gives 0 'before\ngame\nlog' ls -A
    done
}

@test "an undo that waits for its reader does not keep the log from others" {
    printf 'start seed=7\nL\n' >log
    mkfifo pipe
    exec 5<>pipe
    2048 undo --log log -o pipe -t "$(repeat 9000 '{grid}')" <<<"$SEVEN_LEFT" &
    eventually sh -c '! grep -q L log'
    2048 move --log log -q down <<<"$SEVEN"
    kill $!
    ends_with 143
    gives 0 'start seed=7\nD' cat log
}

@test "with --log, --to log is the shortened log, and a game file loses the same moves" {
    2048 new -s 7 -t log | 2048 move -t log -o game left
    2048 move -i --log log up right game
    2048 undo -i -n 3 --log log game
    gives 0 "start $SEVEN\nL" cat game
    2048 move -q --log log down game
    2048 show log | gives 0 "start $SEVEN_LEFT" 2048 undo --log log -t log
}
