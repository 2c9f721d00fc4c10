load ../helper

@test "-o and -i write the state, and print nothing" {
    gives 0 '' 2048 new -s 7 -o game
    gives 0 '' 2048 move -i left game
    gives 0 '2 0 0 0\n2 0 0 0\n0 0 0 0\n0 0 2 0\n# score=0 moves=1 seed=7 status=playing' cat game
    gives 0 game ls -A
    gives 0 "$SEVEN" 2048 new -s 7 -t line -o -
}

@test "-i keeps a file's format, and gives rows their trailer" {
    for format in line box json web; do
        2048 new -s 7 -t "$format" >game
        2048 move -i left game
        same "$(<game)" "$(2048 show -t "$format" <<<"$SEVEN_LEFT")"
    done
    printf '2 2 \n0 0 \n' >game
    2048 move -i --no-spawn left game
    gives 0 '4 0\n0 0\n# score=4 moves=1 size=2x2 status=playing' cat game
}

@test "-i refuses a file whose form or text it could not keep, and -o replaces it" {
    for text in '# mine\n2 2\n0 0' '2 2\n0 0\nbye' '2,2\n0,0' '[[2,2],[0,0]]' '2 2\n---\n0 0' \
        '{"board":[[2,2],[0,0]],"id":1}' '2,2/0,0\n2 2\n0 0' '2 2\n0 0\n# score=0 # mine' \
        '{"board":[2,2,0,0]}' '{"board":[[2,2],[null,null]]}' "{'board':[[2,2],[0,0]]}" \
        '{"board":[[2,2],[0,0]],"over":false}' '> 2 2\n> 0 0'; do
        printf '%b\n' "$text" | tee game >before
        refuses 'game:?: *-i would*-o' 2048 move -i --size 2 left game
        refuses 'game:?: *-i would*-o' 2048 move -i --size 2 left game --to line
        cmp game before
        2048 move --size 2 --to line --no-spawn left game -o game
        holds "$(<game)" '4,0/0,0 score=4'
    done
}

@test "under -i, --to and --trace say what is printed, and the file keeps its form" {
    for format in state log json; do
        2048 new -s 7 -t "$format" | tee game >twin
        gives 0 "$SEVEN_LEFT" 2048 move -i left game -t line
        gives 0 '1\n2\n3' 2048 auto -i --until 3 --trace game -t '{moves}'
        gives 0 '' 2048 move -q -i down game -t '{moves}'
        2048 move -i left twin && 2048 auto -i --until 3 twin && 2048 move -i down twin
        cmp game twin
    done
}

@test "under -i, nothing is printed if the file cannot be saved" {
    2048 new -s 7 -n 30 -o game
    run -2 --separate-stderr with_disk_full 2048 move -i left game -t '{moves}'
    same "$output" ''
}

@test "show -i does not convert a game to what cannot be read" {
    echo "$SEVEN" >game
    refuses 'game: no board could be read back*-o' 2048 show -i -t '{score}' game
    refuses 'game: no board could be read back*-o' 2048 show -i -t svg game
    2048 show -i -t '{board} seed={seed}' game
    gives 0 "$SEVEN" 2048 show -t line game
}

@test "-i needs one FILE, and no -o" {
    refuses "'-i' needs a FILE" 2048 move -i left <<<"$SEVEN"
    refuses "'-i' and '-o'" 2048 move -i -o other left ./game
    refuses 'game: cannot open' 2048 show -i game
}

@test "show -i converts each file, and -o may be one of its inputs" {
    echo 2,0/0,0 >first
    echo 4,0/0,0 >second
    2048 show -i -t grid first second
    gives 0 '2 0\n0 0\n4 0\n0 0' cat first second
    2048 show -t '{max}' -o second first second
    gives 0 '2\n4' cat second
}

@test "a fault in a later board changes nothing" {
    printf '2,2/0,0\n3,0/0,0\n' | tee game >before
    refuses 'game:2: ' 2048 move -i left game
    cmp game before
    gives 0 'before\ngame' ls -A
}

@test "the mode and symbolic links survive, and a new file follows the umask" {
    mkdir saves
    ln -s game saves/link
    ln -s saves/link link
    (umask 027 && 2048 new -s 7 -t line -o link)
    holds "$(ls -l saves/game)" -rw-r-----
    chmod 604 saves/game
    2048 move -i left link
    [[ -L link && -L saves/link ]]
    holds "$(ls -l saves/game)" -rw----r--
    same "$(<saves/game)" "$SEVEN_LEFT"
}

@test "a path that cannot be written is refused" {
    ln -s loop loop
    refuses 'loop: cannot write' 2048 new -o loop
    refuses 'no/game: cannot write' 2048 new -o no/game
    refuses '.: cannot write' 2048 new -o .
    refuses 'cannot write' 2048 new -o "$(repeat 5000 x)"
}

@test "a read-only file is refused, even in a directory that can be written" {
    ((EUID != 0)) || needs setpriv
    chmod 777 .
    echo "$SEVEN" >game
    chmod 444 game
    refuses 'game: cannot write: Permission denied' unprivileged move -i left game
    refuses 'game: cannot write: Permission denied' 2048 new -o game
    same "$(<game)" "$SEVEN"
    chmod 666 game
    unprivileged move -i left game
    same "$(<game)" "$SEVEN_LEFT"
}

