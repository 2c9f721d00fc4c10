# --to animation.
load ../helper

# steps FILE: when each begins, how long it lasts, its tiles and its caption.
steps() {
    sed -n 's/^<g display="none"><set [^>]*+\([0-9]*\)ms" dur="\([0-9]*\)ms"\/>/\1 \2 /p' "$1" |
        sed 's/<use href="#t\([0-9]*\)" x="\([0-9]*\)" y="\([0-9]*\)"\/>/\1@\2,\3 /g; s/<[^>]*>//g'
}

@test "each step has its time, its tiles, its move and the score" {
    echo 'start 2,2/0,0
L 2@r2c2 U 4@r2c1' >log
    2048 replay --to animation log >film
    gives 0 '0 200 1@8,8 1@96,8 move 0, score 0
200 200 2@8,8 1@96,96 move 1: left, score 4
400 200 2@8,8 1@96,8 2@8,96 move 2: up, score 4' steps film
    gives 0 2 grep -c '<defs><g id="t[12]">' film
    2048 replay --to animation --delay 50 --trace -o film log
    holds "$(steps film)" '0 50 *50 50 *100 50 '
    holds "$(<film)" 'to="none" begin="clock.begin+0ms" dur="150ms"*id="clock"*dur="3150ms"'
}

@test "what is not hidden ends with the svg of the last board" {
    2048 new -s 7 | 2048 auto --until 30 --to=log >log
    2048 replay log --to animation >film
    same "$(sed '1,/to="none"/d' film | grep -E '^<(rect|text)' | sed '$d')" "$(2048 show --to svg log | sed '1,3d; $d')"
    holds "$(tail -n 4 film)" '>move 30: '
}

@test "a game is a well-formed document with no script, and a second game is refused" {
    needs python3
    2048 new -s 1 -n 2 --size 3 >games
    refuses 'shows one game' sh -c '2048 auto --effort 0 --to animation games >film'
    python3 -c 'import xml.dom.minidom; xml.dom.minidom.parse("film")'
    holds "$(<film)" 'id="t1"*begin="clock.begin+0ms"*move 0, score 0'
    run -1 grep script film
}

@test "1,000 moves are under 1 MB" {
    2048 new -s 7 | 2048 auto --exit-zero --effort 1 --until 1000 --to animation >film
    same "$(steps film | grep -c .)" 1001
    (($(wc -c <film) < 1000000))
}

@test "a terminal gets the document too, with no delay" {
    run -0 terminal 2048 replay --until 2 --delay 60000 --to animation "$ROOT/examples/replay/game.log"
    same "$output" "$(2048 replay --until 2 --delay 60000 --to animation "$ROOT/examples/replay/game.log")"
}

@test "a command that plays no game says which do" {
    refuses 'give it to replay or auto' 2048 show --to animation
}
