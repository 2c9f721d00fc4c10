# grade/bot.c: a player, and the leaderboard of a class.
# shellcheck disable=SC2016 # the submissions are scripts
load common

HINT='exec 2048 hint --effort 0'

# ends ENDS SCRIPT [OPTION...]: how each of two games ends. It leaves the JSON report in $output.
ends() {
    run 2048 grade --task bot --report json -s 1 --count 2 --size 3 --input '{board}' "${@:3}" -- sh -c "$2"
    same "$(grep -o '"end":"[a-z-]*' <<<"$output" | cut -c 8- | xargs)" "$1"
}

@test "the games are those of the seeds, and the figures are theirs" {
    2048 new -s 5 -n 3 | gives 4 '524 71 64\n1132 122 128\n1052 110 128' 2048 auto --effort 0 -t '{score} {moves} {max}'
    run -0 2048 grade --task bot -s 5 -n 3 --target 128 --report json --input '{board}' -- 2048 hint --effort 0
    holds "$output" '"pass","earned":2,"total":3,*"failed":\["game-1"],*"mean":903,"error":191,"best":1132,"illegal":0,'
    holds "$output" '"games":\[{"seed":"5","score":524,"moves":71,"max":64,"illegal":0,"end":"lost"},*"score":1052,'
}

@test "a bot that never reaches the target is said to play by the rules, and not to pass" {
    run -0 2048 grade --task bot -s 5 -n 3 --input '{board}' -- 2048 hint --effort 0
    holds "$output" '0: played by the rules, 0 of 3 games reached 2048'
}

@test "the report and the log are the same at any -j, and the log replays to the same scores" {
    for jobs in 1 3; do
        2048 grade --task bot -s 1 -n 7 -j $jobs --four 50 --spawn always --report json --feedback $jobs \
            --input '{board}' -- sh -c "$HINT" >$jobs.json
    done
    cmp 1.json 3.json
    2048 verify 1/command.log
    diff -r 1 3
    gives 4 "$(grep -o '"score":[0-9]*' 1.json | cut -d : -f 2)" 2048 replay -t '{score}' 1/command.log
}

@test "a bot may chatter, answer once and exit, read to the end, or use keys of its own" {
    ends 'until until' "$HINT" --until 5
    expected=${output#*\"games\"}
    for bot in 'while read -r b; do echo "left is not it"; printf "I go %s\r\n" $(echo "$b" | 2048 hint --effort 0); done' \
        'head -n 1 | 2048 hint --effort 0 | cut -c 1 | tr -d "\n"' 'sort | 2048 hint --effort 0'; do
        ends 'until until' "$bot" --until 5 --timeout 0.5 || same "$bot" 'a bot that plays'
        same "${output#*\"games\"}" "$expected"
    done
    ends 'lost lost' 'while read -r b; do echo d; echo $(((n += 1) % 4)); done' --keys 0123=URDL
    holds "$output" '"illegal":[1-9]'
}

@test "a bot that never flushes is heard, and one that never reads gets its turn" {
    cp "$ROOT/examples/grade/bots/corner.c" .
    2048 grade --task bot -n 1 corner.c
    ends 'lost lost' 'exec <&-; while :; do printf "%s\n" L U R D; done'
}

@test "each bad bot gets its end and its verdict" {
    ends 'stuck stuck' 'yes left'
    holds "$output" '"verdict":"wrong"*"mistakes":\["no-move"]*"illegal":20'
    ends 'flood flood' 'yes 2048'
    ends 'no-output no-output' 'echo nonsense'
    run -1 2048 grade --task bot -n 1 -- echo w
    holds "$output" '--keys wasd*ends in a move:'$'\n    w'
    [[ $output != *x0d* ]]
    ends 'crash crash' 'read -r b; echo left; read -r b; exit 1'
    ends 'crash crash' 'kill -STOP $PPID' -j 2
    ends 'timeout timeout' 'exec >&- 2>&-; sleep 9 & sleep 9' --timeout 0.05
    run -1 2048 grade --task bot -n 2 -- sh -c 'echo left; echo pondering; echo oops >&2; exit 7'
    holds "$output" 'crash, 0 of 2 games reached 2048*status was 7*game 1, after ? moves*pondering*oops*2 games ended'
    run -1 2048 grade --task bot -- no-such-bot
    holds "$output" 'not-run, no mark*Check the command'
}

@test "each game has a fresh directory, and a bot is shown no seed" {
    ends 'lost lost' "mkdir once && $HINT"
    run -1 2048 grade --task bot -n 1 -s 987654 --report gradescope -- sh -c 'head -n 4 >&2; exit 1'
    holds "$output" '"score":0*stderr:\\n    ? ? ? ?\\n'
    [[ $output != *987654* ]]
}

@test "without --seed the games are fresh, and the report tells the seed that no note does" {
    set -- --task bot -n 1 --size 3 --input '{board}' --feedback notes -- sh -c "$HINT"
    seed=$(2048 grade --report csv "$@" 2>&1 >marks | sed 's/.*--seed //')
    ((${#seed} > 10))
    run -1 grep -rE "$seed|seed" notes
    gives 0 "$(<marks)" 2048 grade --report csv --seed "$seed" "$@"
    [[ $(2048 grade "$@") == *'give --seed '[0-9]* && $(2048 grade --report json "$@") != *"$seed"* ]]
}

@test "a class is ranked, and a bad bot holds up no other" {
    sed 's/effort 1/effort 0/' "$ROOT/examples/grade/bots/hint.sh" >random.sh
    echo 'exit 1' >broken.sh
    echo 'int main(' >unbuilt.c
    cp "$ROOT/examples/grade/bots/corner.c" .
    run -1 2048 grade --task bot -s 1 -n 4 -j 2 --no-isolate broken.sh random.sh corner.c unbuilt.c
    same "$(head -n 5 <<<"$output")" 'rank     mean    +/-     best     32     64    128    256  bot
   1     1971    457     3328   100%   100%    75%    25%  corner.c
   2     1173    144     1432   100%   100%    75%      -  random.sh
   -        -      -        -      -      -      -      -  broken.sh: crash in 4 of 4
   -        -      -        -      -      -      -      -  unbuilt.c: not-run in 4 of 4'
    run -1 2048 grade --task bot -s 1 -n 4 --report csv --no-isolate random.sh broken.sh
    holds "$output" $'mistakes,mean,error,best,illegal\nrandom.sh,pass,0,4,,1173,144,1432,0\nbroken.sh,crash,,4,,,,,\n'
}

@test "a game that takes over ten minutes ends as until" {
    FAST_CLOCK=1 run -0 "$BUILD/spy" grade --task bot -s 1 -n 1 --report json --input '{board}' -- sh -c "$HINT"
    holds "$output" '"moves":[1-9],*"end":"until"'
}