@test "a full disk leaves the old file and nothing else" {
    echo "$SEVEN" >game
    refuses 'game: cannot write' with_disk_full 2048 new -n 100 -o game
    same "$(<game)" "$SEVEN"
    gives 0 game ls -A
}

@test "a signal while writing leaves the old file and nothing else" {
    echo "$SEVEN" >game
    mkfifo in
    2048 move left -o game <in &
    exec 5>in
    echo "$SEVEN" >&5
    eventually compgen -G '.2048.*'
    kill $!
    ends_with 143
    same "$(<game)" "$SEVEN"
    gives 0 'game\nin' ls -A
}

@test "what a kill leaves is removed by the next call, and a live call's file is not" {
    mkfifo in
    2048 move left -o game <in &
    exec 5>in
    echo "$SEVEN" >&5
    eventually compgen -G '.2048.*'
    2048 new -s 7 -o game
    compgen -G '.2048.*'
    kill -KILL $!
    ends_with 137
    compgen -G '.2048.*'
    2048 move -i left game
    gives 0 'game\nin' ls -A
}

@test "calls at once may create one file" {
    for seed in {1..24}; do
        { 2048 new -s "$seed" -n 500 -o game || echo failed; } >>"$BATS_TEST_TMPDIR.out" &
    done
    wait
    gives 0 '' cat "$BATS_TEST_TMPDIR.out"
    same "$(<game)" "$(2048 new -n 500 -s "$(2048 show -t '{seed}' game | sed -n 1p)")"
    gives 0 game ls -A
}

@test "the standard output cannot be an input, unless nothing is written to it" {
    echo "$SEVEN" >game
    echo L >moves
    for command in 'move down game' 'show <game' 'hint game' 'verify game' 'diff game game' \
        'replay moves game'; do
        refuses 'is also the standard output*-i' sh -c "ulimit -f 99; 2048 $command >>game"
    done
    refuses 'other: it is also' sh -c 'ulimit -f 99; 2048 show game other >other'
    same "$(<game)" "$SEVEN"
    sh -c '2048 status -q game >>game && 2048 move -i left game >>game'
    same "$(<game)" "$SEVEN_LEFT"
}

@test "a file is not taken for a standard stream that was closed" {
    echo L >moves
    echo "$SEVEN" >game
    refuses 'stdin: cannot read' sh -c '2048 replay moves <&-'
    refuses 'stdin: cannot read' sh -c '2048 diff game - <&-'
    sh -c '2048 replay -q moves game >&- && 2048 move -i left game <&- >&- 2>&-'
    same "$(<game)" "$SEVEN_LEFT"
}

@test "the ending of -o's file chooses the format, unless --to does" {
    for name in pic.svg game.JSON game.log a.b.line; do
        gives 0 '' 2048 new -s 7 -o "$name"
        same "$(<"$name")" "$(2048 new -s 7 -t "$(tr '[:upper:]' '[:lower:]' <<<"${name##*.}")")"
    done
    2048 new -s 7 -o games.jsonl
    cmp games.jsonl game.JSON
    2048 move left game.log -o game.log
    gives 0 "start $SEVEN\nL" cat game.log
    2048 new -s 7 -o pic.png -t line
    refuses 'pic.png: *svg' 2048 new -o pic.png
    same "$(<pic.png)" "$SEVEN"
    2048 move -i left pic.png
    refuses 'replay or auto' 2048 new -o game.animation
}

@test "a second picture is refused, and the file stays" {
    2048 new -s 7 -o pic.svg
    refuses 'shows one board' 2048 new -n 2 -o pic.svg
    same "$(<pic.svg)" "$(2048 new -s 7 -t svg)"
}

@test "a FIFO is written directly, also after it was read" {
    mkfifo pipe
    2048 new -s 7 -t line -o pipe &
    gives 0 "$SEVEN" cat pipe
    2048 move -i left pipe &
    echo "$SEVEN" >pipe
    gives 0 "$SEVEN_LEFT" cat pipe
    [[ -p pipe ]]
}

@test "-o to the file that stdout adds to does not replace it" {
    echo first >all
    # shellcheck disable=SC2094 # that is the case under test
    2048 new -s 7 -t line -o all >>all
    gives 0 "first\n$SEVEN" cat all
}

@test "calls at once on one file lose no move" {
    2048 new -s 7 --size 16 --spawn always -o game
    for _ in {1..24}; do
        2048 move -i left game &
    done
    wait
    gives 0 24 2048 show -t '{moves}' game
}

@test "a failed write is status 2, and a closed pipe is SIGPIPE" {
    refuses 'stdout: cannot write' sh -c '2048 new >&-'
    refuses 'stdout: cannot write' sh -c '2048 --help >&-'
    [[ -z $(bash -c 'trap -p PIPE') ]] || skip 'SIGPIPE is ignored here'
    run -141 bash -o pipefail -c '2048 new -n 1000000 | head -n 1'
}
