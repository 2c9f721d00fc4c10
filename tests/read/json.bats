# Boards inside JSON.
load ../helper

A='[[2,0],[0,4]]' B='[[4,0],[0,8]]'
BOTH='2,0/0,4\n4,0/0,8'

@test "lists and objects are searched in order, at any depth" {
    for text in "[$A, $B]" "[[$A], [[$B]]]" "{\"a\": {\"b\": [{\"c\": $A}]}, \"d\": {\"e\": $B}}" \
        "[{\"board\": $A}, {\"total\": 1}, {\"board\": null}, {\"grid\": $B}]" "{\"id\": 1}\n{\"s\": $A}\n{'s': $B}" \
        "[[0, \"left\", $A], [1, \"up\", $B]]" "[0, $A, $B]" "{\"board\": {\"cells\": $A}, \"next\": [$B]}" \
        "games = [\n $A,\n $B\n]" "[{\"s\": [[2,null],[None,4]]}, $B]"; do
        reads "$text" "$BOTH"
    done
}

@test "an object with a board is one board, and is not searched further" {
    reads "{\"history\": [{\"grid\": $B}], \"next\": $B, \"last\": $B, \"board\": $A, \"moves\": [\"up\"]}" 2,0/0,4
}

@test "under a key, a board is numbers, and square or of the --size" {
    others='"path": [[0,1],[1,1],[1,0]], "names": [["a","b"],["c","d"]], "odd": [[2],[4,8]], "q": [[0.5,0.1],[0.3,0.7]]'
    reads "{$others, \"s\": $A}" 2,0/0,4
    reads "{\"s\": $A, \"wide\": [[2,0,0],[0,0,4]]}" 2,0,0/0,0,4 --size 2x3
    reads '{"s": [["2","0"],["0","4"]], "ids": [["1","3"],["5","7"]]}' 2,0/0,4
    reads '[[[2,0,0],[0,0,4]]]' 2,0,0/0,0,4
    rejects "{$others}" 'no board in its JSON'
}

@test "its fields are the plain values of the object that directly holds it" {
    gives 0 '8 0\n0 0\n0 3' 2048 show -t '{score} {moves}' \
        <<<"{\"score\": \"high\", \"moves\": [{\"s\": $A, \"score\": 8.0}, {\"score\": 4, \"all\": [$A]}, {\"moves\": 3, \"score\": [1], \"s\": $B}]}"
    rejects "[{\"s\": $A},\n{\"moves\": -1,\n\"s\": $B}]" "stdin:2: board 2: '-1' is not a valid moves"
}

@test "Python's tuples and numpy's wrappers are read too" {
    reads "{'pos': (1, 2), 'r': np.float64(0.5), 's': ((2, 0), (0, 4))}\n{'s': array([[4, 0],\n [0, 8]], dtype=int32)}" "$BOTH"
    gives 0 '2,0/0,4 8' 2048 show -t '{board} {score}' <<<"{'board': [[np.int64(2), np.int64(0)], [0, 4]], 'score': np.int64(8)}"
}

@test "a list of flat boards is those boards, where it cannot be one" {
    reads '[[2,0,0,4], [4,0,0,8]]' "$BOTH" --size 2
    reads '[[2,0,0,4], [4,0,0,8]]' 2,0,0,4/4,0,0,8
    same "$(2048 show -t '{size}' <<<"[$(repeat 33 "[$(repeat 15 0,)2],")]" | uniq -c | xargs)" '33 4x4'
}

@test "escapes in a key are decoded" {
    gives 0 '2,0/0,4 8' 2048 show -t '{board} {score}' <<<"{\"b\\u006Fard\": $A, \"\\u0073core\": 8, \"a\\\"\\u00e9\\\\\": 1}"
}

@test "two boards in one object are refused before either is written" {
    run -2 2048 show -t '{board}' <<<"{\"state\": $A, \"next_state\": $B}"
    holds "$output" "2048: stdin:1: board 1: *'state'*'next_state'*jq -c"
    same "${#lines[@]}" 1
}

@test "faulty JSON is refused, with the number of the board" {
    rejects '{"score": 4}' 'no board in its JSON'
    rejects '{"board": 4}' 'one board, as a list of rows'
    rejects '{"board": [[2,0],[0,0]] "score": 4}' "expected ',' or '}'"
    rejects '{"board" [[2,0],[0,0]]}' "expected ':'"
    rejects '{"a": "b\nc"}' 'expected a string that ends on its line'
    rejects '{"board": [[2,0],[0,0]], "score": 4, "score": 4}' "'score' is given twice"
    rejects '{"board": [[2,0],[0,0]], "seed": 1e19}' "'1e19'"
    rejects '[[2,0],\n[0]]' 'stdin:2: board 1: row 2 has 1 cells'
    rejects '[[2,0],4]' 'stands where a row should'
    rejects "[$A, $B, [[2,3],[0,0]]]" "stdin:1: board 3: '3' is not a tile"
    rejects "[{\"s\": [[2,NaN],[0,0]]}, $A]" "board 1: 'NaN' is not a tile"
    rejects "[$A, [[2,0],[0]]]" 'board 2: row 2 has 1 cells'
    rejects "[$A,\n{\"s\": [" 'stdin:2: board 2: the input ends inside'
}

