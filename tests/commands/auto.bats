load ../helper

@test "auto plays the hints" {
    echo "$SEVEN" >game
    for _ in {1..10}; do
        2048 move -i "$(2048 hint --effort 2 game)" game
    done
    gives 0 "$(<game)" 2048 auto --effort 2 --until 10 -t line <<<"$SEVEN"
}

@test "it plays past a win to the end, and its log replays strictly" {
    gives 3 '' 2048 auto --effort 2 -t log -o log <<<"$SEVEN"
    run -3 2048 auto --effort 2 -t line <<<"$SEVEN"
    gives 3 "$output" 2048 replay --strict -t line log
    gives 4 lost 2048 status --target none <<<"$output"
}

@test "a low effort wins most games, and effort 0 none" {
    (($(2048 new -s 1 -n 10 | 2048 auto --effort 1 --until 1200 -t '{status}' | grep -c won) >= 7))
    gives 4 "$(repeat 10 $'lost\n')" 2048 auto --effort 0 -t '{status}' < <(2048 new -s 1 -n 10)
}

@test "it plays legally on other sizes, under other rules, and through 65536" {
    for start in '2,0,0/0,0,2 size=2x3' '0,0,0/0,0,0/0,0,0 spawn=always four=50' \
        '32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,4,4,8'; do
        2048 auto --exit-zero --effort 3 -s 1 --until 60 --trace -t line <<<"$start" >trace
        gives 0 '' 2048 verify trace
        (($(wc -l <trace) > 10))
    done
    holds "$(tail -n 1 trace)" 65536
}

@test "with nothing to play, the state is left as it is" {
    gives 4 "$DEAD score=0 moves=0 size=2x2 status=lost" 2048 auto -t line <<<"$DEAD"
    gives 1 "$SEVEN" 2048 auto --until 0 -t line <<<"$SEVEN"
}

@test "--new plays new games, and --until won stops each at its win, as it stops a replay" {
    gives 3 '1 64\n2 64' 2048 auto --new -s 1 -n 2 --target 64 --until won -t '{seed} {max}'
    2048 auto --new -s 1 --target 64 --effort 1 -t log -o game || true
    gives 3 "$(2048 auto --new -s 1 --target 64 --effort 1 --until won)" 2048 replay --until won <game
    refuses 'give --new too' 2048 auto -n 2 game
    refuses 'give one' 2048 auto --new game
}
