# A series of boards as a game: what replay makes of it, and that verify agrees.
# shellcheck disable=SC2154 # run sets stderr
load ../helper

# plays BOARDS OUTPUT [OPTION...]: the boards are words. Verify must find them legal too.
plays() {
    tr ' ' '\n' <<<"$1" >series
    gives 0 "$2" 2048 replay series --exit-zero -t '{board} {score} {moves}' "${@:3}"
    2048 verify series "${@:3}"
}

# fails BOARDS LINE MISTAKE [OPTION...]: in both commands.
fails() {
    tr ' ' '\n' <<<"$1" >series
    refuses "series:$2: $3" 2048 replay series "${@:4}"
    run -1 --separate-stderr 2048 verify series "${@:4}"
    holds "${lines[0]}" "series:$2: $3"
}

@test "every sample is the same game, with its moves and tiles" {
    for sample in "$SAMPLES"/series/*; do
        options=()
        [[ $sample != *.csv ]] || options=(--from '{cells},{move},{rest}' --keys '0123=URDL')
        gives 0 ' 0 \nleft 0 2@r4c3\nup 4 2@r3c3\nright 4 2@r2c4' \
            2048 replay "$sample" --trace -t '{move} {score} {tile}' "${options[@]}"
        2048 verify --check move,seed --seed 7 "$sample" "${options[@]}"
    done
}

@test "it replays its own trace in every form, whatever the size and rules" {
    for start in seed=7 'seed=9 size=3x5 four=50 target=none' 'seed=1 spawn=always'; do
        printf 'start %s\n%s\n' "$start" "$(repeat 6 LLDRUDDL)" >log
        last=$(2048 replay --exit-zero log)
        for format in state line box json; do
            2048 replay --exit-zero --trace -t "$format" log | gives 0 "$last" 2048 replay --exit-zero -
        done
    done
    2048 replay --exit-zero --trace -t hex log | gives 0 "$(2048 show -t hex <<<"$last")" 2048 replay - -f hex --spawn always -t hex
}

@test "the first board gives the fields, and the rules count on from there" {
    gives 3 '4,0/0,2 score=104 moves=8 seed=5 size=2x2 target=4 status=won' \
        2048 replay - -t line <<<$'2,2/0,0 score=100 moves=7 seed=5 target=4\n4,0/0,2'
}

@test "--until, --to log and --strict work as for any log" {
    printf '%s\n' 2,2/0,0 4,0/0,2 4,2/4,0 64,64/0,0 >series
    gives 0 'start 2,2/0,0 score=0 moves=0 size=2x2 status=playing\nL 2@r2c2 U 4@r2c1' \
        2048 replay series --until 2 --strict -t log
}

@test "a repeated board is passed over, but its score must stand" {
    plays '2,2/0,0 2,2/0,0 4,0/0,2 4,0/0,2' '4,0/0,2 4 1'
    refuses 'stdin:2: wrong-score' 2048 replay - <<<$'2,2/0,0 score=0\n2,2/0,0 score=4'
}

@test "pictures of a move in progress are passed over, and counted" {
    plays '2,2/0,0 4,0/0,0 4,0/0,0 4,0/0,2' '4,0/0,2 4 1'
    run -0 --separate-stderr 2048 verify series
    holds "$stderr" 'passed over 1 board of a move in progress'
    plays "2,2/0,0 $(repeat 16 '0,4/0,0 4,0/0,0 ')4,0/0,2" '4,0/0,2 4 1'
    fails "2,2/0,0 4,0/0,0 $(repeat 16 '0,4/0,0 4,0/0,0 ')4,0/0,2" 2 no-spawn
}

@test "they are steps if the next board does not follow, or there is none" {
    fails '2,2/0,0 4,0/0,0 0,0/4,2' 2 no-spawn
    fails '2,2/0,0 4,0/0,2 4,2/0,0' 3 no-spawn
    plays '2,2/0,0 4,0/0,0 0,0/4,0' '0,0/4,0 4 2' --no-spawn
}

@test "a move that a picture states holds for its step" {
    gives 0 down 2048 replay - -t '{move}' <<<$'2,0/0,0\n0,0/2,0\ndown\n0,0/2,2'
    run -1 2048 verify --check move <<<$'2,0/0,0\n0,0/2,0\nright\n0,0/2,2'
    holds "$output" 'stdin:4: wrong-direction'
}

@test "a tile sum up to 12 begins a new game after a win, a loss or a sum of 32, and nowhere else" {
    plays '0,8/16,32 8,2/16,32 0,0,2/0,0,0/0,4,0 2,0,0/0,0,0/4,0,2' '8,2/16,32 0 1\n2,0,0/0,0,0/4,0,2 0 1'
    plays '1024,1024/0,0 2048,0/0,2 2,0/0,0' '2048,0/0,2 2048 1\n2,0/0,0 0 0'
    fails '8,8/0,0 16,0/0,2 2,0/0,0' 3 '*If a new game starts here'
    plays '16,8/4,2 16,8/4,2 4,4/4,0 8,0/4,2' '16,8/4,2 0 0\n8,0/4,2 8 1'
    plays '16,16/0,0 4,2/0,2 4,4/2,0' '16,16/0,0 0 0\n4,4/2,0 4 1'
    fails '16,8/4,0 4,2/0,2' 2 ''
    fails '0,8/16,32 8,2/16,32 8,4/0,2' 3 ''
}

@test "a tile with no slide names --spawn always, and is then a placement" {
    fails '2,0/0,0 2,0/0,2' 2 spawn-without-move
    refuses '--spawn always' 2048 replay series
    plays '2,0/0,0 2,0/0,2 2,2/2,0' '2,2/2,0 0 1' --spawn always
    printf 'start 2,0/0,0 seed=1 spawn=always\nL\n' | 2048 replay - --trace -t line >series
    gives 0 1 2048 replay series -t '{moves}'
    gives 0 0 2048 replay series -t '{moves}' --spawn always
    gives 0 '' 2048 verify <<<$'2,0/0,0 spawn=always\n2,0/4,0\n2,4/4,0'
}

@test "of several directions that fit, it is the stated one, or else the first" {
    boards='0,0,0/0,2,0/0,0,0\n%s\n0,2,0/2,0,0/0,0,0\n'
    # shellcheck disable=SC2059 # it is a format
    for stated in up:up down:left :left; do
        printf "$boards" "${stated%:*}" | gives 0 "${stated#*:}" 2048 replay - -t '{move}'
    done
}

@test "a series needs two boards, and takes no FILE or --new" {
    printf '%s\n' 2,2/0,0 4,0/0,2 >series
    refuses 'only one board' 2048 replay - <<<2,2/0,0
    refuses 'the series of boards starts its own game' 2048 replay series series
    refuses 'the series of boards starts its own game' 2048 replay series --new -s 1
    refuses 'the series of boards starts its own game' 2048 replay <(cat series) --new
}

@test "text that opens almost as a log does is a series, and with no board it is a mistyped log" {
    for title in 'Start game' 'Up to you' 'user@host:~$ ./2048' '# left' '[INFO] ready'; do
        gives 0 4 2048 replay - -t '{score}' <<<"$title"$'\n2 2\n0 0\n\n4 0\n0 2'
    done
    refuses "stdin:2: 'lfet' is not a move; did you mean 'left'" 2048 replay - <<<$'# mine\nlfet\nup'
}

@test "a step is answered before the next board is sent" {
    mkfifo in
    2048 verify >out <in &
    exec 5>in
    printf '%s\n' 2,2/0,0 4,0/0,8 >&5
    eventually grep -q bad-spawn out
    exec 5>&-
    ends_with 1
}