@test "-i does not drop what lies around a board" {
    for text in "[{\"board\": $A}]" "{\"s\": $A}" "{\"id\": 1}"$'\n'"{\"board\": $A}"; do
        echo "$text" >game
        refuses '-i would' 2048 move -i left game
    done
}

@test "a list of any length is read in bounded memory, on one line or many" {
    long
    # A build with a sanitizer cannot even start within the limit.
    (ulimit -d 16384 && 2048 --version) >/dev/null 2>&1 && ulimit -d 16384
    record="{\"note\": \"$(repeat 100 'é, ')\", \"s\": $A},"
    for end in '' $'\n'; do
        { printf '{"first": %s, "steps": [' "$B" && repeat 50000 "$record$end" && echo "$B]}"; } >long
        same "$(2048 show -t '{max}' long | uniq -c | xargs)" '1 8 50000 4 1 8'
    done
}

@test "values may follow each other on a line of any length" {
    same "$(repeat 60000 "{\"board\":$A} " | 2048 show -t '{max}' | uniq -c | xargs)" '60000 4'
}

@test "an object over 1 MiB may not have a board, or two" {
    notes="\"notes\": [$(repeat 150000 '"a note",') 0]"
    rejects "{$notes, \"board\": $A}" 'has "board" is longer than the limit of 1 MiB'
    rejects "{\"board\": $A, $notes}" 'has "board" is longer than the limit of 1 MiB'
    rejects "{\"one\": $A, $notes, \"two\": $B}" "'one'*'two'"
}

@test "a row that never ends is refused, though other lists may be of any length" {
    for start in '[[' '{"grid": [['; do
        { echo "$start" && yes 2,; } | refuses 'stdin:?: *more cells than the limit of 32' 2048 show
    done
    reads "{\"times\": [[$(repeat 400000 17,)1]], \"s\": $A}" 2,0/0,4
}

# Prints a game in our own JSON, with last in either place.
steps() {
    cat <<'END'
{"board":[[2,2],[0,0]],"score":0,"moves":0,"seed":"7","target":2048,"four":10,"spawn":"moved","status":"playing","last":null,"max":2,"legal":["left","right","down"]}
{"board":[[4,0],[2,0]],"score":4,"moves":1,"seed":null,"target":null,"four":10,"spawn":"moved","status":"playing","last":{"move":"left","points":4,"tile":"2@r2c1"},"max":4,"legal":["right"],"chance":0.45}
{"board":[[2,4],[0,2]],"score":4,"moves":2,"seed":null,"target":2048,"four":10,"spawn":"moved","status":"playing","max":4,"legal":["left","down"],"last":{"move":"right","points":0,"tile":"2@r1c1"}}
END
}

@test "our own last and chance are no foreign keys, however the object is spaced" {
    for spacing in '' 's/,"/, "/g'; do
        steps | sed "$spacing" >game
        gives 0 '0 7 2048\n4  none\n4  2048' 2048 show --to '{score} {seed} {target}' game
        sed -n 2p game >state
        gives 0 '' 2048 move -i right --no-spawn state
        holds "$(<state)" '{"board":\[\[0,4\],\[0,2\]\],"score":4,'
    done
    echo "{\"board\": $A, \"last\": {\"id\": 3}}" >foreign
    refuses 'drop some of its keys' 2048 move -i right foreign
}

@test "the move of last made its board, and is not one to play on it" {
    for spacing in '' 's/,"/, "/g'; do
        steps | sed "$spacing" >game
        gives 0 '' 2048 verify --check move game
        gives 0 '[]\n[]\n[]' 2048 show --to '[{move}]' game
        sed '2s/"move":"left"/"move":"right"/' game >wrong
        run -1 2048 verify --check move wrong
        holds "$output" 'wrong:2: *wrong-direction: The stated move is right'
        sed '2s/"move":"left"/"move":"lefft"/' game | refuses ":2: board 2: 'lefft' is not a move" 2048 verify --check move
    done
}

@test "the points of last are not the score" {
    steps | sed -n '2s/"score":4,//p' | gives 0 0 2048 show --to '{score}'
}

@test "a fault in our own JSON is explained as in any other" {
    steps | sed '2s/\[2,0\]/[3,0]/' | refuses ":2: board 2: '3' is not a tile" 2048 show
    steps | sed '2s/"four":10/"four":101/' | refuses "'101' is not a valid four" 2048 show
}
